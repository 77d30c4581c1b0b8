from fallen_tui.play.flows.fight.menus import unavailable


def test_what_is_unavailable_follows_the_encounter_and_the_rules(fight):
    assert unavailable(fight.view()) == {"round"}
    fight.do("rule rounds on", "prepare Talk field=none")
    assert unavailable(fight.view()) == {"end-fight", "shift", "blast"}
    fight.do('prepare ""', "pause")
    assert {"foe", "attack", "end-fight"} <= unavailable(fight.view())
