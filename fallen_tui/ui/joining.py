"""Joining a hosted table from the home screen, and settling a merge on coming back."""

import asyncio
from pathlib import Path
from typing import Any

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER
from fallen_tui.network import merge
from fallen_tui.network.invitation import Invitation
from fallen_tui.network.remote import RemoteTable
from fallen_tui.table.local import LocalTable
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.text import Piece, ink, joined
from fallen_tui.words.roles import MUTED
from fallen_tui.words.track import bare_rows

_LONGEST_SHOWN = 400
_NAMES = {"xp": "XP", "hx": "Hx with", "track": "the wound track"}


async def join(controller: Prompter, pasted: str = "") -> None:
    local = controller.table
    if not isinstance(local, LocalTable):
        raise Refusal("You are at a hosted table already.")
    advice = "Paste the invitation. The GM gets it with H on the dashboard."
    if not (pasted := pasted or await controller.line("Join a table", advice) or ""):
        return
    invitation, root, files = Invitation.read(pasted), local.folder.root, local.folder.scan.files
    options: list[tuple[Piece, tuple[Path | None]]] = [
        *(
            (who.name, (root / files[f"{who.id}.toml"].path,))
            for who in controller.view.game.characters.values()
        ),
        ("Create a new character", (root,)),
        ("Only watch", (None,)),
    ]
    if (picked := await controller.menu(f"Join at {invitation.place} as", options)) is None:
        return
    root.mkdir(parents=True, exist_ok=True)
    controller.tell(f"Calling {invitation.place}…")
    table = await asyncio.to_thread(RemoteTable(invitation, picked[0]).open)
    controller.app.call_later(controller.app.clear_notifications)
    controller.app.join(table)
    start = ("sheet", table.seat) if table.seat != WATCHER else ("new" if picked[0] else "watch",)
    await controller.app.open(*start)


def _shown(value: Any) -> str:
    """Any part of a sheet, on a line or two."""
    if isinstance(value, dict):
        return "; ".join(f"{key} {_shown(inner)}" for key, inner in value.items() if inner)
    if isinstance(value, list):
        return ", ".join(map(_shown, value)) or "none"
    return "nothing" if value in (None, "") else str(value)[:_LONGEST_SHOWN]


def _side(controller: Prompter, conflict: merge.Conflict, value: Any) -> Piece:
    who = controller.view.game.characters.get(controller.view.seat)
    if who is None or conflict.path != ("track",):
        return _shown(value)
    marked = merge.arrived(merge.travelling(who) | {"track": value}, who)
    return ink("\n", joined([*bare_rows(marked)], "\n"))


async def settle(controller: Prompter, table: RemoteTable) -> None:
    """One question for each thing that both sides changed."""
    found, keep_mine = list(table.conflicts), list[merge.Path]()
    for index, conflict in enumerate(found):
        options: list[tuple[Piece, tuple[bool, bool]]] = [
            (ink(("Yours: ", "bold"), _side(controller, conflict, conflict.mine)), (True, False)),
            (
                ink(("The host's: ", "bold"), _side(controller, conflict, conflict.theirs)),
                (False, False),
            ),
        ]
        if index + 1 < len(found):
            options += [
                ("Yours, for all the rest", (True, True)),
                ("The host's, for all the rest", (False, True)),
            ]
        what = " ".join(_NAMES.get(key, key.replace("_", " ")) for key in conflict.path)
        title = f"Two versions of {what} ({index + 1} of {len(found)})"
        text = "Your file and the host's copy differ here. Whichever you do not pick is backed up."
        if (answer := await controller.menu(title, options, (text, MUTED))) is None:
            controller.tell("Until you choose, changes stay on this machine. Press a to choose.")
            return
        mine, rest = answer
        keep_mine += [one.path for one in (found[index:] if rest else [conflict]) if mine]
        if rest:
            break
    if table.conflicts != found:
        await settle(controller, table)  # the host has changed more meanwhile
    elif found:
        await controller.call(lambda: table.settle(keep_mine))
