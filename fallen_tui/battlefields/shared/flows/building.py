"""The GM builds and edits a battlefield, keeps its layout, or brings in another."""

from collections.abc import Callable, Sequence

from attrs import evolve, frozen

from fallen_tui.battlefields.controls import Tool, choose_place, controls_for, pick_tool
from fallen_tui.battlefields.shared.rules.chart import ChartField
from fallen_tui.battlefields.shared.state import ZoneLink
from fallen_tui.battlefields.shared.verbs import layouts
from fallen_tui.engine.asking import finish, form, pick_rest, send
from fallen_tui.engine.command import Argument, Result
from fallen_tui.engine.steps import Asking, Flow
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View


def build(view: View, _: Result | None = None) -> Flow:
    """The map's tools stay open from one change to the next."""
    tools = [
        *controls_for(view).map_tools(),
        Tool("s", "Save map", "keep this layout for other encounters", lambda: form("save-map")),
        Tool(
            "o",
            "Open map",
            "use a layout that was kept",
            lambda: finish(view, layouts.load_map, pick_rest("load-map")),
        ),
    ]
    while tool := (yield from pick_tool("Map:", tools)):
        if change := (yield from tool.start()):
            return evolve(change, then=build)
    return None


@frozen
class ChartBuilder:
    board: ChartField
    zone_fields: Sequence[str]  # These are the options of `zone` that matter on this map.
    # Given the link, if there is one, and its two ends, this returns the options of `link`.
    link_fields: Callable[[ZoneLink | None, str, str], dict[str, Argument]]

    def tools(self) -> list[Tool]:
        new = Tool(
            "z",
            "New zone",
            "add a place",
            lambda: form("zone", only=" ".join(["name", *self.zone_fields])),
        )
        changes = [
            Tool("e", "Edit zone", "rename or describe a place", self.edit),
            Tool("x", "Delete zone", "take a place away", self.delete),
            Tool("l", "Link", "join two places, or change what lies between", self.link),
            Tool("u", "Unlink", "part two places", self.unlink),
        ]
        return [new, *changes] if self.board.chart.zones else [new]

    def _zone(self, question: str, among: Sequence[str] | None = None) -> Asking[str | None]:
        zones = list(self.board.chart.zones) if among is None else among
        if not zones:
            raise Refusal("There is no such zone to choose.")
        return choose_place(self.board, question, zones)

    def edit(self) -> Flow:
        if not (key := (yield from self._zone("Edit:"))):
            return None
        zone = self.board.chart.zones[key]
        only = " ".join([*self.zone_fields, "rename"])
        return form("zone", only=only, name=zone.name)

    def delete(self) -> Flow:
        key = yield from self._zone("Delete:")
        return send("unzone", zone=key) if key else None

    def link(self) -> Flow:
        chart, start = self.board.chart, (yield from self._zone("Link from:"))
        end = start and (yield from self._zone("Link to:", [z for z in chart.zones if z != start]))
        if not start or not end:
            return None
        now = self.link_fields(chart.link(start, end), start, end)
        return form("link", now, only=" ".join(now), start=start, end=end)

    def unlink(self) -> Flow:
        start = yield from self._zone("Unlink:")
        end = start and (yield from self._zone("From:", list(self.board.chart.exits(start))))
        return send("unlink", start=start, end=end) if end else None
