"""Dice that are no Move: 2d6-1, d20, 3d6+1d4."""

import re
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from fallen_tui.engine.arguments import Kind
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.model.journal import Roll
from fallen_tui.model.text import counted
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Who

MOST_DICE, MOST_SIDES = 100, 1000
_TERM = r"(?:[0-9]{0,9}d(?:[0-9]{1,9}|%)|[0-9]{1,9})"


class Expression(NamedTuple):
    written: str
    dice: list[int]  # each die's sides, negative if it is taken away
    added: int


def _expression(words: str) -> Expression:
    written = re.sub(r" *([-+]) *", r"\1", re.sub("[−–]", "-", words.lower()))
    if not ("d" in written and re.fullmatch(rf"[-+]?{_TERM}(?:[-+]{_TERM}){{0,20}}", written)):
        raise Refusal(
            f'"{words[:60]}" is not plain dice, which are written like 2d6-1 or d20. '
            "To add a trait, roll the trait itself."
        )
    dice: list[int] = []
    added = 0
    for sign, term in re.findall(rf"([-+]?)({_TERM})", written):
        count, is_dice, sides = term.replace("%", "100").partition("d")
        if not is_dice:
            added += int(sign + count)
        elif not (0 < int(count or 1) <= MOST_DICE - len(dice) and 1 < int(sides) <= MOST_SIDES):
            raise Refusal(f"A roll has 1 to {MOST_DICE} dice, each of 2 to {MOST_SIDES:,} sides.")
        else:
            dice += [int(sign + sides)] * int(count or 1)
    return Expression(written, dice, added)


def _faces(word: str) -> list[int]:
    if not re.fullmatch(r"[0-9]{1,4}(?:[,+ ]+[0-9]{1,4})*", word):
        raise Refusal(f'"{word[:60]}" is not dice: give what each shows, as in 3 4.')
    return [int(face) for face in re.findall("[0-9]+", word)]


Plain = Annotated[Expression, Kind("DICE", "dice such as 2d6-1 or d20", _expression, wide=True)]
Faces = Annotated[Sequence[int], Kind("3,4", "real dice, as they fell", _faces, goes_on="[0-9,]+")]


@verb("throw 2d6-1", Access.ANYONE)
def throw(play: Play, expression: Plain, *, dice: Faces = (), who: Who | None = None) -> None:
    """Roll plain dice, with no Move and no modifiers. Typing them after roll does the same."""
    sides = [abs(die) for die in expression.dice]
    faces = list(dice) or [play.dice.randint(1, most) for most in sides]
    if len(faces) != len(sides):
        raise Refusal(f"That takes {counted(len(sides), 'die', 'dice')}, not {len(faces)}.")
    for face, most in zip(faces, sides, strict=True):
        if not 1 <= face <= most:
            raise Refusal(f"A die of {most} sides cannot show {face}.")
    signed = (face if die > 0 else -face for face, die in zip(faces, expression.dice, strict=True))
    total = sum(signed) + expression.added
    roller = "The GM" if play.seat == GM else play.name_of(play.seat)
    whose = f" for {who.name}" if who and who.id != play.seat else ""
    shown = ", ".join(map(str, faces))
    roll = Roll(who=who.id if who else "", dice=tuple(faces), total=total, words=f" {total} ")
    result = play.rolled(roll)
    play.say(f"{roller} rolls {expression.written}{whose}:{result}(the dice show {shown}).")
