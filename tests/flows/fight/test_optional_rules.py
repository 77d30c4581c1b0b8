from fallen_tui.play.flows.fight.mechanics import optional_rules


def test_the_list_stays_open_as_rules_are_switched(fight, gm):
    gm.start(optional_rules).answer("[ ] Rounds", "[ ] Each character", "[x] Rounds", "escape")
    assert (gm.now, list(fight.view().game.campaign.rules)) == (None, ["emotions"])
