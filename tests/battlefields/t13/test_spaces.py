import pytest

from fallen_tui.battlefields.t13.rules.shots import pips_between
from fallen_tui.model.errors import Refusal
from tests.battlefields.tables import at, board, fight, sample


def metres(box, one="ash", other="thing"):
    return box.do(f"range {one} {other}").facts.get("metres")


def test_the_theatre_knows_only_what_it_is_told(box):
    fight(box, "theatre", "space terrain=open", "spot thing behind a bush")
    assert metres(box) is None
    box.do("apart thing ash 105")
    assert box.do("measure ash thing stance=hip").facts["difficulty"] == 17
    assert board(box).space.spots == {"thing": "behind a bush"}


def test_the_sums_start_from_the_space(box):
    fight(box, "theatre", "space terrain=closed ground=soft")
    assert box.do("difficulty 50").facts["difficulty"] == 13
    assert box.do("difficulty 50 ground=none").facts["difficulty"] == 10
    assert box.do("stride 12").facts["metres"] == 6


def test_rings_keep_every_distance_when_redrawn_around_someone_else(box):
    fight(box, "rings", "move ash centre", "move thing long", "apart bo thing melee")
    pairs = [("ash", "thing"), ("ash", "bo"), ("bo", "thing")]
    assert [metres(box, *pair) for pair in pairs] == [100, 5, 1]
    box.do("centre thing")
    assert [at(box, who) for who in ("thing", "bo", "ash")] == ["centre", "melee", "long"]
    assert [metres(box, *pair) for pair in pairs] == [100, 5, 1]


@pytest.mark.parametrize(
    ("body", "edges"),
    [
        ("1.8 reach=3", [1, 5, 9, 30]),
        ("0", [1, 5, 9, 30]),
        ("10 reach=4", [5, 14, 50, 167]),
        ("40cm reach=3", [1, 4, 4, 30]),
    ],
)
def test_rings_are_sized_by_the_height_of_whoever_is_at_the_centre(box, body, edges):
    fight(box, "rings", "move ash centre", f"height ash {body}")
    for ring, edge in zip(("melee", "measure", "close", "medium"), edges, strict=True):
        box.do(f"move thing {ring}")
        assert metres(box) == edge


@pytest.mark.parametrize("order", [1, -1])
def test_each_has_rings_of_their_own(box, order):
    fight(box, "rings", "move thing centre", *["height thing 10", "apart thing ash 20"][::order])
    assert at(box, "ash") == "close"
    assert "Close range, 20 m" in box.do("range thing ash").message
    assert "Medium range, 20 m" in box.do("range ash thing").message
    box.do("centre ash")
    assert (at(box, "thing"), metres(box)) == ("medium", 20)
    box.do("apart thing ash close")
    assert metres(box) == 50


def test_a_hidden_giant_does_not_stretch_the_rings(box):
    fight(box, "rings", "foe Giant w=9 hidden", "move giant centre", "height giant 10")
    assert metres(box) == 30
    assert box.view("ash").encounter.sections["space"].statures == {}


def test_shots_are_named_by_the_height_of_whoever_looks(box):
    fight(box, "shots", "height thing 10", "height ash 1", "apart ash thing 13")
    assert "a Close-up for Thing" in box.do("range thing ash").message
    assert "a Long-shot for Ash" in box.do("range ash thing").message


def test_deep_water_is_pointed_out_and_can_be_swum(box):
    fight(box, "board", "squares 3 1", "move ash a1", "space depth=200", "paint flooded b1 c1")
    assert box.do("within ash 10 gait=walk").facts["places"] == []
    assert box.do("within ash 10 gait=swim").facts["places"] == ["b1"]
    assert "too deep to wade" in box.do("move ash b1").message


def test_a_stated_distance_lapses_when_either_moves(box):
    fight(box, "rings", "apart ash thing 12", "move thing far")
    assert metres(box) == 500


@pytest.mark.parametrize(
    ("start", "end", "pips"),
    [
        ("close-up", "normal", 5),
        ("close-up", "reverse", 5),
        ("normal", "close-up", 10),
        ("normal", "reverse", 10),
        ("reverse", "reverse-left", 10),
        ("normal-left", "reverse-right", 20),
        ("normal-left", "normal", 20),
        ("normal-left", "close-up", 30),
        ("close-up", "reverse-right", 15),
    ],
)
def test_the_pips_between_shots(start, end, pips):
    assert pips_between(start, end) == pips


def test_changing_shot_says_its_cost(box):
    assert "takes 5 Pips" in fight(box, "shots").do("move ash reverse").message


def test_a_node_map_goes_by_its_lines(box):
    sample(box, "nodes")
    assert metres(box, "ash", "scavenger") == 50
    assert (
        "Difficulty 9 (3 for green + 3 for green + 3 for green)" in box.do("move ash depot").message
    )
    box.do("line red difficulty=2", "space ground=soft")
    assert (
        "(2 for red + 2 for red, times 2 for soft ground makes 8)"
        in box.do("move bo depot").message
    )


def test_psychosocial_paths_help_or_hinder_each_way(box):
    fight(box, "psychosocial", "zone Hope", "zone Fear", "move thing fear", "link hope fear")
    for paths, there, back in [("", 4, 4), ("path=opposed", 8, 8), ("back=assisted", 8, 2)]:
        box.do(f"link hope fear {paths}")
        assert box.do("range ash thing").facts == {"modifier": 0, "difficulty": there}
        assert box.do("range thing ash").facts["difficulty"] == back


def test_a_confined_mind_opposes_new_paths(box):
    fight(box, "psychosocial", "space terrain=confined", "zone Hope", "zone Fear")
    assert "opposed" in box.do("link hope fear").message


@pytest.mark.parametrize(("place", "far"), [("c1", 3), ("b2", 2), ("b1", 1.5), ("e3", 7)])
def test_squares_and_diagonals(box, place, far):
    assert metres(fight(box, "board", "move ash a1", f"move thing {place}")) == far


@pytest.mark.parametrize(
    ("setup", "effort", "squares"),
    [
        ([], "1", ""),
        ([], "2", "a2 b1 b2"),
        ([], "3", "a2 a3 b1 b2 c1"),
        ([], "1 trump", "a2 a3 b1 b2 c1"),
        ([], "4 gait=walk", "a2 b1 b2"),
        (["paint soft b1"], "3", "a2 a3 b2"),
        (["paint wall b1", "paint wall a2"], "99", ""),
        (["paint wall b1"], "4", "a2 a3 b2 b3 c3"),
        (["paint wall b1"], "2 gait=flight", "a2 a3 b2 b3 c3"),
        (["space terrain=confined"], "5", "a2 b1 b2"),
    ],
)
def test_pips_reach_squares(box, setup, effort, squares):
    fight(box, "board", "squares 3 3", "move ash a1", *setup)
    assert box.do(f"within ash {effort}").facts["places"] == squares.split()


def test_a_move_is_priced_as_within_reckons_it(box):
    field = board(sample(box, "board"))
    for pips in (6, 14):
        reached = box.do(f"within ash {pips}").facts["places"]
        priced = [p for p in ("a1", "f2", "f6", "h4", "j3", "k4") if field.run("b4", p)[0] <= pips]
        assert priced == [p for p in ("a1", "f2", "f6", "h4", "j3", "k4") if p in reached]


def test_the_ground_underfoot_counts_against_a_shot(box):
    fight(box, "board", "space terrain=confined", "move ash a1", "move thing c1", "paint soft a1")
    assert box.do("range ash thing").facts["difficulty"] == 6
    assert box.do("range thing ash").facts["difficulty"] == 3


def test_walls_and_thorns_are_pointed_out(box):
    fight(box, "board", "move ash a1", "move thing e1", "paint wall c1 c8", "paint jagged a2")
    assert "a wall between" in box.do("range ash thing").message
    assert "Wound" in box.do("move ash a2").message
    assert box.do("move ash d1").warnings == ("Walls cut D1 off from A2.",)


def test_a_smaller_board_keeps_everyone_on_it(box):
    fight(box, "board", "move thing r8", "squares 4 4")
    assert at(box, "thing") == "d4"


def test_a_sketch_keeps_its_leading_spaces(box):
    fight(box, "sketch", 'sketch "|   /\\\n|  |  |"', 'sketch "|  [/]" row=4')
    assert board(box).drawing == ["   /\\", "  |  |", "", "  [/]"]
    with pytest.raises(Refusal, match="at most 104 wide"):
        box.do("sketch " + "x" * 105)


def test_a_sketch_has_shot_zones_around_its_entrance(box):
    field = board(fight(box, "sketch", "space entrance=m4"))
    shots = [field.shot(place) for place in ("n4", "r4", "h4", "z1", "z7", "a1")]
    assert shots == ["close-up", "normal", "reverse", "normal-left", "normal-right", "reverse-left"]
    assert (
        "Close-up to Normal Medium-shot takes 5 Pips"
        in box.do("move ash n4", "move ash r4").message
    )


def test_a_scaled_map_is_measured_with_the_ruler(box):
    fight(box, "scaled", "sketch " + "." * 100, "space scale=100km", "move ash a1")
    assert "8.4 inches, 840 km" in box.do("move thing aq1", "range ash thing").message
    assert metres(box, "ash", "ash") == 0


@pytest.mark.parametrize(
    ("level", "theirs", "failures", "after"),
    [
        ("embraced", "embraced", 5, "locked"),
        ("locked", "locked", 2, "engaged"),
        ("engaged", "engaged", 1, "disengaged"),
        ("suppressing", "threatened", 0, "disengaged"),
        ("threatening", "threatened", 0, "disengaged"),
        ("threatened", "threatening", 0, "disengaged"),
    ],
)
def test_breaking_away_goes_a_level_at_a_time(box, level, theirs, failures, after):
    def now(pair="ash thing"):
        return box.do(f"measure {pair}").facts["level"]

    fight(box, "theatre", f"engage ash thing level={level}")
    assert (now(), now("thing ash")) == (level, theirs)
    assert box.do("disengage", seat="ash").facts["failure_levels"] == failures
    assert now() == "disengaging"
    assert "Wound to Soak" in box.do("disengage ash card=7 attack=8").message
    assert now() == level
    box.do("disengage ash card=7 attack=7")
    assert now() == after


def test_thorns_count_when_passed_through_but_not_when_passed_by(box):
    fight(box, "board", "move ash a1", "paint jagged c1 c8")
    assert "Wound" in box.do("move ash e1").message
    assert "Wound" not in box.do("paint jagged f2", "move ash h1").message


@pytest.mark.parametrize("field", ["rings", "shots", "nodes", "sketch", "board", "scaled"])
def test_a_jagged_space_wounds_on_every_move(box, field):
    place = board(sample(box, field, "space ground=jagged")).destinations("ash")[0]
    assert box.do(f"move ash {place}").message.count("towards a Wound") == 1
    assert "towards a Wound" in box.do("reach heavy metres=2").message


def test_a_psychosocial_space_counts_the_paths_that_it_prices(box):
    fight(box, "psychosocial", "zone A", "zone B", "zone C", "link a c path=opposed")
    box.do("link a b path=assisted", "link b c path=assisted", "move thing c")
    assert "2 paths away, Difficulty 4" in box.do("range ash thing").message
    with pytest.raises(Refusal, match="has a length"):
        box.do("apart ash thing 12")


def test_in_the_theatre_a_new_spot_is_a_move(box):
    fight(box, "theatre", "apart ash thing 2.5", "spot ash at the bar", "spot ash at the bar")
    assert metres(box) == 3
    box.do("spot ash on the roof")
    assert metres(box) is None


def test_one_pip_and_one_square_are_singular(box):
    assert (
        "1 Pip at" in fight(box, "scaled", "space scale=5", "move ash a1").do("move ash b1").message
    )
    box.do("encounter Other field=board", "space terrain=open", "move ash a1")
    assert "1 Pip at" in box.do("move ash b1").message
    assert "1 square by" in box.do("squares 1 4").message


@pytest.mark.parametrize(
    ("field", "lines", "beside"),
    [
        ("board", ["move ash a1", "move bo b2"], True),
        ("board", ["move ash a1", "move bo c1"], False),
        ("shots", [], True),
        ("theatre", [], True),
        ("theatre", ["apart ash bo 3"], False),
    ],
)
def test_first_aid_reaches_two_metres_or_across_one_place(box, field, lines, beside):
    assert bool(fight(box, field, *lines).do("roll ash first-aid at=bo").warnings) != beside
