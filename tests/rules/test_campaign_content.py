"""The built-in missions, Fronts, people and random tables hold together, play and stay secret."""

import tomllib
from collections import Counter
from pathlib import Path

import pytest
from attrs import evolve

import fallen_tui
from fallen_tui.model.content import Content
from fallen_tui.model.move import MISSION
from fallen_tui.play.flows.fight.encounters import choose_encounter
from fallen_tui.rules.tuning import untuned
from fallen_tui.storage.builtin import builtin_content
from tests.harness import Sandbox

CONTENT = builtin_content()
MISSIONS = CONTENT.missions.values()
each_mission = pytest.mark.parametrize("mission", MISSIONS, ids=lambda one: one.id)


@pytest.fixture
def box(tmp_path):
    box = Sandbox(tmp_path)
    box.sheet("Ash")
    return box


def test_no_id_is_defined_in_two_files():
    paths = (Path(fallen_tui.__file__).parent / "content").glob("*.toml")
    files = [tomllib.loads(path.read_text("utf-8")) for path in paths]
    ids = Counter(
        (part, key) for file in files for part in file.keys() - {"format"} for key in file[part]
    )
    assert [key for key, count in ids.items() if count > 1] == []


@each_mission
def test_a_mission_is_complete_and_names_only_what_exists(mission):
    assert all([mission.summary, mission.briefing, mission.notes, mission.pay])
    assert {one.hidden for one in mission.objectives.values()} == {True, False}
    assert mission.front in CONTENT.fronts
    for named, known in [
        (mission.issued, CONTENT.items),
        (mission.moves, CONTENT.moves),
        (mission.encounters, CONTENT.encounters),
        (mission.tables, CONTENT.tables),
        (mission.cast, CONTENT.npcs),
    ]:
        assert named
        assert set(named) <= known.keys()
    names = [CONTENT.encounters[key].name for key in mission.encounters]
    assert [name for name in names if name not in mission.notes] == []


@each_mission
def test_the_quota_can_be_met_from_the_missions_own_aliens(mission):
    foes = [foe for key in mission.encounters for foe in CONTENT.encounters[key].foes.values()]
    # An Alien that is met twice is harvested once.
    assert sum({foe.name: foe.miasma or 0 for foe in foes}.values()) >= mission.quota


def test_missions_lend_all_the_mission_moves_and_no_others():
    lent = {key for mission in MISSIONS for key in mission.moves}
    assert lent == {move.id for move in CONTENT.moves.values() if move.playbook == MISSION}


def test_the_city_is_the_first_front_and_each_has_the_parts_that_the_book_lists():
    assert next(iter(CONTENT.fronts)) == "the-city"
    for front in CONTENT.fronts.values():
        assert all([front.drive, front.clocks, front.cast]), front.id
        assert len(front.threats) in (3, 4)
        assert all(threat.impulse for threat in front.threats.values())
        assert len(front.stakes) in (2, 3, 4)
        assert front.cast.keys() <= CONTENT.npcs.keys()
    assert {mission.front for mission in MISSIONS} == CONTENT.fronts.keys()


def test_every_clock_has_a_step_for_each_segment():
    clocks = [clock for front in CONTENT.fronts.values() for clock in front.clocks.values()]
    clocks += [clock for mission in MISSIONS for clock in mission.objectives.values()]
    assert [clock.name for clock in clocks if len(clock.steps) != clock.segments] == []


def test_everyone_has_two_sides_and_rivals_can_fight():
    people = CONTENT.npcs.values()
    assert all(npc.about and npc.secret and npc.hidden for npc in people)
    assert sum(npc.kind == "commander" for npc in people) >= 3
    assert len({npc.rating for npc in people if npc.kind == "rival" and npc.stats}) >= 3
    stats = [npc.stats for npc in people if npc.stats]
    assert {tag for one in stats for tag in one.tags + one.vulnerable} <= CONTENT.tags.keys()


def test_each_ring_has_a_table_and_every_result_names_what_exists():
    assert {f"ring-{n}" for n in range(1, 9)} <= CONTENT.tables.keys()
    results = [result for table in CONTENT.tables.values() for result in table.results]
    assert {result.creature for result in results} <= {"", *CONTENT.creatures}
    assert {result.item for result in results} <= {"", *CONTENT.items}


def test_a_foe_takes_what_it_leaves_out_from_its_source():
    conductor = CONTENT.encounters["request-stop"].foes["conductor"]
    assert conductor.creature() == evolve(CONTENT.creatures["lodger"], name="Conductor")
    vane = CONTENT.encounters["high-water"].foes["precentor-vane"]
    assert vane.creature() == evolve(CONTENT.npcs["precentor-vane"].stats, id="precentor-vane")


@each_mission
def test_a_mission_and_its_encounters_start_and_tell_players_no_secret(box, mission):
    box.do(f"mission playbook={mission.id}")
    ash = box.who("ash")
    assert all(ash.knows(CONTENT.moves[key]) for key in mission.moves)
    front = CONTENT.fronts[mission.front]
    secrets = [mission.summary, mission.notes.splitlines()[0], front.drive, front.notes]
    secrets += [CONTENT.npcs[key].secret for key in mission.cast]
    for objective in mission.objectives.values():
        secrets += [*objective.steps, *[objective.name] * objective.hidden]
    for key in mission.encounters:
        prepared = CONTENT.encounters[key]
        box.do(f"encounter {prepared.name}")
        view = box.view()
        assert untuned(view, view.encounter, set()).foes == prepared.foes
        view = box.view("ash")
        assert "ash" in view.encounter.positions
        placed = (foe for foe in prepared.foes.values() if foe.id in prepared.positions)
        shown = {foe.name for foe in placed if not foe.hidden}
        assert {foe.name for foe in view.encounter.foes.values()} == shown
        seen = repr(view.game).replace("\\'", "'")
        assert mission.briefing in seen
        assert [secret for secret in (*secrets, prepared.notes) if secret in seen] == []


def test_a_players_view_has_none_of_the_gms_reference_material(box):
    for part in ("missions", "fronts", "npcs", "tables", "encounters"):
        assert getattr(box.view().content, part)
        assert getattr(box.view("ash").content, part) == getattr(Content(), part)


def test_the_list_of_encounters_names_each_ones_mission_and_leads_with_this_missions(box):
    box.do("mission playbook=clean-sweep")
    _, *options = next(choose_encounter(box.view())).options
    names = [option.label for option in options]
    assert names[:4] == ["The Cordon", "The Schoolroom", "The Back Stairs", "Soup Kitchen"]
    assert "for Clean Sweep" in options[0].preview
