"""What a person wrote in a file survives every sort of save."""

import sys
import tomllib

import pytest

from fallen_tui.storage.toml_text import comments

SHEET = """\
# Played by Sam
format = 2
XP = 1  # nearly there
name = "Ash"
painted = true
playbook = "Technician"
moves = [
    "iron-fist",  # from the Grenadier
    "looming",
]
tags = [{ name = "Marked", by = "the Prophet" }]

# What I am good at
[Traits]
body = +1  # big
luck = 3

# Borrowed from Bo
[gear.pistol]
name = "Pistol"  # jams
serial = 4471

# Whom I know
[hx]
bo = 1

[diary]
monday = 2030-05-04
"""

COMMANDS = [
    "harm ash 3",
    "gain ash xp -1",
    "set ash body 0",
    "set ash eyes grey",
    "note ash Two things",
    "tag ash winded",
    "untag ash marked",
    "learn ash immovable",
    "forget ash looming",
    "forget ash iron-fist",
    "gear ash knife",
    "discard ash pistol",
    "forward ash 1",
    "roll ash take-cover dice=4,4",
    "hx ash bo 1",
    "delete-character ash",
]


@pytest.fixture
def ash(box):
    box.sheet("Bo")
    return box.write("ash.toml", SHEET)


def keeps_order(before, after):
    shared = [key for key in after if key in before]
    inner = [key for key in shared if isinstance(before[key], dict)]
    in_order = shared == [key for key in before if key in after]
    return in_order and all(keeps_order(before[key], after[key]) for key in inner)


def assert_nothing_lost(text):
    assert set(comments(SHEET)) <= set(comments(text))
    for own in ("painted = true", "the Prophet", "luck = 3", "serial = 4471", "2030-05-04"):
        assert own in text
    assert keeps_order(tomllib.loads(SHEET), tomllib.loads(text))
    assert "# What I am good at\n[Traits]" in text
    assert "# Whom I know\n[hx]" in text


@pytest.mark.parametrize("line", COMMANDS)
def test_comments_order_and_own_keys_survive_a_command_its_undo_and_its_redo(box, ash, line):
    before = box.who("ash")
    for step in (line, "undo", "redo", "undo"):
        box.do(step)
        if step == "undo" or line != "delete-character ash":
            assert_nothing_lost(ash.read_text())
    assert box.who("ash") == before


def test_they_survive_many_commands_in_a_row(box, ash):
    before = box.who("ash")
    for line in COMMANDS[:-1] + ["undo"] * len(COMMANDS[:-1]):
        box.do(line)
        assert_nothing_lost(ash.read_text())
    assert box.who("ash") == before


def test_a_save_touches_only_the_value_that_changed(box, ash):
    box.do("gain ash xp 1")
    assert ash.read_text() == SHEET.replace("XP = 1", "XP = 2")


def test_a_comment_in_a_list_stays_beside_its_entry(box, ash):
    box.do("forget ash looming", "learn ash immovable")
    assert '"iron-fist",  # from the Grenadier\n    "immovable",\n]' in ash.read_text()


@pytest.mark.parametrize("line", ["discard ash pistol", "untag ash marked", "delete-character ash"])
def test_undoing_a_removal_puts_everything_back_in_its_place(box, ash, line):
    box.do(line, "undo")
    assert ash.read_text() == SHEET


def test_an_own_key_of_something_removed_is_kept_as_a_comment(box, ash):
    box.do("discard ash pistol")
    assert "# gear.pistol.serial = 4471" in comments(ash.read_text())


def test_a_comment_written_since_survives_the_undo(box, ash):
    box.do("discard ash pistol")
    box.write("ash.toml", ash.read_text() + "# and good riddance\n")
    box.do("undo")
    assert "pistol" in box.who("ash").gear
    assert "# and good riddance" in ash.read_text()


@pytest.mark.parametrize(
    "text",
    [
        'xp = 1\nhx = { bo = 1 }\nmine = 2\nname = "Ash"\nplaybook = "scout"\n',
        'xp = 1\ntraits.body = 1\nmine = 2\nname = "Ash"\nplaybook = "scout"\n',
        'format = 2\nxp = 1\nmine = 2\nname = "Ash"\nplaybook = "scout"\n',
        'xp = 1\nmine = 2\nname = "Ash"\n[gear.a]\nname = "A"\n[traits]\n[gear.b]\nname = "B"\n',
    ],
)
def test_order_and_own_keys_survive_without_comments_too(box, text):
    box.sheet("Bo")
    path = box.write("ash.toml", text)
    box.do("gain ash xp -1", "gain ash xp 2", "hx ash bo 1", "set ash mind 1", "gear ash knife")
    saved = tomllib.loads(path.read_text())
    assert keeps_order(tomllib.loads(text), saved)
    assert (saved["xp"], saved["mine"], saved["traits"]["mind"]) == (2, 2, 1)
    assert path.read_text().startswith("format = 2\n")


def test_a_file_of_the_programs_own_is_the_same_to_the_byte_after_undo(box):
    box.do("new Ash playbook=grenadier")
    before = box.files()
    box.do("discard ash pistol", "harm ash 5", "forward ash 1", "undo", "undo", "undo")
    assert box.files() == before


def test_the_track_is_written_as_two_rows(box):
    path = box.sheet("Ash", body=1)
    box.do("harm ash 3", "stress ash 1")
    assert 'body = "X"\nrows = [\n    "..|/.|..",\n    "XX|..|..",\n]\n' in path.read_text()


def test_windows_line_endings_are_kept(box):
    path = box.write("ash.toml", SHEET.replace("\n", "\r\n"))
    box.do("harm ash 1")
    assert path.read_bytes().count(b"\r\n") == path.read_bytes().count(b"\n")


def test_comments_survive_in_every_kind_of_file(box):
    box.sheet("Ash")
    paths = [
        box.write("table.toml", '# mine\nencounter = "gate"\n'),
        box.write("encounters/gate.toml", '# mine\nname = "Gate"\n'),
        box.write("homebrew/table.toml", "# mine\nformat = 2\n"),
    ]
    box.do("hope 1", "foe Rat w=2", "bestiary rat")
    for path, word in zip(paths, ["hope", "Rat", "Rat"], strict=True):
        assert "# mine" in path.read_text()
        assert word in path.read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_linked_sheet_stays_linked_and_keeps_its_mode(box, tmp_path):
    real = tmp_path / "mine.toml"
    real.write_text(SHEET)
    real.chmod(0o640)
    (box.root / "ash.toml").symlink_to(real)
    box.do("gain ash xp 1")
    assert (box.root / "ash.toml").is_symlink()
    assert "XP = 2" in real.read_text()
    assert real.stat().st_mode & 0o777 == 0o640
