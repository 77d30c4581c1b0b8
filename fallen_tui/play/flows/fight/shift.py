"""A Shift, laid out on the grid with its budget in view."""

from attrs import Factory, define

from fallen_tui.engine.asking import quickly, send
from fallen_tui.engine.steps import BACK, Flow
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.model.text import counted
from fallen_tui.play.flows.fight.menus import need_grid
from fallen_tui.play.words.tokens import letters
from fallen_tui.rules.grid import GridField
from fallen_tui.rules.shift import shift_cost
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.spans import BAD, GOOD

_STEPS = {"up": -1, "down": 1, "tab": 1, "left": -1, "right": 1}


@define
class _Plan:
    board: GridField
    movable: list[str]
    by_letter: dict[str, str]
    token: str
    places: dict[str, str] = Factory(dict)
    whole: bool = False

    def take(self, answer: str) -> None:
        kind, _, name = answer.partition(":")
        if answer in ("up", "down", "tab"):
            index = self.movable.index(self.token) + _STEPS[answer]
            self.token = self.movable[index % len(self.movable)]
        elif answer in ("left", "right"):
            self._move_to(self._next_block(_STEPS[answer]))
        elif answer == "w":
            self.whole = not self.whole
        elif kind == "place":
            self._move_to(name)
        elif (token := name or self.by_letter.get(answer.upper(), "")) in self.movable:
            self.token = token

    def _next_block(self, step: int) -> str:
        """The arrows run through every Block, nearest first, to reach each branch of any grid."""
        order = sorted(self.board.places(), key=self.board.depth)
        here = self.places.get(self.token) or self.board.position(self.token) or ""
        return order[max(0, min(len(order) - 1, order.index(here) + step))]

    def _move_to(self, place: str) -> None:
        self.places[self.token] = place
        if place == self.board.position(self.token):
            del self.places[self.token]


def _left_owed(view: View, *, whole: bool) -> str:
    if not (owed := len(view.game.campaign.owed)):
        return ""
    left = owed - whole
    return f", {counted(left, 'Move')} still owed" if left else ", settles what is owed"


def shift(view: View, foe: Foe, *, whole: bool = False, owed: str = "") -> Flow:
    """As a `whole` GM Move it has two budgets, and settles the Move `owed`, or else the oldest."""
    board = need_grid(view)
    everyone = (*letters(view), *board.encounter.markers)
    if not (movable := [key for key in everyone if board.position(key)]):
        raise Refusal("There is nobody on the grid to Shift.")
    by_letter = {letter: key for key, letter in letters(view).items()}
    plan, answer = _Plan(board, movable, by_letter, movable[0], whole=whole), ""
    while answer not in ("enter", BACK):
        plan.take(answer)
        fits, spent = shift_cost(board, foe, plan.places, whole=plan.whole)
        budget = (f"({spent})", GOOD) if fits else (f"({spent}, over budget)", BAD)
        switch = "whole Move ✓" if plan.whole else "whole Move"
        caption = f"{clip(foe.name, 14)}, Shift {foe.shift}{_left_owed(view, whole=plan.whole)}"
        answer = yield from quickly(
            [f"Shift {clip(view.name_of(plan.token), 10)} ", budget],
            {"up down": "who", "left right": "where", "w": switch, "enter": "do it"},
            overlay=Overlay(selected=plan.token, planned=dict(plan.places), caption=caption),
        )
    if answer == BACK or not plan.places:
        return None
    moves = " ".join(f"@{key.replace(' ', '-')}=@{at}" for key, at in plan.places.items())
    return send("shift", foe=foe.id, moves=moves, whole=plan.whole, owed=owed)
