"""What stored files rely on: each key with its type and starting value, and the built-in ids.

`python -m tools.promised` adds new ones to the frozen list. It never takes one away.
"""

from enum import Enum
from pathlib import Path
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from attrs import NOTHING, fields, has

import fallen_tui.catalogue  # noqa: F401 (it registers the battlefields' sections)
from fallen_tui.model.campaign import Campaign
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.sections import SECTIONS, section_class
from fallen_tui.model.track import Track
from fallen_tui.model.visibility import stored_type
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.storage.file_kinds import KINDS
from fallen_tui.storage.settings import Settings
from fallen_tui.storage.written_track import WrittenTrack

FROZEN = Path(__file__).parent.parent / "tests" / "fixtures" / "promised-1.txt"


def shape(annotation):
    """Its type without `| None` or marks, that type's arguments, and whether it is a model."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return shape(inner[0])
    if origin is Annotated:
        return inner[0], inner[1:], False
    return origin or annotation, inner, has(annotation)


def _lines(name, annotation, waiting):
    kind, inner, is_model = shape(annotation)
    if kind is list:
        yield from _lines(f"{name}[]", inner[0], waiting)
    elif kind is dict:
        yield from _lines(f"{name}.key", inner[0], waiting)
        yield from _lines(f"{name}.value", inner[1], waiting)
    elif kind is Literal or issubclass(kind, Enum):
        yield from (f"{name}: {str(word)!r}" for word in (inner or kind))
    else:
        waiting += [kind] * (is_model and kind not in waiting)
        yield f"{name}: {kind.__name__}"


def stored():
    """Return every class that is kept in a file, and the lines for their keys."""
    found, models = [], [*dict.fromkeys([*(kind.model for kind in KINDS), Campaign, Settings])]
    for model in models:
        for field in fields(WrittenTrack if model is Track else model):
            if (model, field.name) == (Encounter, "sections"):
                for key in SECTIONS:
                    found += _lines(f"Encounter.{key} (None)", section_class(key), models)
                continue
            name, start = f"{model.__name__}.{field.name}", field.default
            # Files leave out what is at its starting value, so that is part of their meaning.
            if start is not NOTHING and not hasattr(start, "factory"):
                name += f" ({start})"
            found += _lines(name, stored_type(field.type), models)
    return models, found


def today():
    _, found = stored()
    content = builtin_content()
    # Gear and creatures are copied to where they are used. The rest is referred to.
    for section in ("playbooks", "moves", "tags", "grids"):
        found += [f"built-in {section}: {key}" for key in getattr(content, section)]
    blocks = ((key, block) for key, grid in content.grids.items() for block in grid.blocks)
    return {*found, *(f"built-in blocks: {key}.{block}" for key, block in blocks)}


def frozen():
    return set(FROZEN.read_text("utf-8").splitlines())


if __name__ == "__main__":
    FROZEN.write_text("".join(f"{line}\n" for line in sorted(frozen() | today())), "utf-8")
