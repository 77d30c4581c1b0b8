"""Making a roll: its modifier, what it spends, and the dice."""

from collections.abc import Sequence

from attrs import evolve

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import Fire, RolledDice
from fallen_tui.model.terms import Option, Trait
from fallen_tui.model.text import listed, sentence
from fallen_tui.play.actions.expiry import note_hit, note_use
from fallen_tui.play.actions.modifiers import change_hold
from fallen_tui.play.actions.outcomes import finish_move, note_result, resolve, settle
from fallen_tui.play.actions.tags import reload_weapon
from fallen_tui.play.context import Play
from fallen_tui.rules import attempt as attempts
from fallen_tui.rules.attempt import Attempt, attempt_at
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.dice import Throw
from fallen_tui.rules.modifier import Sum
from fallen_tui.rules.written_modifier import move_from_tags


def adjusted(
    play: Play, plain: Attempt, mod: int, use: Sequence[str], skip: Sequence[str]
) -> Attempt:
    attempt = evolve(plain, extra=mod)
    terms = attempts.terms(play, attempt)

    def keys(words: Sequence[str], *, chosen: bool) -> list[str]:
        left = [term.key for term in terms if term.chosen == chosen]
        found = []
        for word in words:
            fitting = [key for key in left if key == word] or [k for k in left if word.lower() in k]
            if not fitting:
                offered = listed(left, "or") or "none"
                raise Refusal(f'This roll has no part called "{word[:60]}". It has: {offered}.')
            found.append(left.pop(left.index(fitting[0])))
        return found

    return evolve(attempt, use=keys(use, chosen=True), skip=keys(skip, chosen=False))


def _spend(play: Play, attempt: Attempt) -> None:
    """Every Forward that applies is spent, even one that added nothing."""
    who = attempt.who
    for term in filter(attempt.includes, attempts.terms(play, attempt)):
        if term.key in who.modifiers and who.modifiers[term.key].kind == "forward":
            del who.modifiers[term.key]
        elif term.chosen and term.key in who.cards:
            who.cards[term.key].played = True
        elif term.hold is not None:
            change_hold(play, who, term.hold, -1)
        elif term.chosen and attempt.foe:
            attempt.foe.advantage -= 1


def _thrown(play: Play, throw: Throw, dice: Sequence[int], total: int | None) -> list[int]:
    if total is not None and not dice:
        # Only 2 and 12 are sure to be doubles, so no other total is taken for them.
        high = min(6, total // 2 + 1, total - 1)
        return [high, total - high]
    if not dice:
        return [play.dice.choice(throw.faces) for _ in range(throw.count)]
    if len(dice) != throw.count:
        raise Refusal(f"This roll takes {throw.count} dice ({throw}), not {len(dice)}.")
    if total not in (None, kept := sum(sorted(dice, reverse=not throw.worst)[:2])):
        raise Refusal(
            f"Those dice make {kept}, but their total is given as {total}. "
            "Correct one or leave it out. The total is of the dice alone, with no modifier."
        )
    if throw.safety and 1 in dice:
        play.warn("With Safety, 1s are rerolled.")
    return list(dice)


def heading(attempt: Attempt) -> str:
    target = attempt.foe or attempt.ally
    at = f" {'at' if attempt.foe else 'for'} {target.name}" if target else ""
    return attempt.name + at + (f" with the {attempt.weapon.name}" if attempt.weapon else "")


def working(summed: Sum) -> str:
    return ", ".join(str(part) for part in summed.parts if part.term.value)


def bracketed(text: str) -> str:
    return text and f" ({text})"


def _account(play: Play, cast: RolledDice, summed: Sum, *, each_die: bool) -> str:
    """Tell the total, the dice and the modifier's parts, which in a pool added dice, not points."""
    fell = " + ".join(map(str, cast.dice)) if each_die else f"{sum(cast.dice)} on the dice"
    if len(cast.dice) > 2:
        which = f"{'worst' if cast.worst else 'best'} two of {listed(map(str, cast.dice))}"
        fell = f"{cast.kept[0]} + {cast.kept[1]} (the {which})"
    joint = ", from a pool with " if play.uses(Option.DICE_POOL) else ", "
    return f"{cast.total} = " + joint.join(filter(None, [fell, working(summed)]))


def _narrate(play: Play, attempt: Attempt, summed: Sum) -> None:
    if not summed.narrate:
        play.warn("Narrating instead of rolling is for +4 or better.")
    told = heading(attempt) + bracketed(working(summed))
    play.say(sentence(f"{attempt.who.name} narrates {told}"))
    finish_move(play, attempt.who, hit=True)
    if attempt.attacks:
        note_hit(play, attempt.who, attempt.foe, attempt.weapon)


def begin_roll(
    play: Play,
    who: Character,
    what: Trait | Move,
    at: Character | Foe | None = None,
    weapon: Item | None = None,
    trait: Trait | None = None,
) -> Attempt:
    """Settle the character's last roll first, since that can change whom this one is at."""
    if isinstance(what, Move) and (what.attack or what.target == "foe"):
        play.need_the_fight()
    settle(play, who)
    move_from_tags(who, play.content)
    return attempt_at(play, who, what, at, weapon, trait)


def make_roll(
    play: Play,
    attempt: Attempt,
    *,
    dice: Sequence[int] = (),
    total: int | None = None,
    fire: Fire = "",
    narrate: bool = False,
    final: bool = False,  # the caller needs the result now, so it cannot go to the Stack
) -> None:
    who = attempt.who
    if fire and not (attempt.weapon and attempt.weapon.has(fire)):
        play.warn(f"{attempt.weapon.name if attempt.weapon else attempt.name} has no {fire} fire.")
    play.warn(*attempts.breaches(play, attempt))
    summed = attempts.total(play, attempt)
    play.facts |= {"modifier": summed.modifier, "narrate": summed.narrate}
    _spend(play, attempt)
    if attempt.attacks:
        battlefield(play).count_attack(who.id)
    if attempt.move:
        note_use(play, who, attempt.move, attempt.ally or who)
    shifted_from = _clear_prompts(attempt)
    if narrate:
        _narrate(play, attempt, summed)
        return
    throw = attempts.throw(play, who, summed.modifier)
    situation = evolve(attempt.situation(), fire=fire, shifted_from=shifted_from)
    faces = _thrown(play, throw, dice, total)
    each_die = bool(dice) or total is None
    cast = RolledDice(
        trait=attempt.trait, dice=faces, worst=throw.worst, added=throw.added, situation=situation
    )
    deed = f"{'tries' if attempt.move else 'rolls'} {heading(attempt)}"
    play.say(f"{who.name} {deed} and gets {note_result(play, who, cast, with_total=False)}.")
    play.say(f"{_account(play, cast, summed, each_die=each_die)}.")
    if attempt.weapon and attempt.weapon.attack == "ranged" and who.tag("reload") and who.ammo:
        reload_weapon(play, who)
    if play.uses(Option.STACK) and each_die and not final:
        who.cast = cast
        play.say("Keep it, or go to the Stack?")
    else:
        resolve(play, who, cast)


def _clear_prompts(attempt: Attempt) -> str:
    """A roll answers the prompt that asked for it, and lets the last roll's lapse.

    Return the place that a Shift being resisted began in.
    """
    who, asking = attempt.who, attempt.prompt()
    for prompt in list(who.prompts.values()):
        if prompt is asking or prompt.from_roll or prompt.situation.shifted_from:
            del who.prompts[prompt.id]
    return asking.situation.shifted_from if asking else ""
