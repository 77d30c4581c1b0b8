"""The GM's controls for hosting: the invitation, phones' codes, and who is seated."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER
from fallen_tui.model.text import counted
from fallen_tui.network.server import codes
from fallen_tui.network.server.access import AccessFile, AccessList
from fallen_tui.network.server.address import caveat, own_addresses
from fallen_tui.network.server.server import POLL_SECONDS, Server
from fallen_tui.network.shared.invitation import Invitation
from fallen_tui.network.shared.presence import Presence, presence_at
from fallen_tui.table.local import LocalTable
from fallen_tui.text.spans import GOOD, MUTED, STRONG, WARY
from fallen_tui.ui.clipboard import copy_hint
from fallen_tui.ui.dialogs.code import CodeDialog
from fallen_tui.ui.dialogs.dialog import WIDTH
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
        self.set_interval(POLL_SECONDS, self._update)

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


async def _manage_phones(controller: Prompter, root: Path) -> None:
    """The first visit starts serving them."""
    app, presence = controller.app, presence_at(root)
    if presence and not presence.site:
        if not (app.host and app.make_site):
            raise Refusal("Another program is hosting. Start it again as `fallen host --web`.")
        await asyncio.to_thread(app.host.serve_browsers, app.make_site)
    while presence_at(root) and (step := await controller.ask(_Phones("Phones", root, "back"))):
        await step()


async def _resume_phones(controller: Prompter, root: Path) -> None:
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
        code = partial(_show_code, controller, self.root, presence)
        options: list[tuple[Showable, HostingAction]] = [
            ("The table's code: to watch, create a character or bring one", partial(code, WATCHER)),
            ("Renew the links", partial(_renew_links, controller, self.access)),
        ]
        options.append(("Print a card for each seat", partial(_print, controller, self.root)))
        if presence.open_to_network:
            options.append((_another_address(presence), partial(_pick, controller, self.root)))
        for seat, who in controller.view.game.characters.items():
            label = as_content(f"{who.name}'s code  ", _state(seat, presence, access))
            options.append((label, partial(code, seat)))
        if seats := access.in_browsers:
            options.append(("Free a seat", partial(_free_one, controller, self.access, seats)))
        proxied = presence.site.startswith("https:")
        lines: list[Showable] = [
            "Players scan a code and play in their browser, with nothing to install.",
            ("Their sheets are kept in this table's folder.", MUTED),
            ("" if proxied else "It is plain HTTP, which suits a network that you trust.", MUTED),
            (_OUT_OF_REACH if not presence.open_to_network and not proxied else "", WARY),
        ]
        self.offer(options, joined(lines, "\n"))


async def _show_code(controller: Prompter, root: Path, presence: Presence, seat: str) -> None:
    name = "The table" if seat == WATCHER else controller.view.name_of(seat)
    try:
        link = presence.link(AccessFile(root).pass_for(seat, name).link)
    except Refusal as error:
        controller.tell(str(error), "error")
        return
    advice = _FOR_THE_TABLE if seat == WATCHER else _FOR_A_PLAYER.format(name=name)
    picture = partial(_open, controller, partial(codes.write_picture, root, seat, link))
    await controller.ask(CodeDialog(f"{name}'s code", link, advice, picture))


def _open(controller: Prompter, write: Callable[[], Path]) -> None:
    try:
        path = write()
    except Refusal as error:
        controller.tell(str(error), "error")
        return
    controller.app.open_url(path.as_uri())
    controller.tell(f"If nothing opens, the file is {path}")


async def _print(controller: Prompter, root: Path) -> None:
    text = (
        "Each card opens a sheet, with its secrets, so hand it to that player alone. It works "
        "until the links are renewed or this machine's address changes. To let one of these "
        "characters join from a terminal instead, free their seat."
    )
    wanted = await controller.menu("Cards to print", [("Open them in a browser", True)], text)
    if wanted and (presence := presence_at(root)):
        _open(controller, partial(codes.write_cards, root, controller.view, presence))


def _another_address(presence: Presence) -> Showable:
    now = Invitation.read(presence.invitation).address
    return as_content("Use another of this machine's addresses  ", (f"now {now}", MUTED))


async def _pick(controller: Prompter, root: Path) -> None:
    options = [
        (as_content(one.address, "  ", (one.about, MUTED)), one.address)
        for one in await asyncio.to_thread(own_addresses)
    ]
    text = (
        "Pick the one on the players' network. The likeliest is first. The invitation and every "
        "code change to it, and those who are seated stay."
    )
    if address := await controller.menu("Which address do players use?", options, text):
        with AccessFile(root).editing() as access:
            access.address = address


async def _renew_links(controller: Prompter, file: AccessFile) -> None:
    text = "The old codes stop working. Players keep their seats; watchers need the new code."
    if await controller.menu("Renew the links?", [("Renew them", True)], text):
        file.renew_links()
        controller.tell("The links are renewed.")


async def _free_one(controller: Prompter, access: AccessFile, seats: list[str]) -> None:
    options = [(controller.view.name_of(seat), seat) for seat in seats]
    if seat := await controller.menu("Free whose seat?", options):
        await _free_seat(controller, access, seat)


async def _free_seat(controller: Prompter, access: AccessFile, seat: str) -> None:
    text = "Its link stops working, and its browsers lose the seat. The sheet stays at the table."
    if await controller.menu(controller.view.name_of(seat), [("Free the seat", True)], text):
        access.remove(seat, controller.view.game.characters, free=True)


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
    await _resume_phones(controller, root)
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
            ("Phones: scan a code and play", partial(_manage_phones, controller, self.root)),
        ]
        if controller.app.host:
            options.append(("Stop hosting", partial(_stop, controller)))
        if presence.open_to_network:
            options.append((_another_address(presence), partial(_pick, controller, self.root)))
        for seat in known.held:
            gone = "not connected" if seat in controller.view.game.characters else "off the table"
            state = ("seated", GOOD) if seat in presence.seated else (gone, MUTED)
            way, end = (" (browser)", _free_seat) if seat in known.passes else ("", _remove)
            label = as_content(controller.view.name_of(seat), "  ", state, (way, MUTED))
            options.append((label, partial(end, controller, access, seat)))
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
