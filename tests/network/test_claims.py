"""A claim follows its character off the table and back, and never passes to another."""

import os

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.network.door import Door
from fallen_tui.network.host import Host
from tests.network.rig import away, do, until

NEW_BO = 'name = "Bo"\nplaybook = "fusilier"'


@pytest.mark.parametrize("way_back", ["undo", "restore"])
def test_a_retired_character_is_seated_again_when_brought_back(box, invitation, sit, way_back):
    bo = sit(invitation, "Bo")
    box.do("retire bo")
    until(lambda: bo.status == "OFFLINE")
    do(bo, "gain xp 1")
    if way_back == "undo":
        box.do("undo")
    else:
        box.table.archive.restore(box.table.archive.backups()["bo.toml"][0])
    until(lambda: bo.in_step)
    assert (bo.status, list(box.view().game.characters), box.who("bo").xp) == ("linked", ["bo"], 1)


def test_a_namesake_and_a_retired_character_keep_their_own_players(box, invitation, sit):
    sit(invitation, "Bo", "xp = 4").close()
    box.do("retire bo")
    new = sit(invitation, "Bo", folder="other")
    with pytest.raises(Refusal, match="taken your character off the table"):
        sit(invitation, "Bo")
    box.do("undo")
    assert (sit(invitation, "Bo").seat, new.seat) == ("bo", "bo-2")
    assert (box.who("bo").xp, box.who("bo-2").xp) == (4, 0)


def test_a_character_made_later_never_takes_the_old_players_sheet(box, wire, sit):
    bo = sit(wire.invitation, "Bo", "xp = 4")
    away(wire, bo)
    box.do("retire bo")
    until(lambda: Door(box.root).read().absent)
    made = box.do("new Bo playbook=fusilier").facts["id"]
    wire.down = False
    until(lambda: bo.status in ("OFFLINE", "merge needed"))
    assert (bo.home.who("bo").xp, box.who(made).xp) == (4, 0)


def test_freeing_a_retired_character_lets_its_player_join_afresh(box, invitation, sit):
    bo = sit(invitation, "Bo", "xp = 4")
    box.do("retire bo")
    until(lambda: bo.status == "OFFLINE")
    assert "newcomer" in box.fallen("host", "--free", "bo").stdout
    until(lambda: bo.in_step)
    assert box.who(bo.seat).xp == 4


def test_a_players_new_namesake_does_not_take_the_retired_ones_key(box, invitation, sit):
    old = sit(invitation, "Bo")
    old.close()
    for side in (box, old.home):
        side.do("retire bo")
    old.home.write("bo-2.toml", NEW_BO)
    assert sit(invitation, "Bo-2", folder="Bo-home").seat == "bo-2"


def test_a_sheet_that_the_host_lost_comes_back_under_its_id(box, sit, request):
    first = Host(box.root, port=0)
    bo = sit(first.start(), "Bo", "xp = 4")
    first.stop()
    (box.root / "bo.toml").unlink()
    second = Host(box.root, port=0)
    second.start()
    request.addfinalizer(second.stop)
    until(lambda: (box.root / "bo.toml").exists() and bo.in_step)
    assert (bo.seat, box.who("bo").xp) == ("bo", 4)


def test_a_conflict_copys_file_name_does_not_become_an_id(invitation, sit, tmp_path):
    stem = "bo.sync-conflict-20261220-101500-abcdefg"
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / f"{stem}.toml").write_text(NEW_BO)
    assert sit(invitation, stem, folder="home").seat == "bo"


@pytest.mark.parametrize("fault", ["has gone", "cannot be read", "is read-only"])
def test_the_title_tells_of_a_fault_in_the_hosts_copy(box, invitation, sit, monkeypatch, fault):
    bo, path, access = sit(invitation, "Bo"), box.root / "bo.toml", os.access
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
        until(lambda: bo.status == "UNSYNCED")
        assert bo.notices[-1].startswith(f"The host's copy of your sheet {fault}.")
        do(bo, "gain xp 1", "say still here")
        assert "still here" in box.view().log[-1].text
    path.write_bytes(good)
    until(lambda: bo.in_step)
    assert (bo.status, box.who("bo").xp) == ("linked", 1)


def test_the_title_tells_of_a_fault_in_the_players_own_file(invitation, sit):
    bo = sit(invitation, "Bo")
    bo.file.write_text("name = ")
    bo.refresh()
    assert bo.status == "UNSYNCED"
