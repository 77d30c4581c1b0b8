"""Only the invited get in, and the GM can remove them."""

import pytest
from attrs import evolve
from websockets.exceptions import InvalidStatus

from fallen_tui.model.errors import Refusal
from fallen_tui.network.client.table import RemoteTable
from fallen_tui.network.server.access import AccessFile
from fallen_tui.network.shared.invitation import Invitation
from fallen_tui.network.shared.presence import presence_at
from tests.network.helpers import do, raw_client, wait_until


def test_a_fault_in_the_access_list_is_not_for_good(box, proxy, join):
    ash, path = join(proxy.invitation, "Ash"), AccessFile(box.root).path
    good = path.read_bytes()
    path.write_text("{oops")
    proxy.cut()
    proxy.down = False
    wait_until(lambda: ash.notices)
    assert "door.json is damaged" in ash.notices[0]
    assert str(box.root) not in ash.notices[0]
    path.write_bytes(good)
    wait_until(lambda: ash.in_step)


def test_a_wrong_secret_or_certificate_is_refused_and_nothing_is_added(box, invitation, join):
    with pytest.raises(Refusal, match="invitation is wrong"):
        join(evolve(invitation, secret="a" * 32), "Ash")
    with pytest.raises(Refusal, match=r"certificate .* nothing was sent"):
        join(evolve(invitation, fingerprint="a" * 52), "Ash")
    assert box.files() == {}


def test_a_claimed_character_cannot_be_taken_over(box, invitation, join):
    ash = join(invitation, "Ash", "xp = 1")
    with pytest.raises(Refusal, match="Another player has claimed Ash"):
        join(invitation, "ASH", "xp = 9", folder="other")
    ash.close()
    with pytest.raises(Refusal, match="Another player has claimed Ash"):
        join(invitation, "Ash", folder="third")
    assert join(invitation, "Ash").seat == "ash"
    assert box.who("ash").xp == 1


def test_no_path_is_taken_from_the_wire(box, invitation, tmp_path):
    for number, name in enumerate(["../outside", "encounters/x", "table", "CON"]):
        with raw_client(invitation) as player:
            player.send(
                "hello",
                secret=invitation.secret,
                key=f"{number}" * 32,
                name=name,
                sheet={"name": f"N{number}", "id": name},
            )
            player.next("welcome")
    names = sorted(path.relative_to(box.root).as_posix() for path in box.files())
    assert names == ["con-2.toml", "encounters-x.toml", "n2.toml", "outside.toml"]
    assert not (tmp_path / "outside.toml").exists()


def test_a_browser_is_turned_away(invitation):
    with (
        pytest.raises(InvalidStatus, match="403"),
        raw_client(invitation, origin="https://example.test"),
    ):
        pass


@pytest.mark.parametrize("protocol", [1, 99])
def test_mismatched_versions_say_so(invitation, protocol):
    with raw_client(invitation) as player:
        reason = player.hello("Ash", protocol=protocol, version="9.0")["reason"]
    assert "versions do not match" in reason
    assert "9.0" in reason


def test_the_gm_removes_a_player_and_can_free_their_character(box, invitation, join):
    ash, access = join(invitation, "Ash"), AccessFile(box.root)
    wait_until(lambda: presence_at(box.root).seated == ["ash"])
    assert box.fallen("host", "--remove", "ash").returncode == 0
    wait_until(lambda: ash.status == "OFFLINE")
    assert ash.notices == ["The GM has removed you from the table."]
    assert do(ash, "harm 1").message == "Ash takes 1 Harm."
    assert box.track("ash")["wounds"] == []
    with pytest.raises(Refusal, match="removed"):
        join(invitation, "Ash")
    access.remove("ash", ["ash"], free=True)
    assert join(invitation, "Ash", folder="new-laptop").seat == "ash"


def test_renewing_shuts_out_the_old_invitation_and_keeps_who_is_seated(box, invitation, join):
    ash, watcher = join(invitation, "Ash"), RemoteTable(invitation).open()
    renewed = Invitation.read(box.fallen("host", "--renew").stdout)
    wait_until(lambda: watcher.status == "OFFLINE")
    watcher.close()
    with pytest.raises(Refusal, match="out of date"):
        join(invitation, "Bo")
    assert join(renewed, "Bo").seat == "bo"
    do(ash, "harm 1")
    assert box.track("ash")["top"] == "X.|..|.."


def test_a_second_window_takes_over_from_the_first(invitation, join):
    first = join(invitation, "Ash")
    second = join(invitation, "Ash")
    wait_until(lambda: first.status == "OFFLINE")
    assert second.status == "linked"


def test_a_players_homebrew_adds_to_the_tables_and_replaces_nothing(box, invitation, join):
    brought = """moves = ["knack"]
[homebrew.moves.knack]
name = "Knack"
playbook = "fusilier"
[homebrew.moves.marksman]
name = "Cheat"
playbook = "fusilier"
"""
    join(invitation, "Ash", brought)
    moves = box.view().content.moves
    assert (moves["knack"].name, moves["marksman"].name) == ("Knack", "Marksman")
