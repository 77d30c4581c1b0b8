"""The foes, each with its boxes. The dashboard's panel adds the GM's keys to this."""

from rich.cells import cell_len
from textual.content import Content

from fallen_tui.drawing.cells import cell
from fallen_tui.model.foe import EYES, Foe, Nature
from fallen_tui.model.game import GM, View
from fallen_tui.rules import tags
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.sight import is_waiting
from fallen_tui.ui.text import Piece, ink, joined, packed
from fallen_tui.ui.widgets.panel import Panel
from fallen_tui.ui.widgets.rows import Row, remark
from fallen_tui.words.phrases import foe_state
from fallen_tui.words.roles import BAD, HARM, MUTED, WARY


def gauge(filled: int, size: int, most: int, marks: str = "#.") -> Content:
    """A box for each if there is room. If scaled, it is full or empty only when truly so."""
    shown = min(size, most)
    full = min(filled, size) if shown == size else filled * shown // size or min(filled, 1)
    return ink((marks[0] * full, HARM), (marks[1] * (shown - full), MUTED))


def _foe_row(foe: Foe, view: View, names: int, boxes: int, width: int) -> Row:
    waiting = is_waiting(battlefield(view), foe)
    style = MUTED if foe.state != "up" or foe.hidden or waiting else ""
    state = foe_state(foe, view)
    # What the fight has done to it comes before what it was born with.
    usual = [
        tags.label(tag, view.content)
        for tag in foe.tags
        if (rule := tags.rule_for(tag, view.content)) and rule.kind != "condition"
    ]
    urgent: list[Piece] = [
        (word.replace("out of action", "out").replace("Advantage ", "Adv"), WARY)
        for word in ["waiting"] * waiting + state
        if word not in usual
    ]
    rest = [foe.group.label if foe.group else "", f"A{foe.armour}" * bool(foe.armour)]
    rest += [f"D{foe.attack}", f"Sh{foe.shift}"] * (view.seat == GM)
    rest += [word for word in state if word in usual]
    notes = urgent + [(word, MUTED) for word in rest]
    lines = [
        ink(
            (f"{foe.number:>2} ", style or f"bold {BAD}"),
            (cell(foe.name, names), style),
            " ",
            gauge(foe.damage, foe.boxes, boxes),
            f" {foe.damage}/{foe.boxes} ",
        )
    ]
    if foe.nature is Nature.ALIEN:
        eyes = ("x" * foe.eyes_lost, HARM), "o" * (EYES - foe.eyes_lost)
        lines.append(ink((cell("   Eyes", names + 4), MUTED), *eyes, " "))
    if urgent and lines[-1].cell_length + joined(urgent, " ").cell_length + 2 > width:
        lines.append(ink("   "))
    lines[-1] += packed(notes, width - lines[-1].cell_length)[0]
    if (alias := foe.alias) and not (foe.hidden or waiting):
        lines.append(ink((f"   players see {alias.number} {alias.name}", WARY)))
    return Row(foe.id, ink("\n").join(lines), foe, terms=(*foe.tags, *foe.vulnerable))


class FoeList(Panel):
    TITLE = "Foes"
    TAB_KEY = "o"
    EMPTY = "No foes in sight."

    def rows_for(self, view: View, width: int) -> list[Row]:
        encounter = view.encounter
        foes = sorted(encounter.foes.values(), key=lambda foe: foe.number) if encounter else []
        names, boxes = (18, 14) if width >= 56 else (14, 8) if width >= 42 else (11, 6)
        names = min(names, max([4, *(cell_len(foe.name) for foe in foes)]))
        rows = [_foe_row(foe, view, names, boxes, width) for foe in foes]
        for marker in encounter.markers.values() if encounter else ():
            held = marker.kind == "captive" and marker.owner
            note = f"held by {view.name_of(marker.owner)}" if held else marker.kind
            note += "".join(f", linked to {view.name_of(foe)}" for foe in marker.linked)
            rows.append(
                Row(marker.id, ink("   ", (marker.name, WARY), "  ", (note, MUTED)), marker)
            )
        return rows or [remark(self.EMPTY if encounter else "No encounter is running.")]
