"""Stepping a token in or out, for the screens that have keys for it."""

from fallen_tui.fields.controls import controls_for
from fallen_tui.ui.prompter import Prompter


async def step(controller: Prompter, token: str, *, closer: bool) -> None:
    await controller.run(lambda view: controls_for(view, token).step(closer=closer))
