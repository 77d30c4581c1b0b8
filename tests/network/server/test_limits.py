"""No client, however large, quick, slow or silent, holds up the others."""

import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidMessage

from fallen_tui.network.server import address, connection, dispatcher, updates
from fallen_tui.network.server.server import Server
from fallen_tui.network.shared import keepalive
from fallen_tui.storage.reader import LARGEST_FILE
from tests.network.helpers import LOOPBACK, do, public_view, raw_client, wait_until


def closed(sock):
    sock.settimeout(30)
    try:
        return sock.recv(1) == b""
    except ConnectionError:
        return True


def test_a_sheet_near_the_largest_joins_and_catches_up(box, invitation, join):
    pages = ", ".join([f'"{"ж" * 49_000}"'] * 10)
    ash = join(invitation, "Ash", f"xp = 0\nmutations = [{pages}]")
    assert 0.95 * LARGEST_FILE < ash.file.stat().st_size <= LARGEST_FILE
    ash.file.write_bytes(ash.file.read_bytes().replace(b"xp = 0", b"xp = 1"))
    ash.refresh()
    wait_until(lambda: ash.in_step)
    assert (box.who("ash").xp, len(box.who("ash").mutations)) == (1, 10)


def test_sockets_count_before_tls_and_their_places_come_back(invitation, join, monkeypatch):
    monkeypatch.setattr(connection, "MOST_CONNECTIONS", 3)
    monkeypatch.setattr(keepalive, "HELLO_SECONDS", 60)
    with ExitStack() as stack:
        place = (LOOPBACK, invitation.port)
        idle = [stack.enter_context(socket.create_connection(place)) for _ in range(5)]
        assert all(map(closed, idle[3:]))
        for sock in idle[:3]:
            sock.shutdown(socket.SHUT_WR)
            assert closed(sock)
    assert join(invitation, "Ash").status == "linked"


def test_a_socket_that_says_nothing_is_dropped(invitation, monkeypatch):
    monkeypatch.setattr(keepalive, "HELLO_SECONDS", 0.01)
    with socket.create_connection((LOOPBACK, invitation.port)) as sock:
        assert closed(sock)


def test_connections_are_limited(invitation, monkeypatch):
    monkeypatch.setattr(dispatcher, "MOST_CLIENTS", 2)
    monkeypatch.setattr(connection, "MOST_CONNECTIONS", 3)
    with ExitStack() as stack:
        first, second, third = (stack.enter_context(raw_client(invitation)) for _ in range(3))
        with pytest.raises((OSError, ConnectionClosed, EOFError, InvalidMessage)):
            stack.enter_context(raw_client(invitation))
        for admitted in (first, second):
            assert admitted.hello()["kind"] == "welcome"
            admitted.next("update")
        assert "full" in third.hello()["reason"]


def test_a_flood_is_delayed_and_none_of_it_dropped(box, invitation, monkeypatch):
    monkeypatch.setattr(updates, "BURST", 2)
    with raw_client(invitation) as ash:
        ash.hello("Ash")
        for ticket in "abcdef":
            ash.send("do", ticket=ticket, verb="gain", arguments={"who": "ash", "what": "xp"})
        assert [ash.next("answer")["ticket"] for _ in range(6)] == [*"abcdef"]
    assert box.who("ash").xp == 6


def test_a_stalled_client_holds_up_nobody(box, join, monkeypatch, request):
    listener, choked = socket.create_server((LOOPBACK, 0)), socket.socket()
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
    choked.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    monkeypatch.setattr(address, "listen", lambda *_: listener)
    server = Server(box.root)
    invitation = server.start()
    request.addfinalizer(server.stop)
    ash = join(invitation, "Ash")
    choked.connect((LOOPBACK, invitation.port))
    with raw_client(invitation, sock=choked, max_queue=1) as stalled:
        stalled.hello()
        for _ in range(40):
            do(ash, "say" + " on" * 10_000)
            if stuck := any(one.connection.paused for one in server._dispatcher.clients):
                break
        assert stuck
        assert do(ash, "say still here").message == public_view(ash).log[-1].text
