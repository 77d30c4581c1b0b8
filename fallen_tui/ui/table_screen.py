"""What every main screen has: a seat, a title, a key bar and the common keys."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.asking import Branch
from fallen_tui.engine.command import Command, Result
from fallen_tui.model.game import GM, View
from fallen_tui.model.text import counted
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.spans import BAD, MUTED, PICKED, WARY
from fallen_tui.ui import reference
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import Key, key, key_for, keys_of, quiet
from fallen_tui.ui.panels.log import LogPanel
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.placing import PanelScreen, Plan, shortened
from fallen_tui.ui.problems import show_problems
from fallen_tui.ui.prompter import Prompter, prompter_of
from fallen_tui.ui.text import as_content, joined, link
from fallen_tui.ui.widgets.bars import GuideLine, KeyBar, TitleBar
from fallen_tui.ui.widgets.lines import tabs

SMALLEST = (40, 12)
BACK = "‹ "
_SHORTEST_TITLE = 16
_TYPING = 3  # lines of the command line, with its advice


class TableScreen(PanelScreen, inherit_bindings=False):
    ABOUT = ""  # the first lines of its help
    GUIDED = True
    BINDINGS = [
        key("u", "send('undo')", "Undo", "Take back your last action"),
        key("U", "send('redo')", "Redo", "Bring back what you undid", bar=False),
        key("colon", "line", "Command", "Type a command"),
        key("ctrl+p", "palette", "Palette", "Search every key and command", bar=False),
        key("i", "glossary", "Glossary", "Look up a tag; the cursor's come first", bar=False),
        key("l", "log", "Log", "Read and search the log, or mend one of its lines", bar=False),
        key("exclamation_mark", "problems", "Problems", "What is wrong with a file", bar=False),
        key("ctrl+t", "app.theme", "Theme", "Switch between dark and light", bar=False),
        key("Q", "home", "Home", "Leave this seat for the home screen", bar=False),
        key("escape", "menu", "Menu", "Close what is open, or else offer panels, help and Home"),
        key("question_mark", "help", "Help", "Every key of this screen"),
        key("q", "app.quit", "Quit", "Leave; everything is already saved"),
        quiet("tab", "app.focus_next"),
        quiet("shift+tab", "app.focus_previous"),
    ]

    def __init__(self, seat: str = GM) -> None:
        super().__init__()
        self.seat = seat
        self.bar = KeyBar(self.bar_keys)
        self.title_bar = TitleBar(self._title_parts)
        self.guide_line = GuideLine()
        self._told: set[str] = set()
        self._bar_height = 1  # as planned for
        self._line: Widget | None = None

    @property
    def controller(self) -> Prompter:
        return prompter_of(self)

    @property
    def view(self) -> View:
        return self.controller.table.view(self.seat)

    @property
    def keymap(self) -> dict[str, str]:
        return self.controller.app.preferences.keys

    @property
    def shows_log(self) -> bool:
        """Return whether it has room for a roll and its result."""
        least = 0 if self._typing else 1  # the command line is about to give its lines back
        return any(isinstance(w, LogPanel) and at.height > least for w, at in self.placed.items())

    @property
    def shows_whole_line(self) -> bool:
        """Return whether its log has room for all of the newest line."""
        logs = (one for one in self.placed if isinstance(one, LogPanel))
        return any(log.holds(line) for log in logs for line in self.view.log[-1:])

    @property
    def _typing(self) -> bool:
        return self._line is not None and self._line.display

    def plan(self, area: Region) -> Plan:
        raise NotImplementedError

    def title_parts(self) -> tuple[Content, Content]:
        raise NotImplementedError

    async def after(self, order: Command, result: Result) -> None:
        """Follow up a command that was typed, or sent from a form."""
        if VERBS.find(order.verb).asks:
            await self.controller.report(order.verb.capitalize(), result)

    def context(self) -> dict[str, str]:
        """Return arguments that a form can fill in from the selection."""
        return {}

    def show_overlay(self, overlay: Overlay) -> None:
        for panel in self.panels():
            if isinstance(panel, Panel):
                panel.show(overlay)

    def select_token(self, token: str) -> None:
        """Only the GM has a selection."""

    def own_keys(self) -> list[Key]:
        return keys_of(self, self.keymap)

    def bar_keys(self) -> list[Key]:
        """A narrow key bar drops the last ones first."""
        keys = [key for key in self.own_keys() if key.binding.show]
        return sorted(keys, key=lambda key: key.binding.id == "quit")

    def with_tabs(self, left: Content, right: Content) -> Content:
        """Return the title bar's right part, and then the tabs if there is room for them."""
        key = key_for("campaign", self, self.keymap)
        both = joined([right, tabs(self.seat, key=key)], "   ")
        taken = len(BACK + self.controller.table.status) + left.cell_length + 6
        taken += self.waiting_for_the_gm().cell_length
        return both if taken + both.cell_length <= self.app.size.width else right

    def waiting_for_the_gm(self) -> Content:
        owed = len(self.view.game.campaign.owed) if self.seat == GM else 0
        key = key_for("gm-move", self, self.keymap)
        text = f" {key and key + ': '}{counted(owed, 'Move')} owed " if owed else ""
        return link((text, PICKED), "gm_move")

    def _title_parts(self) -> tuple[Content, Content]:
        """What waits is never cut short: the title gives way to it, and then what follows it."""
        left, right = self.title_parts()
        status, waiting = (
            link((self.controller.table.status, MUTED), "merge"),
            self.waiting_for_the_gm(),
        )
        back = BACK if self.check_action("home", ()) else ""
        left, right = (
            as_content(link((back, MUTED), "home"), left),
            joined([waiting, status, right]),
        )
        if waiting:
            room = self.app.size.width - 4
            least = min(_SHORTEST_TITLE, room - waiting.cell_length)
            left = left.truncate(max(1, least, room - right.cell_length), ellipsis=True)
        return left, right

    def compose(self) -> ComposeResult:
        for widget in (self.title_bar, self.guide_line, *self.panels()):
            widget.display = False
            yield widget.add_class("placed", update=False)
        yield self.bar

    def show_view(self) -> None:
        width, height = (max(*pair) for pair in zip(self.app.size, SMALLEST, strict=True))
        self.bar.redraw()
        self._bar_height = self.bar.height
        below = _TYPING if self._typing else self._bar_height
        guiding = self.guide_line.update(self.view, width - 2) if self.GUIDED else 0
        usual, bottom = (max(SMALLEST[1] - 1, height - guiding - lines) for lines in (1, below))
        plan = self.plan(Region(0, 1, width, usual - 1))
        # With no log to keep in sight, a battlefield is better left whole.
        if guiding or any(at.area and isinstance(own[0], LogPanel) for at, own in plan):
            plan = shortened(plan, bottom) or self.plan(Region(0, 1, width, bottom - 1))
        plan.append((Region(0, bottom, width, guiding), [self.guide_line]))
        self.follow([(Region(0, 0, width, 1), [self.title_bar]), *plan])
        self.guide_line.redraw()
        self._tell_problems()

    def show_question(self) -> None:
        """A question of several lines pushes the log up."""
        if self.bar.stale:
            self.bar.redraw()
        if self.bar.height != self._bar_height:
            self.show_view()

    def _tell_problems(self) -> None:
        broken = {str(one) for one in self.view.problems if one.fatal or one.copy_of}
        if fresh := sorted(broken - self._told):
            self.controller.tell("\n".join(fresh[:3]), "error")
        self._told = broken

    def trouble(self) -> Content:
        """Return a standing notice for the title bar, while any file has a problem."""
        problems = self.view.problems
        broken = [problem.file for problem in problems if problem.fatal]
        if broken:
            others = f" and {len(broken) - 1} more" if len(broken) > 1 else ""
            return link((f" ! {broken[0]}{others} cannot be read ", f"reverse {BAD}"), "problems")
        if copies := [problem.copy_of for problem in problems if problem.copy_of]:
            return link((f" ! {copies[0]} has a conflict copy ", f"reverse {WARY}"), "problems")
        return link((f"! check {problems[0].file}", WARY) if problems else "", "problems")

    @task
    async def action_send(self, verb: str, whose: str | None = None) -> None:
        await self.controller.send(verb, whose=whose)

    @task
    async def action_line(self) -> None:
        # It brings Textual's inputs, which start-up does not need.
        from fallen_tui.ui.widgets.command_line import CommandLine

        if not self.query(CommandLine):
            self._line = CommandLine(self.after)
            await self.mount(self._line)
        self.query_one(CommandLine).open()

    @task
    async def action_palette(self) -> None:
        keys = [*(keys_of(self.focused, self.keymap) if self.focused else []), *self.own_keys()]
        if sent := await reference.palette(self.controller, keys, self.context()):
            await (self._use(sent) if isinstance(sent, Key) else self.after(*sent))

    async def _use(self, chosen: Key) -> None:
        if isinstance(chosen.node, Panel):
            self.bring(chosen.node)
        await self.app.run_action(chosen.binding.action, chosen.node)

    def _usable_panels(self) -> list[Panel]:
        return [panel for panel in self.panels() if isinstance(panel, Panel) and panel.can_focus]

    @task
    async def action_menu(self) -> None:
        chosen = await reference.choose(self.controller, self.own_keys(), self._usable_panels())
        if isinstance(chosen, Key):
            await self._use(chosen)
        elif chosen:
            self.bring(chosen)

    @task
    async def action_panels(self) -> None:
        panels = self._usable_panels()
        if chosen := await reference.choose_panel(self.controller, self.own_keys(), panels):
            self.bring(chosen)

    def step_along(self, panels: Sequence[Panel], by: int) -> None:
        """Go to the next of these panels, as ← and → do."""
        at = next((n for n, panel in enumerate(panels) if panel is self.focused), 0)
        self.bring(beside := panels[(at + by) % len(panels)])
        beside.reached(by_arrow=True)

    def action_page(self, title: str) -> None:
        super().action_page(title)
        if isinstance(self.focused, Panel):
            self.focused.reached(by_arrow=False)

    def around_actions(self) -> tuple[list[Branch], list[Branch]]:
        """Return what goes before and after the battlefield's own list of actions."""
        return [], [("Go to another panel…", self.controller.screen_action("panels"))]

    @task
    async def action_help(self) -> None:
        panels = sorted(self._usable_panels(), key=lambda panel: panel is not self.focused)
        groups = reference.key_groups(self.own_keys(), panels, self.keymap)
        typed = bool(self.check_action("line", ()))
        if chosen := await reference.show_help(self.controller, self.ABOUT, groups, typed=typed):
            await self._use(chosen)

    @task
    async def action_glossary(self) -> None:
        row = self.focused.selected if isinstance(self.focused, Panel) else None
        await reference.glossary(self.controller, [*(row.terms if row else ()), *self.terms()])

    def terms(self) -> list[str]:
        """Return tags on show outside the cursor's row."""
        return []

    @task
    async def action_log(self) -> None:
        from fallen_tui.ui.dialogs.log import LogDialog

        controller, seat = self.controller, self.seat
        lines = await controller.whole_log(seat)
        mends = VERBS.find("take-back").open_to(seat)
        if line := await controller.ask(LogDialog(lines, mends=mends)):
            from fallen_tui.play.flows.mending import mend

            await controller.run(mend, line.id)

    @task
    async def action_campaign(self, topic: str = "") -> None:
        await self.controller.app.open("campaign", self.seat, topic)

    @task
    async def action_gm_move(self) -> None:
        """It is made from the fight, where its foes and the battlefield can be seen."""
        app = self.controller.app
        await app.go_to_the_fight()
        # A dialog answers to whichever screen opened it, and this one may have closed.
        app.screen.call_later(app.screen.run_action, "flow('gm_move')")

    def action_merge(self) -> None:
        self.controller.app.ask_about_merge()

    @task
    async def action_problems(self) -> None:
        await show_problems(self.controller)

    @task
    async def action_home(self) -> None:
        await self.controller.app.go_home()
