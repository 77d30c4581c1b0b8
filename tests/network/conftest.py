from contextlib import closing

import pytest

from fallen_tui.network.client import connection, replica
from fallen_tui.network.client.table import RemoteTable
from fallen_tui.network.server.server import Server
from fallen_tui.network.shared import keepalive
from tests.harness import Sandbox
from tests.network.helpers import Proxy, ServerProcess, wait_until


@pytest.fixture(autouse=True)
def generous_timeouts(monkeypatch):
    """A busy machine must not look like a broken connection."""
    monkeypatch.setattr(replica, "ANSWER_SECONDS", 30)
    monkeypatch.setattr(keepalive, "PING_SECONDS", 60)
    monkeypatch.setattr(connection, "FIRST_PAUSE", 0.02)
    monkeypatch.setattr(connection, "LONGEST_PAUSE", 0.05)
    monkeypatch.setattr("fallen_tui.network.server.server.POLL_SECONDS", 0.01)
    monkeypatch.setattr("fallen_tui.storage.folder.LEAST_PAUSE", 0.05)


@pytest.fixture
def server(box):
    """`fallen host`, as a real process."""
    running = ServerProcess(box.root)
    yield running
    running.kill()


@pytest.fixture
def start_server(request):
    """In this process, which is quicker."""

    def start(root, **options):
        running = Server(root, port=0, **options)
        invitation = running.start()
        request.addfinalizer(running.stop)
        return invitation

    return start


@pytest.fixture
def invitation(box, start_server):
    return start_server(box.root)


@pytest.fixture
def proxy(invitation):
    with closing(Proxy(invitation)) as relay:
        yield relay


@pytest.fixture
def join(tmp_path):
    """Seats a player who has a folder of their own, as `table.home`."""
    tables = []

    def open_table(invitation, name, extra="", *, folder=None, wait_for_sync=True):
        home = Sandbox(tmp_path / (folder or f"{name}-home"))
        path = home.root / f"{name.lower()}.toml"
        if extra is not None and not path.exists():
            home.sheet(name, extra=extra)
        table = RemoteTable(invitation, path).open()
        tables.append(table)
        table.home, table.file = home, path
        if wait_for_sync:
            wait_until(lambda: table.in_step)
        return table

    yield open_table
    for table in tables:
        table.close()
