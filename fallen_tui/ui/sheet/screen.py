"""The sheet screen: one or two characters, and the keys that work from any of its panels."""

from collections.abc import Sequence

from attrs import astuple
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.commands.command import Command, Result
from fallen_tui.flows import hurting
from fallen_tui.model.errors import Refusal
from fallen_tui.model.terms import Damage, Trait
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.ui import rolling
from fallen_tui.ui.controller import task
from fallen_tui.ui.field.moving import step
from fallen_tui.ui.keys import Key
from fallen_tui.ui.placing import Plan
from fallen_tui.ui.sheet import status
from fallen_tui.ui.sheet.downtime import downtime
from fallen_tui.ui.sheet.keys import KEYS
from fallen_tui.ui.sheet.layout import SheetPanels
from fallen_tui.ui.sheet.moves import pick_roll
from fallen_tui.ui.sheet.panel import sitter
from fallen_tui.ui.table_screen import BACK, TableScreen
from fallen_tui.ui.widgets.bars import StatusLine


class SheetScreen(TableScreen):
    ABOUT = (
        "Every action is saved at once. An underlined letter opens its panel, and 1 to 6 roll a "
        "trait. What is marked house or † is not from the rulebook."
    )
    LINKS = {r"Loyalty \S+": "unmask", "merge needed": "answer"}
    BINDINGS = [*KEYS]

    def __init__(self, characters: Sequence[str]) -> None:
        super().__init__(characters[0])
        self._kept = list(dict.fromkeys(characters))
        self.parts = SheetPanels(StatusLine(self._status, status.LINKS))

    def panels(self) -> Sequence[Widget]:
        return astuple(self.parts, recurse=False)

    def plan(self, area: Region) -> Plan:
        return self.parts.plan(self, self.view, area)

    def context(self) -> dict[str, str]:
        return {"who": self.seat}

    def terms(self) -> list[str]:
        return [tag.name for tag in sitter(self.view).tags]

    def title_parts(self) -> tuple[Content, Content]:
        room = self.app.size.width - len(BACK + self.controller.table.status)
        left, right = status.title(self.view, room, unmasked=self.parts.story.unmasked)
        return left, self.trouble() or right

    def _status(self) -> tuple[Content, Content]:
        return status.status(self.view, sitter(self.view), self.parts.status.planned[0])

    def bar_keys(self) -> list[Key]:
        moving = bool(battlefield(self.view).places())
        idle = {"downtime"} if self.view.encounter else set()
        idle |= set() if moving else {"closer", "away"}
        return [key for key in super().bar_keys() if key.binding.id not in idle]

    async def after(self, order: Command, result: Result) -> None:
        await super().after(order, result)
        if order.verb in ("roll", "choose", "keep", "reroll", "sent"):
            await rolling.answer(self.controller, self.seat, everything=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "tools" or self.parts.field.has_tools()

    def action_tools(self) -> None:
        self.bring(self.parts.field)
        self.parts.field.action_tools()

    def action_status(self) -> None:
        if status.waiting(sitter(self.view), 1):
            self.action_answer()
        elif status.yet_to_meet(self.view, sitter(self.view)):
            self.parts.party.action_steps()
        else:
            self.bring(self.parts.conditions)

    @task
    async def action_damage(self, kind: str) -> None:
        await self.controller.run(hurting.damage, sitter(self.view), Damage(kind))

    @task
    async def action_heal(self) -> None:
        track = self.parts.track
        await self.controller.run(
            hurting.heal, sitter(self.view), track.wound_number() if track.has_focus else None
        )

    @task
    async def action_trait(self, trait: str) -> None:
        await rolling.roll(self.controller, self.seat, Trait(trait))

    @task
    async def action_roll(self) -> None:
        await pick_roll(self.controller, sitter(self.view))

    @task
    async def action_tag(self) -> None:
        known = set(sitter(self.view).prompts)
        await self.controller.run(hurting.tag, sitter(self.view))
        await rolling.answer(self.controller, self.seat, known=known)

    @task
    async def action_forward(self) -> None:
        values = {"1": "+1", "2": "+2", "-": "-1"}
        answer = await self.controller.key("Forward:", values | {"enter": "more"})
        if answer in values:
            await self.controller.send("forward", who=self.seat, value=values[answer])
        elif answer == "enter":
            await self.controller.form("forward", {"who": self.seat})

    @task
    async def action_advance(self, closer: bool) -> None:
        await step(self.controller, self.seat, closer=closer)

    def action_answer(self) -> None:
        if not self.controller.app.ask_about_merge():
            self._answer()

    @task
    async def _answer(self) -> None:
        if not status.waiting(sitter(self.view), 1):
            raise Refusal("Nothing is waiting for an answer.")
        await rolling.answer(self.controller, self.seat)

    @task
    async def action_downtime(self) -> None:

        await downtime(self.controller)

    def action_unmask(self) -> None:
        story = self.parts.story
        story.unmasked = not story.unmasked
        story.rebuild()
        self.title_bar.redraw()
        if story.unmasked:
            self.bring(story)
            story.select("mask:loyalty")

    @task
    async def action_switch(self) -> None:
        team = self.view.game.characters
        self._kept = [kept for kept in self._kept if kept in team or kept == self.seat]
        if len(self._kept) < 2:
            others = [
                (one.name, one.id)
                for one in team.values()
                if one.id != self.seat and self.controller.table.admits(one.id)
            ]
            if not others:
                raise Refusal("There is no other character for you to play here.")
            if (other := await self.controller.menu("Your second character", others)) is None:
                return
            self._kept.append(other)
        self.seat = self._kept[(self._kept.index(self.seat) + 1) % len(self._kept)]
        self.parts.story.unmasked = False
        self.show_view()
