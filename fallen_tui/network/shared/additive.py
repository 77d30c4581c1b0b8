"""Changes that add up: where both sides changed one of these since the base, both changes count."""

from collections import Counter
from copy import deepcopy
from typing import Any

from attrs import evolve

from fallen_tui.actions.counters import COUNTERS
from fallen_tui.model.character import Character
from fallen_tui.model.conditions import Tag
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Invalid
from fallen_tui.model.limits import LONGEST_TEXT, MOST
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import fresh_id
from fallen_tui.network.shared import track_changes
from fallen_tui.network.shared.merge import Resolver, merge, public_data, sheet_from
from fallen_tui.rules import hx
from fallen_tui.rules.tags import rule_for
from fallen_tui.storage.codec import Plain


def merge_with_sums(
    base: Plain | None, mine: Plain, theirs: Plain, content: Content, resolve: Resolver
) -> tuple[Plain, list[str]]:
    """The merged sheet, and the fields in which both sides' changes were added up."""
    if base is None or base in (mine, theirs):
        return merge(base, mine, theirs, resolve), []
    sides = _Sides(sheet_from(base), sheet_from(mine), sheet_from(theirs), content)
    sides.add_all()  # which puts each sum in both results, so that they agree there
    mine, theirs = map(public_data, sides.results)
    return merge(base, mine, theirs, resolve), list(sides.summed)


class _Sides:
    def __init__(self, base: Character, mine: Character, theirs: Character, content: Content):
        self.base, self.mine, self.theirs, self.content = base, mine, theirs, content
        self.results = deepcopy(mine), deepcopy(theirs)
        self.summed: dict[str, None] = {}

    def add_all(self) -> None:
        for field in COUNTERS:
            if self._contested(field):
                self._count(field, _sum(*self._values(field)))
        for field in ("advances", "mutations"):
            if self._contested(field):
                self._set(field, _entries(*self._values(field)))
        if self._contested("moves"):
            self._set("moves", list(dict.fromkeys(_entries(*self._values("moves")))))
        if self._contested("notes") and (notes := _notes(*self._values("notes"))) is not None:
            self._set("notes", notes)
        for field in ("gear", "modifiers", "cards"):
            self._added_twice(field)
        self._uses()
        self._hold()
        self._hx()
        self._advanced_traits()
        if self._contested("tags"):
            self._tags()
        if self._contested("track"):
            self._track()

    def _values(self, field: str) -> list[Any]:
        return [getattr(side, field) for side in (self.base, self.mine, self.theirs)]

    def _contested(self, field: str) -> bool:
        return _both_differ(*self._values(field))

    def _set(self, field: str, value: object) -> None:
        for result in self.results:
            setattr(result, field, value)
        self.summed[field] = None

    def _count(self, field: str, total: int) -> None:
        try:
            self._set(field, max(0, total))
        except Invalid:  # over the most that a sheet holds
            self._set(field, max(self._values(field)))

    def _added_twice(self, field: str) -> None:
        """Each side numbers its new entries by itself, so one id may stand for two things."""
        base, mine, theirs = self._values(field)
        own = getattr(self.results[0], field)
        for key in [key for key in mine if key in theirs and key not in base]:
            fresh = fresh_id(key, base | own | theirs, "entry")
            own[fresh] = evolve(own.pop(key), id=fresh)
            self.summed[field] = None

    def _uses(self) -> None:
        for key in self.base.gear:
            uses: list[Any] = [
                gear[key].uses if key in gear else None for gear in self._values("gear")
            ]
            if None not in uses and _both_differ(*uses):
                for result in self.results:
                    result.gear[key].uses = max(0, min(MOST, _sum(*uses)))
                self.summed["gear"] = None

    def _hold(self) -> None:
        for key in self.theirs.hold | self.mine.hold:
            held = [hold.get(key, 0) for hold in self._values("hold")]
            if _both_differ(*held):
                for result in self.results:
                    result.hold[key] = _sum(*held)
                    if result.hold[key] <= 0:
                        del result.hold[key]
                self.summed["hold"] = None

    def _hx(self) -> None:
        """The player's step is taken again from the host's score, since Hx rolls over."""
        for key in [key for key in self.mine.hx if key in self.theirs.hx]:
            base, mine, theirs = (scores.get(key, 0) for scores in self._values("hx"))
            if not _both_differ(base, mine, theirs):
                continue
            step, earned = mine - base, 0
            if self.mine.xp > self.base.xp or self.mine.advances != self.base.advances:
                for over in (1, -1):
                    if hx.settled(base + over) == (mine, 1):
                        step, earned = over, 1
            score, xp = hx.settled(theirs + step)
            for result in self.results:
                result.hx[key] = score
            self.summed["hx"] = None
            if xp != earned:
                total = self.results[0].xp if "xp" in self.summed else _sum(*self._values("xp"))
                self._count("xp", total + xp - earned)

    def _advanced_traits(self) -> None:
        """A trait that was merely set is a choice between versions, but advances were paid for."""
        for trait in Trait:
            base, mine, theirs = (
                one.count(f"+1 {trait.label}") for one in self._values("advances")
            )
            if mine > base < theirs:
                total = _sum(*(traits[trait] for traits in self._values("traits")))
                for result in self.results:
                    result.traits[trait] = max(-9, min(9, total))
                self.summed["traits"] = None

    def _tags(self) -> None:
        base, mine, theirs = (
            {tag.name.casefold(): tag for tag in tags} for tags in self._values("tags")
        )
        tags = (self._tag(base.get(key), mine.get(key), theirs.get(key)) for key in theirs | mine)
        self._set("tags", [tag for tag in tags if tag])

    def _tag(self, base: Tag | None, mine: Tag | None, theirs: Tag | None) -> Tag | None:
        """A tag is borne once, but one that has stages goes on a stage each time it is gained."""
        if not _both_differ(base, mine, theirs):
            return theirs if mine == base else mine
        if mine is None or theirs is None:
            return mine or theirs
        rule = rule_for(mine.name, self.content)
        stage = _sum(base.stage if base else 0, mine.stage, theirs.stage)
        return evolve(theirs, stage=max(1, min(stage, len(rule.stages) if rule else 1)))

    def _track(self) -> None:
        # The boxes that a character has depend on traits and gear, which may have changed too.
        mine, base = self.results[0], self.base
        who = deepcopy(self.results[1])
        who.traits = who.traits if mine.traits == base.traits else mine.traits
        who.gear = who.gear if mine.augmented == base.augmented else mine.gear
        if track_changes.replay(track_changes.between(base.track, mine.track), who):
            self._set("track", who.track)


def _both_differ(base: object, mine: object, theirs: object) -> bool:
    return base not in (mine, theirs)


def _sum(base: int, mine: int, theirs: int) -> int:
    return mine + theirs - base


def _entries(base: list[str], mine: list[str], theirs: list[str]) -> list[str]:
    """The host's list, less what only the player struck out, and with what the player added."""
    struck = (Counter(base) - Counter(mine)) - (Counter(base) - Counter(theirs))
    entries = list(theirs)
    for entry in struck.elements():
        entries.remove(entry)
    return [*entries, *(Counter(mine) - Counter(base)).elements()]


def _notes(base: str, mine: str, theirs: str) -> str | None:
    """None if both sides rewrote the text, or if the two would not fit."""
    for longer, other in ((mine, theirs), (theirs, mine)):
        if not base or longer.startswith(f"{base}\n"):
            added = longer[len(base) :].removeprefix("\n")
            text = f"{other}\n{added}".strip()
            return text if len(text) <= LONGEST_TEXT else None
    return None
