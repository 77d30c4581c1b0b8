"""A command that a broken connection or a restart catches takes effect exactly once."""

from types import SimpleNamespace

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.network.client import replica
from fallen_tui.network.client.replica import ANSWER_SECONDS
from fallen_tui.network.client.sheet_file import SheetFile
from fallen_tui.network.client.table import OVERDUE
from fallen_tui.network.shared.merge import public_data
from fallen_tui.storage.folder import LOCK_SECONDS
from tests.network.helpers import Proxy, do, public_view, reconnect, wait_until

# Before it leaves, half sent, sent whole; then done but unanswered, and half answered.
STEPS = [("out", 0), ("out", 0.5), ("out", 1), ("back", 0), ("back", 0.5)]


def test_a_player_waits_longer_than_the_host_waits_for_its_lock():
    assert ANSWER_SECONDS > LOCK_SECONDS


def test_an_overdue_answer_keeps_the_link_and_counts_once(box, invitation, join, monkeypatch):
    ash = join(invitation, "Ash")
    monkeypatch.setattr(replica, "ANSWER_SECONDS", 0)
    with box.table.folder.locked():
        assert do(ash, "gain xp 1").warnings == (OVERDUE,)
        do(ash, "gain xp 10")
        assert (ash.status, ash.home.who("ash").xp) == ("UNSYNCED", 11)
    wait_until(lambda: ash.in_step)
    assert (ash.status, box.who("ash").xp) == ("linked", 11)


def test_a_link_cut_at_every_step_applies_a_command_exactly_once(box, proxy, join):
    ash = join(proxy.invitation, "Ash")
    for number, proxy.break_at in enumerate(STEPS, 1):
        assert "count once" in do(ash, "gain xp 1").warnings[0]
        assert ash.home.who("ash").xp == 11 * number - 10
        do(ash, "gain xp 10")
        reconnect(proxy, ash)
        assert box.who("ash").xp == ash.home.who("ash").xp == 11 * number


def test_a_cut_at_every_step_of_catching_up_loses_and_doubles_nothing(box, proxy, join):
    ash = join(proxy.invitation, "Ash", "credits = 0")
    for number, break_at in enumerate(STEPS, 1):
        proxy.break_at = break_at
        ash.file.write_text(
            ash.file.read_text().replace(f"credits = {number - 1}", f"credits = {number}")
        )
        ash.refresh()
        wait_until(lambda: ash.status == "RECONNECTING")
        do(ash, "gain xp 1")
        reconnect(proxy, ash)
        assert (box.who("ash").credits, box.who("ash").xp) == (number, number)


def test_a_roll_in_doubt_is_rolled_once_by_the_host(box, proxy, join):
    ash = join(proxy.invitation, "Ash")
    proxy.break_at = ("back", 0)
    do(ash, "roll calm")
    reconnect(proxy, ash)
    assert (
        [line.verb for line in box.view().log]
        == [line.verb for line in public_view(ash).log]
        == ["join", "roll"]
    )


def test_a_command_in_doubt_outlives_both_programs(box, server, join, request):
    proxy = Proxy(server.invitation)
    request.addfinalizer(proxy.close)
    ash = join(proxy.invitation, "Ash")
    box.do("encounter Ambush", "foe Thing w=9")
    wait_until(lambda: public_view(ash).encounter and public_view(ash).encounter.foes)
    for damage, proxy.break_at in enumerate([("out", 0), ("back", 0)], 1):
        do(ash, "harm thing 1")
        ash.close()
        server.kill()
        server.start()
        proxy.down = False
        ash = join(proxy.invitation, "Ash")
        assert box.foe("thing").damage == damage


def test_the_same_invitation_reconnects_after_the_host_restarts(box, server, join):
    ash, invitation = join(server.invitation, "Ash"), server.invitation
    server.kill()
    wait_until(lambda: ash.status == "RECONNECTING")
    do(ash, "harm 2")
    ash.close()
    ash = join(invitation, "Ash", wait_for_sync=False)
    do(ash, "stress 1")
    with pytest.raises(Refusal, match="Cannot reach the host"):
        join(invitation, "Bo")
    server.start()
    assert server.invitation == invitation
    wait_until(lambda: ash.in_step)
    assert (box.track("ash")["top"], box.track("ash")["bottom"]) == ("XX|..|..", "..|/.|..")


@pytest.mark.parametrize("break_at", [("out", 0), ("back", 0)])
def test_a_change_that_crosses_the_hosts_on_the_way_counts_once(box, proxy, join, break_at):
    ash = join(proxy.invitation, "Ash", "xp = 0")
    proxy.break_at = break_at
    ash.file.write_text(ash.file.read_text().replace("xp = 0", "xp = 1"))
    ash.refresh()
    wait_until(lambda: ash.status == "RECONNECTING")
    box.do("gain ash xp 1")
    reconnect(proxy, ash)
    assert box.who("ash").xp == ash.home.who("ash").xp == 2


@pytest.mark.parametrize("written", [False, True])
def test_dying_between_the_sheet_and_its_base_doubles_nothing(
    box, invitation, join, monkeypatch, written
):
    ash = join(invitation, "Ash")
    ash.close()
    box.do("gain ash xp 1")
    sheet, hosts = SheetFile(ash.file, invitation.fingerprint), box.who("ash")
    if not written:
        monkeypatch.setattr(sheet, "write", lambda *_, **__: None)
    sheet.advance(hosts, public_data(hosts))  # and it never gets to `save_state`
    ash = join(invitation, "Ash")
    assert box.who("ash").xp == ash.home.who("ash").xp == 1


@pytest.mark.parametrize("system", ["darwin", "linux"])
def test_a_mac_is_told_of_its_local_network_permission(server, join, monkeypatch, system):
    monkeypatch.setattr(replica, "sys", SimpleNamespace(platform=system))
    invitation = server.invitation
    join(invitation, "Ash").close()
    server.kill()
    with pytest.raises(Refusal) as refused:
        join(invitation, "Bo")
    returning = join(invitation, "Ash", wait_for_sync=False)
    for told in (str(refused.value), " ".join(returning.notices)):
        assert ("Local Network" in told) == (system == "darwin")
