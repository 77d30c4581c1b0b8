"""The GM's controls for phones and other browsers: the codes, and who has used them."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER
from fallen_tui.network.server.access import AccessFile, AccessList
from fallen_tui.network.server.server import POLL_SECONDS
from fallen_tui.network.shared.presence import Presence, presence_at
from fallen_tui.text.spans import GOOD, MUTED, WARY
from fallen_tui.ui.dialogs.code import CodeDialog
from fallen_tui.ui.dialogs.menu import Menu
from fallen_tui.ui.prompter import Prompter, prompter_of
from fallen_tui.ui.text import Showable, as_content, joined

HostingAction = Callable[[], Awaitable[None]]


class HostingMenu(Menu[HostingAction]):
    def __init__(self, title: str, root: Path, leave: str = "close") -> None:
        super().__init__(title, [], leave=leave)
        self.root, self.access = root, AccessFile(root)

    def on_mount(self) -> None:
        self._update()
        self.set_interval(2 * POLL_SECONDS, self._update)

    def _update(self) -> None:
        try:
            presence, access = presence_at(self.root), self.access.read()
        except Refusal as error:
            self.controller.tell(str(error), "error")
            presence = None
        if presence is None:
            self.answer(None)
        else:
            self.show(presence, access)

    def show(self, presence: Presence, access: AccessList) -> None:
        raise NotImplementedError


_FOR_THE_TABLE = (
    "Whoever scans this can watch, create a character or bring a sheet.\n\n"
    "For a television, open the link there and pick Watch the table."
)
_FOR_A_PLAYER = (
    "Show this to {name}'s player alone. It opens the sheet, with its Loyalty and secrets.\n\n"
    "The seat is theirs until you free it, also on later evenings."
)
_OUT_OF_REACH = (
    "This is open to this machine only. For phones, stop hosting and open it to the local network."
)


async def manage_phones(controller: Prompter, root: Path) -> None:
    """The first visit starts serving them."""
    app, presence = controller.app, presence_at(root)
    if presence and not presence.site:
        if not (app.host and app.make_site):
            raise Refusal("Another program is hosting. Start it again as `fallen host --web`.")
        await asyncio.to_thread(app.host.serve_browsers, app.make_site)
    while presence_at(root) and (step := await controller.ask(_Phones("Phones", root, "back"))):
        await step()


async def resume_phones(controller: Prompter, root: Path) -> None:
    """Phones that had seats last time find them again, with no more for the GM to do."""
    app = controller.app
    if app.host and app.make_site and AccessFile(root).read().in_browsers:
        try:
            await asyncio.to_thread(app.host.serve_browsers, app.make_site)
        except Refusal as error:
            controller.tell(f"Terminals can join, but phones cannot. {error}", "error")


def _state(seat: str, presence: Presence, access: AccessList) -> Showable:
    if seat in access.claims:
        return "played from its player's own file", MUTED
    if seat in presence.seated:
        return "seated", GOOD
    return "has a link, and is away" if seat in access.passes else "", MUTED


class _Phones(HostingMenu):
    def show(self, presence: Presence, access: AccessList) -> None:
        controller = prompter_of(self)
        code = partial(_show_code, controller, self.access, presence)
        options: list[tuple[Showable, HostingAction]] = [
            ("The table's code: to watch, create a character or bring one", partial(code, WATCHER)),
            ("Renew the links", partial(_renew, controller, self.access)),
        ]
        options += [
            (
                as_content(f"{who.name}'s code  ", _state(seat, presence, access)),
                partial(code, seat),
            )
            for seat, who in controller.view.game.characters.items()
        ]
        if seats := access.in_browsers:
            options.append(("Free a seat", partial(_free_one, controller, self.access, seats)))
        proxied = presence.site.startswith("https:")
        lines: list[Showable] = [
            "Players scan a code and play in their browser, with nothing to install.",
            ("Their sheets are kept in this table's folder.", MUTED),
            (
                "It is plain HTTP, which suits a network that you trust." if not proxied else "",
                MUTED,
            ),
            (_OUT_OF_REACH if not presence.open_to_network and not proxied else "", WARY),
        ]
        self.offer(options, joined(lines, "\n"))


async def _show_code(controller: Prompter, file: AccessFile, presence: Presence, seat: str) -> None:
    name = "The table" if seat == WATCHER else controller.view.name_of(seat)
    try:
        link = presence.link(file.pass_for(seat, name).link)
    except Refusal as error:
        controller.tell(str(error), "error")
        return
    advice = _FOR_THE_TABLE if seat == WATCHER else _FOR_A_PLAYER.format(name=name)
    await controller.ask(CodeDialog(f"{name}'s code", link, advice))


async def _renew(controller: Prompter, file: AccessFile) -> None:
    text = "The old codes stop working. Players keep their seats; watchers need the new code."
    if await controller.menu("Renew the links?", [("Renew them", True)], text):
        file.renew_links()
        controller.tell("The links are renewed.")


async def _free_one(controller: Prompter, access: AccessFile, seats: list[str]) -> None:
    options = [(controller.view.name_of(seat), seat) for seat in seats]
    if seat := await controller.menu("Free whose seat?", options):
        await free_seat(controller, access, seat)


async def free_seat(controller: Prompter, access: AccessFile, seat: str) -> None:
    text = "Its link stops working, and its browsers lose the seat. The sheet stays at the table."
    if await controller.menu(controller.view.name_of(seat), [("Free the seat", True)], text):
        access.remove(seat, controller.view.game.characters, free=True)
