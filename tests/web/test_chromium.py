"""Playing in real Chromium, at a phone's size."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from fallen_tui.network.client.table import RemoteTable
from tests.harness import Sandbox
from tests.network.helpers import wait_until
from tests.ui.driver import terminal
from tests.web.browser import LAPTOP, PHONE, TELEVISION
from tests.web.host import HostProcess
from tests.web.scenes import mid_campaign


def at_a_terminal(table, keys, then_sees):
    """In a thread of its own, since Playwright holds this one's event loop."""

    async def play():
        async with terminal(table, f"sheet {table.seat}") as user:
            await user.press(keys)
            return await user.sees(then_sees)

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, play()).result()


def test_a_newcomer_creates_a_character(box, host, device):
    phone = device(host.link())
    assert phone.page.url == f"{phone.origin}/table/welcome"
    phone.tap("Create a character", "Sapper")
    for step in range(5):
        assert phone.faults() == []
        phone.tap("Next")
        if step == 1:
            phone.fill("Name", "Zoë <b>")
    phone.tap("Create Zoë", "The table allows it")
    (zoe,) = (who for who in box.view().game.characters.values() if who.playbook == "sapper")
    assert zoe.name == "Zoë <b>"
    phone.page.reload()
    assert phone.page.locator("h1").inner_text() == "ZOË <B>"
    phone.tap("Stress", "1")
    assert box.track(zoe.id)["top"].startswith("/")


def test_a_phone_fights_beside_a_terminal(box, host, device, tmp_path):
    box.do("gear ash pistol")
    phone, screen = device(host.link("ash")), device(host.link(), TELEVISION)
    screen.tap("Watch the table")
    sheet = Sandbox(tmp_path / "laptop").sheet("Cy")
    with closing(RemoteTable(host.invitation, sheet).open()) as cy:
        phone.tap("Fight", "Hand")
        assert box.view().encounter.positions["ash"] == "hand"
        phone.tap("Foe 1", "Exchange Violence").fill("dice", "43").tap("Roll")
        phone.tap("Trade damage and be left Winded")
        assert box.foe("thing").damage == 2
        assert screen.sees("2/20", "#card-foes")
        assert screen.sees("partial success", "#card-roll")
        assert at_a_terminal(cy, "h 2", then_sees="Winded")
        assert phone.sees("Cy takes 2 Harm", "#status")


def test_a_seat_comes_back_by_itself_after_the_host_is_killed(fight, device):
    with HostProcess(fight.root) as first:
        phone = device(first.link_for("ash")).tap("Harm", "1")
        phone.tap("More", "Type a command").fill("Type a command", "gain xp 3")
    assert phone.sees("host is out of reach", "#lost")
    fight.do("stress bo 1")
    with HostProcess(fight.root):
        assert phone.sees("Bo takes 1 Stress", "#status")
        assert phone.page.locator("#lost").text_content() == ""
        phone.tap("Go on")
    assert (fight.who("ash").xp, len(fight.track("ash")["wounds"])) == (3, 1)


def test_news_disturbs_neither_typing_nor_the_scroll(box, host, device):
    phone = device(host.link("ash")).tap("Moves")
    phone.page.evaluate("scrollTo(0, 300)")
    phone.tap("Roll", "Calm").fill("dice", "4")
    box.do("harm ash 1")
    phone.sees("Ash takes 1 Harm", "#status")
    phone.page.keyboard.type("5")
    assert phone.page.evaluate("[scrollY, document.activeElement.value]") == [300, "45"]


def test_a_double_tap_acts_once(box, host, device):
    phone = device(host.link("ash")).tap("Harm")
    phone.control("1").dblclick(delay=30)
    phone.sees("Ash takes 1 Harm", "#notices")
    phone.settle()
    assert (len(box.track("ash")["wounds"]), phone.title) == (1, None)


def test_a_freed_seat_is_told_so_at_once_and_offered_the_others(host, device):
    phone = device(host.link("bo"))
    phone.page.goto(host.link("ash"))
    wait_until(lambda: host.server.presence.seated == ["ash"])
    host.access.remove("ash", ["ash"], free=True)
    assert phone.sees("The GM has freed this seat")
    phone.page.get_by_text("Play Bo").click()
    assert phone.sees("Bo", "h1")


_PAGES = [
    *["sheet", "moves", "fight", "gear", "team", "more", "story", "secrets", "log", "campaign"],
    *["journal", "link", "campaign?topic=missions/night-tram", "campaign?topic=team/quartermaster"],
    *["sheet?do=harm", "sheet?do=heal", "sheet?do=trait&of=calm", "fight?do=foe&of=brute"],
    *["more?do=downtime", "more?do=glossary", "sheet?do=dice"],
]


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_pages_fit_and_have_labels_contrast_and_room_for_a_thumb(box, serve, device, size):
    mid_campaign(box)
    host = serve()
    phone = device(host.link("ash"), size)
    phone.page.goto(host.link())
    paths = ["/table/welcome", "/table/watch", *(f"/play/ash/{page}" for page in _PAGES)]
    assert {path: faults for path in paths if (faults := phone.go(path).faults())} == {}


def test_the_audit_finds_what_it_looks_for(host, device):
    phone = device(host.link("ash"))
    phone.page.evaluate(
        """() => {
          const [text, field] = ["p", "input"].map((tag) => document.createElement(tag));
          text.textContent = "Faint and wide";
          Object.assign(text.style, { color: "#333", width: "900px", fontSize: "11px" });
          Object.assign(field.style, { height: "20px", minHeight: 0, padding: 0 });
          document.body.append(text, field);
        }"""
    )
    found = " ".join(phone.faults())
    kinds = "sideways", "contrast of", "no name", "by 20 pixels", "type of 11"
    assert all(kind in found for kind in kinds)
