"""Importing Textual without its command palette, which is an eighth of it and is not used here."""

import importlib
import sys
from types import ModuleType
from typing import Any

_PALETTE = "textual.command"


class _StandIn:
    """For a class of the palette. Should Textual use it after all, the real one is imported."""

    def __init__(self, name: str) -> None:
        self._name = name

    def _real(self) -> Any:
        if isinstance(sys.modules.get(_PALETTE), _Unloaded):
            del sys.modules[_PALETTE]
        return getattr(importlib.import_module(_PALETTE), self._name)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real(), name)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self._real()(*arguments, **options)

    def __instancecheck__(self, thing: object) -> bool:
        return isinstance(thing, self._real())

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (object,)  # a subclass, such as its theme picker, serves only the palette


class _Unloaded(ModuleType):
    def __getattr__(self, name: str) -> _StandIn:
        if name.startswith("__"):
            raise AttributeError(name)
        return _StandIn(name)


def import_textual() -> None:
    unloaded = sys.modules.setdefault(_PALETTE, _Unloaded(_PALETTE))
    try:
        importlib.import_module("textual.app")
    finally:
        if isinstance(unloaded, _Unloaded) and sys.modules.get(_PALETTE) is unloaded:
            del sys.modules[_PALETTE]
