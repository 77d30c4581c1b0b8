"""A Shift, laid out on the grid with its budget in view."""

from attrs import Factory, define

from fallen_tui.drawing.cells import clip
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.rules.grid import GridField
from fallen_tui.rules.shift import Budget, shift_lengths
from fallen_tui.ui.dashboard.modes import on_grid
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.text import ink
from fallen_tui.words.roles import BAD, GOOD
from fallen_tui.words.tokens import Overlay, letters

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
            self._send(self._next_block(_STEPS[answer]))
        elif answer == "w":
            self.whole = not self.whole
        elif kind == "place":
            self._send(name)
        elif (token := name or self.by_letter.get(answer.upper(), "")) in self.movable:
            self.token = token

    def _next_block(self, step: int) -> str:
        """The arrows run through every Block, nearest first, to reach each branch of any grid."""
        order = sorted(self.board.places(), key=self.board.depth)
        here = self.places.get(self.token) or self.board.position(self.token) or ""
        return order[max(0, min(len(order) - 1, order.index(here) + step))]

    def _send(self, place: str) -> None:
        self.places[self.token] = place
        if place == self.board.position(self.token):
            del self.places[self.token]


async def shift(screen: TableScreen, foe: Foe) -> None:
    controller, view, budget = screen.controller, screen.view, Budget.of(foe.shift)
    with on_grid(screen) as (panel, board):
        everyone = (*view.game.characters, *board.encounter.markers)
        if not (movable := [key for key in everyone if board.position(key)]):
            raise Refusal("There is nobody on the grid to Shift.")
        by_letter = {letter: key for key, letter in letters(view).items()}
        plan, answer = _Plan(board, movable, by_letter, movable[0]), ""
        while answer not in ("enter", "escape"):
            plan.take(answer)
            lengths = shift_lengths(board, plan.places)
            fits = budget.allows(lengths, whole=plan.whole)
            spent = budget.spending(lengths, whole=plan.whole) + ("" if fits else ", over budget")
            caption = f"{clip(foe.name, 14)}, Shift {foe.shift}"
            panel.show(Overlay(selected=plan.token, planned=dict(plan.places), caption=caption))
            name = clip(view.name_of(plan.token), 10)
            question = ink(f"Shift {name} ", (f"({spent})", GOOD if fits else BAD))
            whole = "whole Move" + " ✓" * plan.whole
            hints = {"up down": "who", "left right": "where", "w": whole, "enter": "do it"}
            answer = await controller.key(question, hints)
    if answer == "enter" and plan.places:
        moves = " ".join(f"@{key.replace(' ', '-')}=@{at}" for key, at in plan.places.items())
        await controller.send("shift", foe=foe.id, moves=moves, whole=plan.whole)
