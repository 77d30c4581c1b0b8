"""The words for a player's own changes reaching the host."""

from collections import Counter
from collections.abc import Iterable, Iterator

from attrs import fields_dict

from fallen_tui.merging import tracks
from fallen_tui.model.character import COUNTERS, Character
from fallen_tui.model.game import Scene
from fallen_tui.model.text import counted, listed, signed
from fallen_tui.play.words.phrases import declaration_text

_LABELS = {key: one.label for key, one in COUNTERS.items()} | {
    "track": "the wound track",
    "hx": "Hx",
    "hx_reasons": "reasons for Hx",
    "hx_placed": "Hx points placed",
    "hold": "Hold",
    "moves": "Moves",
    "trust": "Trust",
    "cast": "the last roll",
    "questions_due": "the closing questions",
    "journal": "the shared journal",
    "declared": "the declared Loyalty",
    "loyalty_owed": "Loyalty to record",
    "downtime": "Downtime Moves",
}
_FIELDS = [name for name in fields_dict(Character) if name not in ("id", "private", "homebrew")]


def _label(field: str) -> str:
    return _LABELS.get(field, field.replace("_", " "))


def both_kept(fields: Iterable[str]) -> str:
    """Say nothing if none of these fields is a part of a sheet."""
    labels = [_label(field) for field in _FIELDS if field in fields]
    if not labels:
        return ""
    return f"The player and the host each changed {listed(labels)}, and both changes are kept."


def caught_up(before: Character, after: Character, scene: Scene) -> str:
    changed = [field for field in _FIELDS if getattr(before, field) != getattr(after, field)]
    if changed == ["declared"]:  # made on the player's machine, which alone has the score
        return declaration_text(after)
    parts = [part for field in changed for part in _parts(field, before, after, scene)]
    changes = f": {listed(parts)}" if parts else ""
    return f"{before.name}'s sheet catches up with their own copy{changes}."


def _parts(field: str, before: Character, after: Character, scene: Scene) -> Iterator[str]:
    old, new = getattr(before, field), getattr(after, field)
    if field in COUNTERS:
        yield f"{_label(field)} {signed(new - old)}"
    elif field == "hx" and new.keys() >= old.keys():
        for key in (key for key in new if new[key] != old.get(key)):
            yield f"Hx with {scene.name_of(key)} now {signed(new[key])}"
    elif field == "track":
        yield from list(_wounds(tracks.between(old, new))) or [_label(field)]
    else:
        yield _label(field)


def _wounds(changes: tracks.TrackChanges) -> Iterator[str]:
    for injury, amount in Counter(changes.points).items():
        yield f"{amount} {injury.label} taken"
    for lasting in changes.new_lasting:
        yield f"{lasting.label} marked"
    if healed := len(changes.healed) + changes.overflow_healed:
        yield f"{counted(healed, 'box', 'boxes')} healed"
