"""check, share, import, export and restore."""

import os

import pytest

from tests.storage.samples import FILES

CHANGED = 'name = "Ash"\nplaybook = "fusilier"\nxp = 3\n[traits]\nbody = 1\n'


def test_check_passes_a_sound_table(box, fallen):
    for name, text in FILES.items():
        box.write(name, text)
    done = fallen("check")
    assert (done.status, done.out, done.err) == (0, "4 files checked: 0 errors, 0 warnings.\n", "")
    assert fallen("check", box.root).out == done.out


@pytest.mark.parametrize(
    ("name", "text", "status", "finding"),
    [
        ("cy.toml", CHANGED + "mind = 1.5", 1, "traits.mind: needs a whole number"),
        ("cy.toml", "amo = 1\n" + CHANGED, 0, "nearest known one is ammo"),
        ("cy.toml", 'name = "Cy"\nplaybook = "scuot"', 0, '"scuot" is not one of'),
        ("cy.toml", 'moves = ["lost"]\n' + CHANGED, 0, '"lost" is missing'),
        ("encounters/x.toml", 'name = "X"\n[positions]\nash = "moon"', 0, 'no place "moon"'),
        ("homebrew/x.toml", '[playbooks.x]\nname = "X"\nkit = ["lost"]', 1, "no item lost"),
        ("table.toml", 'rules = ["chess"]', 1, "rules[1]: needs"),
    ],
)
def test_check_finds_errors_and_warnings(box, fallen, name, text, status, finding):
    path = box.write(name, text)
    for done in (fallen("check"), fallen("check", path)):
        assert done.status == status
        assert f"{name}: " in done.err.replace(os.sep, "/")
        assert finding in done.err


def test_check_tells_a_loose_files_kind_by_its_keys(fallen, tmp_path):
    paths = [tmp_path / name.rpartition("/")[2] for name in FILES]
    for path, text in zip(paths, FILES.values(), strict=True):
        path.write_text(text, encoding="utf-8")
    assert fallen("check", *paths).out == "4 files checked: 0 errors, 0 warnings.\n"
    assert "lost.toml: cannot be read" in fallen("check", "lost.toml").err


def test_a_shared_sheet_can_be_piped_to_another_table(pair, fallen):
    text = fallen("share", "ash").out
    done = fallen("import", "-", "--table", "new", stdin=f"```\n{text}```".encode("utf-16"))
    assert (done.status, done.out) == (0, "Ash joins the team.\n")
    assert fallen("share", "new/ash.toml").out == text
    assert "is the same" in fallen("import", "new/ash.toml").out


@pytest.mark.parametrize(
    ("flags", "answer", "status", "xp"),
    [
        ([], None, 1, [0, 0]),
        (["--update"], None, 0, [3, 0]),
        (["--add"], None, 0, [0, 3, 0]),
        ([], "u\n", 0, [3, 0]),
        ([], "Add\n", 0, [0, 3, 0]),
        ([], "abort\n", 1, [0, 0]),
        ([], "", 1, [0, 0]),
    ],
)
def test_import_shows_what_differs_and_asks(pair, fallen, tmp_path, flags, answer, status, xp):
    (tmp_path / "mail.txt").write_bytes(CHANGED.replace("\n", "\r").encode())
    done = fallen("import", "mail.txt", *flags, stdin=answer or "", terminal=answer is not None)
    assert done.status == status
    assert ("XP: 0 -> 3" in done.out) == (flags != ["--add"])
    assert [who.xp for who in pair.view().game.characters.values()] == xp


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("Dear GM", "could be notes"),
        ("name = Cy", "line 1"),
        ("[project]\nx = 1", "not a character sheet"),
    ],
)
def test_import_refuses_what_is_no_sheet(box, fallen, text, cause):
    done = fallen("import", "-", stdin=text)
    assert (done.status, box.files()) == (1, {})
    assert cause in done.err


def test_export_takes_its_form_from_the_files_ending(pair, fallen, tmp_path):
    for name, start in (("a.html", "<!doctype"), ("a.txt", "Ash, "), ("a.md", "# Ash")):
        assert fallen("export", "ash", "-o", name).status == 0
        assert (tmp_path / name).read_text("utf-8").startswith(start)
    assert "<title>Scout" in fallen("export", "--blank", "scout", "--format", "html").out


def test_output_replaces_a_file_only_by_force_and_never_a_sheet(pair, fallen):
    before = pair.files()
    assert [fallen("share", "ash", "-o", "copy.toml").status for _ in range(2)] == [0, 1]
    assert fallen("share", "ash", "-o", "copy.toml", "--force").status == 0
    assert "own files" in fallen("share", "ash", "-o", "table/ash.toml", "--force").err
    assert "nowhere" in fallen("share", "ash", "-o", "nowhere/copy.toml").err
    assert pair.files() == before


@pytest.mark.parametrize(
    ("word", "name"), [("ash", "ash"), ("table/ash.toml", "ash"), ("gate", "gate")]
)
def test_restore_lists_and_restores(pair, fallen, word, name):
    assert "no backups" in fallen("restore").err
    pair.do("gain ash xp 2", "prepare Gate", "prepare")
    before = {path.stem: raw for path, raw in pair.files().items()}
    pair.do("delete-character ash" if name == "ash" else "scrap gate")
    assert f"{name}.toml: " in fallen("restore").out
    assert ", deleted" in fallen("restore").out
    assert name.title() in fallen("restore", word).out.splitlines()[0]
    assert "has backups 1 to" in fallen("restore", word, 99).err
    assert fallen("restore", word, 1).status == 0
    assert {path.stem: raw for path, raw in pair.files().items()}[name] == before[name]
