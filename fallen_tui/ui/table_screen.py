"""What every main screen has: a seat, a title, a key bar and the common keys."""

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region

from fallen_tui.catalogue import VERBS
from fallen_tui.commands.command import Command, Result
from fallen_tui.model.game import GM, View
from fallen_tui.ui.ahead import style_forms
from fallen_tui.ui.desk import Desk, desk_of, flow
from fallen_tui.ui.keys import Key, key, keys_of, quiet
from fallen_tui.ui.placing import PanelScreen, Plan
from fallen_tui.ui.text import ink, joined
from fallen_tui.ui.theme import BAD, MUTED, WARY
from fallen_tui.ui.widgets.bars import KeyBar, TitleBar
from fallen_tui.ui.widgets.log import LogPanel
from fallen_tui.ui.widgets.panel import Panel

SMALLEST = (40, 12)
BACK = "‹ "
_LINKS = {r"! \S+ .*": "problems", f"^{BACK}": "home"}


class TableScreen(PanelScreen, inherit_bindings=False):
    ABOUT = ""  # the first lines of its help
    LINKS: dict[str, str] = {}  # the action for a click on each pattern in the title bar
    BINDINGS = [
        key("u", "undo('undo')", "Undo", "Take back your last action"),
        key("U", "undo('redo')", "Redo", "Bring back what you undid", bar=False),
        key("colon", "line", "Command", "Type a command"),
        key("ctrl+p", "palette", "Palette", "Search every key and command", bar=False),
        key("i", "glossary", "Glossary", "Look up a tag; the cursor's come first", bar=False),
        key("l", "log", "Log", "Read, search and filter the log", bar=False),
        key("exclamation_mark", "problems", "Problems", "What is wrong with a file", bar=False),
        key("ctrl+t", "theme", "Theme", "Switch between dark and light", bar=False),
        key("escape", "home", "Home", "Go to the home screen"),
        key("question_mark", "help", "Help", "Every key of this screen"),
        key("q", "app.quit", "Quit", "Leave; everything is already saved"),
        quiet("tab", "app.focus_next"),
        quiet("shift+tab", "app.focus_previous"),
    ]

    def __init__(self, seat: str = GM) -> None:
        super().__init__()
        self.seat = seat
        self.bar = KeyBar(self.bar_keys)
        self.title_bar = TitleBar(self._title_parts, _LINKS | self.LINKS)
        self._told: set[str] = set()

    @property
    def desk(self) -> Desk:
        return desk_of(self)

    @property
    def view(self) -> View:
        return self.desk.table.view(self.seat)

    @property
    def keymap(self) -> dict[str, str]:
        return self.desk.app.preferences.keys

    @property
    def shows_log(self) -> bool:
        """Whether it has room for a roll and its result."""
        return any(isinstance(w, LogPanel) and area.height > 1 for w, area in self.placed.items())

    def plan(self, area: Region) -> Plan:
        raise NotImplementedError

    def title_parts(self) -> tuple[Content, Content]:
        raise NotImplementedError

    async def after(self, order: Command, result: Result) -> None:
        """Follow up a command that was typed, or sent from a form."""
        if VERBS.find(order.verb).asks:
            await self.desk.report(order.verb.capitalize(), result)

    def context(self) -> dict[str, str]:
        """Arguments that a form can fill in from the selection."""
        return {}

    def own_keys(self) -> list[Key]:
        return keys_of(self, self.keymap)

    def bar_keys(self) -> list[Key]:
        """A narrow key bar drops the last ones first."""
        keys = [key for key in self.own_keys() if key.binding.show]
        return sorted(keys, key=lambda key: key.binding.id == "quit")

    def _title_parts(self) -> tuple[Content, Content]:
        left, right = self.title_parts()
        link = self.desk.table.status
        back = BACK if self.check_action("home", ()) else ""
        return ink((back, MUTED), left), joined([link and (link, MUTED), right])

    def compose(self) -> ComposeResult:
        for widget in (self.title_bar, *self.panels()):
            widget.display = False
            yield widget.add_class("placed", update=False)
        yield self.bar

    def show_view(self) -> None:
        width, height = (max(*pair) for pair in zip(self.app.size, SMALLEST, strict=True))
        plan = [
            (Region(0, 0, width, 1), [self.title_bar]),
            *self.plan(Region(0, 1, width, height - 2)),
        ]
        self.follow(plan)
        self.bar.redraw()
        self._tell_problems()

    def _tell_problems(self) -> None:
        broken = {
            str(problem) for problem in self.view.problems if problem.fatal or problem.copy_of
        }
        if fresh := sorted(broken - self._told):
            self.desk.tell("\n".join(fresh[:3]), "error")
        self._told = broken

    def trouble(self) -> Content:
        """A standing notice for the title bar, while any file has a problem."""
        problems = self.view.problems
        broken = [problem.file for problem in problems if problem.fatal]
        if broken:
            others = f" and {len(broken) - 1} more" * (len(broken) > 1)
            return ink((f" ! {broken[0]}{others} cannot be read ", f"reverse {BAD}"))
        if copies := [problem.copy_of for problem in problems if problem.copy_of]:
            return ink((f" ! {copies[0]} has a conflict copy ", f"reverse {WARY}"))
        return ink((f"! check {problems[0].file}", WARY)) if problems else ink()

    @flow
    async def action_undo(self, verb: str) -> None:
        await self.desk.send(verb)

    @flow
    async def action_line(self) -> None:
        from fallen_tui.ui.widgets.command_line import CommandLine

        if not self.query(CommandLine):
            style_forms(self.app)
            await self.mount(CommandLine())
        self.query_one(CommandLine).open()

    @flow
    async def action_palette(self) -> None:
        from fallen_tui.ui.reference import palette

        await palette(self)

    @flow
    async def action_help(self) -> None:
        from fallen_tui.ui.reference import show_help

        await show_help(self)

    @flow
    async def action_glossary(self) -> None:
        from fallen_tui.ui.reference import glossary

        row = self.focused.selected if isinstance(self.focused, Panel) else None
        await glossary(self.desk, [*(row.terms if row else ()), *self.terms()])

    def terms(self) -> list[str]:
        """Tags on show outside the cursor's row."""
        return []

    @flow
    async def action_log(self) -> None:
        from fallen_tui.ui.dialogs.log import LogDialog

        desk, seat = self.desk, self.seat
        await desk.ask(LogDialog(await desk.call(lambda: desk.table.whole_log(seat))))

    @flow
    async def action_problems(self) -> None:
        from fallen_tui.ui.problems import show_problems

        await show_problems(self.desk)

    @flow
    async def action_theme(self) -> None:
        self.desk.app.switch_theme()

    @flow
    async def action_home(self) -> None:
        await self.desk.app.go_home()
