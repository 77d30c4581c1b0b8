"""Steps 1 to 6, back and forward without loss, beside a live preview."""

from collections.abc import Sequence
from dataclasses import replace
from random import random

from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.campaign.roster import creation
from fallen_tui.campaign.roster.draft import STEPS, Draft, Step
from fallen_tui.campaign.roster.words import still_to_place
from fallen_tui.model.game import GM, HOME
from fallen_tui.text.spans import CURSOR, GOOD, MUTED, PICKED, STRONG
from fallen_tui.ui.controller import task
from fallen_tui.ui.creation.page import StepPage
from fallen_tui.ui.creation.preview import Outcomes, Preview
from fallen_tui.ui.keys import Key, key, quiet
from fallen_tui.ui.placing import Plan
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.text import as_content, joined, link
from fallen_tui.ui.widgets.bars import StatusLine

_TALL = 34  # lines enough for a Move's outcomes below the list


class CreationScreen(TableScreen):
    ABOUT = (
        "Creating a Cleaner. Nothing is saved until the last step, and going back loses nothing."
    )
    BINDINGS = [
        key("enter", "next", "Next", "Pick what is at the cursor, and go on; at the end, create"),
        key("escape,pageup", "back", "Back", "The step before; from the first, home"),
        key("space", "change(0)", "Pick", "Pick what is at the cursor, and stay there"),
        key("ctrl+r", "surprise", "Surprise me", "A whole legal character, to create or change"),
        key("q", "quit", "Quit", "Leave; it asks first, as nothing is saved yet"),
        quiet("pagedown", "go(1)", priority=True),
        quiet("pageup", "go(-1)", priority=True),
        quiet("right,plus", "change(1)"),
        quiet("left,minus", "change(-1)"),
    ]

    def __init__(
        self, name: str = "", playbook: str = "", replaces: str = "", seat: str = HOME
    ) -> None:
        """A replacement is made from the seat that asked for it, over that seat's screen."""
        super().__init__(seat)
        self.draft = Draft(playbook=playbook, name=name, replaces=replaces)
        self.page = StepPage(self.draft, self._update, self._go_on)
        self.outcomes = Outcomes(self.page)
        self.preview, self.progress = Preview(self.draft), StatusLine(self._progress)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("send", "line", "palette", "log", "home", "problems")

    @property
    def shows_log(self) -> bool:
        """Its one command is reported by the sheet that opens next."""
        return True

    def panels(self) -> Sequence[Widget]:
        return self.progress, self.page, self.preview, self.outcomes

    def plan(self, area: Region) -> Plan:
        line, rest = area.split_horizontal(1)
        wide = rest.width >= 76
        aside = wide and rest.height < _TALL and self.draft.step == Step.MOVES
        cut = max(38, rest.width // 2 - 2) if aside else max(48, rest.width // 2)
        page, beside = rest.split_vertical(cut) if wide else (rest, Region())
        if self.page.with_outcomes == aside:
            self.page.with_outcomes = not aside
            self.page.read_out()
        panel = self.outcomes if aside and not self.page.at_the_end else self.preview
        return [(line, [self.progress]), (page, [self.page]), (beside, [panel])]

    def title_parts(self) -> tuple[Content, Content]:
        return as_content(("A NEW CLEANER", STRONG)), joined(
            still_to_place(self.draft.recruit(self.view))
        )

    def _progress(self) -> tuple[Content, Content]:
        names = []
        for number, name in enumerate(STEPS, 1):
            mark, role = ("✓", GOOD) if self.draft.complete(self.view, name) else (number, MUTED)
            label = f" {mark} {name} ", PICKED if name == self.draft.step else role
            names.append(link(label, f"open('{name}')"))
        return joined([*names], " "), link((" Surprise me ", f"{STRONG} {CURSOR}"), "surprise")

    def on_mount(self) -> None:
        self.call_later(self.page.open)

    def bar_keys(self) -> list[Key]:
        """While a text is being written, keys that are characters only go into it."""
        idle = {"pick", "help", "quit"} if self.page.form else {"pick"}
        return [self._as_now(key) for key in super().bar_keys() if key.binding.id not in idle]

    def _as_now(self, key: Key) -> Key:
        """Enter is labelled with what it would do at the cursor."""
        if key.binding.id != "next" or self.page.form or self.draft.step == Step.PLAYBOOK:
            return key
        onward = "Create the character" if self.draft.step == STEPS[-1] else "Next"
        label = onward if self.page.at_the_end else "Pick"
        return Key(key.name, replace(key.binding, description=label), key.node)

    def show_view(self) -> None:
        self.page.follow_the_table()
        super().show_view()

    def _update(self) -> None:
        self.preview.rebuild()
        self.outcomes.rebuild()
        self.show_view()
        for strip in (self.title_bar, self.progress):
            strip.redraw()

    def action_go(self, by: int) -> None:
        if by > 0 and self.draft.held_back(self.view):
            return
        self.draft.go(by)
        self.page.open()

    def action_open(self, step: str) -> None:
        self.draft.step = Step(step)
        self.page.open()

    def action_change(self, by: int) -> None:
        self.page.change(by)

    def action_surprise(self) -> None:
        self.draft.take(self.view, self.draft.surprise(self.view, str(random())))
        self.page.write_in()
        self.page.open()

    @task
    async def action_back(self) -> None:
        if self.draft.step != Step.PLAYBOOK:
            self.action_go(-1)
        elif await self._may_leave():
            await (self._close() if self.draft.replaces else self.controller.app.go_home())

    async def _close(self) -> None:
        app = self.controller.app
        await app.pop_screen()
        app.show_view()

    @task
    async def action_quit(self) -> None:
        if await self._may_leave():
            self.app.exit()

    async def _may_leave(self) -> bool:
        return not self.draft.begun or bool(await self.controller.menu(*creation.LEAVING))

    def on_input_submitted(self) -> None:
        if self.page.form and not self.page.form.go(1):
            self.action_go(1)

    def action_next(self) -> None:
        self.page.pick()

    def _go_on(self) -> None:
        if self.draft.step == STEPS[-1]:
            self._create()
        else:
            self.action_go(1)

    @task
    async def _create(self) -> None:
        made = None
        try:
            await self.controller.catch_up()
            made = await self.controller.run(creation.finish, self.draft)
        finally:
            if made is None and self.is_running:
                self.page.open()
        if made and self.seat == GM:
            await self._close()
        elif made and self.seat != HOME:
            await self.controller.app.go_on_as(made.facts["id"])
        elif made:
            await self.controller.app.open("sheet", made.facts["id"], replace=True)
