"""Large sheets, slow and silent links, and where the host listens."""

import errno
import os
import socket
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.network import address, connection, messages, mirror
from fallen_tui.network.door import Door
from fallen_tui.network.host import Host
from fallen_tui.network.mirror import ANSWER_SECONDS
from fallen_tui.network.remote import OVERDUE, RemoteTable
from fallen_tui.network.seating import Seating
from fallen_tui.storage.folder import LOCK_SECONDS
from fallen_tui.storage.reader import LARGEST_FILE
from fallen_tui.table.local import LocalTable
from tests.network.rig import LOOPBACK, do, until


@pytest.fixture
def hosting(request):
    def start(root, **options):
        host = Host(root, port=0, **options)
        invitation = host.start()
        request.addfinalizer(host.stop)
        return invitation

    return start


def test_a_sheet_near_the_largest_joins_and_catches_up(box, invitation, sit):
    pages = ", ".join([f'"{"ж" * 49_000}"'] * 10)
    ash = sit(invitation, "Ash", f"xp = 0\nmutations = [{pages}]")
    assert 0.95 * LARGEST_FILE < ash.file.stat().st_size <= LARGEST_FILE
    ash.file.write_bytes(ash.file.read_bytes().replace(b"xp = 0", b"xp = 1"))
    ash.refresh()
    until(lambda: ash.in_step)
    assert (box.who("ash").xp, len(box.who("ash").mutations)) == (1, 10)


def test_a_host_with_a_lower_limit_is_named_as_the_cause(box, hosting, sit, monkeypatch):
    monkeypatch.setattr(messages, "LARGEST_REQUEST", 1000)
    with pytest.raises(Refusal, match="too large for the host's version"):
        sit(hosting(box.root), "Ash", f'notes = "{"x" * 2000}"')


async def test_any_bytes_keep_a_link_alive_and_only_silence_ends_it(monkeypatch):
    arriving, events = [1] * 20, []
    transport = SimpleNamespace(
        is_closing=lambda: False, is_reading=lambda: True, abort=lambda: events.append("abort")
    )
    link = SimpleNamespace(received=0, transport=transport)

    async def sleep(_):
        link.received += arriving.pop() if arriving else 0
        events.append("wait")

    monkeypatch.setattr(connection, "asyncio", SimpleNamespace(sleep=sleep))
    await connection.ToHost.drop_when_silent(link)
    assert events == ["wait"] * (20 + connection.SILENT_PINGS) + ["abort"]


def test_both_ends_notice_a_link_that_has_gone_silent(box, wire, sit, monkeypatch):
    monkeypatch.setattr(connection, "PING_SECONDS", 0.1)
    ash, door = sit(wire.invitation, "Ash"), Door(box.root)
    until(lambda: door.presence().seated)
    wire.silent = wire.down = True
    until(lambda: not door.presence().seated)
    until(lambda: not ash.in_step)
    assert ash.status == "RECONNECTING"


def test_a_player_waits_longer_than_the_host_waits_for_its_lock():
    assert ANSWER_SECONDS > LOCK_SECONDS


def test_an_overdue_answer_keeps_the_link_and_counts_once(box, invitation, sit, monkeypatch):
    ash = sit(invitation, "Ash")
    monkeypatch.setattr(mirror, "ANSWER_SECONDS", 0)
    with box.table.folder.locked():
        assert do(ash, "gain xp 1").warnings == (OVERDUE,)
        do(ash, "gain xp 10")
        assert (ash.status, ash.home.who("ash").xp) == ("UNSYNCED", 11)
    until(lambda: ash.in_step)
    assert (ash.status, box.who("ash").xp) == ("linked", 11)


def closed(sock):
    sock.settimeout(30)
    try:
        return sock.recv(1) == b""
    except ConnectionError:
        return True


def test_sockets_count_before_tls_and_their_places_come_back(invitation, sit, monkeypatch):
    monkeypatch.setattr(connection, "MOST_CONNECTIONS", 3)
    monkeypatch.setattr(connection, "HELLO_SECONDS", 60)
    with ExitStack() as stack:
        place = (LOOPBACK, invitation.port)
        idle = [stack.enter_context(socket.create_connection(place)) for _ in range(5)]
        assert all(map(closed, idle[3:]))
        for sock in idle[:3]:
            sock.shutdown(socket.SHUT_WR)
            assert closed(sock)
    assert sit(invitation, "Ash").status == "linked"


def test_a_socket_that_says_nothing_is_dropped(invitation, monkeypatch):
    monkeypatch.setattr(connection, "HELLO_SECONDS", 0.01)
    with socket.create_connection((LOOPBACK, invitation.port)) as sock:
        assert closed(sock)


@pytest.mark.parametrize("named", ["::1", "[::1]", "localhost"])
def test_the_host_listens_at_the_loopback_address_that_it_names(box, hosting, named):
    try:
        invitation = hosting(box.root, address=named)
    except Refusal as error:
        pytest.skip(str(error))  # no IPv6 here
    with closing(RemoteTable(invitation).open()) as watcher:
        assert watcher.status == "linked"


@pytest.mark.parametrize(
    ("named", "lan", "interface", "doubt"),
    [
        ("127.0.0.2", False, "127.0.0.2", ""),
        ("::ffff:127.0.0.1", False, LOOPBACK, ""),
        ("192.0.2.7", False, LOOPBACK, "Add --lan"),
        ("gm.example", False, LOOPBACK, "Add --lan"),
        ("192.0.2.7", True, "0.0.0.0", ""),
        ("2001:db8::7", True, "::", ""),
        ("::1", True, "::", "cannot reach"),
    ],
)
def test_an_address_is_listened_at_or_doubted(named, lan, interface, doubt):
    caveat = address.caveat(named, lan=lan)
    assert address.interface_for(named, lan=lan) == interface
    assert (doubt in caveat, bool(caveat)) == (True, bool(doubt))


@pytest.mark.parametrize("named", [":::", "300.1.1.1", "a b", "127.0.0.1:7413"])
def test_what_is_no_address_is_refused(named):
    with pytest.raises(Refusal, match="not a host name or an IP address"):
        address.checked(named)


def failing_flock(monkeypatch, code):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr("fcntl.flock", flock)


@pytest.mark.skipif(os.name == "nt", reason="flock")
@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_hosting_works_without_flock(box, hosting, sit, monkeypatch, code):
    failing_flock(monkeypatch, code)
    do(sit(hosting(box.root), "Ash"), "gain xp 1")
    assert (Door(box.root).presence().seated, box.who("ash").xp) == (["ash"], 1)
    with pytest.raises(Refusal, match="hosted already"):
        hosting(box.root)


@pytest.mark.skipif(os.name == "nt", reason="flock")
def test_a_lock_that_fails_is_named(box, hosting, monkeypatch):
    failing_flock(monkeypatch, errno.EIO)
    with pytest.raises(Refusal, match=r"Cannot lock .*host\.lock"):
        hosting(box.root)


@pytest.mark.parametrize("folder", [".", "h"])
def test_a_short_folder_name_garbles_no_refusal(box, hosting, sit, monkeypatch, folder):
    monkeypatch.chdir(box.root)
    ash = sit(hosting(Path(folder)), "Ash")
    with pytest.raises(Refusal) as refused:
        do(ash, "undo")
    assert str(refused.value) == "There is nothing to undo."


def test_only_the_hosts_own_path_is_left_out_of_a_refusal(box):
    scrub, root = Seating(LocalTable(box.root), Door(box.root)).without_paths, box.root
    assert scrub(f"{root / 'ash.toml'} is read-only") == "the host's ash.toml is read-only"
    assert scrub(f"Cannot save in {root}: full.") == "Cannot save in the host's folder: full."
    assert scrub(f"{root}s") == f"{root}s"


def test_a_fault_in_the_hosts_guest_list_is_not_for_good(box, wire, sit):
    ash, path = sit(wire.invitation, "Ash"), Door(box.root).vault.path("door.json")
    good = path.read_bytes()
    path.write_text("{oops")
    wire.cut()
    wire.down = False
    until(lambda: ash.notices)
    assert "door.json is damaged" in ash.notices[0]
    assert str(box.root) not in ash.notices[0]
    path.write_bytes(good)
    until(lambda: ash.in_step)
