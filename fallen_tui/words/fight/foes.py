"""A foe or a marker: in a row, and in more detail."""

from attrs import frozen

from fallen_tui.model.encounter import Marker
from fallen_tui.model.foe import EYES, Foe
from fallen_tui.model.game import GM, View
from fallen_tui.model.text import counted, listed
from fallen_tui.rules import tags
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.eyes import has_eyes
from fallen_tui.rules.sight import is_waiting
from fallen_tui.rules.stat_block import read_stat_blocks, stat_line
from fallen_tui.words.phrases import foe_state
from fallen_tui.words.roles import ACCENT, BAD, BOLD, HARM, MUTED, WARY
from fallen_tui.words.spans import Piece, spaced

BULLET = "· "


@frozen(kw_only=True)
class FoeEntry:
    """One row's parts. Its gauge is left to whoever knows how much room there is."""

    foe: Foe
    number: tuple[str, str]
    name: tuple[str, str]
    damage: str
    eyes: Piece
    urgent: list[Piece]  # what the fight has done to it
    usual: list[Piece]  # what it was born with
    alias: Piece


def foe_entries(view: View) -> list[FoeEntry]:
    foes = view.encounter.foes.values() if view.encounter else ()
    return [_entry(view, foe) for foe in sorted(foes, key=lambda foe: foe.number)]


def _entry(view: View, foe: Foe) -> FoeEntry:
    waiting, state = is_waiting(battlefield(view), foe), foe_state(foe, view)
    role = MUTED if foe.state != "up" or foe.hidden or waiting else ""
    inborn = [
        tags.label(tag, view.content)
        for tag in foe.tags
        if (rule := tags.rule_for(tag, view.content)) and rule.kind != "condition"
    ]
    urgent = [word for word in ["waiting"] * waiting + state if word not in inborn]
    usual = [foe.group.label if foe.group else "", f"A{foe.armour}" * bool(foe.armour)]
    usual += [f"D{foe.attack}", f"Sh{foe.shift}"] * (view.seat == GM)
    usual += [word for word in state if word in inborn]
    alias = None if foe.hidden or waiting else foe.alias
    return FoeEntry(
        foe=foe,
        number=(str(foe.number), role or f"{BOLD} {BAD}"),
        name=(foe.name, role),
        damage=foe.masked_as or f"{foe.damage}/{foe.boxes}",
        eyes=[("x" * foe.eyes_lost, HARM), "o" * (EYES - foe.eyes_lost)] if has_eyes(foe) else "",
        urgent=[
            (word.replace("out of action", "out").replace("Advantage ", "Adv"), WARY)
            for word in urgent
        ],
        usual=[(word, MUTED) for word in usual],
        alias=(f"players see {alias.number} {alias.name}", WARY) if alias else "",
    )


def marker_line(view: View, marker: Marker) -> Piece:
    held = marker.kind == "captive" and marker.owner
    note = f"held by {view.name_of(marker.owner)}" if held else marker.kind
    note += "".join(f", linked to {view.name_of(foe)}" for foe in marker.linked)
    return spaced([(marker.name, WARY), (note, MUTED)])


def foe_lines(view: View, foe: Foe) -> list[Piece]:
    """All that a row has no room for."""
    weak = [f"vulnerable to {listed(foe.vulnerable)}"] if foe.vulnerable else []
    state, origin = ", ".join([*foe_state(foe, view), *weak]), foe.source and f"({foe.origin})"
    return [
        spaced([stat_line(foe), (state, MUTED), (origin, MUTED)]),
        *([(BULLET, ACCENT), special] for special in foe.specials),
        *[(foe.notes, MUTED)] * bool(foe.notes),
    ]


def stat_block_preview(view: View, text: str) -> Piece:
    """How pasted stat blocks would be read. It may raise Refusal."""
    if not text.strip():
        return "Paste blocks such as: Name: Brute [Mutant] W: 6 A: 1 Sz: 2 D: 2H Sh: 4", MUTED
    lines: list[Piece] = []
    for creature, doubts in read_stat_blocks(text, view.content):
        extras = [
            ", ".join(creature.tags),
            counted(len(creature.specials), "special"),
            creature.notes and f"notes: {creature.notes}",
        ]
        lines += [
            spaced([(creature.name, BOLD), stat_line(creature)]),
            ("  " + "; ".join(filter(None, extras)), MUTED),
            *((f"  {doubt}", WARY) for doubt in doubts),
        ]
    return spaced(lines, "\n")
