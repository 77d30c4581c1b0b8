"""Starting the Textual app."""

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from fallen_tui.cli.main import resume_garbage_collection
from fallen_tui.model.errors import Refusal
from fallen_tui.storage import settings
from fallen_tui.table import Table

if TYPE_CHECKING:
    from fallen_tui.network.server.browsers import Hosted, Site
    from fallen_tui.network.server.server import Server


def need_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("That opens a screen, so it needs a terminal. `fallen show` works without.")


def wants_browsers(arguments: Namespace) -> bool:
    return bool(arguments.web or arguments.web_url or arguments.web_port is not None)


def make_site(hosted: "Hosted") -> "Site":
    from fallen_tui.web.site import WebSite

    return WebSite(hosted)


def launch(
    table: Table,
    start: str = "home",
    *names: str,
    demo: bool = False,
    server: "Server | None" = None,
) -> int:
    need_terminal()
    from fallen_tui.ui.app import FallenApp
    from fallen_tui.ui.base_app import Preferences

    own, notes = settings.load()
    preferences = Preferences(
        own.theme, own.keys, notes, settings.remember_theme, settings.log_crash
    )
    app = FallenApp(table, start, names, demo=demo, preferences=preferences)
    app.host, app.after_start = server, resume_garbage_collection
    app.make_site = make_site
    app.run()
    return app.return_code or 0
