"""A foe or a marker: in a row, and in more detail."""

from collections.abc import Sequence

from attrs import evolve, frozen

from fallen_tui.model.encounter import Marker
from fallen_tui.model.foe import EYES, Creature, Foe, has_eyes
from fallen_tui.model.game import GM, View
from fallen_tui.model.text import counted, listed
from fallen_tui.play.words.phrases import FLIGHT
from fallen_tui.rules import tags
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.damage import describe, foe_blow
from fallen_tui.rules.miasma import yield_of
from fallen_tui.rules.shift import Budget
from fallen_tui.rules.sight import is_waiting
from fallen_tui.text.spans import ACCENT, BAD, BOLD, GUTTER, MUTED, WARY, RichText, spaced

DOT = " · ", MUTED


@frozen(kw_only=True)
class FoeEntry:
    """A row's gauge is left to whoever knows how much room there is."""

    foe: Foe
    number: tuple[str, str]
    name: tuple[str, str]
    damage: str
    urgent: list[RichText]  # what the fight has done to it, the most pressing first
    usual: list[RichText]  # what it was born with
    alias: RichText


def foe_entries(view: View) -> list[FoeEntry]:
    foes = view.encounter.foes.values() if view.encounter else ()
    return [_entry(view, foe) for foe in sorted(foes, key=lambda f: (f.state != "up", f.number))]


def _entry(view: View, foe: Foe) -> FoeEntry:
    unseen = foe.hidden or is_waiting(battlefield(view), foe)
    role = MUTED if foe.state != "up" or unseen else ""
    alias, renamed = _alias(view, foe), foe.known_as.name != foe.name
    renumbered = [] if renamed else [alias]
    usual = [*renumbered, _group(foe), *_figures(view, foe), *_tags(view, foe, inborn=True)]
    return FoeEntry(
        foe=foe,
        number=(str(foe.number), role or f"{BOLD} {BAD}"),
        name=(foe.name, role),
        damage=foe.masked_as or f"{foe.damage}/{foe.boxes}",
        urgent=[(word, WARY) for word in _state(view, foe)],
        usual=[(word, MUTED) for word in usual if word],
        alias=(alias, WARY) if renamed and alias else "",
    )


def _alias(view: View, foe: Foe) -> str:
    if foe.alias is None or foe.hidden or is_waiting(battlefield(view), foe):
        return ""
    if foe.alias.name == foe.name:
        return f"[{foe.alias.number}] to players"
    return f"players see {foe.alias.number} {foe.alias.name}"


def _tags(view: View, foe: Foe, *, inborn: bool) -> list[str]:
    def is_inborn(tag: str) -> bool:
        rule = tags.rule_for(tag, view.content)
        return rule is not None and rule.kind != "condition"

    return [tags.label(tag, view.content) for tag in foe.tags if is_inborn(tag) == inborn]


def _state(view: View, foe: Foe) -> list[str]:
    others = view.encounter.foes.values() if view.encounter else ()
    separated = any(other.side != foe.side for other in others if other.state == "up")
    words = [
        foe.state if foe.state != "up" else "",
        "hidden" if foe.hidden else "",
        "waiting" if is_waiting(battlefield(view), foe) else "",
        FLIGHT[foe.escape] if foe.state == "up" else "",
        counted(EYES - foe.eyes_lost, "Eye") if has_eyes(foe) else "",
        f"Advantage {foe.advantage}" if foe.advantage else "",
        *_tags(view, foe, inborn=False),
        f"Target group {foe.side}" if separated and foe.state == "up" else "",
    ]
    return list(filter(None, words))


def _group(foe: Creature) -> str:
    return f"{foe.group.label} group" if foe.group else ""


def _figures(view: View, foe: Foe) -> list[str]:
    armour = f"armour {foe.armour}" if foe.armour else ""
    if view.seat != GM:
        return [armour]
    blow = foe_blow(evolve(foe, group=None))
    deals = describe(blow.harm, blow.stress) or "no damage"
    return [armour, f"deals {deals}" + (f", +{foe.group.steps} as a group" if foe.group else "")]


def _shift_text(foe: Creature) -> str:
    budget = Budget.of(foe.shift)
    if not budget.covers([1]):
        return "cannot Shift"
    if budget.blocks is None:
        several = f", or {budget.first // 2} by 1 each" if budget.covers([1, 1]) else ""
        return f"Shifts 1 character by {counted(budget.first - 1, 'Block')}{several}"
    characters, blocks = counted(budget.first, "character"), counted(budget.blocks, "Block")
    return f"Shifts {characters} by {blocks}" + (" between them" if budget.first > 1 else "")


def creature_text(creature: Creature) -> str:
    blow = foe_blow(Foe(name=creature.name, boxes=creature.boxes, attack=creature.attack))
    parts = [
        _group(creature) or creature.nature.label,
        counted(creature.boxes, "wound box", "wound boxes"),
        f"armour {creature.armour}" if creature.armour else "",
        f"deals {describe(blow.harm, blow.stress) or 'no damage'}",
        _shift_text(creature),
        f"size {creature.size}",
    ]
    return " · ".join(filter(None, parts))


def _miasma(view: View, foe: Foe) -> str:
    if foe.harvested:
        return "harvested"
    amount = yield_of(foe, view.content) if view.seat == GM else 0
    return f"yields {amount} MIASMA" if amount else ""


def foe_facts(view: View, foe: Foe) -> list[RichText]:
    """Return a foe spelt out for the GM, in phrases, the most needed first."""
    usual = [
        _shift_text(foe),
        f"vulnerable to {listed(foe.vulnerable)}" if foe.vulnerable else "",
        *_tags(view, foe, inborn=True),
        f"size {foe.size}",
        _miasma(view, foe),
        foe.tuning.form if foe.tuning else "",
    ]
    return [
        _group(foe) or foe.nature.label,
        *filter(None, _figures(view, foe)),
        *((word, WARY) for word in (*_state(view, foe), _alias(view, foe)) if word),
        *((word, MUTED) for word in usual if word),
    ]


def folded_text(view: View, foes: Sequence[Foe]) -> str:
    states = " or ".join(sorted({foe.state for foe in foes}, reverse=True))
    more = " more" if view.encounter and len(foes) < len(view.encounter.foes) else ""
    return f"{len(foes)}{more} {'is' if len(foes) == 1 else 'are'} {states}"


def marker_note(view: View, marker: Marker) -> str:
    held = marker.kind == "captive" and marker.owner
    note = marker.role + (f", held by {view.name_of(marker.owner)}" if held else "")
    return note + "".join(f", linked to {view.name_of(foe)}" for foe in marker.linked)


def marker_line(view: View, marker: Marker) -> RichText:
    return spaced([(marker.name, WARY), (marker_note(view, marker), MUTED)])


def foe_lines(view: View, foe: Foe) -> list[RichText]:
    marked = f"{foe.damage} of {foe.boxes} boxes marked"
    origin = foe.source and f"({foe.origin})", MUTED
    return [
        spaced([spaced([marked, *foe_facts(view, foe)], DOT), origin], " "),
        *([("· ", f"{ACCENT} {GUTTER}"), special] for special in foe.specials),
        *([(foe.notes, MUTED)] if foe.notes else []),
    ]
