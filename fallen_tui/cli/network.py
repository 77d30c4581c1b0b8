"""Hosting a table, and joining one."""

import signal
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path

from attrs import evolve

from fallen_tui.cli.launch import launch, need_terminal
from fallen_tui.cli.output import complain
from fallen_tui.cli.seating import find_character, open_table
from fallen_tui.model.game import GM
from fallen_tui.model.text import counted, listed, printable, slug
from fallen_tui.network.client.table import RemoteTable
from fallen_tui.network.server.access import AccessFile
from fallen_tui.network.server.address import caveat
from fallen_tui.network.server.server import Server
from fallen_tui.network.shared.invitation import Invitation
from fallen_tui.network.shared.presence import Presence, presence_at
from fallen_tui.table.local import LocalTable


def server_for(table: LocalTable, arguments: Namespace) -> Server:
    return Server(
        table.folder.root, port=arguments.port, lan=arguments.lan, address=arguments.address
    )


def _remove(table: LocalTable, access: AccessFile, word: str, *, free: bool) -> str:
    """A retired character has no name at the table any more, so it goes by its id."""
    team = table.view(GM).game.characters
    seat, named = slug(word), any(slug(who.name) == slug(word) for who in team.values())
    if named or seat in team or seat not in access.read().claims:
        seat = find_character(table, word).id
    access.remove(seat, team, free=free)
    if free and seat not in team:
        return f"The claim on {seat} is ended, so its player can join as a newcomer."
    name = table.view(GM).name_of(seat)
    return f"{name}'s player is removed. --renew shuts out their invitation too."


def host(arguments: Namespace) -> int:
    table = open_table(arguments, new=True)
    access = AccessFile(table.folder.root)
    if leaving := arguments.remove or arguments.free:
        print(printable(_remove(table, access, leaving, free=bool(arguments.free))))
        return 0
    if arguments.renew:
        access.renew()
        if running := presence_at(table.folder.root):
            print(evolve(Invitation.read(running.invitation), secret=access.read().secret))
            return 0
    server = server_for(table, arguments)
    print(server.start(), flush=True)
    reach = "the local network" if arguments.lan else "this machine only (--lan opens it further)"
    complain(f"Hosting {table.title} for {reach}. Ctrl-C stops.")
    if doubt := caveat(server.presence):
        complain(doubt)

    def tell(presence: Presence) -> None:
        table.refresh()
        names = listed(map(table.view(GM).name_of, presence.seated)) or "nobody"
        with suppress(OSError):
            complain(f"Seated: {names}; {counted(presence.watching, 'screen')} watching.")

    server.on_presence = tell
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        server.wait()
        return 1  # it only ends by itself on an error, which its thread has reported
    server.stop()
    return 0


def join_table(invitation: str, file: Path | None) -> int:
    table = RemoteTable(Invitation.read(invitation), file)
    need_terminal()
    with closing(table.open()):
        return launch(table)


def join(arguments: Namespace) -> int:
    return join_table(arguments.invitation, arguments.file)
