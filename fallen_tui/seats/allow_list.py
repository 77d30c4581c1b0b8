"""Secrecy by allow-list: a player gets only the fields that are marked `Known`."""

import copy
from functools import cache
from typing import Any, TypeVar, get_args

from attrs import NOTHING, fields, has

from fallen_tui.model.sections import FieldSection
from fallen_tui.model.visibility import is_known_type

T = TypeVar("T")


def _classes_in(annotation: Any) -> list[Any]:
    # What a battlefield's section is cannot be told until there is one to look at.
    own = [Any] if annotation in (Any, FieldSection) else ([annotation] if has(annotation) else [])
    return own + [cls for inner in get_args(annotation) for cls in _classes_in(inner)]


@cache
def _plan(cls: type) -> tuple[dict[str, Any], list[str]]:
    """The fields to blank, each with its default, and those that must be looked into."""
    allowed = {field.name for field in fields(cls) if is_known_type(field.type)}
    blanked = {field.name: field.default for field in fields(cls) if field.name not in allowed}
    deeper = [
        field.name
        for field in fields(cls)
        if field.name in allowed
        and any(one is Any or any(_plan(one)) for one in _classes_in(field.type))
    ]
    return blanked, deeper


def for_players(value: T) -> T:
    """Reset every field that is not `Known`. What needs no change is shared, not copied."""
    result: Any = value
    if isinstance(value, dict):
        result = {key: for_players(item) for key, item in value.items()}
    elif isinstance(value, list):
        result = list(map(for_players, value))
    elif has(cls := type(value)) and any(plan := _plan(cls)):
        result, (blanked, deeper) = copy.copy(value), plan
        changes = {name: for_players(getattr(value, name)) for name in deeper}
        for name, changed in (changes | {n: _start(d) for n, d in blanked.items()}).items():
            object.__setattr__(result, name, changed)  # a blank need not pass its validator
    typed: T = result
    return typed


def _start(default: Any) -> Any:
    if default is NOTHING:
        return None
    return default.factory() if hasattr(default, "factory") else default
