"""The GM builds and edits a battlefield, keeps its layout, or brings in another."""

from collections.abc import Sequence

from attrs import frozen

from fallen_tui.commands.arguments import Pick
from fallen_tui.model.errors import Refusal
from fallen_tui.model.space import MARGIN
from fallen_tui.model.zones import Line, Link
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.t13.board import BoardField
from fallen_tui.rules.t13.cells import CellField
from fallen_tui.rules.t13.drawn import DrawnField
from fallen_tui.rules.t13.nodes import NodeField, PsychosocialField
from fallen_tui.rules.t13.space import SpaceField
from fallen_tui.rules.zones.chart import ChartField
from fallen_tui.rules.zones.rated import RatedField
from fallen_tui.rules.zones.skirmish import SkirmishField
from fallen_tui.ui.dialogs.editor import Editor
from fallen_tui.ui.field.moving import choose_place
from fallen_tui.ui.field.panel import FieldPanel
from fallen_tui.ui.field.t13 import pointing
from fallen_tui.ui.field.tools import Tool
from fallen_tui.ui.prompter import Prompter

_RATINGS = ["terrain", "terrain_is", "resources", "resources_is", "threat", "threat_is"]


@frozen
class MapBuilder:
    controller: Prompter
    board: ChartField

    def tools(self) -> list[Tool]:
        found = [Tool("z", "New zone", self.add)]
        if self.board.chart.zones:
            found += [
                Tool("e", "Edit zone", self.edit),
                Tool("x", "Delete zone", self.delete),
                Tool("l", "Link", self.link),
                Tool("u", "Unlink", self.unlink),
            ]
        if isinstance(self.board, RatedField):
            return [*found, Tool("c", "Scale", lambda: self.controller.quick("scale"))]
        return [*found, Tool("c", "Line colours", self.line)]

    def _zone_fields(self) -> list[str]:
        cover = ["cover"] * isinstance(self.board, SkirmishField)
        return [*cover, "aspects", *_RATINGS * isinstance(self.board, RatedField)]

    async def _zone(self, question: str, among: Sequence[str] | None = None) -> str | None:
        zones = list(self.board.chart.zones) if among is None else among
        if not zones:
            raise Refusal("There is no such zone to choose.")
        return await choose_place(self.controller, question, zones)

    async def add(self) -> None:
        await self.controller.form("zone", only=" ".join(["name", *self._zone_fields()]))

    async def edit(self) -> None:
        if key := await self._zone("Edit:"):
            zone, fields = self.board.chart.zones[key], self._zone_fields()
            now = {name: getattr(zone, name) for name in fields}
            now |= {"aspects": ", ".join(zone.aspects), "rename": zone.name}
            await self.controller.form("zone", now, only=" ".join(now), name=zone.name)

    async def delete(self) -> None:
        if key := await self._zone("Delete:"):
            await self.controller.send("unzone", zone=key)

    async def link(self) -> None:
        chart, start = self.board.chart, await self._zone("Link from:")
        end = start and await self._zone("Link to:", [z for z in chart.zones if z != start])
        if not start or not end:
            return
        old = chart.link(start, end)
        link = old or Link(start=start, end=end)
        now: dict[str, str | int] = {"border": link.border or "", "border_is": link.border_is}
        if isinstance(self.board, NodeField):
            now = {"line": chart.colour(link.line)}
        if isinstance(self.board, PsychosocialField):
            now["path"] = link.path_from(start) if old else ""
            now["back"] = link.path_from(end) if link.back else ""
        await self.controller.form("link", now, only=" ".join(now), start=start, end=end)

    async def unlink(self) -> None:
        start = await self._zone("Unlink:")
        if start and (end := await self._zone("From:", list(self.board.chart.exits(start)))):
            await self.controller.send("unlink", start=start, end=end)

    async def line(self) -> None:
        chart = self.board.chart
        picks = [Pick(key, chart.colour(key), line) for key, line in chart.lines.items()]
        if pick := await self.controller.pick("Colours of line", picks, free="as a new colour"):
            line = pick.value or Line()
            now = {"metres": line.metres, "difficulty": line.difficulty}
            await self.controller.form("line", now, colour=pick.name)


@frozen
class SpaceBuilder:
    panel: FieldPanel
    board: SpaceField

    def tools(self) -> list[Tool]:
        board, found = self.board, [Tool("t", "Terrain", self.describe)]
        if isinstance(board, DrawnField):
            found.append(Tool("d", "Draw", lambda: self.draw(board)))
        if isinstance(board, BoardField):
            size = dict(zip(("columns", "rows"), board.size, strict=True))
            found.append(Tool("p", "Paint", lambda: pointing.paint(self.panel, board)))
            found.append(
                Tool("b", "Board size", lambda: self.panel.controller.form("squares", size))
            )
        if isinstance(board, CellField):
            found.append(Tool("e", "Entrance", lambda: self.entrance(board)))
        return found

    async def describe(self) -> None:
        space = self.board.space
        fields = ["terrain", "description", "ground", "depth", "swell"]
        if isinstance(self.board, PsychosocialField):
            fields = ["terrain", "description", "eidolon"]
        fields += ["scale"] * isinstance(self.board, DrawnField)
        now = {name: getattr(space, name) for name in fields}
        now |= {"ground": ", ".join(space.ground)} if "ground" in now else {}
        await self.panel.controller.form("space", now, only=" ".join(now))

    async def draw(self, board: DrawnField) -> None:
        controller = self.panel.controller

        async def save(text: str) -> None:
            await controller.send(
                "sketch", drawing="\n".join(MARGIN + row for row in text.split("\n"))
            )

        editor = Editor("Draw with any characters", "\n".join(board.drawing), save)
        editor.area.soft_wrap = False
        await controller.ask(editor)

    async def entrance(self, board: CellField) -> None:
        if place := await pointing.choose_cell(self.panel, board, "The way in"):
            await self.panel.controller.send("space", entrance=place)


async def build(panel: FieldPanel) -> None:
    """Stays open from one change to the next, with the map in view."""
    controller = panel.controller
    while True:
        board = battlefield(controller.view)
        tools = MapBuilder(controller, board).tools() if isinstance(board, ChartField) else []
        tools += SpaceBuilder(panel, board).tools() if isinstance(board, SpaceField) else []
        tools.append(Tool("s", "Save map", lambda: controller.form("save-map")))
        tools.append(Tool("o", "Open map", lambda: controller.quick("load-map")))
        by_key = {tool.key: tool for tool in tools}
        answer = await controller.key("Map:", {key: tool.label for key, tool in by_key.items()})
        if answer not in by_key:
            return
        await by_key[answer].use()
