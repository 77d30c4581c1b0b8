"""A claim follows its character off the table and back, and never passes to another."""

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.network.server.access import AccessFile
from fallen_tui.network.server.server import Server
from tests.network.helpers import disconnect, do, wait_until

NEW_BO = 'name = "Bo"\nplaybook = "fusilier"'


@pytest.mark.parametrize("way_back", ["undo", "restore"])
def test_a_deleted_character_is_seated_again_when_brought_back(box, invitation, join, way_back):
    bo = join(invitation, "Bo")
    box.do("delete-character bo")
    wait_until(lambda: bo.status == "OFFLINE")
    do(bo, "gain xp 1")
    if way_back == "undo":
        box.do("undo")
    else:
        box.table.archive.restore(box.table.archive.backups()["bo.toml"][0])
    wait_until(lambda: bo.in_step)
    assert (bo.status, list(box.view().game.characters), box.who("bo").xp) == ("linked", ["bo"], 1)


def test_a_namesake_and_a_deleted_character_keep_their_own_players(box, invitation, join):
    join(invitation, "Bo", "xp = 4").close()
    box.do("delete-character bo")
    new = join(invitation, "Bo", folder="other")
    with pytest.raises(Refusal, match="taken your character off the table"):
        join(invitation, "Bo")
    box.do("undo")
    assert (join(invitation, "Bo").seat, new.seat) == ("bo", "bo-2")
    assert (box.who("bo").xp, box.who("bo-2").xp) == (4, 0)


def test_a_character_made_later_never_takes_the_old_players_sheet(box, proxy, join):
    bo = join(proxy.invitation, "Bo", "xp = 4")
    disconnect(proxy, bo)
    box.do("delete-character bo")
    wait_until(lambda: AccessFile(box.root).read().absent)
    made = box.do("new Bo playbook=fusilier").facts["id"]
    proxy.down = False
    wait_until(lambda: bo.status in ("OFFLINE", "merge needed"))
    assert (bo.home.who("bo").xp, box.who(made).xp) == (4, 0)


def test_freeing_a_deleted_character_lets_its_player_join_afresh(box, invitation, join):
    bo = join(invitation, "Bo", "xp = 4")
    box.do("delete-character bo")
    wait_until(lambda: bo.status == "OFFLINE")
    assert "newcomer" in box.fallen("host", "--free", "bo").stdout
    wait_until(lambda: bo.in_step)
    assert box.who(bo.seat).xp == 4


def test_a_players_new_namesake_does_not_take_the_deleted_ones_key(box, invitation, join):
    old = join(invitation, "Bo")
    old.close()
    for side in (box, old.home):
        side.do("delete-character bo")
    old.home.write("bo-2.toml", NEW_BO)
    assert join(invitation, "Bo-2", folder="Bo-home").seat == "bo-2"


def test_a_sheet_that_the_host_lost_comes_back_under_its_id(box, join, start_server):
    first = Server(box.root, port=0)
    bo = join(first.start(), "Bo", "xp = 4")
    first.stop()
    (box.root / "bo.toml").unlink()
    start_server(box.root)
    wait_until(lambda: (box.root / "bo.toml").exists() and bo.in_step)
    assert (bo.seat, box.who("bo").xp) == ("bo", 4)


def test_a_conflict_copys_file_name_does_not_become_an_id(invitation, join, tmp_path):
    stem = "bo.sync-conflict-20261220-101500-abcdefg"
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / f"{stem}.toml").write_text(NEW_BO)
    assert join(invitation, stem, folder="home").seat == "bo"


def test_a_renamed_file_keeps_its_claim_and_catches_up(box, invitation, join):
    ash = join(invitation, "Ash")
    ash.close()
    ash.file.rename(ash.file.with_name("mine.toml"))
    box.do("gain ash xp 2")
    ash = join(invitation, "Mine", folder="Ash-home")
    assert (ash.seat, ash.home.who("mine").xp) == ("ash", 2)


def test_a_copy_beside_the_file_does_not_take_its_claim(invitation, join):
    ash = join(invitation, "Ash")
    ash.home.write("copy.toml", ash.file.read_text())
    with pytest.raises(Refusal, match="Another player has claimed Ash"):
        join(invitation, "Copy", folder="Ash-home")


def test_deleting_a_character_on_the_host_leaves_the_players_file(box, invitation, join):
    ash = join(invitation, "Ash")
    box.do("delete-character ash")
    wait_until(lambda: ash.status == "OFFLINE")
    assert ash.home.who("ash").name == "Ash"


def test_two_files_with_one_name_are_two_characters(box, invitation, join, tmp_path):
    for name in ("Ash", "Bo"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "sheet.toml").write_text(f'name = "{name}"\nplaybook = "scout"')
    first, second = (join(invitation, "Sheet", folder=name) for name in ("Ash", "Bo"))
    do(second, "harm 1")
    assert [box.who(table.seat).name for table in (first, second)] == ["Ash", "Bo"]
    assert box.track(first.seat)["wounds"] == []
