"""Conflict copies are left out and compared, and misnamed files are pointed out."""

import pytest

from fallen_tui.model.errors import Refusal
from tests.harness import Sandbox

ASH = 'name = "Ash"\nplaybook = "scout"\nxp = 3\n'


def problems(box):
    return list(map(str, box.table.archive.check(box.view())))


@pytest.mark.parametrize(
    "stem",
    [
        "ash (conflicted copy 2026-12-20)",
        "Ash (Sam's conflicted copy 2026-12-20 (1))",
        "ash (Copie en conflit de Sam 2026-12-20)",
        "ash.sync-conflict-20261220-101010-ABCDEFG",
        "ash_conflict-20261220-101010",
        "ash[Conflict]",
        "ash-DESKTOP-4F2K9",
        "ash (1)",
        "ash 2",
        "ash - Copy",
        "Copy of ash",
        "ash_LAPTOP_Dec-20-101010-2026_Conflict",
        "ash.conflict1",
        "ash-laptop",
        "ash (1) (1)",
        "ash のコピー",
    ],
)
def test_a_conflict_copy_joins_no_fight(box, stem):
    box.sheet("Ash")
    box.write(f"{stem}.toml", ASH)
    box.do("encounter Yard")
    assert list(box.view().game.characters) == list(box.view().encounter.positions) == ["ash"]
    (problem,) = problems(box)
    assert problem.startswith(f"{stem}.toml: left out")
    assert "conflict copy of ash.toml" in problem


def test_what_only_looks_like_a_copy_is_a_character(box):
    box.sheet("Ash")
    box.write("ash-2.toml", ASH)
    box.write("ash 2.toml", ASH.replace("Ash", "Ash the Younger"))
    box.write("bo (conflicted copy).toml", ASH.replace("Ash", "Bo"))
    assert (len(box.view().game.characters), problems(box)) == (4, [])


def test_the_other_files_have_copies_too(box):
    box.do("encounter Yard")
    box.write("table (conflicted copy).toml", "mission = 4")
    box.write("encounters/yard (1).toml", 'name = "Yard"')
    box.write("homebrew/own.toml", '[items.rope]\nname = "Rope"')
    box.write("homebrew/own (conflicted copy).toml", '[items.net]\nname = "Net"')
    game = box.view().game
    assert (list(game.encounters), list(game.homebrew), len(problems(box))) == (
        ["yard"],
        ["own"],
        3,
    )


def test_homebrew_is_a_copy_if_it_has_mostly_the_same_entries(box):
    box.write("homebrew/own.toml", '[items.rope]\nname = "Rope"')
    box.write("homebrew/own-DESKTOP-1A2B.toml", '[items.rope]\nname = "Old Rope"')
    box.write("homebrew/own 2.toml", '[items.net]\nname = "Net"')
    assert (list(box.view().game.homebrew), len(problems(box))) == (["own", "own 2"], 1)


def test_a_broken_sheet_and_a_missing_encounter_are_named(box):
    box.sheet("Ash")
    box.do("encounter Yard")
    box.write("ash.toml", "name = ")
    with pytest.raises(Refusal, match=r"ash\.toml"):
        Sandbox(box.root).do("round")
    (box.root / "encounters/yard.toml").unlink()
    with pytest.raises(Exception, match=r"encounters/yard\.toml, is missing"):
        Sandbox(box.root).do("end")


def test_a_copy_that_is_deleted_is_not_missed(box):
    box.sheet("Ash")
    box.write("ash (1).toml", ASH).unlink()
    assert (list(box.view().game.characters), problems(box)) == (["ash"], [])


def test_import_compares_a_copy_with_its_original_and_keeps_it_as_a_backup(box):
    box.sheet("Ash")
    copy = box.write("ash (conflicted copy).toml", ASH.replace("Ash", "Ashley"))
    assert "XP: 0 -> 3" in box.fallen("import", copy, "--update").stdout
    assert (box.who("ash").name, copy.exists(), problems(box)) == ("Ashley", False, [])
    assert b"Ashley" in box.table.archive.backups()["ash.toml"][0].path.read_bytes()


@pytest.mark.parametrize(
    "name",
    ["ash.toml.txt", "ash.tml", "ash.txt", "ash", "encounters/a.toml.rtf", "encounter/a.toml"],
)
def test_check_names_a_near_miss(box, name):
    box.write(name, ASH)
    box.write("notes.txt", "Buy dice.")
    box.write("exports/ash.toml", ASH)
    (problem,) = problems(box)
    assert problem.startswith(f"{name}: ignored")


@pytest.mark.parametrize("name", ["table.toml", "encounters/yard.toml", "homebrew/own.toml"])
@pytest.mark.parametrize("seat", ["gm", "ash"])
def test_a_broken_file_is_named_in_the_answers_that_it_changes(box, name, seat):
    box.sheet("Ash")
    box.do("encounter Yard", "foe Rat w=3")
    box.write(name, 'boss = "Choirmaster')
    fresh, seat = Sandbox(box.root), {"gm": "/gm"}.get(seat, seat)
    (warning,) = fresh.do("gain ash xp", seat=seat).warnings
    assert (name in warning, "line 1" in warning) == (True, seat == "/gm")
    if "homebrew" not in name:
        with pytest.raises(Refusal, match=name):
            fresh.do("harm choirmaster 1", seat=seat)
