from itertools import combinations

import pytest

from fallen_tui.model.errors import Refusal
from tests.battlefields.tables import TEAM, at, board, fight
from tests.prepared import prepared


@pytest.fixture
def march(box):
    """The rules' journey: through a fortress with hard borders, or round it by two wastes."""
    return fight(
        box,
        "rated",
        "scale campaign",
        "zone Paths terrain=2 threat=1",
        "zone Fingers terrain=1 threat=5 threat-is=Defenders",
        "zone Discard terrain=7",
        "zone Rust terrain=8",
        "zone Land",
        "link paths fingers border=6",
        "link fingers land border=6",
        "link paths discard",
        "link discard rust",
        "link rust land",
        "move thing land",
    )


def owed(box, who):
    return [zone.threat for zone in board(box).owed(who)]


def time(box):
    return board(box).journey.time


@pytest.mark.parametrize(
    ("scale", "step"), [("personal", "round"), ("skirmish", "scene"), ("campaign", "hour")]
)
def test_terrain_3_takes_three_steps_of_the_scale(box, scale, step):
    fight(box, "rated", f"scale {scale}", "zone Wood terrain=3", "zone Hill", "link wood hill")
    assert f"in 3 {step}s" in box.do("travel ash hill").message


def test_the_quickest_route_stands_beside_the_safest(march):
    result = march.do("route paths land")
    assert (result.facts["places"], result.facts["time"]) == (["paths", "fingers", "land"], 15)
    assert result.facts["safest"] == {"places": ["paths", "discard", "rust", "land"], "time": 17}
    assert "Rolls to hurry: Terrain 2, Border 6 and Border 6." in result.message
    assert "8 against Threat 1 and 7 against Threat 5 (Defenders)." in result.message


def test_rushing_the_fortress_meets_one_attack_of_each_threat(march):
    march.do("hurry ash fingers agility=3 dice=0 rush border-dice=3")
    march.do("hurry ash land agility=3 dice=0 rush border-dice=3")
    assert (at(march, "ash"), time(march), owed(march, "ash")) == ("land", 2, [1, 5])


def test_failing_at_a_border_leaves_one_under_the_threat(march):
    march.do("move ash fingers", "hurry ash land dice=0 rush border-dice=4", "wait")
    assert (at(march, "ash"), owed(march, "ash")) == ("fingers", [5, 5])


def test_a_border_adds_time_under_the_threat_of_the_zone_left(march):
    march.do("travel ash fingers")
    assert (time(march), owed(march, "ash"), owed(march, "thing")) == (8, [1] * 8, [])


@pytest.mark.parametrize(("dice", "steps"), [(-4, 7), (0, 7), (1, 6), (4, 3)])
def test_hurrying_saves_the_margin(march, dice, steps):
    march.do("move ash discard", f"hurry ash rust agility=7 dice={dice}")
    assert time(march) == steps


def test_a_runner_carries_the_margin_on_and_still_takes_a_step(march):
    assert march.do("hurry ash discard agility=5 dice=2 running").facts["time"] == 1
    assert march.do("hurry ash rust agility=5 dice=0").facts["margin"] == 3
    assert march.do("hurry ash land agility=5 dice=0").facts["margin"] == -3


@pytest.mark.parametrize(
    ("dice", "total", "place"), [(-1, 5, "out"), (-2, 4, "out"), (-3, 3, "room")]
)
def test_the_burning_house(box, dice, total, place):
    fight(box, "rated", "zone Room aspects=On Fire!", "zone Out")
    box.do("link room out border=4 border-is=Intense Flames")
    result = box.do(f"cross out agility=2 bonus=4 dice={dice}", seat="ash")
    assert (result.facts["total"], at(box, "ash")) == (total, place)
    assert "Border 4 (Intense Flames)" in result.message


def test_the_office_is_searched_once_a_round(box):
    fight(box, "rated", "zone Office resources=2 resources-is=Office Supplies")
    assert not box.do("search ash skill=1 dice=1 declare=Letter Opener").warnings
    assert "already searched" in box.do("search ash dice=1 declare=Rifle").warnings[0]
    assert board(box).chart.zones["office"].aspects == ["Letter Opener"]
    assert not box.do("round", "search ash").warnings


def test_everyone_exposed_is_prompted_at_each_step(box):
    fight(box, "rated", "scale campaign", "zone Moor threat=2 threat-is=Wolf Packs", "wait 2")
    assert [owed(box, who) for who in ("ash", "bo", "thing")] == [[2, 2]] * 3
    assert "2 rolls to defend against Threat 2 (Wolf Packs)" in box.who("bo").prompts["threat"].text
    assert "holds out" in box.do("defend endurance=2 dice=0 threat-dice=0", seat="bo").message
    assert "is hit by 3" in box.do("defend dice=0 threat-dice=1", seat="bo").message
    assert (box.who("bo").prompts, box.track("bo")["wounds"]) == ({}, [])
    box.do("defend thing waive")
    assert owed(box, "thing") == []


def test_a_team_spends_the_time_once_together_or_one_by_one(march):
    march.do("travel ash land safest party")
    together = time(march), owed(march, "ash"), owed(march, "bo"), at(march, "bo")
    march.do("undo")
    for who in ("ash", "bo"):
        march.do("travel land safest", seat=who)
    assert together == (time(march), owed(march, "ash"), owed(march, "bo"), at(march, "bo"))
    assert together == (17, [1, 1], [1, 1], "land")


@pytest.fixture
def road(box):
    zones = "zone A terrain=2 threat=1", "zone B terrain=2", "zone C threat=3"
    return fight(box, "rated", "scale campaign", *zones, "link a b", "link b c", "remove thing")


def interleavings(first, second):
    total = len(first) + len(second)
    for slots in combinations(range(total), len(first)):
        ones, others = iter(first), iter(second)
        yield [next(ones if slot in slots else others) for slot in range(total)]


@pytest.mark.parametrize(
    ("bos", "debt"),
    [
        (["travel bo b"], [1, 1]),
        (["travel bo b", "travel bo c"], [1, 1]),
        (["hurry bo b agility=3 dice=0", "hurry bo c agility=3 dice=0"], [1, 3, 3]),
        (["cross bo b"], []),
        (["search bo dice=0", "travel bo c"], [1, 1]),
    ],
)
def test_what_is_owed_does_not_depend_on_who_typed_first(road, bos, debt):
    for order in interleavings(["travel ash b", "travel ash c"], bos):
        road.do(*order)
        assert (time(road), owed(road, "ash"), owed(road, "bo")) == (4, [1, 1], debt), order
        asked = road.who("bo").prompts.get("threat")
        assert (int(asked.text.split()[0]) if asked else 0) == len(debt)
        road.do(*["undo"] * len(order))


def test_a_roll_made_before_leaving_counts_towards_the_walk(road):
    road.do("travel ash c")
    assert "Bo can still spend 4 hours" in road.who("bo").prompts["threat"].text
    assert "2 hours to spare" in road.do("defend bo", "defend bo", "travel bo b").message
    assert (owed(road, "bo"), road.who("bo").prompts) == ([], {})


def test_no_step_is_rolled_for_twice(road):
    road.do("travel ash c", *["defend bo"] * 4, "cross bo b", "cross bo c")
    assert (time(road), owed(road, "bo")) == (4, [])


def test_after_a_wait_everyone_sets_out_from_the_present(road):
    road.do("travel ash b", "wait 0", "travel bo b")
    assert (time(road), owed(road, "bo")) == (4, [1] * 4)


def test_a_newcomer_owes_nothing_for_the_time_before_they_came(road):
    road.do("travel ash b", "foe Late w=2", "move late b", "cross late c")
    assert owed(road, "late") == []


def test_a_long_wait_for_others_does_not_wipe_out_the_walk(road):
    road.do("zone B terrain=20", "link b c border=20", "zone C terrain=20 threat=0")
    road.do("travel ash c", "travel ash b", "travel ash c", "travel bo b")
    assert owed(road, "bo") == [1, 1]


def test_each_step_to_spare_allows_one_search(road):
    road.do("zone A resources=1", "travel ash b")
    assert [bool(road.do("search bo").warnings) for _ in range(4)] == [False, False, False, True]


def test_a_journey_saved_without_each_travellers_step_goes_on(box):
    box.write(
        "encounters/old.toml",
        """name = "Old"
field = "rated"
positions = { ash = "b", bo = "a" }
map.zones = { a = { name = "A", terrain = 2 }, b = { name = "B", terrain = 3 } }
map.links = [{ start = "a", end = "b" }]
journey = { time = 7, leg = 5, travellers.ash.travelled = true }
""",
    )
    prepared(box, TEAM, "encounter Old", "travel bo b", "travel ash a")
    assert [board(box).reached(who) for who in ("ash", "bo")] == [10, 7]


@pytest.mark.parametrize("wastes", [1, 3])
def test_the_dash_crosses_both_borders_though_going_round_is_quicker_at_a_walk(march, wastes):
    march.do(f"zone Discard terrain={wastes}", f"zone Rust terrain={wastes}")
    result = march.do("route paths land")
    assert result.facts["places"] == ["paths", "discard", "rust", "land"]
    assert result.facts["dash"] == {"places": ["paths", "fingers", "land"], "time": 2}
    assert "Rolls to hurry: Terrain 2, Border 6 and Border 6." in result.message
    assert "1 against Threat 1 and 1 against Threat 5 (Defenders)." in result.message


def test_of_two_dashes_as_short_the_one_with_less_terrain_is_offered(march):
    result = march.do("link discard land", "route paths land")
    assert result.facts["dash"]["places"] == ["paths", "fingers", "land"]


def test_an_aspect_helps_at_a_rushed_border(march):
    march.do("hurry ash fingers agility=2 rush border-dice=0 border-bonus=4")
    assert at(march, "ash") == "fingers"


def test_a_runners_margin_is_for_the_next_zone_only(march):
    march.do("hurry ash discard agility=5 dice=2 running", "move ash rust")
    assert march.do("hurry ash land dice=0").facts["total"] == 0


def test_terrain_in_a_conflict_is_pointed_out(box):
    fight(box, "rated", "zone Hall terrain=1 terrain-is=Rubble", "zone Yard", "link hall yard")
    assert "Terrain 1 (Rubble) may cost" in box.do("move ash yard").message
    assert "may cost" not in box.do("move ash hall").message


def test_zones_too_large_for_the_personal_scale_are_pointed_out_in_either_order(march):
    assert "rarely over Terrain 1" in march.do("scale personal").warnings[0]
    assert "rarely over Terrain 1" in march.do("zone Land terrain=2").warnings[0]


def test_rolled_fate_dice_stay_within_four(march):
    totals = {march.do("search ash").facts["total"] for _ in range(12)}
    assert len(totals) > 1
    assert totals <= set(range(-4, 5))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hurry ash land", "No link joins"),
        ("travel ash paths", "already"),
        ("route paths island", "No links lead"),
        ("defend ash", "no Threat"),
        ("cross ash fingers dice=5", "from -4 to 4"),
        ("turn ash", "Skirmish zones"),
    ],
)
def test_refusals(march, line, cause):
    with pytest.raises(Refusal, match=cause):
        march.do("zone Island", line)


def test_a_plain_move_warns_of_the_border_or_the_time_that_it_skips(march):
    assert "skips Border 6" in march.do("move bo fingers").warnings[0]
    assert "no time" in march.do("move discard", seat="ash").warnings[0]
    assert not march.do("move ash paths").warnings
    assert not march.do("cross fingers agility=6 dice=0", seat="ash").warnings
    assert (at(march, "ash"), time(march)) == ("fingers", 0)


@pytest.mark.parametrize(
    "change",
    ["zone Paths threat=0", "unzone paths", "load-map Long Way Home", "load-map Salt Flats"],
)
def test_a_threat_that_is_gone_is_no_longer_asked_for(march, change):
    march.do("wait 2")
    march.do(change)
    assert march.who("ash").prompts == {}
    march.do("undo")
    assert "2 rolls" in march.who("ash").prompts["threat"].text


def test_a_threat_prompt_follows_the_zone(march):
    march.do("wait", "zone Paths threat=3")
    assert "Threat 3" in march.who("ash").prompts["threat"].text
    march.do("zone Paths threat=0", "zone Paths threat=3")
    assert owed(march, "ash") == []


def test_a_border_may_be_only_an_aspect(march):
    assert "Border 0 (Stile)" in march.do("link paths discard border-is=Stile").message
