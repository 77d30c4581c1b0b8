"""After a change to the look: `pytest tests/ui/test_snapshots.py -n0 --snapshot-update`."""

import pytest

from tests.ui.scenes import SCENES
from tools import screenshots


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.name)
def test_scene(snap_compare, tmp_path, scene):
    assert snap_compare(scene.app(tmp_path), terminal_size=scene.size, run_before=scene.play)


def test_the_screenshots_are_the_scenes_that_the_docs_show():
    kept = {path.stem for path in screenshots.FOLDER.glob("*.svg")}
    assert kept == screenshots.shown()
    assert kept <= {scene.name for scene in SCENES}
