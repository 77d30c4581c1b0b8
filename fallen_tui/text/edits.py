"""Users' text in sentences: what an edit changed."""

import re
from collections.abc import Container, Mapping

from fallen_tui.model.text import opening, shared_start
from fallen_tui.text.notes import notes
from fallen_tui.text.spans import plain

_MOST_QUOTED = 120  # characters
_LABELS = {
    "w": "Wound boxes",
    "taken": "Damage taken",
    "a": "Armour",
    "sz": "Size",
    "d": "Attack",
    "sh": "Shift",
    "ap": "Piercing",
    "xp": "XP",
    "miasma": "MIASMA",
    "proficiencies": "Proficiency",
    "side": "Target group",
    "one_use": "One-use",
    "rename": "Name",
    "npc": "Person",
    "met": "Where met",
    "from_": "Start from",
    "segments": "Steps in all",
}


def label_of(argument: str) -> str:
    return _LABELS.get(argument) or argument.replace("_", " ").strip().capitalize()


def verb_title(name: str) -> str:
    title = " ".join({"gm": "GM", "npc": "person"}.get(word, word) for word in name.split("-"))
    return title[:1].upper() + title[1:]


def changed(
    before: Mapping[str, object], after: Mapping[str, object], *, markdown: Container[str] = ()
) -> str:
    """Return words to follow a name: `is changed: Pay from 100 to 120`, or `stays as it was`.

    `markdown` names the values that are written in it.
    """
    changes = [
        f"{label_of(name)} {from_to(old, new, markdown=name in markdown)}"
        for name in {**before, **after}
        if (old := before.get(name)) != (new := after.get(name))
    ]
    return f"is changed: {'; '.join(changes)}" if changes else "stays as it was"


def from_to(old: object, new: object, *, markdown: bool = False) -> str:
    """Markdown is quoted as it reads."""
    if markdown:
        old, new = (" ".join(plain(notes(str(one or ""))).split()) for one in (old, new))
        if old == new:
            return "in layout only"
    if isinstance(old, str) and isinstance(new, str) and len(old) + len(new) > _MOST_QUOTED:
        old, new = _differing(old, new)
    return f"from {quoted(old)} to {quoted(new)}"


def quoted(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int) or re.fullmatch(r"[-+]?[0-9]{1,12}", str(value)):
        return str(value)
    return f'"{opening(str(value), _MOST_QUOTED)}"' if value else "nothing"


def _differing(old: str, new: str) -> tuple[str, str]:
    """Drop the words that both texts share at each end, but for two to find them by."""
    one, other = old.split(), new.split()
    start = shared_start(one, other)
    end = shared_start(one[start:][::-1], other[start:][::-1])
    start, end = max(0, start - 2), max(0, end - 2)

    def middle(words: list[str]) -> str:
        kept = " ".join(words[start : len(words) - end])
        return f"{'…' if start else ''}{kept}{'…' if end else ''}"

    return middle(one), middle(other)
