"""The game that a command changes. Only what the command reaches for is copied."""

import pickle
from collections.abc import Iterator
from typing import Any, TypeVar

from attrs import evolve, fields

from fallen_tui.model.game import Game

T = TypeVar("T")
_PARTS = [one.name for one in fields(Game) if one.name != "campaign"]


def copy_of(value: T) -> T:
    copy: T = pickle.loads(pickle.dumps(value))  # This is several times quicker than deepcopy.
    return copy


def _after_copying_all(method: Any) -> Any:
    def call(self: "_Entries", *arguments: Any) -> Any:
        for key in list(self.shared):
            self.get(key)
        return method(self, *arguments)

    return call


class _Entries(dict[str, Any]):
    """No entry is handed out while it is still the original's."""

    def __init__(self, original: dict[str, Any]) -> None:
        super().__init__(original)
        self.shared = dict(original)

    def __getitem__(self, key: str) -> Any:
        entry = super().__getitem__(key)
        if self.shared.pop(key, None) is entry:
            self[key] = entry = copy_of(entry)
        return entry

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401

    def __iter__(self) -> Iterator[str]:
        # A subclass with its own iterator is copied and merged through `__getitem__`.
        return super().__iter__()

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (list(self.items()),)

    values, items, pop, popitem, setdefault = map(
        _after_copying_all, (dict.values, dict.items, dict.pop, dict.popitem, dict.setdefault)
    )


def draft_of(game: Game) -> Game:
    parts: dict[str, Any] = {part: _Entries(getattr(game, part)) for part in _PARTS}
    return Game(campaign=copy_of(game.campaign), **parts)


def to_read(game: Game) -> Game:
    """Return a draft as it stands, without copying any more of it. It must not be changed."""
    held = {part: getattr(game, part) for part in _PARTS}
    plain: dict[str, Any] = {k: dict(dict.items(x)) for k, x in held.items() if type(x) is _Entries}
    return evolve(game, **plain)
