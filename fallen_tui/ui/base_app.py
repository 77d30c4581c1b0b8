"""What screens and widgets may ask of the app. `app.py` carries it out."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from attrs import Factory, define

from fallen_tui.table import Table
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.ui.crash_guard import CrashGuard
from fallen_tui.ui.keyboard import Keyboard

if TYPE_CHECKING:
    from fallen_tui.network.client.table import RemoteTable
    from fallen_tui.network.server.browsers import MakeSite
    from fallen_tui.network.server.server import Server
    from fallen_tui.ui.guide.lessons import Guide


@define
class Preferences:
    theme: str = "dark"
    keys: dict[str, str] = Factory(dict)
    notes: list[str] = Factory(list)  # what was wrong with the user's file
    remember_theme: Callable[[str], None] | None = None
    log_crash: Callable[[str], str] | None = None  # returns where the report went
    remember_table: Callable[[Table], bool] | None = None  # False while it has no folder yet


class BaseApp(CrashGuard, inherit_bindings=False):
    preferences: Preferences
    keyboard: Keyboard
    demo: bool
    typed_lines: list[str]
    host: "Server | None" = None  # while this process is hosting
    make_site: "MakeSite | None" = None  # with which a host serves browsers
    guide: "Guide | None" = None  # while the demo is leading a first fight

    @property
    def seat(self) -> str:
        raise NotImplementedError

    @property
    def shows_log(self) -> bool:
        raise NotImplementedError

    async def open(self, name: str, *details: str, replace: bool = False) -> None:
        raise NotImplementedError

    @property
    def shows_whole_line(self) -> bool:
        raise NotImplementedError

    async def go_to_the_fight(self) -> None:
        raise NotImplementedError

    async def go_home(self) -> None:
        raise NotImplementedError

    def show_view(self) -> None:
        raise NotImplementedError

    def show_overlay(self, overlay: Overlay) -> None:
        raise NotImplementedError

    def select_token(self, token: str) -> None:
        raise NotImplementedError

    def show_question(self) -> None:
        raise NotImplementedError

    async def join(self, table: "RemoteTable") -> None:
        raise NotImplementedError

    async def switch_table(self, table: Table) -> None:
        raise NotImplementedError

    async def change_link(self, seat: str) -> None:
        raise NotImplementedError

    async def go_on_as(self, seat: str) -> None:
        raise NotImplementedError

    def ask_about_merge(self) -> bool:
        raise NotImplementedError
