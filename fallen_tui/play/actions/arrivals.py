"""Foes entering the fight: brought on, revealed, or broken off a group."""

import copy
import re
from string import ascii_lowercase

from attrs import asdict

from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Creature, Foe, Group
from fallen_tui.model.text import fresh_id, listed, same_name, unmarked
from fallen_tui.play.context import Play
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.miasma import yield_of

MOST_FOES = 500


def bring_on(
    play: Play, creature: Creature, count: int = 1, *, hidden: bool = False, waiting: bool = False
) -> list[Foe]:
    if len(play.fight().foes) + count > MOST_FOES:
        raise Refusal(f"An encounter holds {MOST_FOES} foes at most.")
    board = battlefield(play)
    # Ids that are not a foe's, which no foe may take either.
    taken = {*play.fight().markers, *play.file_ids(), *play.seen.game.characters}
    base = _base_id(play, creature.name)
    arrivals = [_add_copy(play, creature, base, taken, only_one=count == 1) for _ in range(count)]
    for foe in arrivals:
        foe.hidden, foe.waiting = hidden, waiting
        if not waiting:
            board.place(foe.id)
    for who in play.seen.game.characters.values():
        if same_name(who.name, creature.name):
            play.warn(f"{who.name} is a character's name already, so the foe has a number.")
    names = listed(foe.name for foe in arrivals)
    if count > 3:
        names = f"{arrivals[0].name} to {arrivals[-1].name}"
    verb, news = ("wait", "off the board") if waiting else ("join", "the fight")
    unseen = ", hidden" if hidden and not waiting else ""
    play.say(f"{names} {verb}{'s' if count == 1 else ''} {news}{unseen}.", about=arrivals[0])
    return arrivals


def _base_id(play: Play, name: str) -> str:
    """Return what the copies' ids start with. Names that differ only in a sign gain a letter."""
    base = fresh_id(name, (), "foe")
    kinds = {foe.id: foe.kind for foe in play.fight().foes.values()}
    rivals = {
        stem
        for key, kind in kinds.items()
        if unmarked(kind) == unmarked(name) and not same_name(kind, name)
        for stem in (key, re.sub(r"-\d+$", "", key))
    }
    stems = [base, *(f"{base}-{letter}" for letter in ascii_lowercase[1:])]
    return next((stem for stem in stems if stem not in rivals), base)


def _add_copy(
    play: Play, creature: Creature, base: str, others: set[str], *, only_one: bool
) -> Foe:
    fight = play.fight()
    taken = {*fight.foes, *others}
    alone = only_one and base not in fight.copies and base not in taken
    nth = fight.copies.get(base, int(base in taken)) + 1
    while f"{base}-{nth}" in taken:
        nth += 1
    fight.copies[base] = nth
    foe = Foe(**copy.deepcopy(asdict(creature, recurse=False)), source=creature.id)
    foe.id = base if alone else f"{base}-{nth}"
    foe.name = creature.name if alone else f"{creature.name[:74]} {nth}"
    foe.number = fight.next_number()
    fight.foes[foe.id] = foe
    return foe


def break_group(play: Play, foe: Foe) -> None:
    """Both halves are one size down, and they share out the boxes, damage and MIASMA."""
    if foe.group is None or foe.group is Group.SMALL:
        play.warn(f"{foe.name} is not a group of Medium size or more, so it does not break.")
        return
    if foe.state != "up":
        play.warn(f"{foe.name} is no longer in the fight, so it does not break.")
        return
    board = battlefield(play)
    foe.group = list(Group)[foe.group.steps - 2]
    play.say(f"{foe.name} breaks into two {foe.group.label} groups.", about=foe)
    (half,) = bring_on(play, foe.creature(), hidden=foe.hidden, waiting=not board.present(foe.id))
    if whole := yield_of(foe, play.content):
        foe.miasma, half.miasma, half.harvested = whole - whole // 2, whole // 2, foe.harvested
    unmarked = foe.boxes - foe.damage
    half.side, half.escape, half.damage = foe.side, foe.escape, foe.damage // 2
    half.boxes = half.damage + max(1, unmarked // 2)
    foe.damage -= half.damage
    foe.boxes = foe.damage + unmarked - unmarked // 2
    if here := board.position(foe.id):
        board.place(half.id, here)
