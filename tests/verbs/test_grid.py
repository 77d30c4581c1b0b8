"""Chapter 4's grid: Stars, Shifts, blasts, devices and Escape."""

import pytest

from tests.readings import modifier, place, prompts, refused, rows, tags, warns

BLOCKS = ["target", "hand", "close", "detached", "removed", "far"]


def span(first, last):
    return BLOCKS[BLOCKS.index(first) : BLOCKS.index(last) + 1]


def test_foes_start_in_the_target_and_characters_in_removed(fight):
    assert fight.view().encounter.positions == {
        "thing": "target",
        "ash": "removed",
        "bo": "removed",
    }


@pytest.mark.parametrize(
    ("block", "shot", "thrown"), [("detached", 0, 0), ("removed", -1, -2), ("far", -2, -4)]
)
def test_stars(fight, block, shot, thrown):
    fight.do(f"move ash {block}", "gear ash Pistol", "gear ash Frag Grenades")
    assert fight.do("range ash thing").facts["modifier"] == shot
    assert fight.do("range ash thing thrown").facts["modifier"] == thrown
    assert (modifier(fight, "inflict"), modifier(fight, "inflict weapon=frag")) == (shot, thrown)


def test_a_move_covers_one_block(fight):
    assert not fight.do("move ash detached").warnings
    assert warns(fight.do("move ash hand"), "2 Blocks")
    assert warns(fight.do("move ash target"), "swallowed")


@pytest.mark.parametrize(
    ("weapon", "block", "hindered"),
    [
        ("Knife", "hand", False),
        ("Knife", "close", True),
        ("Carbon Glaive", "close", False),
        ("Carbon Glaive", "detached", True),
        ("Pistol", "hand", False),
        ("Long Gun", "hand", True),
    ],
)
def test_reach(fight, weapon, block, hindered):
    fight.do(f"gear ash {weapon}", f"move ash {block}")
    assert bool(fight.do("roll ash exchange").warnings) == hindered


def test_a_foe_with_reach_strikes_into_close(fight):
    assert warns(fight.do("move ash close", "attack thing ash"), "does not reach")
    assert not fight.do("tag thing reach", "attack thing ash").warnings


@pytest.mark.parametrize(
    ("shift", "moves", "legal"),
    [
        ("4", "ash=detached bo=far", True),
        ("4", "ash=hand", True),
        ("4", "ash=close bo=detached", False),
        ("2*2", "ash=detached bo=far", True),
        ("2*2", "ash=close", True),
        ("2*2", "ash=hand", False),
        ("1*3", "ash=detached bo=far", False),
        ("4", "ash=hand bo=hand whole", True),
        ("3", "ash=hand whole", False),
        ("9", "ash=target", False),
    ],
)
def test_shift_budgets(fight, shift, moves, legal):
    result = fight.do(f"amend thing sh={shift}", f"shift thing {moves}")
    assert (not result.warnings) == legal
    assert f"ash={place(fight, 'ash')}" in moves


@pytest.mark.parametrize(
    ("lines", "ends"),
    [
        (["roll ash resist dice=5,5"], "removed"),
        (["roll ash resist dice=4,4", "choose ash 1"], "close"),
        (["roll ash resist dice=1,1"], "hand"),
        (["choose ash 2"], "hand"),
        (["learn ash footwork", "use ash footwork"], "removed"),
        (["hold ash 1 source=en-garde", "spend ash en garde 4"], "close"),
    ],
)
def test_resisting_a_shift(fight, lines, ends):
    fight.do("shift thing ash=hand", *lines)
    assert (place(fight, "ash"), prompts(fight)) == (ends, [])


def test_swallow_takes_a_character_into_the_target(fight):
    assert not fight.do("tag thing swallow", "swallow thing ash").warnings
    assert (place(fight, "ash"), tags(fight)) == ("target", ["ooc"])


@pytest.mark.parametrize(
    ("blast", "options"),
    [
        ("saoe hand", [("target", "hand")]),
        ("saoe close", [("close", "close")]),
        ("aoe target", [("target", "close")]),
        ("aoe detached", [("close", "detached"), ("detached", "removed")]),
        ("laoe target", [("target", "detached")]),
        ("laoe far", [("detached", "far")]),
        ("vaoe close", [("target", "removed"), ("close", "far")]),
    ],
)
def test_blast_areas(fight, blast, options):
    assert fight.do(f"area {blast}").facts["options"] == [span(*ends) for ends in options]


def test_a_blast_hits_friends_and_captives_too_and_is_undone_at_once(fight):
    fight.do("move ash close", "gear ash Light Armour", "captive Baker place=hand")
    before = fight.view().game
    assert "Baker is caught" in fight.do("blast aoe target harm=3").message
    assert (fight.foe("thing").damage, rows(fight)[0]) == (3, "XX|..|..")
    assert rows(fight, "bo")[0] == "..|..|.."
    fight.do("undo")
    assert fight.view().game == before


def test_a_blast_can_take_its_other_area_and_spare_someone(fight):
    fight.do("blast aoe detached stress=1 option=2 spare=bo")
    assert (rows(fight)[0], rows(fight, "bo")[0]) == ("/.|..|..", "..|..|..")
    refused(fight, "blast aoe target harm=1 option=2", "no area 2")


def test_a_blast_takes_one_separated_group_unless_told_otherwise(fight):
    fight.do("foe Other w=9 side=2", "blast aoe target harm=1")
    fight.do("blast aoe target harm=2 side=2", "blast laoe target harm=4 side=0")
    assert (fight.foe("thing").damage, fight.foe("other").damage) == (5, 6)


def test_reinforcements_wait_off_the_board(fight):
    fight.do("foe Late w=3 waiting", "blast vaoe target harm=1")
    assert (place(fight, "late"), fight.foe("late").damage) == (None, 0)
    fight.do("arrive late")
    assert place(fight, "late") == "target"


def test_a_device_is_set_lured_linked_and_triggered(fight):
    fight.do("foe Other w=9", "gear ash Mine", "learn ash set-device", "device ash mine")
    fight.do("roll ash set-device dice=5,5", "spend ash set device 1", "roll bo lure dice=5,5")
    assert place(fight, "mine") == "hand"
    assert warns(fight.do("rig mine thing"), "not been lured")
    fight.do("lure mine", "trigger mine", seat="ash")
    assert (fight.foe("thing").damage, fight.foe("other").damage) == (4, 0)
    assert (fight.view().encounter.markers, fight.who("ash").gear["mine"].uses) == ({}, 0)


def test_captors_shift_a_victim_in_and_are_gone_on_their_third_action(fight):
    fight.do("captive Baker place=close", "captive Smith place=close", "shift thing baker=target")
    levels = [fight.do("escape thing").message for _ in range(3)]
    assert levels == [
        "Thing is fleeing.",
        "Thing is one step from getting away.",
        "Thing has gone, with Baker.",
    ]
    assert (place(fight, "baker"), place(fight, "smith")) == (None, "close")
    fight.do("escape thing back")
    assert (fight.foe("thing").escape, place(fight, "baker")) == (2, "target")


@pytest.mark.parametrize(("dice", "level"), [("5,5", 0), ("4,4", 1), ("1,2", 3)])
def test_pursuit(fight, dice, level):
    fight.do("escape thing", "escape thing", f"roll ash pursuit dice={dice}", "choose ash 1")
    assert fight.foe("thing").escape == level


def test_on_the_vertical_grid_a_shaft_is_one_step_down_and_sight_is_limited(pair):
    pair.do("encounter Tower field=vertical", "foe Thing w=4 sh=2", "move ash hand")
    assert not pair.do("shift thing ash=lobby").warnings
    assert warns(pair.do("shift thing ash=hand"), "over Thing's Shift")
    assert warns(pair.do("range bo thing"), "no line of sight")
