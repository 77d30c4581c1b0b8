"""Regenerates screenshots/ from the snapshot scenes: `python -m tests.ui.screenshots`."""

import asyncio
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.ui.scenes import SCENES

FOLDER = Path(__file__).parents[2] / "screenshots"


async def picture(scene):
    with TemporaryDirectory() as scratch:
        app = scene.app(Path(scratch))
        async with app.run_test(size=scene.size) as pilot:
            await scene.play(pilot)
            return app.export_screenshot(title="fallen")


def main():
    os.environ.pop("NO_COLOR", None)
    FOLDER.mkdir(exist_ok=True)
    for scene in SCENES:
        path = FOLDER / f"{scene.name}.svg"
        path.write_text(asyncio.run(picture(scene)), encoding="utf-8")
        print(path.relative_to(FOLDER.parent))


if __name__ == "__main__":
    main()
