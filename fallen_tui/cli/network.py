"""Hosting a table, and joining one."""

import signal
import sys
from argparse import Namespace
from contextlib import closing, suppress

from attrs import evolve

from fallen_tui.cli.launch import launch, make_site, need_terminal, remember_table, wants_browsers
from fallen_tui.cli.output import complain
from fallen_tui.cli.seating import find_character, open_table
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER
from fallen_tui.model.text import counted, listed, printable, slug
from fallen_tui.network.client.table import RemoteTable
from fallen_tui.network.server.access import AccessFile, AccessList
from fallen_tui.network.server.address import caveat, own_addresses
from fallen_tui.network.server.codes import write_cards
from fallen_tui.network.server.server import Server
from fallen_tui.network.shared.invitation import Invitation
from fallen_tui.network.shared.presence import Presence, presence_at
from fallen_tui.table.local import LocalTable


def start_server(table: LocalTable, arguments: Namespace) -> Server:
    server = Server(
        table.folder.root, port=arguments.port, lan=arguments.lan, address=arguments.address
    )
    server.start()
    if wants_browsers(arguments):
        try:
            server.serve_browsers(make_site, arguments.web_port, arguments.web_url or "")
        except Refusal:
            server.stop()
            raise
    return server


def _print_link(link: str, purpose: str) -> None:
    """Someone at a terminal gets its QR code too, apart from what a script would read."""
    print(link, flush=True)
    if sys.stderr.isatty():
        from rich.console import Console

        from fallen_tui.network.shared.invitation import COLOURS, qr_lines

        Console(stderr=True).print("\n".join(qr_lines(link)), style=COLOURS)
        complain(purpose)


def _print_ways_in(presence: Presence, access: AccessList) -> None:
    print(evolve(Invitation.read(presence.invitation), secret=access.secret), flush=True)
    if presence.site:
        purpose = "Scan it to watch or make a character. `fallen host --seat WHO` seats a player."
        _print_link(presence.link(access.passes[WATCHER].link), purpose)


def _serving(table: LocalTable) -> Presence:
    if (presence := presence_at(table.folder.root)) is None or not presence.site:
        raise Refusal("This table is not being served to browsers. Run `fallen host --web` first.")
    return presence


def _seat(table: LocalTable, access: AccessFile, word: str) -> None:
    who, presence = find_character(table, word), _serving(table)
    link = presence.link(access.pass_for(who.id, who.name).link)
    _print_link(link, printable(f"Show this to {who.name}'s player alone."))


def _remove(table: LocalTable, access: AccessFile, word: str, *, free: bool) -> str:
    """A deleted character has no name at the table any more, so it goes by its id."""
    team = table.view(GM).game.characters
    seat, named = slug(word), any(slug(who.name) == slug(word) for who in team.values())
    if named or seat in team or seat not in access.read().held:
        seat = find_character(table, word).id
    in_a_browser = seat in access.read().passes
    access.remove(seat, team, free=free)
    if in_a_browser:
        return f"{table.view(GM).name_of(seat)}'s link and browser seats are ended."
    if free and seat not in team:
        return f"The claim on {seat} is ended, so its player can join as a newcomer."
    name = table.view(GM).name_of(seat)
    return f"{name}'s player is removed. --renew shuts out their invitation too."


def _tell_of_other_addresses(presence: Presence) -> None:
    used = Invitation.read(presence.invitation).address
    if others := [f"{one.address} ({one.about})" for one in own_addresses() if one.address != used]:
        advice = f"If players cannot connect, give another with --address: {listed(others, 'or')}."
        complain(printable(f"The address is {used}. {advice}"))


def host(arguments: Namespace) -> int:
    table = open_table(arguments, new=True)
    access = AccessFile(table.folder.root)
    if leaving := arguments.remove or arguments.free:
        print(printable(_remove(table, access, leaving, free=bool(arguments.free))))
        return 0
    if arguments.seating is not None:
        _seat(table, access, arguments.seating)
        return 0
    if arguments.cards:
        print(write_cards(table.folder.root, table.view(GM), _serving(table)))
        return 0
    if arguments.renew:
        access.renew()
        if running := presence_at(table.folder.root):
            _print_ways_in(running, access.read())
            return 0
    server = start_server(table, arguments)
    remember_table(table)
    _print_ways_in(server.presence, access.read())
    reach = "the local network" if arguments.lan else "this machine only (--lan opens it further)"
    complain(f"Hosting {table.title} for {reach}. Ctrl-C stops.")
    if doubt := caveat(server.presence):
        complain(doubt)
    if arguments.lan and not arguments.address:
        _tell_of_other_addresses(server.presence)
    if not server.presence.site and (waiting := access.read().in_browsers):
        names = listed(map(table.view(GM).name_of, waiting))
        complain(printable(f"Without --web, no browser can play {names}."))

    def tell(presence: Presence) -> None:
        table.refresh()
        names = listed(map(table.view(GM).name_of, presence.seated)) or "nobody"
        with suppress(OSError):
            complain(f"Seated: {names}; {counted(presence.watching, 'screen')} watching.")

    server.on_presence = tell
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        server.wait()
        complain(server.fault)  # It only ends by itself on an error.
        return 1
    server.stop()
    return 0


def join(arguments: Namespace) -> int:
    table = RemoteTable(Invitation.read(arguments.invitation), arguments.file)
    need_terminal()
    with closing(table.open()):
        return launch(table)
