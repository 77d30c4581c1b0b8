"""Joining a hosted table from the home screen, and resolving conflicts on reconnecting."""

import asyncio
from pathlib import Path
from typing import Any

from fallen_tui.model.errors import Refusal
from fallen_tui.network.client.table import RemoteTable
from fallen_tui.network.shared import merge
from fallen_tui.network.shared.invitation import Invitation
from fallen_tui.play.words.track import bare_rows
from fallen_tui.table.local import LocalTable
from fallen_tui.text.spans import MUTED
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.text import Showable, as_content, joined

_LONGEST_SHOWN = 400
_NAMES = {"xp": "XP", "hx": "Hx with", "track": "the wound track"}


async def join(controller: Prompter, pasted: str = "") -> None:
    local = controller.table
    if not isinstance(local, LocalTable):
        raise Refusal("You are at a hosted table already.")
    advice = "Paste the invitation. The GM gets it from Host, on the dashboard."
    if not (pasted := pasted or await controller.line("Join a table", advice) or ""):
        return
    invitation, root, files = Invitation.read(pasted), local.folder.root, local.folder.scan.files
    team = controller.view.game.characters.values()
    options: list[tuple[Showable, tuple[Path | None]]] = [
        *((who.name, (root / files[f"{who.id}.toml"].path,)) for who in team),
        ("Create a new character", (root,)),
        ("Only watch", (None,)),
    ]
    if (picked := await controller.menu(f"Join at {invitation.place} as", options)) is None:
        return
    root.mkdir(parents=True, exist_ok=True)
    controller.tell(f"Calling {invitation.place}…")
    table = await asyncio.to_thread(RemoteTable(invitation, picked[0]).open)
    controller.app.call_later(controller.app.clear_notifications)
    await controller.app.join(table)


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key} {_shown(inner)}" for key, inner in value.items() if inner)
    if isinstance(value, list):
        return ", ".join(map(_shown, value)) or "none"
    return "nothing" if value in (None, "") else str(value)[:_LONGEST_SHOWN]


def _sides(controller: Prompter, conflict: merge.Conflict) -> list[Showable]:
    who = controller.view.game.characters.get(controller.view.seat)
    if who is None or conflict.path != ("track",):
        return [_shown(conflict.mine), _shown(conflict.theirs)]
    return [as_content("\n", joined([*bare_rows(one)], "\n")) for one in conflict.tracks(who)]


async def resolve_conflicts(controller: Prompter, table: RemoteTable) -> None:
    found, keep_mine = list(table.conflicts), list[merge.FieldPath]()
    for index, conflict in enumerate(found):
        yours, hosts = _sides(controller, conflict)
        options: list[tuple[Showable, tuple[bool, bool]]] = [
            (as_content(("Yours: ", "bold"), yours), (True, False)),
            (as_content(("The host's: ", "bold"), hosts), (False, False)),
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
            way = (key := controller.key_for("answer")) and f" Press {key} to choose."
            controller.tell(f"Until you choose, changes stay on this machine.{way}")
            return
        mine, rest = answer
        keep_mine += [one.path for one in (found[index:] if rest else [conflict]) if mine]
        if rest:
            break
    if not await controller.call(lambda: table.resolve(found, keep_mine)):
        await resolve_conflicts(controller, table)  # the host has changed more meanwhile


class RemoteSeat:
    def __init__(self, controller: Prompter, table: RemoteTable) -> None:
        self._controller, self.table = controller, table
        self._asking = False
        self._put_off: object = None  # the sheet as it was when the player last declined

    def show_notices(self) -> None:
        """Pass on the client's notices, and ask about a merge when the user is not in a dialog."""
        controller = self._controller
        while self.table.notices:
            controller.tell(self.table.notices.pop(0), "warning")
        free = (
            not controller.app.screen.is_modal
            and controller.question is None
            and not controller.tasks.working()
        )
        if self.table.conflicts and free and not self._asking and self._sheet() != self._put_off:
            self._asking = True
            controller.start(self._ask())

    def ask_again(self) -> bool:
        """Return whether a merge is waiting."""
        self._put_off = None
        self.show_notices()
        return bool(self.table.conflicts)

    def _sheet(self) -> object:
        return self.table.view(self.table.seat).game.characters.get(self.table.seat)

    async def _ask(self) -> None:
        try:
            await resolve_conflicts(self._controller, self.table)
        finally:
            self._asking, self._put_off = False, self._sheet() if self.table.conflicts else None
