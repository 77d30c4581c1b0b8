"""A name means whatever bears it now, and an id is never handed to someone else."""

import shutil

import pytest

from fallen_tui.catalogue import VERBS, complete
from fallen_tui.engine.binding import by_id
from fallen_tui.engine.command import command
from fallen_tui.model.game import GM
from tests.harness import Sandbox
from tests.readings import warns


def hurt(box):
    return [who.name for who in box.view().game.characters.values() if who.track.marks]


@pytest.fixture
def confided(pair):
    pair.do("hx ash bo 2", "trust ash bo")
    pair.do("secret I sold the map", "confide", seat="ash")
    return pair


@pytest.mark.parametrize(
    "leaving", ["delete-character", "delete-character and lose the history", "delete the file"]
)
def test_a_newcomer_inherits_nothing(confided, leaving):
    root = confided.root
    if leaving.startswith("delete-character"):
        confided.do("delete-character bo")
    else:
        (root / "bo.toml").unlink()
    if leaving != "delete-character":
        shutil.rmtree(root / ".fallen")
    box = Sandbox(root)
    key = box.do("new Bo playbook=sapper").facts["id"]
    ash = box.view(key).game.characters["ash"]
    assert (ash.private, ash.hx.get(key), ash.trust == key) == (None, None, False)


def test_an_imported_namesake_inherits_nothing_either(confided):
    confided.do("delete-character bo")
    sheet = 'name = "Bo"\nplaybook = "scout"'
    assert confided.table.submit(command("import", sheet=sheet), GM).facts["id"] == "bo-2"


def test_undo_and_restore_bring_the_old_one_back(confided):
    confided.do("delete-character bo")
    confided.do("new Bo playbook=sapper", seat="ash")
    confided.do("undo")
    assert confided.view("bo").game.characters["ash"].private.secrets == ["I sold the map"]
    confided.do("delete-character @bo")
    archive = confided.table.archive
    archive.restore(archive.backups()["bo.toml"][0])
    team = confided.view().game.characters
    assert (team["bo"].playbook, team["bo-2"].playbook) == ("hospitalier", "sapper")
    assert (team["ash"].hx, team["ash"].trust) == ({"bo": 2}, "bo")


def test_teammates_imported_one_by_one_keep_their_ties(box):
    for sheet in ('name = "Ash"\nplaybook = "scout"\n[hx]\nbo = 2', 'name = "Bo"\nplaybook = ""'):
        box.table.submit(command("import", sheet=sheet), GM)
    assert list(box.view().game.characters) == ["ash", "bo"]


def test_a_scrapped_encounter_and_a_removed_foe_keep_their_ids(pair):
    pair.write("encounters/yard.toml", 'name = "Yard"\n[foes.rat]\nname = "Rat"\nboxes = 1')
    pair.do("encounter Yard", "remove rat", "foe Rat w=2")
    assert list(pair.view().encounter.foes) == ["rat-2"]
    pair.do("scrap yard", "encounter Yard")
    assert pair.view().encounter.id == "yard-2"


@pytest.fixture
def renamed(pair):
    pair.do("set bo name Rex", "new Bo playbook=sapper")
    return pair


@pytest.mark.parametrize(
    ("line", "seat", "victim"),
    [
        ("harm Bo 2 raw", GM, "Bo"),
        ("harm bo 2 raw", GM, "Bo"),
        ("harm b 2 raw", GM, "Bo"),
        ("harm rex 2", GM, "Rex"),
        ("harm @bo 2", GM, "Rex"),
        ("harm 2", "bo", "Rex"),
    ],
)
def test_a_name_comes_before_an_old_id(renamed, line, seat, victim):
    renamed.do(line, seat=seat)
    assert hurt(renamed) == [victim]


def test_screens_and_completion_reach_a_character_whose_id_is_anothers_name(renamed):
    order = by_id(VERBS.find("harm"), command("harm", who="bo", amount=1), renamed.view())
    renamed.table.submit(order, GM)
    assert hurt(renamed) == ["Rex"]
    assert complete("harm b", renamed.view()).words == ("@bo", "bo-2")


def test_the_same_holds_for_foes_gear_and_encounters(fight):
    fight.do("amend thing name=Boss", "foe Imp w=3", "amend imp name=Thing", "harm thing 1")
    assert (fight.foe("thing").damage, fight.foe("imp").damage) == (0, 1)
    fight.do("gear ash Knife", "refit ash knife name=Shiv", "gear ash Knife", "discard ash knife")
    assert [item.name for item in fight.who("ash").gear.values()] == ["Shiv"]
    fight.write("encounters/dock.toml", 'name = "Pier"')
    fight.write("encounters/quay.toml", 'name = "Dock"')
    fight.do("encounter dock")
    assert fight.view().encounter.id == "quay"


UNLIKE = [
    ("カラス", "ガラス"),
    ("कि", "का"),
    ("бой", "бои"),
    ("C+", "C#"),
    ("🐀", "🐍"),
    ("Ano", "Año"),
]


@pytest.mark.parametrize(("one", "other"), UNLIKE + [pair[::-1] for pair in UNLIKE[3:]])
def test_names_that_differ_are_different_things(pair, one, other):
    for name in (one, other):
        lines = [f"encounter {name} field=zones", f"save-map {name}", f"clock {name}"]
        lines += [f"gear ash {name} keep", f"invent ash {name}", f"tag ash {name}"]
        assert [pair.do(line).warnings for line in lines] == [()] * len(lines)
    for boxes, name in enumerate((one, other), 2):
        pair.do(f"foe {name} w={boxes}")
        assert pair.do(f"bestiary {name}").warnings == ()
    pair.do(f"harm {other} 1", f"foe {one}")
    view = pair.view()
    foes = [(foe.name, foe.boxes, foe.damage) for foe in view.encounter.foes.values()]
    assert foes == [(one, 2, 0), (other, 3, 1), (f"{one} 2", 2, 0)]
    own = view.game.homebrew["table"]
    for entries in (view.game.encounters, own.creatures, own.items, own.moves, own.encounters):
        assert {entry.name for entry in entries.values()} == {one, other}
    assert [tag.name for tag in pair.who("ash").tags] == [one, other]


def test_a_name_typed_without_its_marks_is_still_found(box):
    box.do("new Γιώργος playbook=scout", "new Zoë playbook=sapper")
    box.do("harm γιωργος 1 raw", "harm zoe 1 raw")
    assert sorted(hurt(box)) == ["Zoë", "Γιώργος"]


def test_an_id_that_was_stored_without_its_marks_still_finds_its_entry(box):
    box.write("homebrew/own.toml", '[moves."ガード"]\nname = "Guard"\nplaybook = "custom"')
    box.sheet("Ash", extra='moves = ["カート"]')
    assert [box.view().content.move_name(key) for key in box.who("ash").moves] == ["Guard"]


@pytest.mark.parametrize(
    "lines",
    [
        ["new ash playbook=scout"],
        ["set bo name Ash"],
        ["set bo nickname Thing"],
        ["amend thing name=Bo"],
        ["foe Ash w=1"],
        ["invent ash Take Cover"],
        ["invent ash Body"],
        ["clock Fog", "clock fog"],
        ["duplicate ambush name=Ambush"],
        ["gear ash Pistol harm=9 keep"],
        ["gear ash Rope", "gear ash Chalk", "refit ash chalk name=Rope"],
        ["amend thing name=Raider", "bestiary raider"],
    ],
)
def test_taking_a_name_that_exists_is_never_silent(fight, lines):
    result = fight.do(*lines)
    assert warns(result, "already") or warns(result, "replaces")


HOMEBREW = """
[creatures.my-raider]
name = "Raider"
boxes = 77

[items.my-pistol]
name = "Pistol"
harm = 7

[tags.my-cover]
name = "Cover"
penalty = -2

[grids.own]
name = "Metro"
start = "here"
blocks.here = { name = "Here", column = 0, target = true }
"""


def test_the_tables_own_entry_beats_a_built_in_one(pair):
    pair.write("homebrew/own.toml", HOMEBREW)
    pair.do("encounter Yard field=zones", "load-map metro", "foe raider", "gear ash pistol")
    pair.do("tag ash cover")
    assert (pair.view().encounter.field, pair.foe("raider").boxes) == ("own", 77)
    assert (pair.who("ash").gear["pistol"].harm, pair.who("ash").tags[0].name) == (7, "my-cover")
    notes = [problem.text for problem in pair.table.archive.check(pair.view())]
    assert sum("has the same name as" in note for note in notes) == 3


def test_an_invented_namesake_is_its_inventors_alone(pair):
    pair.do("invent ash Take Cover trait=mind success=Mine.")
    rolls = [pair.do(f"roll {who} take cover dice=6,5").message for who in ("ash", "bo")]
    assert ["Mine." in message for message in rolls] == [True, False]


def test_a_numbered_copy_comes_before_a_foe_that_has_been_renamed(fight):
    fight.do("foe Raider", "amend raider name=Chief", "foe Raider", "harm Raider 3 raw")
    assert (fight.foe("raider").damage, fight.foe("raider-2").damage) == (0, 3)


def test_a_name_that_two_bear_says_which_was_meant(pair):
    pair.do("new Bo playbook=scout")
    assert warns(pair.do("harm Bo 1"), "taken to mean @bo. It is also the name of @bo-2")
    assert pair.do("harm @bo 1").warnings == pair.do("harm 1", seat="bo").warnings == ()
