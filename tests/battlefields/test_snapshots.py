"""After a change to the look: `pytest tests/battlefields -n0 -k snapshots --snapshot-update`."""

import pytest

from tests.battlefields.tables import SAMPLES
from tests.ui.driver import LARGE, SMALL
from tests.ui.scenes import Scene

# For each kind: the window, the keys pressed, and what has happened so far.
_UNDER_WAY = {
    "zones": (
        LARGE,
        "",
        "stance deserter overwatch",
        "engage bo chief",
        "move dov culvert",
        "turn ash",
        "act ash quick",
    ),
    "rated": (SMALL, "", "move stray old-market", "travel ash checkpoint", "wait"),
    "theatre": (SMALL, "", "spot ash at the bar", "apart ash enforcer 4"),
    "rings": (SMALL, "", "move bo close"),
    "shots": (SMALL, "", "move bo normal"),
    "nodes": (SMALL, "", "move bo platform"),
    "sketch": (SMALL, "", "move bo k4"),
    "board": (SMALL, "k p 9"),
    "scaled": (LARGE, "k m"),
    "psychosocial": (SMALL, "", "move bo childhood"),
}
SCENES = [
    Scene(field, "gm", size, keys, (f"encounter {SAMPLES[field]}", *commands))
    for field, (size, keys, *commands) in _UNDER_WAY.items()
]


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.name)
def test_battlefield(snap_compare, tmp_path, scene):
    assert snap_compare(scene.app(tmp_path), terminal_size=scene.size, run_before=scene.play)
