"""Tuning an encounter to a verdict. docs/difficulty.md has the method.

Tuning always starts from the encounter as it was written, so doing it again cannot drift.
"""

import copy
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Set
from functools import cache
from itertools import count, cycle, islice
from math import ceil
from typing import NamedTuple

from attrs import asdict, evolve

from fallen_tui.model.content import TagRule
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Creature, Foe, Nature, Tuning
from fallen_tui.model.game import Scene
from fallen_tui.model.text import fresh_id, same_name
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.difficulty import Scales, Verdict, fighting
from fallen_tui.rules.forms import STRONGER, WEAKER, as_written, in_form, with_reach
from fallen_tui.rules.miasma import yield_of
from fallen_tui.rules.sight import is_waiting, unseen

# Tuning aims at the middle of a verdict, so that a scratch or a purchase does not change it.
_AIMS = dict(zip(Verdict, (0.04, 0.16, 0.37, 0.62, 0.85), strict=True))
_NEAR = 0.07
_TRIMS = (0.85, 1.15, 0.7, 1.35)


def has_begun(scene: Scene, encounter: Encounter) -> bool:
    """Say whether the players have been shown the encounter."""
    running = encounter.id == scene.game.campaign.encounter
    hurt = any(foe.damage for foe in encounter.foes.values())
    return bool(running or encounter.ended or hurt or encounter.spotlight or encounter.set_aside)


def seen_foes(scene: Scene, encounter: Encounter) -> set[str]:
    if not has_begun(scene, encounter):
        return set()
    out_of_sight = unseen(scene, encounter)
    return {key for key, foe in encounter.foes.items() if foe.met or key not in out_of_sight}


def marked_foes(scene: Scene, encounter: Encounter) -> set[str]:
    """Return the foes that are hurt, fleeing or out of the fight. Tuning never changes these."""
    foes = fighting(encounter, scene.content)
    fresh = {foe.id for foe in foes if not (foe.damage or foe.eyes_lost or foe.escape)}
    return encounter.foes.keys() - fresh


def tuned(scene: Scene, encounter: Encounter, verdict: Verdict, scales: Scales) -> Encounter:
    """Return a copy with that verdict or else the nearest, or the encounter itself if it has it.

    Foes that the players have seen are changed only if the others cannot make the difference.
    """

    def has_it(one: Encounter) -> bool:
        found = scales.of(one)
        return found is None or found.verdict is verdict

    if has_it(encounter):
        return encounter
    marked, seen = marked_foes(scene, encounter), seen_foes(scene, encounter)
    result = _Tuner(scene, encounter, marked | seen, scales).nearest(verdict)
    if seen - marked and not has_it(result):
        return _Tuner(scene, encounter, marked, scales).nearest(verdict)
    return result


def untuned(scene: Scene, encounter: Encounter, spared: Set[str] | None = None) -> Encounter:
    """Return a copy as it was written, but for the foes that are spared: by default, the hurt."""
    spared = marked_foes(scene, encounter) if spared is None else spared
    staying = spared | seen_foes(scene, encounter) | _captors(encounter)
    kinds = Counter(foe.kind for foe in encounter.foes.values())
    # A reinforcement that the GM has given a name has joined the story.
    extras = {
        key
        for key, foe in encounter.foes.items()
        if foe.tuning and foe.tuning.added and (kinds[foe.kind] > 1 or _entry_for(scene, foe))
    }
    plain = copy.deepcopy(encounter.without(extras - staying) if extras - staying else encounter)
    plain.foes = {k: foe if k in spared else as_written(foe) for k, foe in plain.foes.items()}
    returning, plain.left_out = plain.left_out, {}
    for foe in returning.values():
        place, foe.tuning = foe.tuning.place if foe.tuning else "", None
        _bring_in(scene, plain, foe, place)
    if returning:
        plain.foes = dict(sorted(plain.foes.items(), key=lambda pair: pair[1].number))
    return plain


def _captors(encounter: Encounter) -> set[str]:
    return {marker.owner for marker in encounter.markers.values()}


def _entry_for(scene: Scene, foe: Foe) -> Creature | None:
    """Return the foe's bestiary entry, unless the foe has a name of its own."""
    entry = scene.content.creatures.get(foe.source)
    return entry if entry and same_name(entry.name, foe.kind) else None


def _bring_in(scene: Scene, encounter: Encounter, foe: Foe, place: str | None = None) -> None:
    """Add a foe at the entry, at a place, or off the board if the place is empty.

    Once a fight has begun, whoever joins it waits for the GM to bring them on.
    """
    everyone = [*encounter.foes.values(), *encounter.left_out.values()]
    taken = {*(one.id for one in everyone), *encounter.markers, *scene.game.characters}
    if not foe.id or foe.id in taken:
        kind, base = foe.kind[:74], fresh_id(foe.kind, (), "foe")
        names = {one.name for one in everyone}
        used = int(base in taken or kind in names or any(one.kind == kind for one in everyone))
        foe.id, foe.name = base, kind
        if last := encounter.copies.get(base, used):
            free = (n for n in count(last + 1) if f"{base}-{n}" not in taken)
            nth = next(n for n in free if f"{kind} {n}" not in names)
            foe.id, foe.name = f"{base}-{nth}", f"{kind} {nth}"
    numbers = {n for one in everyone for n in (one.number, one.known_as.number)}
    if not foe.number or foe.number in numbers:
        foe.number = 1 + max(numbers, default=0)
    foe.waiting = foe.waiting or has_begun(scene, encounter)
    encounter.foes[foe.id] = foe
    board = battlefield(scene, encounter)
    if not foe.waiting and place != "":
        board.place(foe.id, place if place in board.places() else None)


class _Rung(NamedTuple):
    more: int  # So many reinforcements join. If it is negative, so many foes are left out.
    levels: tuple[int, ...]  # This is the form of each kind of foe.
    trim: float = 1


class _Tuner:
    """A ladder of small changes leads up and down from the encounter as written."""

    def __init__(
        self, scene: Scene, encounter: Encounter, spared: Set[str], scales: Scales
    ) -> None:
        self.scene, self.scales, self.spared = scene, scales, spared
        self.base = untuned(scene, encounter, spared)
        self.foes = fighting(self.base, scene.content)
        self.reinforcements = list(islice(cycle(self._ranks()), len(scales.team)))
        self.spare = self._spare()
        free = [foe for foe in self.foes if foe.id not in spared] + self.reinforcements
        self.kinds = list(dict.fromkeys(foe.kind for foe in free))

    def _is_story(self, foe: Foe) -> bool:
        prized = foe.nature is Nature.ALIEN or yield_of(foe, self.scene.content)
        people = (*self.scene.game.npcs.values(), *self.scene.content.npcs.values())
        return bool(prized) or any(same_name(npc.name, foe.kind) for npc in people)

    def _ranks(self) -> list[Foe]:
        """Return what may join: what the encounter names, or else more of its lesser foes."""
        creatures, board = self.scene.content.creatures, battlefield(self.scene, self.base)
        known = [foe for foe in self.foes if not self._is_story(foe) and foe.id not in self.spared]
        named = [creatures[key] for key in self.base.reinforcements if key in creatures]
        if not self.base.reinforcements:
            own = [
                foe for foe in map(as_written, self.base.foes.values()) if not self._is_story(foe)
            ]
            common = [foe for foe in own if foe.kind != foe.name]
            common = common or [foe for foe in own if _entry_for(self.scene, foe)]
            named = [min(common, key=lambda foe: foe.boxes).creature()] if common else []

        def recruit(creature: Creature) -> Foe:
            foe = Foe(**copy.deepcopy(asdict(creature, recurse=False)), source=creature.id)
            rules = self.scene.content.tags
            foe.tags = [t for t in foe.tags if t not in rules or _is_inborn(rules[t])]
            foe.id, foe.waiting, foe.tuning = "", True, Tuning(added=True)
            if fellow := next((one for one in known if one.kind == foe.kind), None):
                foe.side, foe.hidden = fellow.side, fellow.hidden
                foe.waiting = is_waiting(board, fellow)
            return foe

        return list(map(recruit, named))

    def _spare(self) -> list[Foe]:
        """Return the foes that may be left out, so that the kinds thin out alike, to one each."""
        base, left = self.base, Counter(foe.kind for foe in self.foes)
        staying = self.spared | seen_foes(self.scene, base)
        whole, found = left.copy(), []
        for foe in reversed(self.foes):
            if left[foe.kind] == 1 or foe.id in staying or self._is_story(foe):
                continue
            # A foe that holds a captive, or that the map or a device names, is part of the story.
            rest = base.without({foe.id})
            if (rest.markers, rest.sections) == (base.markers, base.sections):
                left[foe.kind] -= 1
                found.append((left[foe.kind] / whole[foe.kind], foe))
        return [foe for _, foe in sorted(found, key=lambda pair: -pair[0])]

    def _climb(self, sign: int) -> Iterator[_Rung]:
        """At each level the numbers change first, and then one kind of foe after another."""
        most = len(self.reinforcements if sign > 0 else self.spare)
        more, levels = 0, [0] * len(self.kinds)
        for level in range(1, len(STRONGER if sign > 0 else WEAKER) + 1):
            while more < min(most, ceil(most * level / 6)):
                more += 1
                yield _Rung(sign * more, tuple(levels))
            for index in range(len(levels)):
                levels[index] = sign * level
                yield _Rung(sign * more, tuple(levels))

    def _formed(self, foe: Foe, rung: _Rung) -> Foe:
        if foe.id in self.spared:
            return foe
        level, content = rung.levels[self.kinds.index(foe.kind)], self.scene.content
        formed = in_form(foe, level, content, rung.trim)
        return (
            with_reach(formed, content)
            if level > 0 and self.base.field in content.grids
            else formed
        )

    def _toll(self, rung: _Rung) -> float:
        gone = {foe.id for foe in self.spare[: max(0, -rung.more)]}
        foes = [foe for foe in self.foes if foe.id not in gone]
        foes += self.reinforcements[: max(0, rung.more)]
        found = self.scales.gauge([self._formed(foe, rung) for foe in foes], self.base.field)
        return found.toll if found else 0

    def nearest(self, verdict: Verdict) -> Encounter:
        aim, toll = _AIMS[verdict], cache(self._toll)
        written = _Rung(0, (0,) * len(self.kinds))
        if Verdict.of(toll(written)) is verdict:
            return self.base
        sign = 1 if toll(written) < aim else -1
        ladder = [written, *self._climb(sign)]
        past = bisect_left(ladder, sign * aim, key=lambda rung: sign * toll(rung))
        tried = ladder[max(0, past - 1) : past + 1]

        def miss(rung: _Rung) -> tuple[bool, float]:
            return Verdict.of(toll(rung)) is not verdict, round(abs(toll(rung) - aim), 2)

        if min(map(miss, tried)) > (False, _NEAR) and past < len(ladder):
            tried += [rung._replace(trim=trim) for trim in _TRIMS for rung in tried]
        return self._laid_out(min([written, *tried], key=miss))

    def _laid_out(self, rung: _Rung) -> Encounter:
        scene, gone = self.scene, self.spare[: max(0, -rung.more)]
        result, board = self.base.without({foe.id for foe in gone}), battlefield(scene, self.base)
        result.foes = {key: self._formed(foe, rung) for key, foe in result.foes.items()}
        result.left_out = {
            foe.id: evolve(foe, tuning=Tuning(place=board.position(foe.id) or ""))
            for foe in reversed(gone)
        }
        for foe in self.reinforcements[: max(0, rung.more)]:
            _bring_in(scene, result, copy.deepcopy(self._formed(foe, rung)))
        return result


def _is_inborn(rule: TagRule) -> bool:
    return rule.kind != "condition" and not rule.stops
