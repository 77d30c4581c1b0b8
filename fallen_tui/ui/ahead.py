"""Importing what the commonest keys need, once the screen is up and before they are pressed."""

import asyncio
import importlib

from fallen_tui.verbs import find_verb

_VERBS = ("undo", "tag", "harm", "heal", "move", "roll", "choose")
_DIALOGS = ("menu", "picker", "roll")
_PAUSE = 0.02  # for any key that comes meanwhile


async def import_ahead() -> None:
    for verb in _VERBS:
        find_verb(verb)
        await asyncio.sleep(_PAUSE)
    for dialog in _DIALOGS:
        importlib.import_module(f"fallen_tui.ui.dialogs.{dialog}")
        await asyncio.sleep(_PAUSE)
