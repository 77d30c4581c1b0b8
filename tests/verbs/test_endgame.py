from fallen_tui.campaign.recap.ending import courses, ending, reckoning
from fallen_tui.model.game import GM
from tests.readings import refused, warns


def test_a_loyalty_is_declared_only_from_its_own_seat_and_only_at_the_endgame(pair):
    pair.do("loyalty -3 why=Canary where=Wharf", seat="ash")
    refused(pair, "declare", "has not begun", seat="ash")
    pair.do("endgame")
    refused(pair, "endgame", "begun already")
    refused(pair, "declare ash", "own player")
    refused(pair, "declare ash", "Only Ash's player", seat="bo")
    pair.do("declare", seat="ash")
    for view in map(pair.view, (GM, "bo")):
        assert view.log[-1].text == "Ash declares a Loyalty of 6."
        assert [turn.score for turn in courses(view.game)[0].turns] == [9, 6]
        assert "Canary" not in repr(view.game)
    pair.do("declare ash reasons", seat="ash")
    assert courses(pair.view().game)[0].turns[1].why == "Wharf: Canary"
    pair.do("undo", "undo", seat="ash")
    assert courses(pair.view().game) == []


def test_announcing_it_tells_nothing_of_the_score(pair):
    assert not pair.do("endgame", seat="ash").warnings
    assert pair.view().log[-1].text.startswith("Ash announces the Endgame.")
    assert warns(pair.do("declare", seat="ash"), "at Loyalty 1 or 13")


def test_the_reckoning_weighs_deeds_and_loyalties(pair):
    pair.do("hope 3", "despair 1", "endgame")
    pair.do("loyalty -8", "declare", seat="ash")
    assert list(reckoning(pair.view().game)) == [
        "Hope outweighs Despair, 3 to 1.",
        "Bo has not declared a Loyalty.",
    ]
    pair.do("loyalty 4", "declare", seat="bo")
    assert "split between" in list(reckoning(pair.view().game))[-1]


def test_the_future_is_anyones_to_write_and_an_epilogue_is_ones_own(pair):
    refused(pair, "future city Soon", "has not begun")
    pair.do("endgame")
    pair.do("future city The Markets rule", "epilogue legacy A street", seat="ash")
    refused(pair, "epilogue ash legacy Nobody", "Only Ash's player", seat="bo")
    assert pair.view().game.campaign.endgame.future == {"city": "The Markets rule"}
    assert pair.who("ash").epilogue == {"legacy": "A street"}
    pair.do("future city")
    assert pair.view().game.campaign.endgame.future == {}


def test_the_gm_can_call_it_off_and_undo_that(pair):
    pair.do("endgame", "future city Ash")
    pair.do("declare", seat="ash")
    before = pair.view().game
    refused(pair, "endgame cancel", "Only the GM", seat="ash")
    pair.do("endgame cancel")
    assert (pair.view().game.campaign.endgame, pair.who("ash").declared) == (None, None)
    pair.do("undo")
    assert pair.view().game == before


def test_a_declaration_does_not_carry_over_to_a_later_endgame(pair):
    pair.do("endgame")
    pair.do("declare", seat="ash")
    pair.do("undo", "endgame")
    assert courses(pair.view().game) == []


def asked(box, seat=GM):
    return {x.question: x.answer for x in box.view(seat).game.campaign.endgame.matters.values()}


def test_it_asks_about_this_campaign_and_nothing_that_is_hidden(pair):
    pair.do("front Choir", "clock Flood front=choir steps=Cellars fill; Trams stop; Doom")
    pair.do("clock Plot front=choir", "stake choir Will Kay stay?", "stake choir Who lied?")
    pair.do("front Guild", "clock Smoke front=guild", "npc Kay", "npc Spy hidden", "tick flood 2")
    pair.do("disclose choir flood", "disclose choir will", "tick plot 6", "tick smoke hidden=no")
    pair.do("harm bo 30 raw", "endgame")
    assert list(asked(pair)) == list(asked(pair, "ash"))
    assert list(asked(pair)) == [
        'What became of Choir, and who stood in its way? "Flood" stopped at 2 of 3: Trams stop.',
        "Will Kay stay?",
        'What came of "Smoke"? It stopped at 1 of 6.',
        "What became of Kay?",
        "What did Bo's death change?",
    ]
    pair.do("tick flood")
    assert 'Choir make of its victory? "Flood" ran its course: Doom.' in next(iter(asked(pair)))


def test_an_answer_follows_a_renaming_goes_while_hidden_and_outlives_its_subject(pair):
    pair.do("front Old Name", "edit-front old name=Choir", "disclose choir", "endgame")
    pair.do("future choir It drowned", seat="ash")
    assert "old" not in repr(pair.view("ash").game.campaign).lower()
    pair.do("edit-front choir name=Chorus")
    told = {"What became of Chorus, and who stood in its way?": "It drowned"}
    assert asked(pair, "bo") == told
    pair.do("disclose chorus hide")
    assert asked(pair, "bo") == {}
    pair.do("disclose chorus", "delete-front chorus")
    assert asked(pair, "bo") == told
    assert "It drowned" in repr(ending(pair.view("bo")))
    pair.do("future what", seat="bo")
    assert asked(pair, "bo") == {}


def test_the_fallen_and_the_retired_have_a_part_and_hold_nobody_up(pair):
    pair.sheet("Cy", "scout")
    pair.do("harm bo 30 raw", "retire cy", "endgame")
    pair.do("declare", seat="ash")
    assert "average Loyalty of 9" in list(reckoning(pair.view().game))[-1]
    pair.do("epilogue unfinished The bridge", seat="bo")
    pair.do("epilogue legacy A shop", "declare", seat="cy")
    headings = [one.heading for one in ending(pair.view()).passages]
    assert {"The fallen", "In memory of Bo", "Epilogue: Cy"} <= set(headings)
