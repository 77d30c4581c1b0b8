from fallen_tui.play.flows.fight.blast import blast


def damage(fight):
    return [fight.foe(key).damage for key in ("thing-1", "thing-2")]


def loose_a_bomb(fight):
    fight.do("gear ash Bomb harm=3 tags=thrown,aoe")
    fight.do("roll ash inflict-violence at=thing-1 dice=6,6", "choose ash 1")


def test_the_gms_own_blast_deals_what_it_previews(fight, gm):
    fight.do("amend thing-1 a=2")
    gm.start(blast).answer("2", "4", "k", "token:bo")
    assert (gm.title, gm.now.overlay.lit) == ("4 Harm piercing:", ["target", "hand", "close"])
    assert gm.labels[:3] == ["[x] Thing 1: 3 Harm", "[x] Thing 2: 4 Harm", "[ ] Bo (team): 4 Harm"]
    gm.answer("enter")
    assert (damage(fight), fight.track("bo")["wounds"]) == ([3, 4], [])


def test_the_targets_groups_are_taken_in_turn_and_then_together(fight, gm):
    fight.do("amend thing-2 side=2")
    gm.start(blast).answer("1")
    assert "token:thing-2" not in gm.options
    assert "token:thing-1" not in gm.answer("g").options
    gm.answer("g", "enter")
    assert damage(fight) == [3, 3]


def test_a_characters_blast_spares_the_foe_that_it_has_struck(fight, gm):
    loose_a_bomb(fight)
    assert gm.start(blast).title == "Ash's blast:"
    gm.answer("enter", "9", "enter")
    assert (damage(fight), fight.view().encounter.blasts) == ([3, 3], {})


def test_a_characters_blast_may_catch_nobody_else(fight, gm):
    loose_a_bomb(fight)
    gm.start(blast).answer("x")
    assert (damage(fight), fight.view().encounter.blasts) == ([3, 0], {})


def test_backing_out_hurts_nobody(fight, gm):
    assert gm.start(blast).answer("2", "escape").now is None
    assert damage(fight) == [0, 0]


def test_the_result_is_a_list_in_which_a_hidden_foe_leaves_no_gap(fight, gm):
    fight.do("hide thing-1")
    assert gm.start(blast).answer("2", "enter").now is None
    for view, names in (
        (fight.view(), ["Thing", "Thing", "Bo"]),
        (fight.view("bo"), ["Thing", "Bo"]),
    ):
        assert [line.split()[1] for line in view.log[-1].text.splitlines()[1:]] == names
