"""One evening at the table, in each of the three engines that phones have."""

from contextlib import ExitStack

import pytest

from tests.web import engines
from tests.web.browser import Device, chromium


@pytest.fixture(params=["Chromium", "WebKit", "Firefox"])
def phone(request, host, tmp_path):
    """It has just opened the table's link. Firefox is outside a secure context, as on a Wi-Fi."""
    engines.require(engine := request.param)
    with ExitStack() as held:
        if engine == "Chromium":
            opened = Device(held.enter_context(chromium()), host.link())
        elif engine == "WebKit":
            opened = held.enter_context(engines.webkit(tmp_path)).open(host.link())
        else:
            opened = held.enter_context(engines.firefox(tmp_path)).open(_by_name(host))
        assert opened.evaluate("() => isSecureContext") == (engine != "Firefox")
        yield opened
        assert opened.errors == []


def _by_name(host):
    link = host.link().replace("127.0.0.1", engines.PLAIN_NAME)
    host.stop()
    host.url = link.partition("/join")[0]
    host.start()
    return link


def test_a_newcomer_joins_creates_fights_and_writes(box, phone):
    phone.tap("Create a character", "Sapper", "Next", "Next").fill("Name", "Zoë <b>")
    assert phone.faults() == []
    assert phone.back().title == "Looks"
    phone.tap("Next", "Next", "Next", "Next", "Create Zoë", "The table allows it")
    (zoe,) = (who for who in box.view().game.characters.values() if who.playbook == "sapper")
    assert zoe.name == "Zoë <b>"
    assert phone.reload().sees("Zoë <b>", "h1")
    assert phone.faults() == []

    box.do(f"gear {zoe.id} pistol")
    assert phone.sees("Pistol", "#status")
    phone.tap("Fight", "Hand")
    assert box.view().encounter.positions[zoe.id] == "hand"
    assert phone.faults() == []
    phone.tap("Foe 1", "Exchange Violence").fill("dice", "44").tap("Roll")
    phone.tap("Trade damage and be left Winded")
    assert box.foe("thing").damage > 0
    assert box.track(zoe.id)["wounds"]

    phone.go(f"/play/{zoe.id}/journal").tap("Write an entry", "Write a private entry")
    phone.fill("A private entry", "The fog came in.\nSo did we.")
    assert phone.faults() == []
    phone.reload().tap("Close", "Unfinished", "Save")
    (entry,) = box.view(zoe.id).game.characters[zoe.id].private.journal.values()
    assert entry.text == "The fog came in.\nSo did we."
    assert phone.evaluate("() => localStorage.length") == 0
    assert (phone.back().title, phone.evaluate("() => location.search")) == (None, "")
