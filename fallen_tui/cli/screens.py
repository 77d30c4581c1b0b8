"""Subcommands that open a screen."""

import shutil
import tempfile
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from fallen_tui.cli.launch import (
    ask_for_a_table,
    has_terminal,
    launch,
    need_terminal,
    wants_browsers,
)
from fallen_tui.cli.output import print_result
from fallen_tui.cli.seating import find_character, lacks_a_table, open_table
from fallen_tui.engine.binding import pick_from
from fallen_tui.engine.command import command
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.play.subjects import PLAYBOOK
from fallen_tui.table.demo import demo_table

if TYPE_CHECKING:
    from fallen_tui.ui.home.tables import Chosen


def _offer_tables(arguments: Namespace, start: str, *names: str) -> "Chosen | None":
    """Where there is no table to open, ask which, and go on as if --table had named it."""
    if not (lacks_a_table(arguments, *names) and has_terminal()):
        return None
    chosen = ask_for_a_table(open_table(arguments, new=True), start)
    arguments.table, arguments.note = chosen.root, chosen.note
    return chosen


def home(arguments: Namespace) -> int:
    invitation = chosen.invitation if (chosen := _offer_tables(arguments, "home")) else ""
    return launch(open_table(arguments, new=True), "home", invitation, note=arguments.note)


def demo(_: Namespace) -> int:
    with tempfile.TemporaryDirectory(prefix="fallen-demo-", ignore_cleanup_errors=True) as scratch:
        status = launch(demo_table(Path(scratch)), demo=True)
        if (exports := Path(scratch, "exports")).is_dir():
            kept = shutil.move(exports, tempfile.mkdtemp(prefix="fallen-"))
            print(f"The demo's table is gone, but the files that you saved are in {kept}")
        return status


def new(arguments: Namespace) -> int:
    name, playbook = arguments.name, arguments.playbook
    if arguments.surprise or (name is not None and playbook):
        made = command("new", name=name, playbook=playbook, surprise=arguments.surprise)
        print_result(open_table(arguments, new=True).submit(made, GM))
        return 0
    _offer_tables(arguments, "new")
    table = open_table(arguments, new=True)
    chosen = pick_from(PLAYBOOK, playbook, table.view(GM), {}).id if playbook else ""
    return launch(table, "new", name or "", chosen, note=arguments.note)


def sheet(arguments: Namespace) -> int:
    chosen = _offer_tables(arguments, "sheet", *arguments.who)
    try:
        table = open_table(arguments, *arguments.who)
        team = [find_character(table, who).id for who in arguments.who]
    except Refusal as error:
        if chosen is None:
            raise
        # The home screen shows who is at the table that was just chosen.
        return launch(open_table(arguments), note=f"{error} {arguments.note}".strip())
    return launch(table, "sheet", *team, note=arguments.note)


def gm(arguments: Namespace) -> int:
    _offer_tables(arguments, "gm")
    table = open_table(arguments, new=True)
    hosts = arguments.host or arguments.lan or arguments.address or arguments.port is not None
    if not (hosts or wants_browsers(arguments)):
        return launch(table, "gm", note=arguments.note)
    from fallen_tui.cli.network import start_server

    need_terminal()
    return launch(table, "gm", server=start_server(table, arguments), note=arguments.note)


def watch(arguments: Namespace) -> int:
    if arguments.invitation:
        from fallen_tui.cli.network import join

        return join(arguments)
    _offer_tables(arguments, "watch")
    return launch(open_table(arguments), "watch", note=arguments.note)
