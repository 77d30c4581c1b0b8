"""Redraws screenshots/phone.png in Chromium: `python -m tools.phone_picture`."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness import Sandbox
from tests.web.browser import Device, chromium, chromium_path
from tests.web.host import Host
from tests.web.scenes import mid_campaign

ROOT = Path(__file__).parents[1]
PICTURE = ROOT / "screenshots" / "phone.png"


def main():
    if not chromium_path():
        return "This needs Chromium or Chrome on the PATH."
    with ExitStack() as held:
        scratch = Path(held.enter_context(TemporaryDirectory()))
        os.environ["FALLEN_HOME"] = str(scratch / "home")
        host = Host(mid_campaign(Sandbox(scratch / "table")).root)
        held.callback(host.stop)
        phone = Device(held.enter_context(chromium()), host.link("ash"))
        phone.page.screenshot(path=PICTURE)
    print(PICTURE.relative_to(ROOT))
    return 0


if __name__ == "__main__":
    sys.exit(main())
