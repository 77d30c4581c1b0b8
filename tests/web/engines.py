"""WebKit and Firefox, driven through Selenium. They only ever visit loopback."""

import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from math import dist, inf

import pytest

from tests.web.browser import AUDIT, BACK, CONTROLS, NAMES, PHONE, chromium_path, index_of

# Firefox itself takes this name to loopback. A page from it is no secure context, as on a Wi-Fi.
PLAIN_NAME = "table.test"
_PROGRAMS = {"WebKit": ("WebKitWebDriver", "Xvfb"), "Firefox": ("geckodriver", "firefox-esr")}
_PATIENCE = 30  # seconds
_READING = 1  # second. A person takes this long before tapping the same spot again
_RETURN = "\ue006"  # as WebDriver names the key
# Otherwise the toolbar would keep WebKit's window wider than a phone.
_NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; font-size: 2px; }"
_FIREFOX = {
    "network.dns.localDomains": PLAIN_NAME,
    # With no other name to look up, none of its services can be reached.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
_CONTROLS = f"""() => [
  ...(document.querySelector(".question") ?? document.body).querySelectorAll("{CONTROLS}"),
].filter((one) => one.checkVisibility())"""
# A driver may return before the page has had the click, so the page says when it has.
_AIM = """(one) => {
  const { dataset } = document.documentElement;
  dataset.aimedAt = "";
  addEventListener("click", () => delete dataset.aimedAt, { capture: true, once: true });
  one.scrollIntoView({ block: "center", inline: "center" });
  const { x, y, width, height } = one.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
_FIELDS = "() => [...document.querySelectorAll('textarea, input:not([type=hidden])')]"
_LABELS = """(all) => all.map((one) => {
  const label = one.labels[0] ?? document.getElementById(one.getAttribute("aria-labelledby"));
  return one.ariaLabel ?? label?.textContent ?? "";
})"""
_NOTE_ERRORS = """
const note = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\\n`);
addEventListener("error", (event) => note(event.message));
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""


def unavailable(reason):
    """Skip the test, unless every browser is meant to be there."""
    (pytest.fail if os.environ.get("FALLEN_ALL_BROWSERS") else pytest.skip)(reason)


def require(engine):
    lacking = [name for name in _PROGRAMS.get(engine, ()) if not shutil.which(name)]
    if engine == "Chromium" and not chromium_path():
        lacking = ["chromium"]
    if lacking:
        unavailable(f"{engine} was not tried: the PATH has no {' and no '.join(lacking)}.")


@contextmanager
def unseen_display(home):
    """Yield the environment in which WebKit draws on no real screen, and keeps to that folder."""
    words = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield {
                "PATH": os.environ["PATH"],
                "HOME": str(home),
                "DISPLAY": f":{int(server.stdout.readline())}",
                "NO_AT_BRIDGE": "1",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
        finally:
            server.terminate()


@contextmanager
def webkit(home):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    with unseen_display(home) as environment:
        (styles := home / ".config/gtk-3.0").mkdir(parents=True)
        (styles / "gtk.css").write_text(_NARROW_TOOLBAR)
        service = WebKitGTKService(
            shutil.which("WebKitWebDriver"), service_args=["--host=127.0.0.1"], env=environment
        )
        with WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:

            def resize(width, height):
                toolbar = driver.execute_script("return outerHeight - innerHeight")
                driver.set_window_size(width, height + toolbar)

            yield Driven(driver, resize)


@contextmanager
def firefox(home):
    from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService

    options = FirefoxOptions()
    options.binary_location, options.enable_bidi = shutil.which("firefox-esr"), True
    options.add_argument("--headless")
    for name, value in _FIREFOX.items():
        options.set_preference(name, value)
    environment = {"PATH": os.environ["PATH"], "HOME": str(home)}
    service = FirefoxService(shutil.which("geckodriver"), env=environment)
    with Firefox(options=options, service=service) as driver:

        def resize(width, height):
            driver.browsing_context.set_viewport(
                context=driver.current_window_handle, viewport={"width": width, "height": height}
            )

        yield Driven(driver, resize)


class Driven:
    """It is used as a `Device` is, so that one scenario serves every browser."""

    def __init__(self, driver, resize):
        self.driver, self._resize, self._last_tap = driver, resize, (-inf, (0, 0))
        self.resize(PHONE)

    def open(self, link):
        self.origin = re.match("https?://[^/]+", link)[0]
        self.driver.get(link)
        self.driver.execute_script(_NOTE_ERRORS)
        return self

    def go(self, path):
        return self.open(self.origin + path)

    def reload(self):
        self.driver.refresh()
        self.driver.execute_script(_NOTE_ERRORS)
        return self

    def back(self):
        self.evaluate(BACK)
        self.settle()
        return self

    def resize(self, size):
        self._resize(*size)
        self._until(lambda: self.evaluate("() => innerWidth") == size[0])

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function}\n)(arguments[0])", argument)

    def _until(self, holds):
        from selenium.webdriver.support.wait import WebDriverWait

        WebDriverWait(self.driver, _PATIENCE, 0.03).until(lambda _: holds())

    def _find(self, words, among, names):
        """WebKit cannot be handed a list of elements, so the page makes the list each time."""
        index = index_of(words, self.evaluate(f"() => ({names})(({among})())"))
        return self.evaluate(f"(index) => ({among})()[index]", index)

    def control(self, words):
        return self._find(words, _CONTROLS, NAMES)

    def tap(self, *labels):
        """The pointer goes to the control's middle, so one that is covered is not pressed."""
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        for label in labels:
            spot = self.evaluate(_AIM, self.control(label))
            if dist(spot, self._last_tap[1]) < 80:
                time.sleep(max(0, self._last_tap[0] + _READING - time.monotonic()))
            actions = ActionBuilder(self.driver, duration=0)
            actions.pointer_action.move_to_location(*spot).click()
            actions.perform()
            self._last_tap = time.monotonic(), spot
            self.settle()
        return self

    def settle(self):
        idle = "() => !document.querySelector('[data-busy], [data-aimed-at]')"
        self._until(lambda: self.evaluate(idle))
        # Reading starts again with whatever has just been shown, even after Back.
        self._last_tap = time.monotonic(), self._last_tap[1]

    def fill(self, label, text):
        field = self._find(label, _FIELDS, _LABELS)
        self.evaluate("(one) => (one.scrollIntoView({ block: 'center' }), one.value = '')", field)
        field.send_keys(text.replace("\n", _RETURN))
        return self

    @property
    def title(self):
        return self.evaluate("() => document.querySelector('#asked')?.textContent")

    def sees(self, text, within="body"):
        read = "(within) => document.querySelector(within)?.textContent ?? ''"
        self._until(lambda: text.lower() in self.evaluate(read, within).lower())
        return True

    def faults(self):
        return self.evaluate(AUDIT)

    @property
    def errors(self):
        return self.evaluate("() => sessionStorage.errors ?? ''").splitlines()
