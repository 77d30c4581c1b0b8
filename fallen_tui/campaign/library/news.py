"""A change to one part of an entry, told as its page reads."""

from fallen_tui.campaign.library.parts import Part
from fallen_tui.model.game import Scene
from fallen_tui.model.text import opening
from fallen_tui.text.edits import from_to, quoted

_SHORT = 100  # characters. Of longer texts, only what differs is quoted.


def reading(scene: Scene, part: Part) -> str | None:
    """Return the value as its row shows it, or None if it has no row or an empty one."""
    usual = part.parent is None and part.index is None and part.shape.label.usual(part.entry)
    if part.is_new or not (part.is_set or usual):
        return None
    if part.shape.kind is bool and not usual:
        return ""
    return part.shown(scene) or ("" if part.index is not None else None)


def _whose(name: str, part: Part) -> str:
    if (outer := part.outer) is None:
        return name
    if outer.index is None:
        return f'{_whose(name, outer)}, under "{outer.label}",'
    which = f'"{opening(outer.typed, 40)}"' if outer.typed else outer.index + 1
    return f"{_whose(name, outer).removesuffix(',')}, in the choice {which},"


def edit_news(name: str, part: Part, before: str | None, after: str | None) -> str:
    """`name` is the entry's, and the other two are the part's readings."""

    def row(value: str | None) -> str:
        return quoted(f"{part.label}: {value}" if value else part.label)

    if part.key == "name":
        return f"{name} is now called {after}."
    whose = _whose(name, part)
    if before is None:
        return f"{whose} now has {row(after)}."
    if after is None:
        return f"{whose} no longer has {row(before)}."
    if len(before + after) <= _SHORT:
        return f"{whose} now has {row(after)}, in place of {quoted(before)}."
    return f'{whose} has "{part.label}" changed {from_to(before, after)}.'
