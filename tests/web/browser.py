"""Real Chromium, used as a person would use it. It only ever visits loopback."""

import re
import shutil
from contextlib import contextmanager
from pathlib import Path

PHONE, TABLET, LAPTOP, TELEVISION = (360, 740), (820, 1180), (1366, 768), (1920, 1080)
_NAMES = ("chromium", "chromium-browser", "google-chrome")
AUDIT = Path(__file__).with_name("audit.js").read_text(encoding="utf-8")
BACK = """() => new Promise((resolve) => {
  addEventListener("popstate", () => setTimeout(resolve), { once: true });
  history.back();
})"""
CONTROLS = "a, button, label.choice, summary"
NAMES = "all => all.map(one => (one.ariaLabel ?? one.textContent).replace(/\\s+/g, ' ').trim())"


def index_of(words, names):
    """The first name that is those words, or else begins with them, or else has them."""
    for pattern in (rf"^{re.escape(words)}$", rf"^{re.escape(words)}", re.escape(words)):
        for index, name in enumerate(names):
            if re.search(pattern, name, re.IGNORECASE):
                return index
    raise AssertionError(f"no {words!r} among {names}")


def chromium_path():
    return next(filter(None, map(shutil.which, _NAMES)), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        try:
            yield browser
        finally:
            browser.close()


class Device:
    """One browser with its own cookies. `errors` gathers whatever its console complains of."""

    def __init__(self, browser, link, size=PHONE, scheme="dark", **options):
        touch = size[0] < LAPTOP[0]
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            color_scheme=scheme,
            has_touch=touch,
            **options,
        )
        self.page, self.errors = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.page.goto(link)
        self.origin = re.match("https?://[^/]+", link)[0]

    def _note(self, message):
        # A refusal's status and a lost link are reported too, and are no fault of the page's.
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def go(self, path):
        self.page.goto(self.origin + path)
        return self

    def reload(self):
        self.page.reload()
        return self

    def back(self):
        """Press the browser's own Back."""
        self.page.evaluate(BACK)
        self.settle()
        return self

    def evaluate(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def control(self, words):
        within = self.page.locator(".question" if self.title else "#page")
        controls = within.locator(CONTROLS).filter(visible=True)
        return controls.nth(index_of(words, controls.evaluate_all(NAMES)))

    def tap(self, *labels):
        for label in labels:
            # A person reads between taps, so the next is never the second half of a double tap.
            self.page.evaluate("lastTap.at = -Infinity")
            self.control(label).click()
            self.settle()
        return self

    def settle(self):
        self.page.wait_for_function("() => !waitingFor")

    def fill(self, label, text):
        fields = self.page.locator("input, textarea")
        self.page.get_by_label(label).and_(fields).first.fill(text)
        return self

    @property
    def title(self):
        """Of the open question."""
        return self.page.evaluate("document.querySelector('#asked')?.textContent")

    def sees(self, text, within="body"):
        """Wait for something that comes from the table."""
        self.page.locator(within).filter(has_text=text).first.wait_for(state="attached")
        return True

    def faults(self):
        """What is wrong with the page as it is drawn, in the dark theme and the light."""
        found = []
        for scheme in ("light", "dark"):
            self.page.emulate_media(color_scheme=scheme)
            found += [f"{scheme}: {fault}" for fault in self.page.evaluate(AUDIT)]
        return found
