"""Eight phones on one host, over loopback: how soon a tap is shown, and what a page weighs.

python -m benchmarks.web [TAPS]
"""

import os
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from threading import Thread

from benchmarks.terminal import Terminal
from tests.harness import Sandbox
from tests.network.helpers import wait_until
from tests.web.browser import Device, chromium, chromium_path
from tests.web.client import Phone
from tests.web.host import HostProcess
from tests.web.scenes import mid_campaign

NEWCOMERS = ["Eve", "Fen", "Gus", "Hal"]  # beside the sample's four
TAPS = 200
BETWEEN_TAPS = 0.3  # seconds
FOR_BROWSERS = ("aiohttp", "jinja2", "segno", "fallen_tui.web")
_GZIP = {"Accept-Encoding": "gzip"}

# The pages keep the time themselves, so that driving them adds nothing. A change counts as shown
# once the frame that holds it has been drawn.
_WATCH = """() => {
  const line = () => document.querySelector("#status").textContent;
  const before = line();
  addEventListener("click", () => (window.tapped = Date.now()), { capture: true, once: true });
  window.shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (line() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}"""
_LOADED = (
    """() => performance.getEntries().reduce((sum, one) => sum + (one.transferSize ?? 0), 0)"""
)
_LIST_MODULES = """
import sys
from fallen_tui.cli.main import main
main(sys.argv[2:])
with open(sys.argv[1], "w") as file:
    print(*sys.modules, "end", file=file)
"""


def first_load(phone):
    """In bytes, with an empty cache."""
    phone.page.wait_for_timeout(500)
    return phone.page.evaluate(_LOADED)


def one_tap(phones, actor, label):
    """Milliseconds until it is shown on the tapped page, and on each of the others."""
    for phone in phones:
        phone.page.evaluate(_WATCH)
    control = actor.control(label).element_handle()
    time.sleep(BETWEEN_TAPS)
    control.evaluate("control => control.click()")
    time.sleep(BETWEEN_TAPS)  # asking for the times now would compete with the pages
    own = actor.page.evaluate("shown.then(at => at - tapped)")
    tapped = actor.page.evaluate("tapped")
    return own, [phone.page.evaluate("shown") - tapped for phone in phones if phone is not actor]


def taps(phones, count):
    """Each in turn takes Stress and undoes it, while everyone has the battlefield open."""
    own, others = [], []
    for number in range(count // 2):
        actor = phones[number % len(phones)].tap("Stress")
        for label in ("1", "Undo"):
            here, there = one_tap(phones, actor, label)
            own.append(here)
            others += there
    return own, others


def stand_in(link, seat):
    """Asks of the host what a phone would, and draws nothing. It ends with the host."""
    phone = Phone(link)
    stream, _ = phone.events(f"/play/{seat}")
    connection, headers = HTTPConnection(phone.place), {"Cookie": phone.cookie}

    def follow():
        with suppress(OSError, HTTPException):
            for _ in (line for line in stream if b"change" in line):
                connection.request("GET", f"/play/{seat}/fight", headers=headers | _GZIP)
                connection.getresponse().read()

    Thread(target=follow, daemon=True).start()


def play(root, seats, drawn, count):
    """With that many of the seats in Chromium. Returns the first load's size, and the delays."""
    with HostProcess(root) as host, chromium() as browser:
        phones = [Device(browser, host.link_for(seat)) for seat in seats[:drawn]]
        size = max(map(first_load, phones))
        for seat in seats[drawn:]:
            stand_in(host.link_for(seat), seat)
        return size, *taps([phone.tap("Fight") for phone in phones], count)


def loaded_for_browsers(root, *screen):
    """What a terminal that does not host has imported of the web's code."""
    listing = root.parent / f"{screen[0]}.modules"
    listing.touch()
    words = [sys.executable, "-c", _LIST_MODULES, listing, "--table", root, *screen]
    with Terminal(words) as terminal:
        terminal.painted("Help")
        terminal.press("\x11")  # Ctrl-Q
        wait_until(lambda: terminal.rest() or listing.read_text().endswith("end\n"))
    return [name for name in listing.read_text().split() if name.startswith(FOR_BROWSERS)]


def report(measure, figure, unit, target, more=""):
    verdict = "within" if figure <= target else "OVER"
    print(f"{measure}: {figure:.0f} {unit}{more} ({verdict} the target of {target})", flush=True)
    return figure <= target


def report_delays(where, delays, target):
    slowest = statistics.quantiles(delays, n=20)[-1]
    more = f" at the 95th percentile, median {statistics.median(delays):.0f} ms"
    return report(f"  A tap is shown on {where}", slowest, "ms", target, more)


def main(count=TAPS):
    if not chromium_path():
        return "This needs Chromium or Chrome on the PATH."
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["FALLEN_HOME"] = str(Path(scratch) / "home")
        box = mid_campaign(Sandbox(Path(scratch) / "table"))
        for name in NEWCOMERS:
            box.sheet(name)
        seats, met = list(box.view().game.characters), []
        # Real phones have processors of their own, where these share the host's.
        for drawn in (2, len(seats)):
            print(f"{len(seats)} seats, {drawn} of them in Chromium, {count} taps")
            size, own, others = play(box.root, seats, drawn, int(count))
            met += report_delays("its own page", own, 100), report_delays("another", others, 250)
        met.append(report("A first load", size / 1000, "KB", 100))
        loaded = loaded_for_browsers(box.root, "gm") + loaded_for_browsers(box.root, "sheet", "ash")
        met.append(report("A terminal that does not host loads", len(loaded), "web modules", 0))
    return not all(met)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
