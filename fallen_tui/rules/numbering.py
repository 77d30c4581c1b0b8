"""Numbering foes so that no gap in what the players see betrays a hidden one.

A foe that comes into view trades numbers with any lower hidden foe that they have never met. So
what the players have seen is never renumbered.
"""

import re
from typing import Any, get_args

from attrs import fields, has

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Foe
from fallen_tui.model.text import Id, fresh_id


def come_into_view(encounter: Encounter, foe: Foe) -> Foe | None:
    """Returns the hidden twin that has traded names and ids with it, if one has."""
    unmet = [other for other in encounter.foes.values() if other.hidden and not other.met]
    lowest = min([foe, *unmet], key=lambda one: one.number)
    foe.number, lowest.number = lowest.number, foe.number
    kind = _copy_of(foe)[0]
    twin = min([foe, *(one for one in unmet if _copy_of(one)[0] == kind)], key=_copy_of)
    if twin is foe:
        return None
    copies = encounter.copies
    _trade_ids(encounter, {foe.id: twin.id, twin.id: foe.id})
    foe.id, foe.name, twin.id, twin.name = twin.id, twin.name, foe.id, foe.name
    encounter.copies = copies  # its keys are names, which only look like ids
    return twin


def _copy_of(foe: Foe) -> tuple[str, int]:
    """Its name without the number, and the number. One renamed by hand is a kind of its own."""
    name = foe.creature().name
    found = re.fullmatch(rf"{re.escape(fresh_id(name, (), 'foe'))}(?:-(\d+))?", foe.id)
    return (name, int(found[1] or 1)) if found else (f"/{foe.id}", 1)


def _trade_ids(model: Any, ids: dict[str, str]) -> None:
    """Wherever the model, or anything in it, refers to a token."""
    for field in fields(type(model)):
        value = getattr(model, field.name)
        if field.type == Id:
            value = ids.get(value, value)
        elif field.type == list[Id]:
            value = [ids.get(key, key) for key in value]
        elif isinstance(value, dict) and get_args(field.type)[0] == Id:
            value = {ids.get(key, key): entry for key, entry in value.items()}
        setattr(model, field.name, value)
        parts = list(value.values()) if isinstance(value, dict) else value
        for part in parts if isinstance(parts, list) else [parts]:
            if has(type(part)):
                _trade_ids(part, ids)
