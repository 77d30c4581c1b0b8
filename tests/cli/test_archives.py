"""A whole table as one file, and opening it elsewhere."""

import shutil
import unicodedata
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from fallen_tui.model.game import GM
from fallen_tui.storage import folder, opened, settings
from fallen_tui.storage.builtin import sample_folder
from fallen_tui.storage.packing import contents, unpack
from tests.harness import Sandbox

ASH = b'name = "Ash"\nplaybook = "scout"\n'


def zipped(files, path="other.zip", encoding="utf-8"):
    """Names that are not ASCII go in without their flag, as Windows and macOS write them."""
    stand_ins = {}
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for number, (name, raw) in enumerate(files.items()):
            spelt = name.encode(encoding)
            stand_ins[stand_in := f"@{number}@".ljust(len(spelt), "@")] = spelt
            archive.writestr(stand_in, raw)
    whole = Path(path).read_bytes()
    for stand_in, spelt in stand_ins.items():
        whole = whole.replace(stand_in.encode(), spelt)
    Path(path).write_bytes(whole)
    return path


def entries(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def held(root):
    return {path.relative_to(root): raw for path, raw in Sandbox(root).files().items()}


@pytest.fixture
def played(box):
    shutil.copytree(sample_folder(), box.root, dirs_exist_ok=True)
    box.write("homebrew/ours.toml", '[creatures.eel]\nname = "Eel"\nboxes = 2\n')
    box.write("broken.toml", 'name = "Cy\nplaybook = "scout"')
    box.do("loyalty ash -2", seat="ash")
    return box


def test_the_copy_is_the_same_table_with_its_past(played, fallen, tmp_path):
    (played.root / "broken.toml").unlink()
    played = Sandbox(played.root)
    played.do("new Gus playbook=scout", "gain gus xp 3", "delete-character gus", "harm bo 1")
    assert fallen("pack", "-o", "all.zip").status == 0
    assert fallen("unpack", "all.zip", "--table", "far/copy").status == 0
    copy = Sandbox(tmp_path / "far/copy")
    assert held(copy.root) == held(played.root)
    for seat in (GM, "ash"):
        assert copy.view(seat) == played.view(seat)
    assert copy.do("undo").message == played.do("undo").message
    assert copy.do("new Gus playbook=scout").facts["id"] == "gus-2"
    assert fallen("restore", "gus", "1", "--table", copy.root).status == 0
    assert copy.who("gus").xp == 3


def test_only_the_tables_own_files_travel(played, fallen):
    for name in ("host/key.pem", "links/ash.json"):
        played.write(f".fallen/{name}", "CANARY")
    for name in ("map.png", "exports/ash.html", ".DS_Store"):
        played.write(name, "CANARY")
    played.write("bot.toml", 'token = "CANARY"')
    done = fallen("pack", "-o", "all.zip")
    files = entries("all.zip")
    assert not any(b"CANARY" in raw or name.endswith("lock") for name, raw in files.items())
    assert {"table/broken.toml", "table/private/ash.toml"} <= files.keys()
    assert "bot.toml and map.png" in done.err
    assert "every secret" in done.out


def test_packing_waits_for_the_lock(played, fallen, monkeypatch):
    monkeypatch.setattr(folder, "LOCK_SECONDS", 0.05)
    with played.table.folder.locked():
        assert "lock" in fallen("pack", "-o", "all.zip").err
    assert not Path("all.zip").exists()


def test_no_archive_lacks_a_file_that_has_not_been_fetched(pair, fallen):
    pair.write("npcs/.kay.toml.icloud", "")
    assert "kay.toml" in fallen("pack", "-o", "all.zip").err
    assert not Path("all.zip").exists()


def test_nothing_is_ever_replaced(pair, fallen, tmp_path):
    assert [fallen("pack").status for _ in range(2)] == [0, 0]
    first, _ = tmp_path.glob("table *.zip")
    pair.do("harm ash 1")
    before = pair.files(), first.read_bytes()
    assert fallen("pack", "-o", first).status == 1
    assert fallen("unpack", first, "--table", pair.root).status == 1
    assert [fallen("unpack", first.as_uri()).status for _ in range(2)] == [0, 0]
    assert (pair.files(), first.read_bytes()) == before
    made = [settings.tables_folder().resolve() / name for name in ("table 2", "table")]
    assert [one.root for one in opened.newest_first()] == made


def as_macos(files):
    files = {unicodedata.normalize("NFD", name): raw for name, raw in files.items()}
    forks = {"__MACOSX/" + "/._".join(name.rsplit("/", 1)): b"\0\5" for name in files}
    return {"Ours/": b"", "Ours/.DS_Store": b"\0", **files, **forks}, "utf-8"


REZIPPED = {
    "macOS": as_macos,
    "Explorer": lambda files: ({f"Ours 1/{name}": raw for name, raw in files.items()}, "cp866"),
    "PowerShell": lambda files: ({n.replace("/", "\\"): r for n, r in files.items()}, "utf-8"),
    "the visible files alone": lambda files: (
        {name[5:]: raw for name, raw in files.items() if ".fallen" not in name},
        "utf-8",
    ),
}


@pytest.mark.parametrize("program", REZIPPED)
def test_one_that_was_unzipped_and_zipped_again_opens(fallen, tmp_path, program):
    ours = Sandbox(tmp_path / "Ours")
    ours.do("new Андрей playbook=scout", "npc Kay", "mission playbook=night-tram")
    fallen("pack", "-o", "all.zip", "--table", ours.root)
    files, encoding = REZIPPED[program](entries("all.zip"))
    (tmp_path / "empty").mkdir()
    done = fallen("unpack", zipped(files, encoding=encoding), "--table", "empty")
    assert (done.status, done.err) == (0, "")
    assert held(tmp_path / "empty") == held(ours.root)


def test_a_folder_that_was_zipped_by_hand_leaves_its_keys_behind(fallen, tmp_path):
    files = {"t/ash.toml": ASH, "t/.fallen/host/key.pem": b"x", "t/.fallen/pending.json": b"{}"}
    done = fallen("unpack", zipped(files | {"t/map.png": b""}), "--table", "copy")
    assert "map.png" in done.err
    made = sorted(path.name for path in (tmp_path / "copy").rglob("*"))
    assert made == [".fallen", ".gitignore", "ash.toml"]


def altered(change):
    path = Path(zipped({"t/ash.toml": ASH + b"# A long remark.\n" * 500}))
    path.write_bytes(change(path.read_bytes()))
    return path


def with_a_link():
    link = ZipInfo("t/bo.toml")
    link.external_attr = 0o120777 << 16
    with ZipFile(zipped({"t/ash.toml": ASH}), "a") as archive:
        archive.writestr(link, "../../elsewhere")
    return "other.zip"


def leaving(name):
    return lambda: zipped({"t/ash.toml": ASH, name: ASH})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "other.zip", "No such file"),
        (lambda: altered(lambda raw: ASH), "not a zip"),
        (lambda: altered(lambda raw: raw[:-30]), "damaged"),
        (lambda: altered(lambda raw: raw[:60] + b"\xff\xff" + raw[62:]), "damaged"),
        (lambda: zipped({"app/pyproject.toml": b"[project]", "cat.png": b""}), "not a table's"),
        (lambda: zipped({"one/ash.toml": ASH, "two/ash.toml": ASH}), "one and two"),
        (leaving("t/../../bo.toml"), "leaves its folder"),
        (leaving("t\\..\\..\\bo.toml"), "leaves its folder"),
        (leaving("/bo.toml"), "leaves its folder"),
        (leaving("t/C:bo.toml"), "leaves its folder"),
        (with_a_link, "link"),
        (lambda: zipped({"t/ash.toml": ASH + b" " * 20_000}), "20,000 bytes"),
        (lambda: zipped({f"t/{n}.toml": ASH for n in range(11)}), "10 files"),
        (lambda: zipped({f"{'t' * 2000}/{n}.toml": ASH for n in range(2)}), "10 files"),
    ],
)
def test_a_bad_archive_is_refused_by_name(fallen, tmp_path, monkeypatch, make, cause):
    monkeypatch.setattr(contents, "MOST_BYTES", 20_000)
    monkeypatch.setattr(contents, "MOST_FILES", 10)
    monkeypatch.setattr(unpack, "_LARGEST_INDEX", 4000)
    monkeypatch.setattr(unpack, "_BLOCK", 1000)
    path = make()
    before = sorted(tmp_path.rglob("*"))
    done = fallen("unpack", path, "--table", "deep/copy")
    assert (done.status, done.out, sorted(tmp_path.rglob("*"))) == (1, "", before)
    assert "other.zip" in done.err
    assert cause in done.err


def test_damage_anywhere_is_refused_or_changes_no_file(pair, fallen, tmp_path):
    fallen("pack", "-o", "all.zip")
    raw, whole = Path("all.zip").read_bytes(), held(pair.root)
    for at in range(0, len(raw), 7):
        Path("bad.zip").write_bytes(raw[:at] + bytes([raw[at] ^ 0x55]) + raw[at + 1 :])
        if fallen("unpack", "bad.zip", "--table", f"copy-{at}").status == 0:
            assert held(tmp_path / f"copy-{at}") == whole, at
        else:
            assert not (tmp_path / f"copy-{at}").exists()
