"""Supplies and gear."""

from collections.abc import Iterator

from attrs import evolve

from fallen_tui.model.character import COUNTERS, Character
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.model.gear import Item
from fallen_tui.model.terms import Origin
from fallen_tui.play.words.phrases import choice_text, item_summary
from fallen_tui.rules.damage import against_foe, describe, weapon_blow
from fallen_tui.rules.matching import use_of
from fallen_tui.text.spans import BAD, BOLD, MUTED, Entry, RichText, spaced


def supply_rows(who: Character) -> Iterator[Entry]:
    for key, one in COUNTERS.items():
        if one.supply:
            yield Entry(key, one.label.title(), (str(getattr(who, key)), BOLD), key, (one.term,))


def damage_text(view: View, who: Character, weapon: Item, foe: Foe | None = None) -> str:
    """The damage counts the character's Moves, and the foe's armour if that is known."""
    blow = weapon_blow(who, weapon, view.content)
    if foe and not foe.masked_as:
        return str(against_foe(blow, foe))
    whole = blow.summed()
    helped = "".join(f" with {reason}" for _, reason in blow.bonuses[:1])
    return describe(whole.harm, whole.stress) + helped + (", before any armour" if foe else "")


def _summary(view: View, who: Character, item: Item) -> str:
    deals = f"deals {damage_text(view, who, item)}" if item.is_weapon else ""
    rest = item_summary(evolve(item, harm=0, stress=0), view)
    return ", ".join(filter(None, [deals, rest]))


def item_rows(view: View, who: Character) -> Iterator[Entry]:
    def rank(item: Item) -> tuple[bool, bool, int]:
        usable = item.uses is not None or item.is_medkit or use_of(item, view.content)
        return not item.is_weapon, not (item.is_weapon or usable), -item.harm - item.stress

    for item in sorted(who.gear.values(), key=rank):
        role = BAD if item.has("broken", "jammed") else "" if item.ready else MUTED
        details = _summary(view, who, item) or item.notes, role or MUTED
        yield Entry(f"item:{item.id}", (item.name, role), details, item, tuple(item.tags))


def item_text(view: View, who: Character, item: Item) -> RichText:
    house = "a house item" if item.origin is Origin.HOUSE and bool(item.source) else "", MUTED
    does = choice_text(use) if (use := use_of(item, view.content)) else ""
    facts = spaced([_summary(view, who, item), house], " · ")
    return spaced([facts, does and f"When used: {does}", (item.notes, MUTED)], "\n")
