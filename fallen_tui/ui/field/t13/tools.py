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
        board, desk, found = self.board, self.panel.desk, []
        if isinstance(board, BoardField):
            found.append(Tool("p", "Pips", lambda: spend_pips(self.panel, board, self.who)))
        if isinstance(board, RingField):
            found.append(Tool("c", "Centre", lambda: desk.send("centre", who=self.who), gm=True))
        if board.encounter.field == "theatre":
            found.append(Tool("w", "Where", self.spot))
        if not isinstance(board, PsychosocialField):
            found.append(Tool("a", "Apart", self.apart, gm=True))
            found += [Tool("h", "Height", self.height), Tool("f", "Fire", self.fire)]
        return [
            *found,
            Tool("e", "Engage", self.engage),
            Tool("x", "Disengage", self.disengage),
            Tool("d", "Difficulty", lambda: self.report("Difficulty", desk.form("difficulty"))),
            Tool("s", "Stride", lambda: self.report("Stride", desk.form("stride"))),
            Tool("r", "Reach", lambda: self.report("Reach", desk.form("reach"))),
        ]

    async def spot(self) -> None:
        now = {"where": self.board.space.spots.get(self.who, "")}
        await self.panel.desk.form("spot", now, who=self.who)

    async def apart(self) -> None:
        if other := await self.choose("How far from:", others(self.board, self.who)):
            await self.panel.desk.form("apart", who=self.who, other=other)

    async def height(self) -> None:
        old = self.board.space.statures.get(self.who)
        now = {"metres": f"{old.height / 100:g}", "reach": f"{old.reach / 100:g}"} if old else {}
        await self.panel.desk.form("height", now, who=self.who)

    async def fire(self) -> None:
        if other := await self.choose("A shot at:", others(self.board, self.who)):
            await self.report(
                "The shot", self.panel.desk.form("measure", who=self.who, other=other)
            )

    async def engage(self) -> None:
        desk, who = self.panel.desk, self.who
        other = await self.choose("With whom?", (t for t in self.board.fighters() if t != who))
        levels = [(level.label, level) for level in Level]
        if other and (level := await desk.menu(f"{self.board.scene.name_of(who)} is", levels)):
            await desk.send("engage", who=who, other=other, level=level)

    async def disengage(self) -> None:
        desk, who = self.panel.desk, self.who
        pairs = {p.partner(who): p for p in self.board.space.engagements if p.touches({who})}
        if not pairs:
            raise Refusal(f"{self.board.scene.name_of(who)} is not engaged with anyone.")
        other = next(iter(pairs)) if len(pairs) == 1 else await self.choose("From whom?", pairs)
        if other:
            desk.tell(f"To break away, {breakaway(pairs[other])}.")
            await desk.form("disengage", who=who, other=other)
