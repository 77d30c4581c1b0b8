"""The player's file and the host's copy, when either is edited, broken or replaced."""

import os

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.network.client import replica
from tests.network.helpers import disconnect, do, public_view, wait_until


@pytest.mark.parametrize("fault", ["has gone", "cannot be read", "is read-only"])
def test_the_title_tells_of_a_fault_in_the_hosts_copy(box, invitation, join, monkeypatch, fault):
    bo, path, access = join(invitation, "Bo"), box.root / "bo.toml", os.access
    good = path.read_bytes()
    with monkeypatch.context() as patch:
        if fault == "has gone":
            path.unlink()
        elif fault == "cannot be read":
            path.write_text("name = ")
        else:  # permissions do not bind every user
            patch.setattr(
                os, "access", lambda at, mode: (at, mode) != (path, os.W_OK) and access(at, mode)
            )
        wait_until(lambda: bo.status == "UNSYNCED")
        assert bo.notices[-1].startswith(f"The host's copy of your sheet {fault}.")
        do(bo, "gain xp 1", "say still here")
        assert "still here" in box.view().log[-1].text
    path.write_bytes(good)
    wait_until(lambda: bo.in_step)
    assert (bo.status, box.who("bo").xp) == ("linked", 1)


def test_the_title_tells_of_a_fault_in_the_players_own_file(invitation, join):
    bo = join(invitation, "Bo")
    bo.file.write_text("name = ")
    bo.refresh()
    assert bo.status == "UNSYNCED"


def test_changes_that_the_host_cannot_take_yet_are_kept_and_sent_again(
    box, proxy, join, monkeypatch
):
    monkeypatch.setattr(replica, "RETRY_SECONDS", 0)
    ash = join(proxy.invitation, "Ash")
    disconnect(proxy, ash)
    do(ash, "gain xp 3")
    good = (box.root / "ash.toml").read_text()
    box.write("ash.toml", "name = ")
    proxy.down = False
    wait_until(lambda: ash.status == "UNSYNCED")
    do(ash, "gain xp 1")
    box.write("ash.toml", good)
    wait_until(lambda: ash.refresh() is not None and ash.in_step)
    assert (box.who("ash").xp, ash.home.who("ash").xp, len(ash.notices)) == (4, 4, 1)
    assert ash.status == "linked"


def test_another_character_in_the_old_file_overwrites_nothing(box, invitation, join):
    ash = join(invitation, "Ash", "xp = 4")
    ash.close()
    ash.file.write_text('name = "Dee"\nplaybook = "scout"')
    assert ("name",) in [c.path for c in join(invitation, "Ash", wait_for_sync=False).conflicts]
    assert box.who("ash").xp == 4


def test_a_stale_save_from_an_editor_leaves_a_backup_of_what_it_replaced(invitation, join):
    ash = join(invitation, "Ash")
    stale = ash.file.read_text()
    do(ash, "note CANARY")
    ash.file.write_text(stale)
    do(ash, "harm 1")
    backups = ash.home.table.folder.backups.of("ash.toml")
    assert any("CANARY" in backup.path.read_text() for backup in backups)


def test_a_namesake_in_place_of_a_deleted_file_overwrites_nothing(box, invitation, join):
    ash = join(invitation, "Ash", "xp = 4")
    ash.close()
    ash.file.unlink()
    ash.home.write("new.toml", 'name = "Ash"\nplaybook = "fusilier"')
    namesake = join(invitation, "New", folder="Ash-home", wait_for_sync=False)
    assert ([c.path for c in namesake.conflicts], box.who("ash").xp) == ([("xp",)], 4)


def test_a_hand_edit_of_the_players_file_reaches_the_host(box, invitation, join):
    ash = join(invitation, "Ash", "ammo = 1")
    ash.file.write_text(ash.file.read_text().replace("ammo = 1", "ammo = 5  # found a crate"))
    ash.refresh()
    wait_until(lambda: box.who("ash").ammo == 5)


def test_a_broken_file_is_not_overwritten_and_catches_up_when_mended(box, invitation, join):
    ash = join(invitation, "Ash")
    good = ash.file.read_text()
    ash.file.write_text("name = ")
    box.do("harm ash 1")
    wait_until(lambda: "takes 1 Harm" in public_view(ash).log[-1].text)
    with pytest.raises(Refusal, match=r"ash\.toml"):
        do(ash, "stress 1")
    assert ash.file.read_text() == "name = "
    ash.file.write_text(good)
    ash.refresh()
    assert ash.home.track("ash")["top"] == "X.|..|.."
