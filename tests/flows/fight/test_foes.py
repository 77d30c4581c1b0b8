from fallen_tui.play.flows.fight.foes import manage, shortcuts


def test_the_menu_offers_only_what_applies(fight, gm):
    assert "Remove an Advantage" not in gm.start(manage, fight.foe("thing-1")).labels
    gm.answer("Place Advantage")
    assert fight.foe("thing-1").advantage == 1
    gm.start(manage, fight.foe("thing-1")).answer("Remove an Advantage")
    assert fight.foe("thing-1").advantage == 0


def test_a_foe_that_arrives_goes_on_to_its_shift_if_it_has_one(fight, gm):
    fight.do("foe Dog w=2 sh=4 waiting", "foe Slug w=2 waiting")
    assert gm.start(manage, fight.foe("dog")).answer("It arrives").title.startswith("Shift Ash")
    assert gm.start(manage, fight.foe("slug")).answer("It arrives").now is None
    assert {"dog", "slug"} <= fight.view().encounter.positions.keys()


def test_only_an_alien_has_eyes_to_put_out(fight):
    fight.do("amend thing-1 nature=alien", "hide thing-2")
    assert "eyes" in shortcuts(fight.foe("thing-1"))
    assert [one.command.verb for one in shortcuts(fight.foe("thing-2")).values()] == [
        "remove",
        "reveal",
    ]


def test_a_fallen_foe_is_offered_no_attack_and_each_key_is_named(fight, gm):
    keys = {one.shortcut for one in gm.start(manage, fight.foe("thing-1")).now.options}
    assert {"Attack", "Harm", "Stress", "Tag", "Hide", "Escape", "Remove"} <= keys
    fight.do("harm thing-1 9")
    keys = {one.shortcut for one in gm.start(manage, fight.foe("thing-1")).now.options}
    assert "Heal" in keys
    assert "Attack" not in keys


def test_its_form_starts_with_its_notes_and_specials(fight, gm):
    fight.do('amend thing-1 notes=Hungry specials="Bite; Hide"')
    start = gm.start(manage, fight.foe("thing-1")).answer("Change")._at.form.starts({})
    assert (start["notes"], start["specials"]) == ("Hungry", "Bite; Hide")


def test_a_new_foe_can_be_given_notes_and_specials(fight):
    fight.do('foe Dog w=2 notes=Hungry specials="Bite; Howl"')
    assert (fight.foe("dog").notes, fight.foe("dog").specials) == ("Hungry", ["Bite", "Howl"])
