"""Subcommands that open a screen."""

import sys
import tempfile
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from fallen_tui.cli.output import print_result
from fallen_tui.cli.seating import find_character, open_table
from fallen_tui.cli.start_up import started
from fallen_tui.commands.binding import pick_from
from fallen_tui.commands.command import command
from fallen_tui.commands.subjects import PLAYBOOK
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.storage import settings
from fallen_tui.table import Table
from fallen_tui.table.demo import demo_table

if TYPE_CHECKING:
    from fallen_tui.network.host import Host


def need_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("That opens a screen, so it needs a terminal. `fallen show` works without.")


def launch(
    table: Table, start: str, *names: str, demo: bool = False, host: "Host | None" = None
) -> int:
    need_terminal()
    from fallen_tui.ui.app import FallenApp
    from fallen_tui.ui.base_app import Preferences

    own, notes = settings.load()
    preferences = Preferences(
        own.theme, own.keys, notes, settings.remember_theme, settings.log_crash
    )
    app = FallenApp(table, start, names, demo=demo, preferences=preferences)
    app.host, app.after_start = host, started
    app.run()
    return app.return_code or 0


def home(arguments: Namespace) -> int:
    return launch(open_table(arguments, new=True), "home")


def demo(_: Namespace) -> int:

    with tempfile.TemporaryDirectory(prefix="fallen-demo-", ignore_cleanup_errors=True) as scratch:
        return launch(demo_table(Path(scratch)), "home", demo=True)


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
    if not (arguments.host or arguments.lan or arguments.address or arguments.port is not None):
        return launch(table, "gm")
    from fallen_tui.cli.network import host_for

    need_terminal()
    host = host_for(table, arguments)
    host.start()
    return launch(table, "gm", host=host)


def watch(arguments: Namespace) -> int:
    if arguments.invitation:
        from fallen_tui.cli.network import sit_down

        return sit_down(arguments.invitation, None)
    return launch(open_table(arguments), "watch")
