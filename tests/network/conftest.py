from contextlib import closing

import pytest

from fallen_tui.network import connection, link, mirror
from fallen_tui.network.host import Host
from fallen_tui.network.remote import RemoteTable
from tests.harness import Sandbox
from tests.network.rig import HostProcess, Wire, until


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A busy machine must not look like a broken link."""
    monkeypatch.setattr(mirror, "ANSWER_SECONDS", 30)
    monkeypatch.setattr(connection, "PING_SECONDS", 60)
    monkeypatch.setattr(link, "FIRST_PAUSE", 0.02)
    monkeypatch.setattr(link, "LONGEST_PAUSE", 0.05)
    monkeypatch.setattr("fallen_tui.network.host.POLL_SECONDS", 0.01)


@pytest.fixture
def host(box):
    """`fallen host`, as a real process."""
    running = HostProcess(box.root)
    yield running
    running.kill()


@pytest.fixture
def invitation(box):
    """Of a host in this process, which is quicker to start."""
    running = Host(box.root, port=0)
    yield running.start()
    running.stop()


@pytest.fixture
def wire(invitation):
    with closing(Wire(invitation)) as relay:
        yield relay


@pytest.fixture
def sit(tmp_path):
    """Seats a player who has a folder of their own, as `table.home`."""
    tables = []

    def seated(invitation, name, extra="", *, folder=None, settled=True):
        home = Sandbox(tmp_path / (folder or f"{name}-home"))
        path = home.root / f"{name.lower()}.toml"
        if extra is not None and not path.exists():
            home.sheet(name, extra=extra)
        table = RemoteTable(invitation, path).open()
        tables.append(table)
        table.home, table.file = home, path
        if settled:
            until(lambda: table.in_step)
        return table

    yield seated
    for table in tables:
        table.close()
