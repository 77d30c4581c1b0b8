import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fallen_tui.battlefields.t13.rules.gaits import Effort, movement_difficulty, stride
from fallen_tui.battlefields.t13.rules.ground import Footing, reduced, value
from fallen_tui.battlefields.t13.state import Ground, Terrain
from fallen_tui.model.errors import Refusal
from tests.battlefields.tables import fight


@given(st.integers(0, 10**9))
def test_reduced_is_the_largest_boon_within_the_value(amount):
    assert value(reduced(amount)) <= amount < value(reduced(amount) + 1)


@pytest.mark.parametrize(
    ("options", "difficulty"),
    [
        ("105 terrain=open", 5),
        ("105 terrain=open stance=hip", 17),
        ("50 terrain=closed", 10),
        ("30 terrain=confined stance=prone", 7),
        ("30 terrain=confined", 30),
        ("30 terrain=confined stance=hip", 60),
        ("50 terrain=closed stance=hip", 50),
        ("2 terrain=closed stance=hip", 2),
        ("4.5 terrain=confined", 5),
        ("0.105km terrain=open stance=tripod", 2),
        ("50 terrain=closed ground=paved", 10),
        ("50 terrain=closed ground=uneven", 10),
        ("50 terrain=closed ground=field", 11),
        ("50 terrain=closed ground=rough", 11),
        ("50 terrain=closed ground=soft", 13),
        ("50 terrain=closed ground=soft stance=prone", 3),
        ("50 terrain=closed ground=slick", 11),
        ("50 terrain=closed ground=moving swell=7", 17),
        ("50 terrain=closed ground=flooded depth=250", 12),
        ("50 terrain=closed ground=flooded depth=5000", 22),
        ("50 terrain=closed ground=jagged", 10),
    ],
)
def test_range_difficulty(box, options, difficulty):
    assert box.do(f"difficulty {options}").facts["difficulty"] == difficulty


@pytest.mark.parametrize(
    ("options", "difficulty", "warning"),
    [
        ("proficiencies=2", 5, ""),
        ("proficiencies=1", 17, "reckoned as hip-fire"),
        ("proficiencies=1 stance=braced", 5, "needs 2 Proficiencies"),
        ("proficiencies=0 stance=hip", 17, ""),
        ("proficiencies=2 stance=prone", 2, "needs 3 Proficiencies"),
        ("proficiencies=3 stance=prone prepared=4", 2, ""),
        ("stance=prone prepared=0 spotter=5", 2, "one card"),
        ("spotter=5", 5, "only someone who fires prone"),
    ],
)
def test_what_each_way_of_firing_asks_of_the_shooter(box, options, difficulty, warning):
    fight(box, "theatre", "space terrain=open", "apart ash thing 105")
    for line in ("difficulty 105", "measure ash thing"):
        result = box.do(f"{line} {options}")
        assert result.facts["difficulty"] == difficulty
        assert [warning in text for text in result.warnings] == [True] * bool(warning)


@pytest.mark.parametrize(("spotter", "pips"), [(0, 5), (4, 1), (9, 0)])
def test_a_spotters_cards_pay_towards_the_shot(box, spotter, pips):
    facts = box.do(
        f"difficulty 30 terrain=confined stance=prone prepared=2 spotter={spotter}"
    ).facts
    assert facts == {"difficulty": 7, "pips": pips}


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ("ground=flooded depth=200", "swims no faster"),
        ("ground=flooded depth=200 gait=swim", ""),
        ("ground=flooded depth=100", ""),
        ("gait=swim", "nothing to swim in"),
    ],
)
def test_a_gait_that_does_not_suit_the_water(box, options, warning):
    warnings = box.do(f"stride 12 terrain=closed {options}").warnings
    assert [warning in text for text in warnings] == [True] * bool(warning)


def test_moving_ground_rolls_its_die(box):
    line = "difficulty 50 terrain=closed ground=moving swell=d4"
    assert {box.do(line).facts["difficulty"] for _ in range(30)} == {11, 12, 13, 14}


@pytest.mark.parametrize(
    ("options", "metres", "spare"),
    [
        ("11 terrain=open trump", 66, 0),
        ("11 terrain=open gait=flight", 153, 0),
        ("11 terrain=confined gait=crawl", 1, 11),
        ("15 terrain=confined gait=crawl", 1, 15),
        ("15 terrain=closed gait=crawl", 4, 15),
        ("30 terrain=confined gait=crawl", 2, 30),
        ("30 terrain=closed gait=creep", 7, 30),
        ("11 terrain=closed gait=march trump", 9, 4),
        ("10 terrain=closed gait=walk turns=180", 5, 5),
        ("10 terrain=closed turns=45", 10, 0),
        ("10 terrain=closed turns=46,90", 8, 0),
        ("10 terrain=closed gait=flight turns=10,30", 18, 0),
        ("10 terrain=closed gait=flight turns=90", 6, 0),
        ("10 terrain=closed size=26", 17, 0),
        ("0 terrain=open ground=field turns=90", 0, 0),
        ("12 terrain=closed ground=uneven", 11, 0),
        ("12 terrain=closed ground=field", 11, 0),
        ("11 terrain=closed ground=rough", 7, 0),
        ("12 terrain=closed ground=soft", 6, 0),
        ("12 terrain=closed ground=slick,uneven", 5, 0),
        ("12 terrain=closed ground=moving swell=3", 9, 0),
        ("12 terrain=closed ground=flooded depth=100", 4, 0),
        ("12 terrain=closed ground=jagged", 12, 0),
        ("12 terrain=closed ground=flooded depth=100 gait=walk", 2, 6),
        ("12 terrain=closed ground=flooded depth=100 gait=swim", 4, 0),
        ("12 terrain=closed ground=flooded depth=20 gait=swim", 6, 0),
        ("12 terrain=closed ground=flooded,uneven depth=20 gait=swim", 5, 0),
    ],
)
def test_stride(box, options, metres, spare):
    assert box.do(f"stride {options}").facts == {"metres": metres, "spare": spare}


@given(st.integers(1, 40), st.sampled_from(Terrain), st.sampled_from(Ground))
def test_a_moves_difficulty_is_the_fewest_pips_that_make_it(metres, terrain, ground):
    footing = Footing(terrain, (ground,))
    pips = movement_difficulty(metres, footing).total
    assert stride(Effort(pips - 1), footing).total < metres <= stride(Effort(pips), footing).total


@pytest.mark.parametrize(
    ("options", "nearest", "reach", "rt", "grt"),
    [
        ("two-handed", 1, 3, 8, 1),
        ("two-handed action=extended", 1, 4, 9, 1),
        ("two-handed action=lunge", 2, 5, 11, 1),
        ("two-handed action=full-lunge die=4", 2, 6, 12, 1),
        ("two-handed action=full-lunge die=5", 2, 6, 8, 2),
        ("two-handed action=halving", 1, 2, 7, 1),
        ("two-handed action=pressed", 0, 1, 5, 1),
        ("two-handed action=fall-back", 0, 0, 3, 1),
        ("hand-held action=fall-back", 0, 0, 1, 1),
        ("two-handed size=12", 4, 12, 8, 1),
        ("enormous", 3, 9, 26, 4),
    ],
)
def test_reach(box, options, nearest, reach, rt, grt):
    facts = box.do(f"reach {options}").facts
    assert facts == {"nearest": nearest, "reach": reach, "rt": rt, "grt": grt}


@pytest.mark.parametrize(
    ("options", "difficulty", "warning"),
    [
        ("metres=3", 3, ""),
        ("metres=1", 1, ""),
        ("metres=0.5", 1, "too close"),
        ("metres=4", 4, "out of Reach"),
        ("metres=3 one-handed", 6, ""),
        ("metres=3 ground=soft", 6, ""),
        ("metres=3 ground=rough", 4, ""),
        ("metres=3 ground=flooded depth=100", 9, ""),
        ("metres=3 action=lunge proficiencies=1", 3, "needs 2 Proficiencies"),
    ],
)
def test_a_long_sword_in_a_crowd(box, options, difficulty, warning):
    result = box.do(f"reach two-handed terrain=confined {options}")
    assert result.facts["difficulty"] == difficulty
    assert [warning in text for text in result.warnings] == [True] * bool(warning)


def test_the_ruler(box):
    result = box.do("ruler 8.4 scale=100km")
    assert result.facts["metres"] == 840_000
    assert result.message.endswith("840 km.")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("difficulty 30", "whether the terrain"),
        ("difficulty -3 terrain=open", "not a distance"),
        ("difficulty nan terrain=open", "not a distance"),
        ("difficulty 9999999999km terrain=open", "not a distance"),
        ("difficulty 3 terrain=open ground=lava", "no kind of ground"),
        ("difficulty 3 terrain=open swell=d20", "d4 to d12"),
        ("stride 3 terrain=open turns=400", "from 0 to 180"),
    ],
)
def test_nonsense_is_refused(box, line, cause):
    with pytest.raises(Refusal, match=cause):
        box.do(line)


def test_the_manuals_sums_are_right(box):
    page = (Path(__file__).parents[3] / "docs" / "battlefields.md").read_text(encoding="utf-8")
    table = page.partition("| Command | Answer |")[2].partition("\n\n")[0]
    examples = re.findall(r"\| `(.+)` \| (.+) \|", table)
    assert len(examples) == 10
    assert [line for line, answer in examples if answer not in box.do(line).message] == []
