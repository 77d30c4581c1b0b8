"""Keeping a command from guessing round a file that cannot be read.

While a verb runs, each part of the game that has a gap is watched. Looking up what is missing, or
reading a list to its end, refuses the command. So a verb needs to say nothing about broken files.
"""

from collections.abc import Callable, ItemsView, Iterator, KeysView, Sequence, ValuesView
from contextlib import contextmanager
from typing import Any

from attrs import Factory, define, evolve, fields_dict

from fallen_tui.model.character import private_file
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Game, Gap, Problem, Scene

_CONTENT = "content."


class _Watched(dict[str, Any]):
    def __init__(self, entries: dict[str, Any], gaps: list[Gap], unread: "Unread") -> None:
        super().__init__(entries)
        self._gaps, self._unread = gaps, unread

    def _check(self, key: object) -> None:
        for gap in self._gaps:
            if gap.key == key:
                self._unread.meet(gap)

    def __getitem__(self, key: str) -> Any:
        self._check(key)
        return super().__getitem__(key)

    def __contains__(self, key: object) -> bool:
        self._check(key)
        return super().__contains__(key)

    def get(self, key: str, default: Any = None) -> Any:
        self._check(key)
        return super().get(key, default)

    def _listed(self, entries: Any) -> Iterator[Any]:
        """A search that finds what it wants before the end has not missed anything."""
        yield from entries
        for gap in self._gaps:
            self._unread.meet(gap, listing=True)

    def __iter__(self) -> Iterator[str]:
        return self._listed(super().__iter__())

    def keys(self) -> Any:
        return KeysView(self)

    def values(self) -> Any:
        return _Values(self)

    def items(self) -> Any:
        return _Items(self)


class _Values(ValuesView[Any]):
    _mapping: _Watched

    def __iter__(self) -> Iterator[Any]:
        return self._mapping._listed(dict.values(self._mapping))


class _Items(ItemsView[str, Any]):
    _mapping: _Watched

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        return self._mapping._listed(dict.items(self._mapping))


class _WatchedCampaign:
    def __init__(self, campaign: object, check: Callable[[str], None]) -> None:
        vars(self).update(_campaign=campaign, _check=check)

    def __getattr__(self, name: str) -> Any:
        self._check(name)
        return getattr(self._campaign, name)

    def __setattr__(self, name: str, value: object) -> None:
        self._check(name)
        setattr(self._campaign, name, value)


@define
class Unread:
    seen: Scene
    gaps: Sequence[Gap] = ()
    passed: list[Gap] = Factory(list)  # those that the command did without
    _noted: list[Gap] | None = None
    _touches_others: bool = False

    def refusal(self, problem: Problem) -> Refusal:
        """A fault may quote its file, and a file's name may be a secret."""
        known = [one for one in self.seen.problems if one.file == problem.file]
        own = "/" not in problem.file or problem.file == private_file(self.seen.seat)
        if self.seen.seat == GM or (own and problem in known):
            cause = str(problem)
        elif known or problem.file.startswith(("sessions/", "table.toml")):
            cause = f"{problem.file} cannot be read, and the GM can see why"
        else:
            cause = "One of the GM's files cannot be read, and the GM can see which"
        return Refusal(f"{cause}. This command needs it, so nothing was changed.")

    def meet(self, gap: Gap, *, listing: bool = False) -> None:
        if self._noted is not None:
            self._noted.append(gap)
        elif listing and gap.part.startswith(_CONTENT):
            return  # The rules look through all the content, for whatever a sheet names.
        elif self._touches_others and gap.part == ("characters" if listing else "encounters"):
            self.passed.append(gap)
        else:
            raise self.refusal(gap.problem)

    def need(self, part: str, key: str | None = None) -> None:
        """Refuse even a verb that `touches_others`, if this part cannot be read."""
        for gap in self.gaps:
            if gap.part == part and key in (None, gap.key):
                raise self.refusal(gap.problem)

    def keys(self, part: str) -> list[str]:
        return [gap.key for gap in self.gaps if gap.part == part]

    @contextmanager
    def in_passing(self) -> Iterator[list[Gap]]:
        """Within this nothing is refused, and the gaps that were met are listed."""
        outer, self._noted = self._noted, []
        try:
            yield self._noted
        finally:
            self._noted = outer

    @contextmanager
    def watching(self, scene: Scene, *, touches_others: bool = False) -> Iterator[None]:
        """With `touches_others`, the command may do without the rest of the team and the fight."""
        game, content, campaign = scene.game, scene.content, scene.game.campaign
        parts: dict[str, list[Gap]] = {}
        for gap in self.gaps:
            parts.setdefault(gap.part, []).append(gap)
        own = [part for part in parts if part in fields_dict(Game) and part != "campaign"]
        for part in own:
            setattr(game, part, _Watched(getattr(game, part), parts[part], self))
        for name in (name for name in fields_dict(Content) if _CONTENT + name in parts):
            section = _Watched(getattr(content, name), parts[_CONTENT + name], self)
            scene.content = evolve(scene.content, **dict[str, Any]({name: section}))
        if "campaign" in parts:
            game.campaign = _WatchedCampaign(campaign, self._check_campaign)  # type: ignore[assignment]
        self._touches_others = touches_others
        try:
            yield
        finally:
            for part in own:
                setattr(game, part, dict(dict.items(getattr(game, part))))
            game.campaign, scene.content = campaign, content

    def _check_campaign(self, name: str) -> None:
        for gap in self.gaps:
            if gap.part == "campaign" and gap.key in ("", name):
                self.meet(gap)
