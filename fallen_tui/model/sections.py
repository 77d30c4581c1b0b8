"""What battlefields add to the model: classes that load late, and sections of a fight's file."""

import importlib
from collections.abc import Collection, Set
from functools import cache
from typing import Any, Self


@cache
def load(path: str) -> Any:
    """The path is `package.module:Name`."""
    module, _, name = path.partition(":")
    return getattr(importlib.import_module(module), name)


# The path of each section's class, by its key and in the order of a file. The catalogue fills it.
SECTIONS: dict[str, str] = {}


class FieldSection:
    """A section is an attrs class. What its methods return may share objects with it."""

    def without(self, tokens: Set[str]) -> Self:
        return self

    def unplayed(self) -> Self | None:
        """Return what a duplicate of the encounter starts with."""
        return self

    def layout(self) -> Self | None:
        """Return what a kept map holds of the section."""
        return None

    def place_ids(self) -> Collection[str]:
        return ()

    def objections_to_losing(self, place: str) -> list[str]:
        """Say what is left undone if that place is taken off the map."""
        return []


def section_class(key: str) -> type[FieldSection]:
    cls: type[FieldSection] = load(SECTIONS[key])
    return cls


def section_key(cls: type[FieldSection]) -> str:
    return {path: key for key, path in SECTIONS.items()}[f"{cls.__module__}:{cls.__name__}"]
