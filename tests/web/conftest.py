import os
from pathlib import Path

import pytest

from tests.web.browser import Device, chromium, chromium_path
from tests.web.host import Host


@pytest.fixture
def serve(box, monkeypatch):
    """Starts serving the table. Afterwards, the host must not have logged an internal error."""
    monkeypatch.setattr("fallen_tui.network.server.server.POLL_SECONDS", 0.01)
    monkeypatch.setattr("fallen_tui.storage.folder.LEAST_PAUSE", 0.05)
    hosts = []

    def start(**options):
        hosts.append(Host(box.root, **options))
        return hosts[-1]

    yield start
    for one in hosts:
        one.stop()
    log = Path(os.environ["FALLEN_HOME"]) / "crash.log"
    assert not log.exists(), log.read_text()


@pytest.fixture
def host(fight, serve):
    """Ash and Bo, facing a Thing."""
    return serve()


@pytest.fixture
def ash(host):
    return host.phone("ash")


@pytest.fixture(scope="module")
def browser():
    if not chromium_path():
        pytest.skip("The phone's pages were not tried: no Chromium is on the PATH.")
    with chromium() as running:
        yield running


@pytest.fixture
def device(browser):
    """Opens a link. Afterwards no script may have failed, and nothing broken the page's policy."""
    opened = []

    def open_link(link, *size, **options):
        opened.append(Device(browser, link, *size, **options))
        return opened[-1]

    yield open_link
    for one in opened:
        one.context.close()
    assert [error for one in opened for error in one.errors] == []
