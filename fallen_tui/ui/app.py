"""The Textual app: it holds the table, the keyboard and the stack of screens."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from textual import events
from textual.filter import LineFilter

from fallen_tui.engine.steps import SEAT, Unready
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER
from fallen_tui.table import Table
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.ui import no_colour
from fallen_tui.ui.base_app import BaseApp, Preferences
from fallen_tui.ui.controller import task
from fallen_tui.ui.keyboard import Keyboard
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.theme import THEMES

if TYPE_CHECKING:
    from fallen_tui.network.client.table import RemoteTable
    from fallen_tui.ui.joining import RemoteSeat


class FallenApp(BaseApp, inherit_bindings=False):
    CSS_PATH = "fallen.tcss"
    TITLE = "Fallen Cities"
    ENABLE_COMMAND_PALETTE = False  # ours is a Picker, like every other list
    ALLOW_SELECT = False
    BINDINGS = [quiet("ctrl+q", "quit", priority=True), quiet("ctrl+c", "quit")]

    def __init__(
        self,
        table: Table,
        start: str = "home",
        names: Sequence[str] = (),
        *,
        demo: bool = False,
        preferences: Preferences | None = None,
    ) -> None:
        super().__init__()
        self.controller = Prompter(self, table)
        self.keyboard = Keyboard(self, self.controller.tasks, self.controller.press)
        self.preferences = preferences or Preferences()
        self.demo, self.log_crash = demo, self.preferences.log_crash
        self.after_start: Callable[[], None] = lambda: None
        self.typed_lines: list[str] = []
        self._remote: RemoteSeat | None = None
        self._as_player = False  # whether the last seat taken was one without the GM's secrets
        self._first_table, self._start = table, (start, *names)
        self._remembered = demo  # The demo's table is gone by next time.
        self.animation_level = "none"
        for theme in THEMES.values():
            self.register_theme(theme)
        wanted = no_colour.THEME if self.no_color else self.preferences.theme
        self.theme = wanted if wanted in THEMES else "dark"

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Textual's own are for ANSI colours, which nothing here has, and for greys."""
        return [no_colour.FILTER] if self.no_color else []

    async def on_mount(self) -> None:
        if self.preferences.keys:
            self.set_keymap(self.preferences.keys)
        if self.controller.table.status:  # only a joined table has one
            await self.join(cast("RemoteTable", self.controller.table))
        else:
            await self.open(*self._start)
        self.run_worker(self.keyboard.feed())
        self.controller.worker.watch(lambda: self.call_later(self.show_view))
        if self.preferences.notes:
            self.controller.tell("\n".join(self.preferences.notes), "warning")
        if self.host and self.main:
            await self.main.run_action("hosting")
        if self.demo and self.main:
            await self.main.run_action("open_guide")
        self.set_interval(1, self._show_network_state)
        self.set_interval(1, self._remember_table)
        self.set_timer(0.25, self.after_start)

    def on_unmount(self) -> None:
        self.controller.close()
        self._remember_table()
        if self.host:
            self.host.stop()
        if self._remote:
            self._remote.table.close()

    def _remember_table(self) -> None:
        """A new table has no folder until its first save, and a closed window gives no warning."""
        if not self._remembered and self.preferences.remember_table:
            self._remembered = self.preferences.remember_table(self._first_table)

    async def switch_table(self, table: Table) -> None:
        """Leave this table for the home screen of another."""
        self._remember_table()
        if server := self.host:
            self.host = None
            await asyncio.to_thread(server.stop)
        while len(self.screen_stack) > 2:
            await self.pop_screen()
        self.controller.move_to(table)
        self._first_table, self._remembered = table, False
        self.demo, self.guide, self.typed_lines = False, None, []
        self._remember_table()
        await self.open("home", replace=True)

    async def join(self, table: "RemoteTable") -> None:
        from fallen_tui.ui.joining import RemoteSeat

        self.controller.table, self._remote = table, RemoteSeat(self.controller, table)
        if table.seat == WATCHER:
            await self.open("watch" if table.only_watches else "new")
        else:
            await self.open("sheet", table.seat)

    async def change_link(self, seat: str) -> None:
        """At a joined table each character has a file and a link of its own."""
        if self._remote is None or (old := self._remote.table).seat == seat:
            return
        from fallen_tui.ui.joining import RemoteSeat

        table = await asyncio.to_thread(old.beside, seat)
        self._first_table = table if self._first_table is old else self._first_table
        self.controller.table, self._remote = table, RemoteSeat(self.controller, table)
        await asyncio.to_thread(old.close)

    async def go_on_as(self, seat: str) -> None:
        """Turn the player's open sheet into this character's."""
        from fallen_tui.ui.sheet.screen import SheetScreen

        sheets = [screen for screen in self.screen_stack if isinstance(screen, SheetScreen)]
        while sheets and self.screen is not sheets[-1]:
            await self.pop_screen()
        await (sheets[-1].sit(seat) if sheets else self.open("sheet", seat))

    def ask_about_merge(self) -> bool:
        return self._remote is not None and self._remote.ask_again()

    def _show_network_state(self) -> None:
        """The network has some news that comes with no change to the view."""
        if not self.is_running:
            return  # The timer outlives the screens when they are taken down.
        if self._remote:
            self._remote.show_notices()
        if (host := self.host) and self.main:
            if not host.running:
                self.host = None
                self.controller.tell(
                    f"{host.fault} Nothing is lost. Host the table again.", "error"
                )
            self.main.title_bar.redraw()

    async def on_event(self, event: events.Event) -> None:
        if not self.keyboard.holds(event):
            await super().on_event(event)

    async def open(self, name: str, *details: str, replace: bool = False) -> None:
        """Each screen is imported when it is first wanted."""
        if name == "gm" and self._as_player and not await self._may_see_secrets():
            return
        if name in ("gm", "sheet", "watch"):
            self._as_player = name != "gm"
        screen: TableScreen
        match name:
            case "sheet":
                from fallen_tui.ui.sheet.screen import SheetScreen

                screen = SheetScreen(details)
            case "gm":
                from fallen_tui.ui.dashboard.screen import Dashboard

                screen = Dashboard()
            case "watch":
                from fallen_tui.ui.dashboard.watch import WatchScreen

                screen = WatchScreen()
            case "campaign":
                from fallen_tui.ui.campaign.screen import CampaignScreen

                screen = CampaignScreen(*details)
            case "new":
                from fallen_tui.ui.creation.screen import CreationScreen

                screen = CreationScreen(*details)
            case _:
                from fallen_tui.ui.home.screen import Home

                screen = Home(*details)
        await (self.switch_screen(screen) if replace else self.push_screen(screen))

    async def _may_see_secrets(self) -> bool | None:
        return await self.controller.menu(
            "Take the GM's seat?",
            [("No, I am a player", False), ("Yes, open the GM's dashboard", True)],
            "The dashboard shows hidden foes, the GM's notes and other secrets.",
        )

    def on_descendant_focus(self) -> None:
        self.controller.toasts.keep_clear()

    async def go_home(self) -> None:
        if remote := self._remote:
            if remote.table is self._first_table:
                raise Unready("This window belongs to the hosted table.", "Quit", "leave it")
            if not await self.controller.menu("Leave the hosted table?", [("Leave", True)]):
                return
            await asyncio.to_thread(remote.table.close)
            self.controller.table, self._remote = self._first_table, None
        if len(self.screen_stack) > 2:
            await self.pop_screen()
            self.show_view()
        else:
            await self.open("home", replace=True)

    async def go_to_the_fight(self) -> None:
        """Every other screen of the GM's lies over the dashboard."""
        while getattr(self.screen_stack[-2], "seat", "") == GM:
            await self.pop_screen()
        self.show_view()

    @property
    def main(self) -> TableScreen | None:
        return next((s for s in reversed(self.screen_stack) if isinstance(s, TableScreen)), None)

    @property
    def seat(self) -> str:
        return self.main.seat if self.main else GM

    @property
    def shows_log(self) -> bool:
        return self.main is not None and self.main.shows_log

    @property
    def shows_whole_line(self) -> bool:
        return self.main is not None and self.main.shows_whole_line

    def show_view(self) -> None:
        # A change can come while the screens are being taken down.
        if self.is_running and self.main and self.main.is_mounted:
            self.main.show_view()
            if self.screen is not self.main and (update := getattr(self.screen, "show_view", None)):
                update()
            self._show_network_state()

    def show_overlay(self, overlay: Overlay) -> None:
        if self.main:
            self.main.show_overlay(overlay)

    def select_token(self, token: str) -> None:
        if token.startswith(SEAT):
            self.controller.start(self.go_on_as(token.removeprefix(SEAT)))
        elif self.main:
            self.main.select_token(token)

    def show_question(self) -> None:
        if self.is_running and self.main and self.main.is_mounted:
            self.main.show_question()

    @task
    async def action_theme(self) -> None:
        if self.no_color:
            raise Refusal("NO_COLOR is set, so the colours are your terminal's own.")
        self.theme = "light" if self.theme == "dark" else "dark"
        if self.preferences.remember_theme:
            self.preferences.remember_theme(self.theme)
