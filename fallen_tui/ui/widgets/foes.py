"""The foes, each with its boxes. The dashboard's panel adds the GM's keys to this."""

from textual.content import Content

from fallen_tui.model.foe import EYES, Foe, Nature
from fallen_tui.model.game import View
from fallen_tui.report.phrases import foe_state
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.ui.text import cell, ink, joined
from fallen_tui.ui.theme import BAD, HARM, MUTED, WARY
from fallen_tui.ui.widgets.panel import Panel
from fallen_tui.ui.widgets.rows import Row, remark


def gauge(filled: int, size: int, most: int, marks: str = "#.") -> Content:
    """A box for each if there is room. If scaled, it is full or empty only when truly so."""
    shown = min(size, most)
    full = min(filled, size) if shown == size else filled * shown // size or min(filled, 1)
    return ink((marks[0] * full, HARM), (marks[1] * (shown - full), MUTED))


def _foe_row(foe: Foe, view: View, width: int) -> Row:
    names, boxes = (16, 14) if width >= 50 else (12, 10 if width >= 38 else 7)
    waiting = not battlefield(view).present(foe.id) and foe.state != "gone"
    style = MUTED if foe.state != "up" or foe.hidden or waiting else ""
    state = foe_state(foe, view)
    urgent = len(state) - len(foe.tags)
    notes = joined(
        [
            ("waiting" * waiting, WARY),
            (", ".join(state[:urgent]), WARY),
            (foe.group.label if foe.group else "", MUTED),
        ],
        " ",
    )
    armour = f" A{foe.armour}" if foe.armour else ""
    line = ink(
        (f"{foe.number:>2} ", style or f"bold {BAD}"), (cell(foe.name, names), style), " ",
        gauge(foe.damage, foe.boxes, boxes), f" {foe.damage}/{foe.boxes}", (armour, MUTED),
    )  # fmt: skip
    below = ink()
    if foe.nature is Nature.ALIEN:
        below = ink(
            (cell("   Eyes", names + 4), MUTED),
            ("x" * foe.eyes_lost, HARM),
            "o" * (EYES - foe.eyes_lost),
        )
    tags = (", ".join(state[urgent:]), MUTED)
    if below or line.cell_length + 1 + notes.cell_length <= width or not notes:
        lines = (
            [line, joined([below, notes, tags], " ")]
            if below
            else [joined([line, notes, tags], " ")]
        )
    else:
        lines = [line, ink("   ", joined([notes, tags], " "))]
    return Row(foe.id, ink("\n").join(lines), foe, terms=(*foe.tags, *foe.vulnerable))


class FoeList(Panel):
    TITLE = "Foes"
    TAB_KEY = "f"
    EMPTY = "No foes in sight."

    def rows_for(self, view: View, width: int) -> list[Row]:
        encounter = view.encounter
        foes = sorted(encounter.foes.values(), key=lambda foe: foe.number) if encounter else []
        rows = [_foe_row(foe, view, width) for foe in foes]
        for marker in encounter.markers.values() if encounter else ():
            held = marker.kind == "captive" and marker.owner
            note = f"held by {view.name_of(marker.owner)}" if held else marker.kind
            note += "".join(f", linked to {view.name_of(foe)}" for foe in marker.linked)
            rows.append(
                Row(marker.id, ink("   ", (marker.name, WARY), "  ", (note, MUTED)), marker)
            )
        return rows or [remark(self.EMPTY)]
