"""Choices, tags and items that change more than a number on the roller's sheet."""

import pytest

from fallen_tui.rules.blasts import aftermath
from tests.readings import place, prompts, tags, warns

SHAPED, PRICED = "roll ash demolitions dice=6,5", "roll ash demolitions dice=3,4"


def marks(box, who="ash"):
    return sum(wound["size"] for wound in box.track(who)["wounds"])


@pytest.fixture
def chase(fight):
    fight.do("foe Dog w=2 count=2", "captive Baker place=target", "escape thing", "escape thing")
    return fight


def test_pursuit_lets_the_foe_nearest_to_escaping_get_away(chase):
    chase.do("escape dog-1", "escape dog-2", "escape dog-2", "roll ash pursuit at=thing dice=3,4")
    result = chase.do("choose ash 2")
    assert ("Dog 2 has gone, with Baker" in result.message, result.warnings) == (True, ())
    assert [chase.foe(key).escape for key in ("thing", "dog-1", "dog-2")] == [0, 1, 3]


def test_pursuit_lets_a_named_foe_get_away(chase):
    chase.do("escape dog-1", "escape dog-2", "escape dog-2", "roll ash pursuit at=thing dice=3,4")
    chase.do("choose ash 2 other=dog-1")
    assert [chase.foe(key).state for key in ("dog-1", "dog-2")] == ["gone", "up"]


def test_pursuit_is_of_the_only_runner_and_warns_with_nobody_to_let_go(chase):
    assert "Pursuit at Thing" in chase.do("roll ash pursuit dice=3,4").message
    assert warns(chase.do("choose ash 2"), "No other foe is fleeing")


@pytest.fixture
def sapper(fight):
    fight.do("learn ash demolitions", "gear ash Satchel Charge", "gear ash Mine")
    fight.do("gain ash resources 2", "move bo detached")
    return fight


def caught(box, device="satchel-charge"):
    view = box.view()
    return [one.id for one in aftermath(view, view.encounter.markers[device])[1]]


@pytest.mark.parametrize("set_first", [True, False])
@pytest.mark.parametrize(
    ("lines", "victims"),
    [
        ([], ["thing", "ash"]),
        ([SHAPED, "choose ash 1"], ["thing", "ash", "bo"]),
        ([SHAPED, "choose ash 2"], ["thing"]),
        ([SHAPED, "choose ash 3", "choose ash 3"], ["thing"]),
        ([PRICED, "choose ash 1", "choose ash 1"], ["thing", "ash", "bo"]),
        ([PRICED, "choose ash 2", "choose ash 2"], ["thing"]),
    ],
)
def test_demolitions_shapes_a_charge_set_or_carried(sapper, set_first, lines, victims):
    lay = "device ash Satchel Charge place=target"
    sapper.do("move ash close", *([lay, *lines] if set_first else [*lines, lay]))
    assert caught(sapper) == victims
    charge = sapper.who("ash").gear["satchel-charge"]
    assert charge.tags == sapper.view().content.items["satchel-charge"].tags


def test_a_blast_can_be_made_much_smaller(sapper):
    sapper.do("gear ash Bomb harm=5 tags=device,vaoe", SHAPED, "choose ash 2")
    assert "is now small (SAOE)" in sapper.do("choose ash 2").message
    assert warns(sapper.do(SHAPED, "choose ash 2 weapon=bomb"), "No blast is smaller")


def test_naming_the_charge_neither_fires_it_nor_uses_it_up(sapper):
    assert not sapper.do(f"{SHAPED} weapon=mine").warnings
    assert "Mine is now medium (AOE)" in sapper.do("choose ash 1").message
    assert sapper.who("ash").gear["mine"].uses == 1


def test_demolitions_shapes_a_blast_that_is_still_to_be_laid_out(sapper):
    sapper.do(
        "gear ash Frag Grenades", "move ash close", "roll ash inflict dice=6,5", "choose ash 1"
    )
    sapper.do(SHAPED, "choose ash 1", SHAPED, "choose ash 3", "choose ash 3")
    assert sapper.view().encounter.blasts["ash"].size == "aoe"
    assert warns(sapper.do("blast laoe target harm=1 by=ash"), "no bigger than medium")
    assert (marks(sapper), marks(sapper, "bo")) == (0, 1)


def test_demolitions_warns_with_no_charge(fight):
    assert warns(fight.do(SHAPED, "choose ash 1"), "no charge to shape")


def test_set_device_offers_those_that_are_carried(sapper):
    sapper.do("roll ash set-device dice=6,5", "choose ash 2", "spend ash set-device 1")
    assert (place(sapper, "mine"), sapper.who("ash").gear["mine"].uses) == ("detached", 0)
    sapper.do("roll ash set-device dice=6,5", "device ash Satchel Charge")
    assert prompts(sapper) == []


def test_live_wire_sets_a_mine_and_firing_spends_it(fight):
    fight.do("move ash hand", "gain ash ammo 1", "roll ash live-wire dice=6,5")
    assert warns(fight.do("spend ash live-wire 2"), "not been lured into the Target")
    result = fight.do("undo", "spend ash live-wire 1", "spend ash live-wire 2")
    assert ("Thing takes 2 Stress" in result.message, result.warnings) == (True, ())
    assert fight.view().encounter.markers == {}


def test_an_anatomist_learns_the_weakness(fight):
    fight.do("amend thing vulnerable=fire", "roll ash anatomist dice=6,5")
    assert "Thing is Vulnerable to fire" in fight.do("choose ash 2").message


@pytest.mark.parametrize(("where", "shared"), [("removed", ["cover"]), ("far", [])])
@pytest.mark.parametrize("line", ["roll ash dig-in dice=6,5", "use ash smoke"])
def test_cover_is_shared_within_the_block(fight, line, where, shared):
    fight.do("gear ash Smoke Grenades", f"move bo {where}", line)
    assert (tags(fight), tags(fight, "bo")) == (["cover"], shared)


def test_a_miasma_injector_heals_anything_once(fight):
    fight.do("gear ash MIASMA Injector", "harm bo 2 stress=2", "permanent bo harm")
    assert not fight.do("use ash miasma at=bo").warnings
    assert (marks(fight, "bo"), len(fight.who("bo").track.lasting())) == (0, 1)
    assert warns(fight.do("use ash miasma at=bo"), "used up")
    assert fight.who("bo").track.lasting() == {}


def test_a_rift_power_heals_a_complex_wound(pair):
    result = pair.do("harm ash 2 stress=2", "heal ash 4 by=rift")
    assert (result.warnings, marks(pair)) == ((), 0)


@pytest.mark.parametrize(
    ("tag", "blow", "taken"),
    [
        ("Vulnerable to fire", "harm {} 1 tags=fire", 2),
        ("vulnerable: thermal", "harm {} 1 tags=fire", 2),
        ("Vulnerable (Fire)", "harm {} 1 tags=incendiary", 2),
        ("fire vulnerability", "harm {} 1 tags=fire", 2),
        ("vulnerable fire and carbon", "harm {} 1 tags=carbon,fire", 2),
        ("vulnerable to stress", "stress {} 1", 2),
        ("vulnerable", "harm {} 1", 2),
        ("Vulnerable to fire", "harm {} 1", 1),
        ("Vulnerable to fire", "harm {} 1 raw tags=fire", 1),
        ("Vulnerable to fire", "harm {} 0 tags=fire", 0),
        ("Invulnerable to fire", "harm {} 1 tags=fire", 1),
    ],
)
def test_vulnerable_adds_one_for_a_character_or_a_foe(fight, tag, blow, taken):
    for who in ("ash", "thing"):
        fight.do(f'tag {who} "{tag}"', blow.format(who))
    assert (marks(fight), fight.foe("thing").damage) == (taken, taken)


def test_vulnerable_counts_before_armour(pair):
    pair.do("gear ash Light Armour", "tag ash Vulnerable to fire", "harm ash 1 tags=fire")
    assert marks(pair) == 1
