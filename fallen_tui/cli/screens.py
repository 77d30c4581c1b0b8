"""Subcommands that open a screen."""

import shutil
import tempfile
from argparse import Namespace
from pathlib import Path

from fallen_tui.cli.launch import launch, need_terminal, wants_browsers
from fallen_tui.cli.output import print_result
from fallen_tui.cli.seating import find_character, open_table
from fallen_tui.engine.binding import pick_from
from fallen_tui.engine.command import command
from fallen_tui.model.game import GM
from fallen_tui.play.subjects import PLAYBOOK
from fallen_tui.table.demo import demo_table


def home(arguments: Namespace) -> int:
    return launch(open_table(arguments, new=True))


def demo(_: Namespace) -> int:
    with tempfile.TemporaryDirectory(prefix="fallen-demo-", ignore_cleanup_errors=True) as scratch:
        status = launch(demo_table(Path(scratch)), demo=True)
        if (exports := Path(scratch, "exports")).is_dir():
            kept = shutil.move(exports, tempfile.mkdtemp(prefix="fallen-"))
            print(f"The demo's table is gone, but the files that you saved are in {kept}")
        return status


def new(arguments: Namespace) -> int:
    table, name, playbook = open_table(arguments, new=True), arguments.name, arguments.playbook
    if arguments.surprise or (name is not None and playbook):
        made = command("new", name=name, playbook=playbook, surprise=arguments.surprise)
        print_result(table.submit(made, GM))
        return 0
    chosen = pick_from(PLAYBOOK, playbook, table.view(GM), {}).id if playbook else ""
    return launch(table, "new", name or "", chosen)


def sheet(arguments: Namespace) -> int:
    table = open_table(arguments, *arguments.who)
    return launch(table, "sheet", *(find_character(table, who).id for who in arguments.who))


def gm(arguments: Namespace) -> int:
    table = open_table(arguments, new=True)
    hosts = arguments.host or arguments.lan or arguments.address or arguments.port is not None
    if not (hosts or wants_browsers(arguments)):
        return launch(table, "gm")
    from fallen_tui.cli.network import start_server

    need_terminal()
    return launch(table, "gm", server=start_server(table, arguments))


def watch(arguments: Namespace) -> int:
    if arguments.invitation:
        from fallen_tui.cli.network import join

        return join(arguments)
    return launch(open_table(arguments), "watch")
