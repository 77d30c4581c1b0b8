"""The controls of a T13 action space."""

from attrs import frozen

from fallen_tui.model.errors import Refusal
from fallen_tui.model.space import Level
from fallen_tui.rules.t13.board import BoardField
from fallen_tui.rules.t13.engagement import breakaway
from fallen_tui.rules.t13.nodes import PsychosocialField
from fallen_tui.rules.t13.rings import RingField
from fallen_tui.rules.t13.space import SpaceField
from fallen_tui.ui.field.measuring import others
from fallen_tui.ui.field.t13.pointing import spend_pips
from fallen_tui.ui.field.tools import Bench, Tool


@frozen
class SpaceTools(Bench):
    board: SpaceField

    def tools(self) -> list[Tool]:
        board, controller, found = self.board, self.panel.controller, []
        if isinstance(board, BoardField):
            found.append(Tool("p", "Pips", lambda: spend_pips(self.panel, board, self.who)))
        if isinstance(board, RingField):
            found.append(
                Tool("c", "Centre", lambda: controller.send("centre", who=self.who), gm=True)
            )
        if board.encounter.field == "theatre":
            found.append(Tool("w", "Where", self.spot))
        if not isinstance(board, PsychosocialField):
            found.append(Tool("a", "Apart", self.apart, gm=True))
            found += [Tool("h", "Height", self.height), Tool("f", "Fire", self.fire)]
        return [
            *found,
            Tool("e", "Engage", self.engage),
            Tool("x", "Disengage", self.disengage),
            Tool(
                "d", "Difficulty", lambda: self.report("Difficulty", controller.form("difficulty"))
            ),
            Tool("s", "Stride", lambda: self.report("Stride", controller.form("stride"))),
            Tool("r", "Reach", lambda: self.report("Reach", controller.form("reach"))),
        ]

    async def spot(self) -> None:
        now = {"where": self.board.space.spots.get(self.who, "")}
        await self.panel.controller.form("spot", now, who=self.who)

    async def apart(self) -> None:
        if other := await self.choose("How far from:", others(self.board, self.who)):
            await self.panel.controller.form("apart", who=self.who, other=other)

    async def height(self) -> None:
        old = self.board.space.statures.get(self.who)
        now = {"metres": f"{old.height / 100:g}", "reach": f"{old.reach / 100:g}"} if old else {}
        await self.panel.controller.form("height", now, who=self.who)

    async def fire(self) -> None:
        if other := await self.choose("A shot at:", others(self.board, self.who)):
            await self.report(
                "The shot", self.panel.controller.form("measure", who=self.who, other=other)
            )

    async def engage(self) -> None:
        controller, who = self.panel.controller, self.who
        other = await self.choose("With whom?", (t for t in self.board.fighters() if t != who))
        levels = [(level.label, level) for level in Level]
        if other and (
            level := await controller.menu(f"{self.board.scene.name_of(who)} is", levels)
        ):
            await controller.send("engage", who=who, other=other, level=level)

    async def disengage(self) -> None:
        controller, who = self.panel.controller, self.who
        pairs = {p.partner(who): p for p in self.board.space.engagements if p.touches({who})}
        if not pairs:
            raise Refusal(f"{self.board.scene.name_of(who)} is not engaged with anyone.")
        other = next(iter(pairs)) if len(pairs) == 1 else await self.choose("From whom?", pairs)
        if other:
            controller.tell(f"To break away, {breakaway(pairs[other])}.")
            await controller.form("disengage", who=who, other=other)
