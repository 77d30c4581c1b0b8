from fallen_tui.campaign.recap.ending import courses, reckoning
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
