"""The Textual app: it holds the table, the keyboard and the stack of screens."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from attrs import Factory, define
from rich.text import Text
from textual import events
from textual.app import App
from textual.theme import Theme
from textual.worker import Worker

from fallen_tui.model.errors import Refusal, crash_report
from fallen_tui.model.game import GM
from fallen_tui.table import Table
from fallen_tui.ui.ahead import load_ahead, style_forms
from fallen_tui.ui.desk import Desk
from fallen_tui.ui.keyboard import Keyboard
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.theme import THEMES

if TYPE_CHECKING:
    from fallen_tui.network.host import Host
    from fallen_tui.network.remote import RemoteTable
    from fallen_tui.ui.visit import Visit


@define
class Preferences:
    theme: str = "dark"
    keys: dict[str, str] = Factory(dict)
    notes: list[str] = Factory(list)  # what was wrong with the user's file
    remember_theme: Callable[[str], None] | None = None
    log_crash: Callable[[str], str] | None = None  # returns where the report went


class FallenApp(App[None], inherit_bindings=False):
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
        self._theme_chosen = False
        super().__init__()
        self._filters = []  # Textual's one is for ANSI colours, which nothing here has
        self.desk = Desk(self, table)
        self.keyboard = Keyboard(self, self.desk.flows, self.desk.catch)
        self.preferences = preferences or Preferences()
        self.demo = demo
        self.after_start: Callable[[], None] = lambda: None
        self.typed_lines: list[str] = []
        self.host: Host | None = None
        self._visit: Visit | None = None
        self._first_table, self._start = table, (start, *names)
        self.animation_level = "none"
        for theme in THEMES.values():
            self.register_theme(theme)
        wanted = self.preferences.theme
        if self.no_color:
            from fallen_tui.ui.no_colour import THEME, NoColour

            self._filters, wanted = [NoColour()], THEME  # in place of Textual's greys
        self._begin_in(THEMES.get(wanted, THEMES["dark"]))

    def _begin_in(self, theme: Theme) -> None:
        """Assigning `theme` would have every stylesheet parsed a second time."""
        self.set_reactive(App.theme, theme.name)
        self._theme_chosen = True
        self.stylesheet.set_variables(self.get_css_variables())
        self.update_classes({"-dark-mode": theme.dark, "-light-mode": not theme.dark}, update=False)

    def get_css_variables(self) -> dict[str, str]:
        """Textual asks for them before it can be told the theme, and they are slow to work out."""
        return super().get_css_variables() if self._theme_chosen else {}

    async def on_mount(self) -> None:
        if self.preferences.keys:
            self.set_keymap(self.preferences.keys)
        if self.desk.table.status:
            self.join(cast("RemoteTable", self.desk.table))
        await self.open(*self._start)
        self.call_later(self._paint_now)
        self.run_worker(self.keyboard.feed())
        self.desk.courier.watch(lambda: self.call_later(self.show_view))
        if self.preferences.notes:
            self.desk.tell("\n".join(self.preferences.notes), "warning")
        if self.host and self.main:
            await self.main.run_action("hosting")
        self.set_timer(0.25, self._limber_up)

    def _paint_now(self) -> None:
        """Textual drops the frames made while it starts, and then waits for its timer."""
        self.screen.refresh()
        self.screen._on_timer_update()

    def _limber_up(self) -> None:
        # A coroutine made now would never be awaited, should the user quit first.
        _: Worker[None] = self.run_worker(partial(load_ahead, self))
        self.set_interval(1, self._attend)
        self.after_start()

    def on_unmount(self) -> None:
        self.desk.close()
        if self.host:
            self.host.stop()
        if self._visit:
            self._visit.table.close()

    def join(self, table: "RemoteTable") -> None:
        from fallen_tui.ui.visit import Visit

        self.desk.table, self._visit = table, Visit(self, table)

    def ask_about_merge(self) -> bool:
        return self._visit is not None and self._visit.ask_again()

    def hosting_status(self) -> str:
        return f"hosting, {len(self.host.presence.seated)} seated" if self.host else ""

    def _attend(self) -> None:
        """The network's news that comes with no change to the view."""
        if self._visit:
            self._visit.attend()
        if self.host and self.main:
            self.main.title_bar.redraw()

    async def on_event(self, event: events.Event) -> None:
        if not self.keyboard.holds(event):
            await super().on_event(event)

    async def open(self, name: str, *details: str, replace: bool = False) -> None:
        """Each screen is imported when it is first wanted."""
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
            case "new":
                from fallen_tui.ui.creation.screen import CreationScreen

                style_forms(self)
                screen = CreationScreen(*details)
            case _:
                from fallen_tui.ui.home.screen import Home

                screen = Home()
        await (self.switch_screen(screen) if replace else self.push_screen(screen))

    async def go_home(self) -> None:
        if visit := self._visit:
            if visit.table is self._first_table:
                raise Refusal("This window belongs to the hosted table. Press q to leave it.")
            if not await self.desk.menu("Leave the hosted table?", [("Leave", True)]):
                return
            await asyncio.to_thread(visit.table.close)
            self.desk.table, self._visit = self._first_table, None
        if len(self.screen_stack) > 2:
            await self.pop_screen()
            self.show_view()
        else:
            await self.open("home", replace=True)

    @property
    def main(self) -> TableScreen | None:
        """The screen under any dialogs."""
        return next((s for s in reversed(self.screen_stack) if isinstance(s, TableScreen)), None)

    @property
    def seat(self) -> str:
        return self.main.seat if self.main else GM

    @property
    def shows_log(self) -> bool:
        return self.main is not None and self.main.shows_log

    def show_view(self) -> None:
        # News can come while the screens are being taken down.
        if self.is_running and self.main and self.main.is_mounted:
            self.main.show_view()
            if self.screen is not self.main and (update := getattr(self.screen, "show_view", None)):
                update()
            self._attend()

    def show_question(self) -> None:
        if self.main and self.main.bar.question is not self.desk.question:
            self.main.bar.redraw()

    def switch_theme(self) -> None:
        if self.no_color:
            raise Refusal("NO_COLOR is set, so the colours are your terminal's own.")
        self.theme = "light" if self.theme == "dark" else "dark"
        if self.preferences.remember_theme:
            self.preferences.remember_theme(self.theme)

    def crash(self, error: Exception) -> None:
        self._handle_exception(error)

    def _handle_exception(self, error: Exception) -> None:
        """Textual's own report prints local variables, which can hold Loyalty."""
        self._return_code = 1
        if self._exception is None:
            self._exception = error
            self._exception_event.set()
        cause = getattr(error, "error", error)  # a worker's failure wraps the real one
        log = self.preferences.log_crash
        where = log(crash_report(cause)) if log else ""
        news = f"fallen stopped on an internal error ({type(cause).__name__})."
        report = where and f" A report is in {where}."
        self.panic(Text(f"{news} Every finished action is saved.{report}"))
