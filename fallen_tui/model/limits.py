"""Bounds past which a value is nonsense, not merely against the rules."""

from collections.abc import Callable
from typing import Any

from attrs import Attribute

from fallen_tui.model.errors import Invalid

MOST_CREDITS = 999_999_999
MOST = 9999
LONGEST_NAME = 80
LONGEST_TEXT = 50_000

Validator = Callable[[Any, "Attribute[Any]", Any], None]


def between(low: int, high: int) -> Validator:
    def check(_: Any, attribute: "Attribute[Any]", value: int | None) -> None:
        if value is not None and not low <= value <= high:
            raise Invalid(f"{attribute.name} must be from {low} to {high}")

    return check


a_count = between(0, MOST)


def a_name(_: Any, attribute: "Attribute[Any]", value: str) -> None:
    if not value.strip() or "\n" in value or len(value) > LONGEST_NAME:
        raise Invalid(f"{attribute.name} must be one line of 1 to {LONGEST_NAME} characters")
