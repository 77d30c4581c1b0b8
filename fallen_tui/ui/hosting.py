"""The GM's controls for hosting: the invitation, and who is seated."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import counted
from fallen_tui.network.address import caveat
from fallen_tui.network.door import Door, Presence
from fallen_tui.network.host import POLL_SECONDS, Host
from fallen_tui.network.invitation import Invitation
from fallen_tui.table.local import LocalTable
from fallen_tui.ui.clipboard import copy_hint
from fallen_tui.ui.dialogs.dialog import WIDTH
from fallen_tui.ui.dialogs.menu import Menu
from fallen_tui.ui.prompter import Prompter, prompter_of
from fallen_tui.ui.text import Piece, ink, joined
from fallen_tui.words.roles import GOOD, MUTED, STRONG

Step = Callable[[], Awaitable[None]]


async def manage(controller: Prompter) -> None:
    """A host in another process, such as `fallen host`, is managed just the same."""
    if not isinstance(controller.table, LocalTable):
        raise Refusal("Only the machine that has the table's folder can host it.")
    door = Door(controller.table.folder.root)
    if door.presence() is None and not await _start(controller, controller.table):
        return
    while door.presence() and (step := await controller.ask(_Hosting(door))):
        await step()


async def _start(controller: Prompter, table: LocalTable) -> bool:
    options = [
        ("This machine only, as for an SSH tunnel", False),  # first, so that a stray key is safe
        ("Open it to the local network, or a VPN", True),
    ]
    text = "Players join with an invitation, and keep their own files. Nobody else can get in."
    if (lan := await controller.menu("Host this table", options, text)) is None:
        return False
    host = Host(table.folder.root, lan=lan)
    await asyncio.to_thread(host.start)
    controller.app.host = host
    return True


def _summary(presence: Presence) -> Piece:
    reach = "the local network" if presence.open_to_network else "this machine only"
    watching = f" {counted(presence.watching, 'screen')} watching." if presence.watching else ""
    advice = "Players paste it on their home screen, or run: fallen join INVITATION FILE"
    doubt = caveat(Invitation.read(presence.invitation).address, lan=presence.open_to_network)
    lines: list[Piece] = [f"Open to {reach}.{watching}", (presence.invitation, STRONG)]
    return joined([*lines, (advice, MUTED), doubt], "\n")


class _Hosting(Menu[Step]):
    """It keeps up with who comes and goes, and closes when the hosting stops."""

    def __init__(self, door: Door) -> None:
        super().__init__("Hosting", [])
        self._door = door

    def on_mount(self) -> None:
        self._update()
        self.set_interval(2 * POLL_SECONDS, self._update)

    def _update(self) -> None:
        try:
            presence, claims = self._door.presence(), self._door.read().claims
        except Refusal as error:
            self.controller.tell(str(error), "error")
            presence = None
        if presence is None:
            self.answer(None)
        else:
            # Wide enough, if the window is, to select the invitation in one sweep.
            self.box.styles.width = max(WIDTH, len(presence.invitation)) + 4
            self.offer(self._options(presence, claims), _summary(presence))

    def _options(self, presence: Presence, claims: Iterable[str]) -> list[tuple[Piece, Step]]:
        """Players come last, so that an arrival changes no other option's number."""
        controller, door = prompter_of(self), self._door
        options: list[tuple[Piece, Step]] = [
            ("Copy the invitation", partial(_copy, controller, presence)),
            ("Renew the invitation", partial(_renew, controller, door)),
        ]
        if controller.app.host:
            options.append(("Stop hosting", partial(_stop, controller)))
        for seat in claims:
            away = "away" if seat in controller.view.game.characters else "off the table"
            state = ("seated", GOOD) if seat in presence.seated else (away, MUTED)
            options.append(
                (
                    ink(controller.view.name_of(seat), "  ", state),
                    partial(_player, controller, door, seat),
                )
            )
        return options


async def _copy(controller: Prompter, presence: Presence) -> None:
    controller.app.copy_to_clipboard(presence.invitation)
    controller.tell(copy_hint())


async def _renew(controller: Prompter, door: Door) -> None:
    text = "The old one stops working. Players who are seated now stay; watchers need the new one."
    if await controller.menu("Renew the invitation?", [("Renew it", True)], text):
        door.renew()


async def _player(controller: Prompter, door: Door, seat: str) -> None:
    retired = seat not in controller.view.game.characters
    freeing = (
        "End the claim, so that the player can join as a newcomer"
        if retired
        else "Remove the player, and let the character be claimed again"
    )
    options = [
        ("Remove the player, and keep their character from others", False),
        (freeing, True),
    ]
    text = "They keep their file. To keep them out altogether, renew the invitation too."
    if (free := await controller.menu(controller.view.name_of(seat), options, text)) is not None:
        door.remove(seat, free=free, retired=retired)


async def _stop(controller: Prompter) -> None:
    if host := controller.app.host:
        controller.app.host = None
        await asyncio.to_thread(host.stop)
        controller.app.show_view()
