"""Attacks, Shifts and blasts: planned on the grid with the sums in view, then applied once."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.terms import Blast
from fallen_tui.model.text import slug
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.damage import Blow, against_character, against_foe, describe
from fallen_tui.rules.grid import GridField
from fallen_tui.rules.shift import Budget
from fallen_tui.ui.desk import Desk
from fallen_tui.ui.field.panel import FieldPanel
from fallen_tui.ui.field.tokens import Overlay, letters
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.text import Piece, clip, ink
from fallen_tui.ui.theme import BAD, GOOD, MUTED
from fallen_tui.ui.widgets.fields import tick
from fallen_tui.verbs.blasts import Victim, attack_blow, caught
from fallen_tui.verbs.movement import shift_lengths


@contextmanager
def _on_grid(screen: TableScreen) -> Iterator[tuple[FieldPanel, GridField]]:
    board, panel = battlefield(screen.view), screen.query_one(FieldPanel)
    if not isinstance(board, GridField):
        raise Refusal("That needs one of the Fallen Cities grids.")
    try:
        yield panel, board
    finally:
        panel.show(Overlay())


async def attack(desk: Desk, foe: Foe) -> None:
    """Each character's letter, with what the blow would come to."""
    view, bonus = desk.view, 0
    targets = {letter.lower(): view.game.characters[key] for key, letter in letters(view).items()}
    while True:
        blow = attack_blow(foe, bonus)
        hints: dict[str, Piece] = {
            letter: f"{clip(who.name, 10)}{' (AA)' * bool(who.tag('aa'))}: {against_character(blow, who, view.content)}"
            for letter, who in targets.items()
        }
        answer = await desk.key(f"{foe.name} attacks:", hints | {"- +": "damage"})
        if answer not in ("+", "-"):
            break
        bonus += 1 if answer == "+" else -1
    if who := targets.get(answer.lower()) or view.game.characters.get(
        answer.removeprefix("token:")
    ):
        await desk.send("attack", foe=foe.id, who=who.id, bonus=bonus)


async def shift(screen: TableScreen, foe: Foe) -> None:
    desk, view, budget = screen.desk, screen.view, Budget.of(foe.shift)
    with _on_grid(screen) as (panel, board):
        movable = [
            key for key in (*view.game.characters, *board.encounter.markers) if board.position(key)
        ]
        if not movable:
            raise Refusal("There is nobody on the grid to Shift.")
        by_letter = {letter: key for key, letter in letters(view).items()}
        plan: dict[str, str] = {}
        token, whole = movable[0], False
        while True:
            lengths = shift_lengths(board, plan)
            fits = budget.allows(lengths, whole=whole)
            spent = budget.spending(lengths, whole=whole) + ("" if fits else ", over budget")
            panel.show(
                Overlay(selected=token, planned=dict(plan), caption=f"Shift {foe.shift}: {spent}")
            )
            question = ink(
                f"{foe.name} Shifts {view.name_of(token)} ", (f"({spent})", GOOD if fits else BAD)
            )
            hints = {
                "up down": "who",
                "left right": "where",
                "w": "whole Move" + " ✓" * whole,
                "enter": "do it",
            }
            answer = await desk.key(question, hints)
            kind, _, name = answer.partition(":")
            if answer in ("enter", "escape"):
                break
            if answer in ("up", "down", "tab"):
                token = movable[
                    (movable.index(token) + (-1 if answer == "up" else 1)) % len(movable)
                ]
            elif answer in ("left", "right"):
                plan[token] = _next_block(
                    board, plan.get(token) or board.position(token) or "", answer == "left"
                )
            elif kind == "place":
                plan[token] = name
            elif (name or by_letter.get(answer.upper())) in movable and answer != "w":
                token = name or by_letter[answer.upper()]
            whole ^= answer == "w"
            plan = {key: place for key, place in plan.items() if place != board.position(key)}
    if answer == "enter" and plan:
        moves = " ".join(f"{slug(key) or key}={place}" for key, place in plan.items())
        await desk.send("shift", foe=foe.id, moves=moves, whole=whole)


def _next_block(board: GridField, here: str, closer: bool) -> str:
    """The arrows run through every Block, nearest first, so they reach each branch of any grid."""
    order = sorted(board.places(), key=board.depth)
    return order[max(0, min(len(order) - 1, order.index(here) + (-1 if closer else 1)))]


def _taken(desk: Desk, victim: Victim, blow: Blow) -> str:
    if isinstance(victim, Character):
        return f" {against_character(blow, victim, desk.view.content).total}"
    return f" {against_foe(blow, victim).total}" if isinstance(victim, Foe) else ""


async def blast(screen: TableScreen) -> None:
    desk = screen.desk
    with _on_grid(screen) as (panel, board):
        size = await desk.digit("Blast size:", [(size.label, size) for size in Blast])
        if size is None:
            return
        areas: dict[tuple[str, ...], tuple[str, int]] = {}
        for place in sorted(board.places(), key=board.depth):
            for number, found in enumerate(board.areas(size, place), 1):
                areas.setdefault(tuple(found), (place, number))
        index, amount, side, cursor = 0, 3, 0, 0
        kinds = cycle(["", "ap", "carbon", "electric", "stress"])
        kind, spared = next(kinds), set[str]()
        while True:
            area = list(areas)[index % len(areas)]
            sides = [
                *sorted({one.side for one in caught(desk.view, area) if isinstance(one, Foe)}),
                0,
            ]
            victims = caught(desk.view, area, sides[side % len(sides)])
            harm, stress = (0, amount) if kind == "stress" else (amount, 0)
            blow = Blow(harm=harm, stress=stress, tags=frozenset([size, kind]))
            current = victims[cursor % len(victims)].id if victims else ""
            panel.show(Overlay(selected=current or " ", lit=area, caption=f"{size.label} blast"))
            hit = [
                ink(
                    tick(v.id not in spared),
                    (
                        clip(v.name, 14) + _taken(desk, v, blow),
                        "reverse" if v.id == current else "",
                    ),
                    "  ",
                )
                for v in victims
            ]
            question = ink(
                f"{describe(harm, stress)} {kind.replace('stress', '')}".strip(),
                ": ",
                *hit or [ink(("nobody", MUTED))],
                "\n",
            )
            hints = {
                "left right": "area",
                "up down": "who",
                "space": "untick",
                "- +": "damage",
                "k": "kind",
            }
            answer = await desk.key(
                question, hints | ({"g": "group"} if len(sides) > 2 else {}) | {"enter": "apply"}
            )
            if answer in ("enter", "escape"):
                break
            index += {"left": -1, "right": 1}.get(answer, 0)
            cursor += {"up": -1, "down": 1}.get(answer, 0)
            amount = (
                int(answer)
                if answer in [*"123456789"]
                else max(1, amount + {"-": -1, "+": 1}.get(answer, 0))
            )
            side += answer == "g"
            kind = next(kinds) if answer == "k" else kind
            what, _, name = answer.partition(":")
            spared ^= (
                {current} if answer in (" ", "space") else {name} if what == "token" else set()
            )
            if what == "place":
                index = next(
                    i
                    for i in range(index + 1, index + 1 + len(areas))
                    if name in list(areas)[i % len(areas)]
                )
    if answer == "enter":
        place, option = areas[area]
        spare = ",".join(victim.id for victim in victims if victim.id in spared)
        await desk.send(
            "blast", size=size, place=place, option=option, harm=harm, stress=stress,
            tags=kind.replace("stress", ""), side=sides[side % len(sides)], spare=spare,
        )  # fmt: skip
