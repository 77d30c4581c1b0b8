"""Rolling a trait or a Move."""

import re
from collections.abc import Sequence
from typing import Annotated

from fallen_tui.engine.arguments import flag, matches, number, phrases
from fallen_tui.engine.lexer import Word
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.game import Scene
from fallen_tui.model.prompt import Fire
from fallen_tui.model.text import signed, slug
from fallen_tui.play.actions.rolls import (
    adjusted,
    begin_roll,
    bracketed,
    heading,
    make_roll,
    working,
)
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import ATrait, Carried, Dice, Rollable, Target, Who, characters, moves
from fallen_tui.rules import attempt as attempts
from fallen_tui.rules import dice as dice_rules
from fallen_tui.rules.attempt import attempt_at

OneOff = Annotated[int, number(-9, 9, "a one-off modifier; +1 alone will do")._replace(signed=True)]
Use = Annotated[Sequence[str], phrases("Hold, Advantage or cards to spend", repeats=True)]
Skip = Annotated[Sequence[str], phrases("parts of the modifier to leave out")]


_DICE = re.compile(r"(?:[0-9]+[-+])?[0-9]*d(?:[0-9]+|%)", re.IGNORECASE)


def _as_plain_dice(words: list[Word], scene: Scene) -> list[Word]:
    """Turn `roll 2d6-1` or `roll ash d20` into a line for `throw`, and any other into nothing."""
    start = next((n for n, word in enumerate(words) if _DICE.match(word.text)), None)
    if start is None or any(word.key for word in words[:start]):
        return []
    who, team = " ".join(word.text for word in words[:start]), list(characters(scene, {}))
    names = [slug(one.name).split("-") for one in (*team, *moves(scene, {}))]
    if any(slug(words[start].text) in name for name in names) or (who and not matches(who, team)):
        return []
    for_whom = [Word(f"who={who}", "who", quoted=True)] if who else []
    return [Word("throw"), *words[start:], *for_whom]


@verb("roll ash hardway dice=3,4", rolls=True, touches_others=True, redirect=_as_plain_dice)
def roll(
    play: Play,
    who: Who,
    what: Rollable,
    *,
    dice: Dice = (),
    total: Annotated[int, number(2, 12, "what the kept dice add up to")] | None = None,
    at: Target | None = None,
    weapon: Carried | None = None,
    trait: ATrait | None = None,
    mod: OneOff = 0,
    use: Use = (),
    skip: Skip = (),
    burst: Annotated[bool, flag("+1 Harm; 1 Ammo unless it is a 10+")] = False,
    auto: Annotated[bool, flag("+1 Harm, group size ignored; 1 Ammo")] = False,
    narrate: Annotated[bool, flag("tell it instead of rolling, at +4")] = False,
) -> None:
    """Roll a trait or a Move."""
    attempt = adjusted(play, begin_roll(play, who, what, at, weapon, trait), mod, use, skip)
    fire: Fire = "auto" if auto else "burst" if burst else ""
    make_roll(play, attempt, dice=dice, total=total, fire=fire, narrate=narrate)


@verb("odds ash body", Access.ANYONE, asks=True, touches_others=True)
def odds(
    play: Play,
    who: Who,
    what: Rollable,
    *,
    at: Target | None = None,
    weapon: Carried | None = None,
    mod: OneOff = 0,
    use: Use = (),
    skip: Skip = (),
) -> None:
    """Show a roll's modifier and exact odds, without rolling."""
    attempt = adjusted(play, attempt_at(play, who, what, at, weapon), mod, use, skip)
    summed = attempts.total(play, attempt)
    chances = dice_rules.odds(attempts.throw(play, who, summed.modifier))
    bands = ", ".join(f"{band} {dice_rules.percent(chance)}" for band, chance in chances.items())
    modifier = signed(summed.modifier) + bracketed(working(summed))
    play.say(f"{heading(attempt)} at {modifier}: {bands}.")
    play.facts["modifier"] = summed.modifier
    play.facts["odds"] = {band.value: float(chance) for band, chance in chances.items()}
