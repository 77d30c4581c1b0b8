import pytest

from fallen_tui.export import as_json
from fallen_tui.model.errors import Refusal
from tests.harness import Sandbox

OURS = """
[missions.ferry]
name = "The Ferry"
briefing = "Hold the landing."
notes = "The ferryman is a Frank."
quota = 4
issued = ["oar"]
moves = ["bail"]
encounters = ["landing"]
tables = ["flotsam"]
front = "tide"
cast = ["ferryman"]
objectives.hold = { name = "Hold until dawn" }
objectives.spy = { name = "Find the spy", hidden = true }

[items.oar]
name = "Oar"
harm = 1

[moves.bail]
name = "Bail"
playbook = "mission"

[tables.flotsam]
name = "Flotsam"
results = [{ text = "An eel", creature = "eel" }]

[creatures.eel]
name = "Eel"
boxes = 2

[fronts.tide]
name = "The Tide"
drive = "to rise"
cast.ferryman = {}

[npcs.ferryman]
name = "Old Gaspard"
secret = "He drowned last year."

[encounters.landing]
name = "The Landing"
foes.eel = { name = "Eel", boxes = 2 }
positions.eel = "target"
"""


@pytest.fixture
def ferry(pair):
    pair.write("homebrew/ours.toml", OURS)
    return pair


def everything(box, seat):
    view = box.view(seat)
    return repr((view.game, view.log, view.content.missions, view.content.npcs, view.problems))


def test_a_playbook_brings_its_gear_moves_front_and_cast(ferry):
    said = ferry.do("mission playbook=ferry").message
    assert said.startswith("Mission 1 begins: The Ferry. The quota is 4 MIASMA.")
    ash, game = ferry.who("ash"), ferry.view().game
    assert [item.name for item in ash.gear.values()] == ["Oar"]
    assert "bail" in ash.moves
    assert (list(game.fronts), list(game.npcs)) == (["tide"], ["ferryman"])


def test_players_see_the_briefing_and_objectives_and_no_more(ferry):
    ferry.do("mission playbook=ferry")
    seen = everything(ferry, "ash")
    assert "Hold the landing" in seen
    assert "Hold until dawn" in seen
    for secret in ("Frank", "spy", "Tide", "Gaspard", "drowned", "The Landing"):
        assert secret not in seen


def test_the_next_mission_is_prepared_unseen_while_one_runs(ferry):
    ferry.do("mission Patrol", "prepare-mission playbook=ferry", "edit-mission ferry quota=6")
    ferry.do("clock Burn the boats mission=ferry", "tick burn")
    assert "Ferry" not in everything(ferry, "ash")
    assert "boats" not in everything(ferry, "ash")
    assert ferry.do("mission The Ferry").warnings == (
        "Patrol has had no Review, so nobody was paid for it.",
    )
    assert as_json.table(ferry.view("ash"))["campaign"]["mission"] == {
        "number": 2,
        "name": "The Ferry",
        "result": None,
    }
    assert ferry.view("ash").game.missions["the-ferry"].quota == 6


@pytest.mark.parametrize(
    "line",
    ["mission", "review success", "delete-mission ferry", 'edit-mission ferry issued="" moves=""'],
)
def test_what_was_lent_goes_back_however_the_mission_ends(ferry, line):
    ferry.do("gear ash Issued Boots", "mission playbook=ferry", line)
    assert [item.name for item in ferry.who("ash").gear.values()] == ["Issued Boots"]
    assert "bail" not in ferry.who("ash").moves


def test_a_number_is_never_given_twice(pair):
    pair.do("mission First number=1", "mission Second", "wind mission 1", "mission Third")
    assert pair.view().game.missions["third"].number == 3
    with pytest.raises(Refusal, match="Second is mission 2 already"):
        pair.do("mission Fourth number=2")


def test_undo_takes_back_a_whole_beginning(ferry):
    ferry.do("mission")
    before = ferry.view().game
    ferry.do("mission playbook=ferry", "undo")
    assert ferry.view().game == before


def test_a_mission_goes_to_another_table_as_one_unplayed_file(ferry, tmp_path):
    ferry.do("mission playbook=ferry", "encounter landing", "harm eel 1", "tick hold")
    ferry.do("disclose tide everything", "note ash A private grudge")
    file = tmp_path / "ferry.toml"
    file.write_text(ferry.fallen("do", "export-mission", "ferry").stdout)
    assert "ash" not in file.read_text().lower()
    other = Sandbox(tmp_path / "other")
    other.sheet("Cy")
    other.do("prepare landing", "prepare")
    assert other.fallen("import", str(file)).returncode == 0
    assert "Ferry" not in everything(other, "cy")
    other.do("mission The Ferry", "draw flotsam")
    game = other.view().game
    mission = game.missions["the-ferry"]
    assert not mission.objectives["hold"].filled
    assert game.encounters[mission.encounters[0]].foes["eel"].damage == 0
    assert (game.fronts["tide"].hidden, game.npcs["ferryman"].hidden) == (True, True)
    assert [item.name for item in other.who("cy").gear.values()] == ["Oar"]
    assert other.fallen("check").stderr == ""


def test_a_file_with_no_mission_is_refused(pair):
    with pytest.raises(Refusal, match="has no mission in it"):
        pair.do("""import-mission "[items.oar]\nname = 'Oar'" """)


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ("[missions.b]", "missions.b: name: is missing"),
        ("[npcs.kay]\nname = 'Kay'\nhidden = 'maybe'", "npcs.kay: hidden: needs true or false"),
        ("[items.oar]\nname = 'Oar'\nprice = 'dear'", "items.oar.price: needs a whole number"),
    ],
)
def test_a_mission_is_imported_whole_or_refused_with_the_cause(pair, slip, cause):
    with pytest.raises(Refusal, match=cause):
        pair.do(f"""import-mission "[missions.a]\nname = 'A'\n{slip}" """)
    assert not pair.view().game.missions


def test_check_names_what_a_hand_written_mission_lacks(pair):
    pair.write("missions/raid.toml", 'name = "Raid"\nnumber = 1\nissued = ["wand"]\nfront = "x"\n')
    pair.write("missions/rout.toml", 'name = "Rout"\nnumber = 1\n')
    said = pair.fallen("check").stderr
    assert "missions/raid.toml: issued: there is no item wand" in said
    assert "missions/raid.toml: front: there is no Front x" in said
    assert "missions/rout.toml: number: raid.toml has the same one" in said


def test_a_late_arrival_is_lent_what_the_team_was(pair):
    pair.do("mission playbook=night-tram", "new Cy playbook=scout")
    assert "jump-aboard" in pair.who("cy").moves
    assert "MIASMA Siphon" in [item.name for item in pair.who("cy").gear.values()]
    pair.do("review failure", "new Di playbook=sapper")
    assert "jump-aboard" not in pair.who("cy").moves + pair.who("di").moves
