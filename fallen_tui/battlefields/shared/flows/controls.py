"""A battlefield's own tools, which differ with the seat, and measuring."""

from collections.abc import Iterable

from fallen_tui.battlefields.controls import Controls, Tool, by_key, pick_tool
from fallen_tui.battlefields.shared.flows.building import build
from fallen_tui.battlefields.shared.rules.open_field import OpenField
from fallen_tui.engine.asking import menu, quickly
from fallen_tui.engine.steps import BACK, Asking, Flow
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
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

    def tools(self) -> list[Tool]:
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
        tools = [
            Tool("m", "Measure", "how far off someone is, and how hard to hit", self.measure),
            *self.tools(),
        ]
        tools.append(
            Tool(
                "z",
                "Edit the map",
                "change the places, or keep them for later",
                lambda: build(self.view),
                gm=True,
            )
        )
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
