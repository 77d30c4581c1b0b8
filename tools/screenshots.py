"""Redraws the scenes that the docs show, in screenshots/: `python -m tools.screenshots`."""

import asyncio
import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.ui.scenes import SCENES

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "screenshots"


def shown():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    text = "".join(page.read_text("utf-8") for page in pages)
    return set(re.findall(r"screenshots/([\w-]+)\.svg", text))


async def picture(scene):
    with TemporaryDirectory() as scratch:
        app = scene.app(Path(scratch))
        async with app.run_test(size=scene.size) as pilot:
            await scene.play(pilot)
            svg = app.export_screenshot(title="fallen")
    # The font would join the track's dots and the grid's dashes.
    return svg.replace("<style>", "<style>text { font-variant-ligatures: none; }", 1)


def main():
    os.environ.pop("NO_COLOR", None)
    FOLDER.mkdir(exist_ok=True)
    for scene in (scene for scene in SCENES if scene.name in shown()):
        path = FOLDER / f"{scene.name}.svg"
        path.write_text(asyncio.run(picture(scene)), encoding="utf-8")
        print(path.relative_to(ROOT))


if __name__ == "__main__":
    main()
