"""Starting the Textual app."""

import os
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from fallen_tui.cli.main import resume_garbage_collection
from fallen_tui.model.errors import Refusal
from fallen_tui.storage import settings
from fallen_tui.table import Table
from fallen_tui.table.local import LocalTable

if TYPE_CHECKING:
    from fallen_tui.network.server.browsers import Hosted, Site
    from fallen_tui.network.server.server import Server
    from fallen_tui.ui.base_app import Preferences
    from fallen_tui.ui.home.tables import Chosen


def has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def need_terminal() -> None:
    if not has_terminal():
        raise Refusal("That opens a screen, so it needs a terminal. `fallen show` works without.")


def wants_browsers(arguments: Namespace) -> bool:
    return bool(arguments.web or arguments.web_url or arguments.web_port is not None)


def make_site(hosted: "Hosted") -> "Site":
    from fallen_tui.web.site import WebSite

    return WebSite(hosted)


def remember_table(table: Table) -> bool:
    """Return False if it has no folder yet. A joined table never has, and is not remembered."""
    if not isinstance(table, LocalTable):
        return True
    if exists := os.path.lexists(table.folder.root):
        from fallen_tui.storage.opened import note

        note(table.folder.root)
    return exists


def _preferences() -> "Preferences":
    from fallen_tui.ui.base_app import Preferences

    own, notes = settings.load()
    return Preferences(
        own.theme, own.keys, notes, settings.remember_theme, settings.log_crash, remember_table
    )


def ask_for_a_table(usual: Table, start: str) -> "Chosen":
    """Quitting there ends the program, with nothing made."""
    from fallen_tui.ui.choosing import ChoosingApp

    app = ChoosingApp(usual, start, preferences=_preferences())
    app.run()
    if app.chosen is None:
        sys.exit(app.return_code or 0)
    return app.chosen


def launch(
    table: Table,
    start: str = "home",
    *names: str,
    demo: bool = False,
    server: "Server | None" = None,
    note: str = "",
) -> int:
    need_terminal()
    from fallen_tui.ui.app import FallenApp

    preferences = _preferences()
    preferences.notes += [note] if note else []
    app = FallenApp(table, start, names, demo=demo, preferences=preferences)
    app.host, app.after_start = server, resume_garbage_collection
    app.make_site = make_site
    app.run()
    return app.return_code or 0
