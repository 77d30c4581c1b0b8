"""A table that keeps to the grid neither sees nor loads the other battlefields."""

import subprocess
import sys

import pytest

from fallen_tui.catalogue import VERBS, parse
from fallen_tui.storage.builtin import builtin_content
from tests.battlefields.tables import fight

ON_THE_GRID = """
import asyncio, pathlib, sys
from fallen_tui.table.local import LocalTable
from fallen_tui.ui.app import FallenApp

async def play():
    app = FallenApp(LocalTable(pathlib.Path(sys.argv[1])), "gm", [])
    async with app.run_test() as pilot:
        for key in ("comma", "k", "question_mark"):
            await pilot.press(key)
            await app.keyboard.idle()

asyncio.run(play())
print(*sys.modules)
"""


def test_the_grid_loads_none_of_their_state_rules_commands_or_drawing(box):
    fight(box, "standard")
    builtin_content.__wrapped__()  # the first run of all reads every ready-made encounter
    done = subprocess.run(
        [sys.executable, "-c", ON_THE_GRID, box.root], capture_output=True, text=True, check=True
    )
    ours = [name for name in done.stdout.split() if name.startswith("fallen_tui.")]
    assert "fallen_tui.battlefields.grid" in ours
    theirs = tuple(
        f"fallen_tui.battlefields.{name}" for name in ("shared", "zones", "t13", "contact")
    )
    assert [name for name in ours if name.startswith(theirs)] == []


@pytest.mark.parametrize(
    ("field", "offered"),
    [
        ("standard", set()),
        ("zones", {"zone", "stance", "route"}),
        ("rated", {"zone", "route"}),
        ("board", {"stride", "paint"}),
        ("nodes", {"zone", "stride"}),
    ],
)
def test_help_offers_only_this_battlefields_commands(box, field, offered):
    VERBS.all()
    names = {verb.name for verb in VERBS.offered(fight(box, field).view())}
    assert names & {"zone", "stance", "route", "stride", "paint"} == offered


def test_each_example_in_the_help_parses(box):
    view = fight(box, "zones", "zone Floor", "zone Gantry").view()
    late = [verb for verb in VERBS.all() if verb.on]
    assert [parse(verb.example, view).verb for verb in late] == [verb.name for verb in late]
