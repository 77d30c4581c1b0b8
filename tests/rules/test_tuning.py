"""Tuning an encounter, and fitting a mission's ready-made ones to the team."""

from collections import Counter

import pytest
from attrs import evolve

from fallen_tui.engine.command import command
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.difficulty import Scales, Verdict
from fallen_tui.rules.fitting import fitted
from fallen_tui.rules.tuning import tuned, untuned
from fallen_tui.storage.builtin import builtin_content
from tests.harness import Sandbox
from tests.prepared import prepared

CONTENT = builtin_content()
BOOKS = {"Ash": "grenadier", "Bo": "fusilier", "Cleo": "hospitalier", "Dov": "sapper"}
RECRUITING = [f"new {name} playbook={book}" for name, book in BOOKS.items()]
NIGHT_TRAM = CONTENT.missions["night-tram"].encounters
ONE_ON_EACH_FIELD = {one.field: one.id for one in CONTENT.encounters.values()}


@pytest.fixture
def team(box):
    return prepared(box, {}, *RECRUITING)


def verdict(box, key):
    return box.do(f"gauge {key}").facts["verdict"]


def foes(box, key):
    return box.view().game.encounters[key].foes


def test_every_ready_made_encounter_has_a_verdict_and_real_reinforcements():
    for one in CONTENT.encounters.values():
        assert one.intended, one.id
        assert set(one.reinforcements) <= CONTENT.creatures.keys(), one.id


@pytest.mark.parametrize("key", ONE_ON_EACH_FIELD.values(), ids=ONE_ON_EACH_FIELD)
def test_it_reaches_a_verdict_on_every_battlefield_and_comes_back_unchanged(team, key):
    view, written = team.view(), CONTENT.encounters[key]
    scales = Scales(view)
    hard = tuned(view, written, Verdict.HARD, scales)
    easy = tuned(view, hard, Verdict.EASY, scales)
    assert (scales.of(hard).verdict, scales.of(easy).verdict) == (Verdict.HARD, Verdict.EASY)
    assert tuned(view, easy, Verdict.HARD, scales).foes == hard.foes
    assert untuned(view, hard) == untuned(view, easy) == untuned(view, written)
    board = battlefield(view, hard)
    assert all(
        foe.waiting or board.present(foe.id)
        for foe in hard.foes.values()
        if foe.tuning and foe.tuning.added
    )


def test_tuning_to_and_fro_does_not_drift_in_the_files(team):
    team.do("prepare Yard", "foe raider count=6", "foe brute hidden", "foe lodger waiting")
    written = team.view().encounter
    team.do("tune yard easy")
    easy = team.view().encounter
    assert easy.left_out
    team.do("tune yard easy", "tune yard deadly", "tune yard fair", "tune yard easy")
    assert team.view().encounter == easy
    team.do("tune yard as-written")
    back = team.view().encounter
    assert (list(back.foes.items()), back.positions) == (
        list(written.foes.items()),
        written.positions,
    )


def test_what_the_gm_changes_in_between_is_kept(team):
    team.do("prepare Yard", "foe raider count=6", "tune yard easy")
    team.do("foe raider", "foe brute", "amend raider-1 notes=Limps", "tune yard as-written")
    every = foes(team, "yard").values()
    assert len({foe.name for foe in every}) == len({foe.number for foe in every}) == 8
    assert foes(team, "yard")["raider-1"].notes == "Limps"


def test_the_storys_foes_are_neither_left_out_nor_copied(team):
    team.do("prepare Yard", "foe lodger count=2", "foe cultist count=5", "foe Vera w=3 d=2H")
    team.do("captive Baker", "shift cultist-5 baker=target")
    assert team.view().encounter.markers["baker"].owner == "cultist-5"
    team.do("tune yard trivial")
    assert set(foes(team, "yard")) == {"lodger-1", "lodger-2", "cultist-5", "vera"}
    assert [foe.miasma for foe in foes(team, "yard").values() if foe.miasma] == [1, 1]
    team.do("prepare Lane", "foe lodger", "foe Vera w=3 d=2H", "tune lane deadly")
    assert set(foes(team, "lane")) == {"lodger", "vera"}
    assert verdict(team, "lane") == "deadly"


def test_in_a_running_fight_reinforcements_wait_and_the_players_learn_nothing(team):
    team.do("encounter Yard", "foe gulper", "foe deserter count=2", "harm gulper 3")
    before, seen = foes(team, "yard"), [team.view(seat) for seat in ("ash", WATCHER)]
    result = team.do("tune yard deadly")
    assert (result.facts["verdict"], list(result.warnings)) == ("deadly", [])
    assert {key: foes(team, "yard")[key] for key in before} == before
    for was in seen:
        now = team.view(was.seat)
        assert (now.game, now.log) == (was.game, was.log)


def test_a_seen_foe_is_changed_only_with_a_warning_and_a_hurt_one_never(team):
    team.do("encounter Yard", "foe gulper", "foe pacifier", "harm gulper 8 raw")
    gulper = foes(team, "yard")["gulper"]
    result = team.do("tune yard easy")
    assert result.facts["verdict"] == "easy"
    assert "The players have seen Pacifier" in " ".join(result.warnings)
    assert foes(team, "yard")["gulper"] == gulper


def test_it_says_when_a_verdict_cannot_be_reached(team):
    team.do("prepare Yard", "foe Wall w=9 d=0H")
    result = team.do("tune yard hard")
    assert result.facts["verdict"] == "trivial"
    assert "cannot be made Hard" in result.warnings[0]
    assert foes(team, "yard")["wall"].tuning is None


@pytest.mark.parametrize("line", ["gauge yard", "tune yard fair"])
def test_it_needs_foes_a_team_and_the_gm(box, line):
    box.do("prepare Yard")
    with pytest.raises(Refusal, match="no foes"):
        box.do(line)
    box.do("foe brute")
    with pytest.raises(Refusal, match="Nobody in the team"):
        box.do(line)
    box.do("new Ash playbook=scout")
    with pytest.raises(Refusal, match="only for the GM"):
        box.do(line, seat="ash")


def test_a_missions_fights_follow_a_team_that_is_made_and_changed_afterwards(box):
    box.do("prepare-mission playbook=night-tram", "prepare request-stop", "prepare")
    meant = [CONTENT.encounters[key].intended for key in NIGHT_TRAM]
    assert "deadly" not in meant
    for change in (RECRUITING, ["absent ash", "absent dov"]):
        box.do(*change)
        assert [verdict(box, key) for key in NIGHT_TRAM] == meant
    box.do("encounter request-stop")
    assert verdict(box, "request-stop") == meant[1]
    assert not any("fitted" in line.text for line in box.view("bo").log)
    begun = foes(box, "request-stop")
    box.do("pause", "present ash", "present dov", "encounter request-stop")
    assert foes(box, "request-stop") == begun


@pytest.mark.parametrize(
    "edit", ["amend ushers w=9", "remove ushers", "foe raider", "tune request-stop hard"]
)
def test_a_fight_that_the_gm_has_edited_or_tuned_stays_as_it_is(team, edit):
    team.do("mission playbook=night-tram", "prepare request-stop", edit, "prepare")
    left = foes(team, "request-stop")
    team.do("absent ash", "absent bo", "encounter request-stop")
    assert [foe.creature() for foe in foes(team, "request-stop").values()] == [
        foe.creature() for foe in left.values()
    ]


def test_wounds_do_not_make_a_missions_fight_weaker(team):
    team.do("mission playbook=night-tram")
    rested = fitted(team.view(), CONTENT.encounters["the-terminus"])
    team.do("harm bo 5 raw", "harm cleo 5 raw", "encounter the-terminus")
    assert foes(team, "the-terminus") == rested.foes


def test_outside_a_mission_a_ready_made_fight_is_as_it_was_written(team):
    team.do("encounter request-stop")
    assert foes(team, "request-stop") == CONTENT.encounters["request-stop"].foes


def test_a_played_mission_that_is_handed_on_follows_its_new_team(team, tmp_path_factory):
    team.do("mission playbook=night-tram", "encounter request-stop", "harm ushers 1 raw", "end")
    text = team.do("export-mission night-tram").message
    other = prepared(Sandbox(tmp_path_factory.mktemp("other")), {}, *RECRUITING[1:3])
    other.table.submit(command("import-mission", file=text), GM)
    (mission,) = other.view().game.missions.values()
    assert [verdict(other, f"@{key}") for key in mission.encounters] == ["fair"] * 3


def test_tuning_can_be_taken_back_while_a_later_wound_stands(team):
    team.do("encounter Yard", "foe gulper", "foe raider count=2")
    written = foes(team, "yard")
    team.do("tune yard deadly")
    line = team.view().log[-1].id
    team.do("harm gulper 2 raw", f"take-back {line}")
    assert foes(team, "yard") == written | {"gulper": evolve(written["gulper"], damage=2)}


def test_a_horde_thins_out_in_proportion(team):
    team.do("prepare Yard", "foe raider count=20", "foe cultist count=20", "tune yard fair")
    left = Counter(foe.kind for foe in foes(team, "yard").values())
    assert left.total() < 40
    assert abs(left["Raider"] - left["Cultist"]) <= 1
