from fallen_tui.play.flows.fight import clocks
from fallen_tui.text.spans import plain


def test_a_clock_is_ticked_hidden_and_struck_off(fight, gm):
    fight.do("clock Roof")
    gm.follow(clocks.change(fight.view(), "clock:roof", 1))
    gm.start(clocks.open_entry, "clock:roof").answer("Hide it")
    clock = fight.view().game.campaign.clocks["roof"]
    assert (clock.filled, clock.hidden) == (1, True)
    gm.follow(clocks.strike_off("clock:roof"))
    assert not fight.view().game.campaign.clocks


def test_a_mission_can_be_wound_back_but_a_round_cannot(fight, gm):
    fight.do("wind mission 3")
    gm.follow(clocks.change(fight.view(), "mission:", -1))
    assert fight.view().game.campaign.mission == 2
    assert clocks.change(fight.view(), "round:", -1) is None


def test_a_tally_asks_why_and_lists_its_deeds(fight, gm):
    assert clocks.change(fight.view(), "tally:hope", 1).form.only == ("why", "who")
    fight.do('hope why="Saved her"')
    gm.start(clocks.open_entry, "tally:hope").answer("Read")
    assert plain(gm.now.text) == " +1  Saved her (mission 1)"


def test_a_move_that_is_owed_is_made_in_the_gms_own_words(fight, gm):
    fight.do("roll ash mind dice=1,1")
    [owed] = fight.view().game.campaign.owed
    gm.start(clocks.open_entry, f"owed:{owed}").answer("=The roof falls")
    assert "The roof falls" in fight.view().log[-1].text
    assert not fight.view().game.campaign.owed


def test_a_clocks_menu_ticks_it_and_names_the_key(fight, gm):
    fight.do("clock Roof")
    assert gm.start(clocks.open_entry, "clock:roof").now.options[0].shortcut == "Tick"
    gm.answer("Fill")
    assert fight.view().game.campaign.clocks["roof"].filled == 1
