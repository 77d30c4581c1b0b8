"""Changes that add up: where both sides changed one of these since the base, both changes count."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from attrs import evolve

from fallen_tui.merging import tracks
from fallen_tui.merging.texts import merged_texts
from fallen_tui.merging.values import borne_tags, both_differ, each_once, entries, summed
from fallen_tui.model.character import COUNTERS, Character, DowntimeMade
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Invalid
from fallen_tui.model.limits import LONGEST_TEXT, MOST
from fallen_tui.model.terms import Trait
from fallen_tui.network.shared.history import History, keep_both, tell_apart
from fallen_tui.network.shared.merge import (
    FieldPath,
    Resolver,
    merge,
    public_data,
    same_character,
    sheet_from,
)
from fallen_tui.rules import hx
from fallen_tui.storage.codec import Plain


def merge_with_sums(
    base: Plain | None,
    mine: Plain,
    theirs: Plain,
    content: Content,
    resolve: Resolver,
    histories: tuple[History, History] | None = None,
) -> tuple[Plain, list[str]]:
    """The merged sheet, and the fields in which both sides' changes were added up.

    Without the histories of mine and theirs, every change counts as an addition.
    """
    if base is None:
        own, hosts = sheet_from(mine), sheet_from(theirs)
        if same_character(mine, theirs):
            keep_both(own, hosts)
        return merge(None, public_data(own), public_data(hosts), resolve), []
    # A sheet that looks unchanged may have had an entry replaced with one just like it.
    unchanged = zip((mine, theirs), histories or (History(), History()), strict=True)
    if any(side == base and not history.steps for side, history in unchanged):
        return merge(base, mine, theirs, resolve), []
    sides = _Sides(sheet_from(base), sheet_from(mine), sheet_from(theirs), content, histories)
    sides.add_all()  # which puts each sum in both results, so that they agree there
    base, mine, theirs = map(public_data, (sides.base, *sides.results))
    return merge(base, mine, theirs, resolve), list(sides.summed)


class _Sides:
    def __init__(
        self,
        base: Character,
        mine: Character,
        theirs: Character,
        content: Content,
        histories: tuple[History, History] | None,
    ) -> None:
        self.base, self.mine, self.theirs, self.content = base, mine, theirs, content
        self.only_added, self.histories = not histories, histories or (History(), History())
        self.summed = dict.fromkeys(tell_apart(base, mine, theirs, self.histories))
        self.results = deepcopy(mine), deepcopy(theirs)

    def add_all(self) -> None:
        for field in COUNTERS:
            if counts := self._counts((field,), *self._values(field)):
                self._count(field, summed(*counts))
        for field in ("advances", "mutations", "awards"):
            if self._contested(field):
                self._set(field, entries(*self._values(field)))
        if self._contested("moves"):
            self._set("moves", each_once(*self._values("moves")))
        self._texts()
        self._gear()
        self._hold()
        self._hx()
        self._advanced_traits()
        self._downtime()
        if self._contested("tags"):
            self._set("tags", borne_tags(self._values("tags"), self.content))
        if self._contested("track"):
            self._track()

    def _starts(self, path: FieldPath, base: Any, mine: Any, theirs: Any) -> list[Any]:
        """What each side set the value to, before adding to it. Empty unless both set it."""
        sides = zip(self.histories, (mine, theirs), strict=True)
        starts = [history.start(path, base, now) for history, now in sides]
        return [] if self.only_added or base in starts else starts

    def _counts(self, path: FieldPath, base: int, mine: int, theirs: int) -> list[int]:
        """What to add up: nothing if one side left it alone, or if they set it differently."""
        if not both_differ(base, mine, theirs):
            return []
        own, hosts = self._starts(path, base, mine, theirs) or (base, base)
        return [] if own != hosts or own == mine == theirs else [own, mine, theirs]

    def _values(self, field: str) -> list[Any]:
        return [getattr(side, field) for side in (self.base, self.mine, self.theirs)]

    def _contested(self, field: str) -> bool:
        return both_differ(*self._values(field))

    def _set(self, field: str, value: object) -> None:
        for result in self.results:
            setattr(result, field, value)
        self.summed[field] = None

    def _count(self, field: str, total: int) -> None:
        try:
            self._set(field, max(0, total))
        except Invalid:  # over the most that a sheet holds
            self._set(field, max(self._values(field)))

    def _texts(self) -> None:
        """Where two edits overlap the results differ, in those lines alone."""
        for path, texts in _long_texts(self.base, self.mine, self.theirs):
            if not both_differ(*texts):
                continue
            own, hosts = (
                self.only_added or history.kinds(path)[:1] == ["add"] for history in self.histories
            )
            versions = merged_texts(texts[0], texts[1], texts[2], (own, hosts))
            if max(map(len, versions)) > LONGEST_TEXT:
                continue
            for result, text in zip(self.results, versions, strict=True):
                _write(result, path, text)
            if versions[0] == versions[1] and {*texts[1:]} != {versions[0]}:
                self.summed[path[0]] = None

    def _gear(self) -> None:
        for key in self.base.gear.keys() & self.mine.gear.keys() & self.theirs.gear.keys():
            uses: list[Any] = [gear[key].uses for gear in self._values("gear")]
            if None not in uses and (uses := self._counts(("gear", key, "uses"), *uses)):
                for result in self.results:
                    result.gear[key].uses = max(0, min(MOST, summed(*uses)))
                self.summed["gear"] = None
            tags = [gear[key].tags for gear in self._values("gear")]
            if both_differ(*tags) and tags[1] != tags[2]:
                for result in self.results:
                    result.gear[key].tags = each_once(*tags)
                self.summed["gear"] = None

    def _downtime(self) -> None:
        base, mine, theirs = self._values("downtime")
        if self._contested("downtime") and mine and theirs:
            mission = max(mine.mission, theirs.mission)
            made: Iterator[list[str]] = (
                one.moves if one and one.mission == mission else [] for one in (base, mine, theirs)
            )
            self._set("downtime", DowntimeMade(mission=mission, moves=entries(*made)))

    def _hold(self) -> None:
        for key in self.theirs.hold | self.mine.hold:
            held = [hold.get(key, 0) for hold in self._values("hold")]
            if held := self._counts(("hold", key), *held):
                for result in self.results:
                    result.hold[key] = summed(*held)
                    if result.hold[key] <= 0:
                        del result.hold[key]
                self.summed["hold"] = None

    def _hx(self) -> None:
        """The player's step is taken again from the host's score, since Hx rolls over."""
        for key in [key for key in self.mine.hx if key in self.theirs.hx]:
            scores = self._counts(("hx", key), *(one.get(key, 0) for one in self._values("hx")))
            if not scores:
                continue
            base, mine, theirs = scores
            step, earned = mine - base, 0
            if self.mine.xp > self.base.xp or self.mine.advances != self.base.advances:
                # A step that rolled over is not recorded, so the smallest that fits is taken.
                longest = 7 if self.histories[0].together(("hx", key), ("xp",)) else 1
                for over in sorted(range(-longest, longest + 1), key=abs, reverse=True):
                    if hx.settled(base + over) == (mine, 1):
                        step, earned = over, 1
            score, xp = hx.settled(theirs + step)
            for result in self.results:
                result.hx[key] = score
            self.summed["hx"] = None
            if xp != earned:
                # Where XP is to be asked about, each answer gets the difference.
                own, hosts = (result.xp for result in self.results)
                totals = own, hosts
                if "xp" not in self.summed and not self._contested("xp"):
                    totals = (own + hosts - self.base.xp,) * 2
                for result, total in zip(self.results, totals, strict=True):
                    result.xp = max(0, min(MOST, total + xp - earned))
                self.summed["xp"] = None

    def _advanced_traits(self) -> None:
        """A trait that was merely set is a choice between versions, but advances were paid for."""
        for trait in Trait:
            base, mine, theirs = (
                one.count(f"+1 {trait.label}") for one in self._values("advances")
            )
            scores = (traits[trait] for traits in self._values("traits"))
            if mine > base < theirs and (counts := self._counts(("traits", trait), *scores)):
                for result in self.results:
                    result.traits[trait] = max(-9, min(9, summed(*counts)))
                self.summed["traits"] = None

    def _track(self) -> None:
        # The boxes that a character has depend on traits and gear, which may have changed too.
        mine, base = self.results[0], self.base
        who = deepcopy(self.results[1])
        who.traits = who.traits if mine.traits == base.traits else mine.traits
        who.gear = who.gear if mine.augmented == base.augmented else mine.gear
        start = base.track
        written = (public_data(side)["track"] for side in (base, self.mine, self.theirs))
        if starts := self._starts(("track",), *written):
            own, hosts = (sheet_from({"name": "-", "track": one}).track for one in starts)
            alike = {box: mark for box, mark in own.marks.items() if hosts.marks.get(box) == mark}
            start = own if own == hosts else evolve(start, marks=start.marks | alike)
        if start == mine.track == who.track:
            return
        changes, versions = tracks.between(start, mine.track), (who, deepcopy(who))
        if all(tracks.replay(changes, one, insist=one is who) for one in versions):
            for result, version in zip(self.results, versions, strict=True):
                result.track = version.track
            if who.track == versions[1].track:
                self.summed["track"] = None


def _long_texts(*sheets: Character) -> Iterator[tuple[FieldPath, list[str]]]:
    """Each text that can run to many lines, as it stands on these three sheets."""
    base, mine, theirs = (
        {("notes",): who.notes}
        | {("journal", key, "text"): entry.text for key, entry in who.journal.items()}
        | {("gear", key, "notes"): item.notes for key, item in who.gear.items()}
        for who in sheets
    )
    for path in (path for path in base if path in mine and path in theirs):
        yield path, [base[path], mine[path], theirs[path]]


def _write(who: Character, path: FieldPath, text: str) -> None:
    setattr(getattr(who, path[0])[path[1]] if path[1:] else who, path[-1], text)
