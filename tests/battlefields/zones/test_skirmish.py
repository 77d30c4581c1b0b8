import pytest

from fallen_tui.battlefields.zones.rules import objectives
from fallen_tui.model.errors import Refusal
from tests.battlefields.tables import at, board, fight


@pytest.fixture
def depot(box):
    """Floor - Gantry - Ridge, with the team on the Floor and the Thing on the Gantry."""
    zones = "zone Floor", "zone Gantry cover=hard", "zone Ridge cover=soft"
    return fight(
        box, "zones", *zones, "link floor gantry", "link gantry ridge", "move thing gantry"
    )


def standing(box, key):
    return objectives.standing(board(box), board(box).skirmish.objectives[key])


@pytest.mark.parametrize(
    ("setup", "attack", "band", "difficulty"),
    [
        ([], "ranged", "near", 2),
        ([], "tech", "near", 0),
        ([], "melee", "near", 0),
        (["move thing ridge"], "ranged", "far", 1),
        (["move ash gantry"], "ranged", "near", 0),
        (["engage ash thing"], "ranged", "engaged", 1),
        (["engage ash thing"], "melee", "engaged", 0),
        (["engage ash thing", "move ash floor"], "ranged", "near", 2),
        (["engage ash thing", "move thing ridge", "move thing gantry"], "ranged", "near", 0),
        (["engage ash thing", "disengage ash"], "ranged", "near", 0),
        (["foe Dog w=1", "engage dog ash"], "ranged", "near", 3),
        (["foe Dog w=1", "engage dog ash", "harm dog 1"], "ranged", "near", 2),
        (["engage ash bo"], "ranged", "near", 2),
        (["stance thing braced"], "tech", "near", 1),
    ],
)
def test_distance_and_difficulty(depot, setup, attack, band, difficulty):
    facts = depot.do(*setup, f"aim ash thing attack={attack}").facts
    assert facts == {"band": band, "difficulty": difficulty, "modifier": -difficulty}


def test_difficulty_gives_its_reasons_and_bears_on_a_roll(depot):
    result = depot.do("foe Dog w=1", "engage dog ash", "range ash thing")
    assert "Difficulty 3 (2 for hard cover, 1 for shooting while Engaged)" in result.message
    assert result.facts["modifier"] == -3


def test_a_weapon_warns_beyond_its_reach(depot):
    assert not depot.do("aim ash thing reach=near").warnings
    assert depot.do("aim ash thing attack=melee").warnings
    assert depot.do("move thing ridge", "aim ash thing reach=near").warnings


@pytest.mark.parametrize(
    ("allowed", "too_much"),
    [
        (["act ash quick", "act ash quick", "move ash gantry", "act ash free"], "act ash quick"),
        (["act ash full", "move ash gantry"], "boost ash"),
        (["act ash quick"], "act ash full"),
        (["move ash gantry"], "move ash ridge"),
        (["move ash gantry"], "engage ash thing"),
        ([], "move ash ridge"),
        (["boost ash", "move ash ridge", "act ash quick"], "move ash gantry"),
        (["move ash gantry", "boost ash", "engage ash thing"], "disengage ash"),
        ([], "move bo gantry"),
    ],
)
def test_a_turn_holds_two_quick_actions_and_a_move(depot, allowed, too_much):
    depot.do("turn ash")
    assert [depot.do(line).warnings for line in allowed] == [()] * len(allowed)
    assert depot.do(too_much).warnings


def test_sides_alternate_while_both_have_someone_left(depot):
    assert "next is Thing" in depot.do("turn ash", "turn bo").warnings[0]
    depot.do("undo")
    assert not depot.do("turn thing").warnings
    assert "already" in depot.do("turn ash").warnings[0]
    depot.do("undo", "turn bo")
    assert "Round 2 begins" in depot.do("turn thing").message


@pytest.mark.parametrize(
    ("setup", "trigger", "cause"),
    [
        ([], "move thing floor", "enters Floor"),
        (["move thing floor"], "move thing gantry", "leaves Floor"),
        (["engage thing ash"], "disengage thing", "breaks contact"),
        (["move ash gantry", "move thing ridge"], "move thing floor", "enters Gantry"),
    ],
)
def test_overwatch_prompts_the_watcher(depot, setup, trigger, cause):
    depot.do(*setup, "stance ash overwatch", trigger)
    prompt = depot.who("ash").prompts["overwatch"]
    assert cause in prompt.text
    assert (prompt.situation.foe, prompt.choices[0].roll) == ("thing", "inflict-violence")


def test_overwatch_fires_once_between_turns_and_once_a_round(depot):
    assert "Overwatch" not in depot.do("stance ash overwatch", "move bo gantry").message
    assert "Overwatch" in depot.do("move thing floor").message
    assert "Overwatch" not in depot.do("move thing gantry").message
    depot.do("turn ash", "stance ash overwatch")
    assert "Overwatch" not in depot.do("move thing floor").message
    assert "Overwatch" in depot.do("round", "move thing gantry").message


def test_a_foes_overwatch_waits_for_the_gm_to_call_the_shot(depot):
    depot.do("stance thing overwatch")
    assert "Thing shoots" in depot.do("move gantry", seat="ash").message
    assert depot.track("ash")["wounds"] == []
    depot.do("react thing hit")
    assert depot.track("ash")["wounds"][0]["size"] == 2
    with pytest.raises(Refusal, match="no Overwatch shot"):
        depot.do("react thing hit")


def test_hidden_foes_neither_trip_overwatch_nor_are_named_by_theirs(depot):
    depot.do("hide thing", "stance ash overwatch", "move thing floor", "stance thing overwatch")
    assert depot.who("ash").prompts == {}
    assert depot.do("move gantry", seat="ash").message == "Ash moves to Gantry."
    assert board(depot).posture("thing").sights == "ash"


def test_braced_halves_damage_and_shortens_the_next_turn(depot):
    depot.do("stance thing braced", "harm thing 5")
    assert depot.foe("thing").damage == 3
    depot.do("turn thing", "harm thing 2")
    assert depot.foe("thing").damage == 5
    assert depot.do("move thing floor").warnings
    assert not depot.do("act thing quick").warnings
    assert depot.do("act thing quick").warnings


def test_prepared_names_a_trigger_and_gives_one_reaction(depot):
    depot.do("stance prepared when=The door opens then=I throw the smoke", seat="ash")
    first = depot.do("react", seat="ash")
    assert (first.message, first.warnings) == ("Ash reacts: I throw the smoke.", ())
    assert "already reacted" in depot.do("react", seat="ash").warnings[0]


@pytest.mark.parametrize(
    ("aim", "hit"),
    [
        ("single thing", ["thing"]),
        ("pair thing,dog", ["thing", "dog"]),
        ("zone zone=floor", ["bo"]),
        ("zone thing", ["thing", "dog", "ash"]),
        ("engaged-burst", ["thing"]),
        ("self-zone", ["thing", "dog"]),
    ],
)
def test_patterns(depot, aim, hit):
    result = depot.do("foe Dog w=9", "move dog gantry", "engage ash thing", f"pattern ash {aim}")
    assert (result.facts["targets"], result.warnings) == (hit, ())


def test_a_pattern_warns_of_a_split_pair_and_hides_hidden_foes(depot):
    assert depot.do("pattern ash pair thing,bo").warnings
    depot.do("hide thing")
    assert depot.do("pattern ash zone zone=gantry", seat="ash").facts["targets"] == []
    with pytest.raises(Refusal, match="no character, foe or marker"):
        depot.do("pattern ash single thing", seat="ash")


def test_bonus_damage_is_halved_when_several_are_hit(depot):
    depot.do("foe Dog w=9", "move dog gantry", "volley ash zone thing harm=1 bonus=3")
    assert (depot.foe("thing").damage, depot.foe("dog").damage) == (3, 3)
    depot.do("volley ash zone thing harm=1 bonus=3 missed=dog")
    assert (depot.foe("thing").damage, depot.foe("dog").damage) == (7, 3)


def test_holding_counts_only_uncontested_rounds(depot):
    depot.do("objective Keep kind=hold zone=gantry goal=2", "round", "move ash gantry", "round")
    assert standing(depot, "keep") == "held for 0 of 2 rounds, but not now"
    assert "Objective won: Keep" in depot.do("move thing ridge", "round", "round").message


def test_extraction_stays_won(depot):
    depot.do("captive Pilot", "move pilot ridge", "objective Out kind=extract who=pilot zone=floor")
    assert "Objective won" in depot.do("move pilot floor").message
    depot.do("move pilot ridge")
    assert standing(depot, "out") == "won"


def test_breaking_through_needs_everyone_unless_told(depot):
    depot.do("objective Run kind=break-through zone=ridge", "move ash ridge")
    assert standing(depot, "run") == "1 of 2 in Ridge"
    assert "Objective won" in depot.do("move bo ridge").message


def test_surviving_counts_down(depot):
    depot.do("objective Dawn kind=survive goal=2", "round")
    assert standing(depot, "dawn") == "1 round to go"
    assert "Objective won" in depot.do("round").message


def test_what_is_protected_can_be_lost(depot):
    depot.do("objective Pump kind=protect goal=2", "objective Alive kind=protect who=thing")
    assert "1 hit left" in depot.do("score pump by=1").message
    depot.do("score pump by=1", "harm thing 9")
    assert (standing(depot, "pump"), standing(depot, "alive")) == ("lost", "lost")


def test_a_copy_starts_unplayed(depot):
    depot.do("objective Dawn kind=survive goal=2", "round", "engage ash thing", "turn ash")
    depot.do("duplicate test name=Again", "encounter Again")
    assert standing(depot, "dawn") == "2 rounds to go"
    assert (board(depot).skirmish.turn, board(depot).skirmish.contacts) == (None, [])


def test_deleting_a_zone_moves_its_people_next_door(depot):
    depot.do("move ash ridge", "unzone ridge")
    assert at(depot, "ash") == "gantry"
    assert len(board(depot).chart.links) == 1


@pytest.mark.parametrize("name", ["Armor", "地下", "[/]", "!!!", "Ka'el's Rest"])
def test_any_name_makes_a_zone(depot, name):
    depot.do(f'zone "{name}"', f'zone "{name}" cover=hard')
    (key,) = (key for key, known in board(depot).places().items() if known == name)
    depot.do(f"link floor {key}", f"move ash {key}")
    assert board(depot).place_name("ash") == name


@pytest.mark.parametrize(
    ("line", "seat", "cause"),
    [
        ("turn thing", "ash", "Only the GM"),
        ("stance thing braced", "ash", "Only the GM"),
        ("engage bo thing", "ash", "Only Bo's player"),
        ("zone Cellar", "ash", "only for the GM"),
        ("volley ash single thing harm=1", "ash", "only for the GM"),
        ("link floor floor", "/gm", "two different zones"),
        ("unlink floor ridge", "/gm", "not linked"),
        ("engage ash ash", "/gm", "named twice"),
        ("disengage ash", "/gm", "not in contact"),
        ("zone Floor rename=Ridge", "/gm", "already"),
        ("objective Keep kind=hold", "/gm", "needs a zone and a goal"),
        ("engage ash thing level=locked", "/gm", "theatre of the mind"),
    ],
)
def test_refusals_change_nothing(depot, line, seat, cause):
    before = depot.files()
    with pytest.raises(Refusal, match=cause):
        depot.do(line, seat=seat)
    assert depot.files() == before


def test_an_overwatch_shot_not_taken_lapses_at_the_next_turn(depot):
    depot.do("stance ash overwatch", "move thing floor", "turn ash")
    assert depot.who("ash").prompts == {}


def test_another_map_points_out_objectives_left_without_a_zone(depot):
    depot.do("objective Keep kind=hold zone=ridge goal=2", "objective Dawn kind=survive goal=2")
    assert depot.do("load-map Pump House").warnings == ("The objective Keep needs another zone.",)


def test_an_overwatch_shot_is_at_whoever_tripped_it(depot):
    depot.do("foe Dog w=1", "stance ash overwatch", "move thing floor")
    assert "Inflict Violence at Thing" in depot.do("choose ash 1").message


def test_travel_trips_overwatch_as_a_move_does(depot):
    assert "Thing shoots" in depot.do("stance thing overwatch", "travel ash ridge").message


def test_a_blast_off_the_grid_hits_its_target_and_leaves_the_rest_to_the_gm(depot):
    depot.do("gear ash Bomb harm=3 tags=range,aoe", "roll ash inflict dice=6,6")
    assert "the GM says who else" in depot.do("choose ash 1").warnings[0]
    assert (depot.foe("thing").damage, depot.view().encounter.blasts) == (3, {})


@pytest.mark.parametrize("cause", ["move ash floor", "engage ash thing", "stance thing braced"])
def test_marksman_eases_no_difficulty(depot, cause):
    plain = depot.do("gear ash Long Gun", cause, "odds ash inflict").facts["modifier"]
    assert depot.do("learn ash marksman", "odds ash inflict").facts["modifier"] == plain < 0


@pytest.mark.parametrize(
    ("weapon", "reaches_far"),
    [
        ("Pistol", False),
        ("Shotgun", False),
        ("Frag Grenades", False),
        ("Long Gun", True),
        ("Bow harm=2 tags=range", True),
        ("Bow harm=2 tags=near", False),
        ("Pistol tags=range", False),
        ("Pistol tags=range,far", True),
    ],
)
def test_a_gun_reaches_near_or_far(depot, weapon, reaches_far):
    assert not depot.do(f"gear ash {weapon}", "roll ash inflict dice=1,1").warnings
    warnings = depot.do("undo", "move thing ridge", "roll ash inflict dice=1,1").warnings
    assert ["reaches Near, not Far" in text for text in warnings] == [True] * (not reaches_far)


@pytest.mark.parametrize(
    ("who", "attack"),
    [
        ("ash", "roll ash inflict dice=6,5"),
        ("thing", "attack thing bo"),
        ("thing", "volley thing single bo harm=1"),
    ],
)
def test_an_attack_is_a_quick_action(depot, who, attack):
    depot.do("gear ash Long Gun", "amend thing tags=range d=1H", f"turn {who}")
    assert [depot.do(attack).warnings for _ in range(2)] == [(), ()]
    assert "over the turn's actions" in depot.do(attack).warnings[0]
    assert "turn" in depot.do("turn bo", attack).warnings[0]


def test_other_rolls_spend_no_action_and_a_pattern_spends_one(depot):
    depot.do("gear ash Long Gun", "foe Dog w=9", "move dog gantry", "turn ash", "roll ash calm")
    depot.do("roll ash inflict at=dog", "roll ash inflict at=thing")
    assert not depot.do("volley ash pair dog,thing harm=1").warnings
    assert board(depot).skirmish.turn.quick == 1


@pytest.mark.parametrize(
    "lines",
    [
        ["stance ash overwatch", "turn thing", "move thing floor"],
        ["stance ash prepared when=It moves then=Shoot", "turn thing"],
        ["stance ash prepared when=It moves then=Shoot", "turn thing", "react ash"],
    ],
)
def test_a_stance_allows_one_attack_out_of_turn(depot, lines):
    depot.do("gear ash Long Gun", "turn ash", *lines)
    assert not depot.do("roll ash inflict dice=6,5").warnings
    assert depot.do("roll ash inflict dice=6,5").warnings == ("It is not Ash's turn.",)


@pytest.mark.parametrize(
    ("lines", "difficulty"),
    [
        (["move ash ridge"], "Difficulty 1 (1 for soft cover)"),
        (["move ash gantry", "move thing floor"], "Difficulty 2 (2 for hard cover)"),
        (["move bo gantry", "engage bo thing"], "Difficulty 1 (1 for shooting while Engaged)"),
        (["move ash gantry"], None),
        (["move ash floor"], None),
    ],
)
def test_a_foes_attack_warns_of_its_difficulty(depot, lines, difficulty):
    warnings = depot.do("amend thing tags=range", *lines, "attack thing ash").warnings
    assert [difficulty in text for text in warnings] == [True] * bool(difficulty)


def test_no_warning_betrays_a_hidden_foes_turn(depot):
    depot.do("gear ash Long Gun", "foe Lurker w=3 hidden", "turn lurker")
    assert not depot.do("roll inflict dice=6,5", seat="ash").warnings
