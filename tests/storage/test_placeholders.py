"""A file that a sync tool has not fetched is there, and cannot be read."""

import os

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.network.client.sheet_file import SheetFile
from fallen_tui.storage.file_kinds import FOLDERS
from tests.harness import Sandbox

FORMS = [".{}.icloud", "{}.nextcloud", "{}.owncloud", "{}.cloud", "{}.rsls", ".syncthing.{}.tmp"]


def checked(box):
    return [(one.file, one.fatal, one.absent) for one in box.table.archive.check(box.view())]


@pytest.mark.parametrize("form", FORMS)
def test_check_reports_it_in_every_folder_under_the_real_name(box, form):
    for folder in FOLDERS:
        box.write(f"{folder}/{form.format('Dov.toml')}".lstrip("/"), "stub")
    names = sorted(f"{folder}/dov.toml".lstrip("/") for folder in FOLDERS)
    assert checked(box) == [(name, True, True) for name in names]


def test_check_reports_one_for_a_whole_folder(box):
    box.write("npcs.cloudf", "")
    assert [found[:2] for found in checked(box)] == [("npcs", True)]


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_link_to_what_has_not_been_fetched_is_reported_too(box):
    (box.root / "dov.toml").symlink_to("annex/dov")
    assert checked(box) == [("dov.toml", True, True)]


def test_its_id_is_not_given_out_and_it_plays_once_it_is_fetched(box):
    box.write(".dov.toml.icloud", "stub")
    assert box.do("new Dov playbook=scout").facts["id"] == "dov-2"
    box.sheet("Dov")
    assert box.do("gain @dov xp")
    assert box.view().problems == ()


def test_nothing_is_written_in_its_place(box):
    box.sheet("Dov")
    box.do("gain dov xp", "rating 1")
    for name in ("dov.toml", "table.toml"):
        (box.root / name).rename(box.root / f".{name}.icloud")
    for table in (box, Sandbox(box.root)):
        for line in ("gain dov xp", "rating 2", "undo"):
            with pytest.raises(Refusal):
                table.do(line)
        with pytest.raises(Refusal):
            table.table.archive.restore(table.table.archive.backups()["dov.toml"][0])
    with pytest.raises(Refusal):
        SheetFile(box.root / "dov.toml", "fingerprint")
    assert box.files() == {}
