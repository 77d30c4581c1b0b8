"""The GM's controls for hosting: the invitation, and who is seated."""

import asyncio
from functools import partial
from pathlib import Path

from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import counted
from fallen_tui.network.server.access import AccessFile, AccessList
from fallen_tui.network.server.address import caveat
from fallen_tui.network.server.server import Server
from fallen_tui.network.shared.presence import Presence, presence_at
from fallen_tui.table.local import LocalTable
from fallen_tui.text.spans import GOOD, MUTED, STRONG
from fallen_tui.ui.clipboard import copy_hint
from fallen_tui.ui.dialogs.dialog import WIDTH
from fallen_tui.ui.hosting_phones import (
    HostingAction,
    HostingMenu,
    free_seat,
    manage_phones,
    resume_phones,
)
from fallen_tui.ui.prompter import Prompter, prompter_of
from fallen_tui.ui.text import Showable, as_content, joined


async def manage(controller: Prompter) -> None:
    """A server in another process, such as `fallen host`, is managed just the same."""
    if not isinstance(controller.table, LocalTable):
        raise Refusal("Only the machine that has the table's folder can host it.")
    root = controller.table.folder.root
    if presence_at(root) is None and not await _start(controller, root):
        return
    while presence_at(root) and (step := await controller.ask(_Hosting("Hosting", root))):
        await step()


async def _start(controller: Prompter, root: Path) -> bool:
    options = [
        ("This machine only, as for an SSH tunnel", False),  # first, so that a stray key is safe
        ("Open it to the local network or a VPN, as phones need", True),
    ]
    text = "Players join with an invitation, or scan a code with a phone. Nobody else can get in."
    if (lan := await controller.menu("Host this table", options, text)) is None:
        return False
    server = Server(root, lan=lan)
    await asyncio.to_thread(server.start)
    controller.app.host = server
    await resume_phones(controller, root)
    return True


def _summary(presence: Presence) -> Showable:
    reach = "the local network" if presence.open_to_network else "this machine only"
    watching = f" {counted(presence.watching, 'screen')} watching." if presence.watching else ""
    advice = "At a terminal, paste it into fallen or run: fallen join INVITATION FILE"
    lines: list[Showable] = [f"Open to {reach}.{watching}", (presence.invitation, STRONG)]
    return joined([*lines, (advice, MUTED), caveat(presence)], "\n")


class _Hosting(HostingMenu):
    def show(self, presence: Presence, access: AccessList) -> None:
        # It is wide enough, if the window is, to select the invitation in one sweep.
        self.box.styles.width = max(WIDTH, len(presence.invitation)) + 4
        self.offer(self._options(presence, access), _summary(presence))

    def _options(
        self, presence: Presence, known: AccessList
    ) -> list[tuple[Showable, HostingAction]]:
        """Players come last, so that an arrival changes no other option's number."""
        controller, access = prompter_of(self), self.access
        options: list[tuple[Showable, HostingAction]] = [
            ("Copy the invitation", partial(_copy, controller, presence)),
            ("Renew the invitation", partial(_renew, controller, access)),
            ("Phones: scan a code and play", partial(manage_phones, controller, self.root)),
        ]
        if controller.app.host:
            options.append(("Stop hosting", partial(_stop, controller)))
        for seat in known.held:
            away = "away" if seat in controller.view.game.characters else "off the table"
            state = ("seated", GOOD) if seat in presence.seated else (away, MUTED)
            browser = seat in known.passes
            label = as_content(
                controller.view.name_of(seat), "  ", state, (" (browser)" if browser else "", MUTED)
            )
            options.append(
                (label, partial(free_seat if browser else _remove, controller, access, seat))
            )
        return options


async def _copy(controller: Prompter, presence: Presence) -> None:
    controller.app.copy_to_clipboard(presence.invitation)
    controller.tell(copy_hint())


async def _renew(controller: Prompter, access: AccessFile) -> None:
    text = (
        "The old one stops working, and so do any phones' codes. Players who are seated now stay; "
        "watchers need the new one."
    )
    if await controller.menu("Renew the invitation?", [("Renew it", True)], text):
        access.renew()
        controller.tell("The invitation is renewed.")


async def _remove(controller: Prompter, access: AccessFile, seat: str) -> None:
    team = controller.view.game.characters
    freeing = (
        "End the claim, so that the player can join as a newcomer"
        if seat not in team
        else "Remove the player, and let the character be claimed again"
    )
    options = [
        ("Remove the player, and keep their character from others", False),
        (freeing, True),
    ]
    text = "They keep their file. To keep them out altogether, renew the invitation too."
    if (free := await controller.menu(controller.view.name_of(seat), options, text)) is not None:
        access.remove(seat, team, free=free)


async def _stop(controller: Prompter) -> None:
    if server := controller.app.host:
        controller.app.host = None
        await asyncio.to_thread(server.stop)
        controller.app.show_view()
