"""What the first paint does without. It is loaded next, before the keys that need it."""

import asyncio
import importlib
from pathlib import Path
from typing import Any

from textual.app import App

from fallen_tui.catalogue import VERBS

_VERBS = ("undo", "tag", "harm", "heal", "move", "roll", "choose")
_DIALOGS = ("menu", "picker", "roll")
_PAUSE = 0.02  # for any key that comes meanwhile


def style_forms(app: App[Any]) -> None:
    """Call before mounting a dialog or an input."""
    path = str(Path(__file__).with_name("forms.tcss").absolute())
    if not app.stylesheet.has_source(path):
        app.stylesheet.read(path)
        app.stylesheet.parse()


async def load_ahead(app: App[Any]) -> None:
    style_forms(app)
    for verb in _VERBS:
        VERBS.find(verb)
        await asyncio.sleep(_PAUSE)
    for dialog in _DIALOGS:
        importlib.import_module(f"fallen_tui.ui.dialogs.{dialog}")
        await asyncio.sleep(_PAUSE)
