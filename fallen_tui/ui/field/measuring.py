"""Two tokens selected at once: the distance and Difficulty between them, with the working."""

from fallen_tui.model.errors import Refusal
from fallen_tui.rules.open_field import OpenField
from fallen_tui.rules.t13.cells import CellField, cell_id, cell_of, line_between
from fallen_tui.rules.t13.engagement import level_of
from fallen_tui.rules.t13.firing import Firing
from fallen_tui.rules.t13.nodes import PsychosocialField
from fallen_tui.rules.t13.space import SpaceField
from fallen_tui.rules.zones.skirmish import ATTACKS, SkirmishField
from fallen_tui.ui.field.panel import FieldPanel
from fallen_tui.words.tokens import Overlay, tokens_of

_CYCLE = {"up": -1, "left": -1, "down": 1, "right": 1, "tab": 1}


def others(board: OpenField, token: str) -> list[str]:
    """Everyone else on the board, enemies first."""
    everyone = (one.id for one in tokens_of(board.scene, Overlay()) if one.flag != "gone")
    found = [other for other in everyone if other != token and board.present(other)]
    if not found:
        raise Refusal("There is nobody else on the board.")
    return sorted(found, key=lambda other: not board.hostile(token, other))


def next_target(targets: list[str], target: str, answer: str) -> str:
    """After an arrow key, or a click on a token."""
    if (clicked := answer.removeprefix("token:")) != answer and clicked in targets:
        return clicked
    return targets[(targets.index(target) + _CYCLE.get(answer, 0)) % len(targets)]


def _reading(board: OpenField, token: str, other: str, mode: int) -> tuple[str, str]:
    """The working, and the kind of attack or way of firing that it is for."""
    if isinstance(board, SkirmishField):
        attack = ATTACKS[mode % len(ATTACKS)]
        found = board.difficulty(token, other, attack)
        return f"{board.distance(token, other).upper()}, {found}", attack
    if not isinstance(board, SpaceField):
        return board.range(token, other).text, ""
    firing = [Firing.BRACED, Firing.PRONE, Firing.HIP][mode % len(Firing)]
    pair = board.engagement(token, other)
    level = f"; {level_of(pair, token).label}" if pair else ""
    text = board.measure(token, other, firing).text + level
    return text, "" if isinstance(board, PsychosocialField) else firing


def _ruled(board: OpenField, token: str, other: str) -> list[str]:
    start, end = board.position(token), board.position(other)
    if isinstance(board, CellField) and start and end:
        return [cell_id(cell) for cell in line_between(cell_of(start), cell_of(end))[:-1]]
    return []


async def measure(panel: FieldPanel, board: OpenField, token: str, other: str = "") -> None:
    name, targets, mode = board.scene.name_of, others(board, token), 0
    if not board.present(token):
        raise Refusal(f"{name(token)} is off the board.")
    other = other if other in targets else targets[0]
    with panel.planning():
        while True:
            panel.show(
                Overlay(selected=token, lit=[f"token:{other}", *_ruled(board, token, other)])
            )
            text, kind = _reading(board, token, other, mode)
            hints = {"up down": "whom"} | ({"f": kind} if kind else {})
            answer = await panel.controller.key(f"{name(token)} to {name(other)}: {text}", hints)
            if answer in ("enter", "escape") or answer.startswith("place:"):
                return
            mode += answer == "f"
            other = next_target(targets, other, answer)
