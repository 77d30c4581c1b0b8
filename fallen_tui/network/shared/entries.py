"""Telling entries apart. Each copy of a sheet makes up its own ids, so one may name two things."""

from attrs import evolve

from fallen_tui.model.character import Character
from fallen_tui.model.text import fresh_id, next_number
from fallen_tui.network.shared.history import ENTRIES, History


def tell_apart(
    base: Character, mine: Character, theirs: Character, histories: tuple[History, History]
) -> list[str]:
    """Change these sheets so that an id means one thing in all. Return the fields that had two."""
    found = []
    for field in ENTRIES:
        old, own, hosts = (getattr(side, field) for side in (base, mine, theirs))
        for key in list(old):
            # An id is free again once its entry has gone.
            own_new, hosts_new = (
                key in entries and "make" in history.kinds((field, key))
                for entries, history in zip((own, hosts), histories, strict=True)
            )
            if (own_new or key not in own) and (hosts_new or key not in hosts):
                del old[key]
            elif own_new and hosts[key] != old[key]:
                _rename(mine, field, key, old | own | hosts)
            elif hosts_new and own[key] != old[key]:
                _rename(theirs, field, key, old | own | hosts)
        for key in [key for key in own if key in hosts and key not in old]:
            _rename(mine, field, key, old | own | hosts)
            found.append(field)
    return found


def keep_both(mine: Character, theirs: Character) -> None:
    """Keep both entries where copies have no known past. Only an item's id says what it is."""
    for field in (field for field in ENTRIES if field != "gear"):
        own, hosts = getattr(mine, field), getattr(theirs, field)
        for key in [key for key in own if key in hosts and own[key] not in hosts.values()]:
            fresh = _rename(mine, field, key, own | hosts)
            own[key], hosts[fresh] = hosts[key], own[fresh]


def _rename(who: Character, field: str, key: str, taken: dict[str, object]) -> str:
    entries = getattr(who, field)
    fresh = next_number(taken) if key.isdecimal() else fresh_id(key, taken, "entry")
    entries[fresh] = evolve(entries.pop(key), id=fresh)
    if field == "gear":
        rolls = [roll.situation for roll in (who.cast, *who.prompts.values()) if roll]
        for use in (who.last_hit, *rolls):
            if use and use.weapon == key:
                use.weapon = fresh
    return fresh
