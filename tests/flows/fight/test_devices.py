from fallen_tui.play.flows.fight.foes import manage


def marker(fight, key):
    return fight.view().encounter.markers[key]


def test_a_device_spares_whoever_is_unticked(fight, gm):
    fight.do("gear ash mine", "device ash mine place=target")
    gm.start(manage, marker(fight, "mine")).answer("Trigger", "[x] Bo (team): 4 Harm")
    assert "[ ] Bo (team): 4 Harm" in gm.labels
    gm.answer("Set it off")
    assert (fight.foe("thing-1").damage, fight.track("bo")["wounds"]) == (4, [])


def test_its_form_starts_from_what_was_on_show(fight, gm):
    fight.do("gear ash mine", "device ash mine place=target")
    gm.start(manage, marker(fight, "mine")).answer("Trigger", "[x] Bo", "Change")
    assert gm.now.form.start.arguments == {
        "harm": "4",
        "stress": "0",
        "size": "saoe",
        "spare": "bo",
    }


def test_a_captive_can_only_be_taken_out(fight, gm):
    fight.do("captive Baker")
    assert gm.start(manage, marker(fight, "baker")).labels == ["Take it out of the encounter"]
    gm.answer("Take")
    assert not fight.view().encounter.markers
