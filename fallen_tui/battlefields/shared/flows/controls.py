"""The tools that every open battlefield has: measuring, and building its map."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from attrs import evolve, frozen

from fallen_tui.battlefields.controls import (
    Controls,
    Tool,
    by_key,
    choose_place,
    controls_for,
    pick_tool,
)
from fallen_tui.battlefields.shared.rules.chart import ChartField
from fallen_tui.battlefields.shared.rules.open_field import OpenField
from fallen_tui.battlefields.shared.state import ZoneLink
from fallen_tui.battlefields.shared.verbs import layouts
from fallen_tui.engine.asking import finish, form, menu, pick_rest, quickly, send
from fallen_tui.engine.command import Argument, Result
from fallen_tui.engine.steps import BACK, Asking, Flow, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, View
from fallen_tui.play.words.tokens import token_keys, tokens_of
from fallen_tui.text.drawing.tokens import Overlay

_CYCLE = {"up": -1, "left": -1, "down": 1, "right": 1, "tab": 1}


def next_target(targets: list[str], target: str, answer: str) -> str:
    """Return the target that an arrow key or a click picks."""
    if (clicked := answer.removeprefix("token:")) != answer and clicked in targets:
        return clicked
    return targets[(targets.index(target) + _CYCLE.get(answer, 0)) % len(targets)]


class OpenControls(Controls):
    board: OpenField

    def tools(self) -> Iterable[Tool]:
        """Return the tools that come between measuring and editing the map."""
        return []

    def reading(self, other: str, mode: int) -> tuple[str, str]:
        """Return a measurement in words, and its kind of attack if there are several."""
        return self.board.range(self.who, other).text, ""

    def ruled(self, other: str) -> list[str]:
        """Return the places to light up on the way there."""
        return []

    @property
    def who(self) -> str:
        if not self.selected:
            raise Refusal("Select a character or a foe first.")
        return self.selected

    def own_form(self, verb: str) -> Callable[[], Send]:
        return lambda: form(verb, who=self.who)

    def own_command(self, verb: str) -> Callable[[], Send]:
        return lambda: send(verb, who=self.who)

    def others(self) -> list[str]:
        """Return everyone else on the board, enemies first."""
        board, who = self.board, self.who
        gone = {foe.id for foe in board.encounter.foes.values() if foe.state == "gone"}
        everyone = (one.id for one in tokens_of(self.view, Overlay()) if one.id not in gone)
        found = [other for other in everyone if other != who and board.present(other)]
        if not found:
            raise Refusal("There is nobody else on the board.")
        return sorted(found, key=lambda other: not board.hostile(who, other))

    def choose(self, question: str, tokens: Iterable[str]) -> Asking[str | None]:
        """Ask for a token, by the letter or number on its badge or by a click."""
        name, key_of = self.view.name_of, token_keys(self.view)
        known = [token for token in tokens if token in key_of]
        if not known:
            raise Refusal("There is nobody to choose.")
        keys = {key_of[token]: token for token in known}
        if len(keys) < len(known) or any(len(key) > 1 for key in keys):
            return (yield from menu(question, [(name(token), token) for token in known]))
        answer = yield from by_key(question, {key: name(token) for key, token in keys.items()})
        clicked = answer.removeprefix("token:")
        return clicked if clicked != answer and clicked in known else keys.get(answer.lower())

    def usable(self) -> list[Tool]:
        edit = partial(build, self.view)
        tools = [
            Tool("m", "Measure", "how far off someone is, and how hard to hit", self.measure),
            *self.tools(),
            Tool("z", "Edit the map", "change the places, or keep them for later", edit, gm=True),
        ]
        return [tool for tool in tools if self.view.seat == GM or not tool.gm]

    def offer(self) -> Flow:
        named = self.selected and self.view.seat == GM
        lead = f"{self.view.name_of(self.selected)}:" if named else ""
        tool = yield from pick_tool(lead, self.usable())
        return (yield from tool.start()) if tool else None

    def measure(self, other: str = "") -> Flow:
        """Show the distance and Difficulty to another token, with the working."""
        who, name, targets, mode = self.who, self.view.name_of, self.others(), 0
        if not self.board.present(who):
            raise Refusal(f"{name(who)} is off the board.")
        other = other if other in targets else targets[0]
        while True:
            overlay = Overlay(selected=who, lit=[f"token:{other}", *self.ruled(other)])
            text, kind = self.reading(other, mode)
            hints = {"up down": "whom"} | ({"f": kind} if kind else {}) | {"enter": "done"}
            title = f"{name(who)} to {name(other)}: {text}"
            answer = yield from quickly(title, hints, overlay=overlay)
            if answer in ("enter", BACK) or answer.startswith("place:"):
                return None
            mode += 1 if answer == "f" else 0
            other = next_target(targets, other, answer)


def build(view: View, _: Result | None = None) -> Flow:
    """The map's tools stay open from one change to the next."""
    load = partial(finish, view, layouts.load_map, pick_rest("load-map"))
    tools = [
        *controls_for(view).map_tools(),
        Tool("s", "Save map", "keep this layout for other encounters", lambda: form("save-map")),
        Tool("o", "Open map", "use a layout that was kept", load),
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
        only = " ".join(["name", *self.zone_fields])
        new = Tool("z", "New zone", "add a place", lambda: form("zone", only=only))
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
