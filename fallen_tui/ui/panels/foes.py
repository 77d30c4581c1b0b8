"""The foes, each with its boxes. The dashboard's panel adds the GM's keys to this."""

from rich.cells import cell_len

from fallen_tui.drawing.cells import cell
from fallen_tui.model.game import View
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import ink, joined, packed
from fallen_tui.ui.widgets.rows import Row, remark
from fallen_tui.words.fight.foes import FoeEntry, foe_entries, marker_line
from fallen_tui.words.marks import gauge
from fallen_tui.words.roles import MUTED

_INDENT = "   "


def _foe_row(entry: FoeEntry, names: int, boxes: int, width: int) -> Row:
    foe, (number, number_role), (name, role) = entry.foe, entry.number, entry.name
    head = (f"{number:>2} ", number_role), (cell(name, names), role)
    filled = "" if foe.masked_as else [" ", gauge(foe.damage, foe.boxes, boxes)]
    lines = [ink(*head, filled, f" {entry.damage} ")]
    if entry.eyes:
        lines.append(ink((cell("   Eyes", names + 4), MUTED), entry.eyes, " "))
    if entry.urgent and lines[-1].cell_length + joined(entry.urgent, " ").cell_length + 2 > width:
        lines.append(ink(_INDENT))
    lines[-1] += packed([*entry.urgent, *entry.usual], width - lines[-1].cell_length)[0]
    if entry.alias:
        lines.append(ink(_INDENT, entry.alias))
    return Row(foe.id, ink("\n").join(lines), foe, terms=(*foe.tags, *foe.vulnerable))


class FoeList(Panel):
    TITLE = "Foes"
    TAB_KEY = "o"
    EMPTY = "No foes in sight."

    def rows_for(self, view: View, width: int) -> list[Row]:
        encounter, entries = view.encounter, foe_entries(view)
        names, boxes = (18, 14) if width >= 56 else (14, 8) if width >= 42 else (11, 6)
        names = min(names, max([4, *(cell_len(entry.foe.name) for entry in entries)]))
        rows = [_foe_row(entry, names, boxes, width) for entry in entries]
        for marker in encounter.markers.values() if encounter else ():
            rows.append(Row(marker.id, ink(_INDENT, marker_line(view, marker)), marker))
        return rows or [remark(self.EMPTY if encounter else "No encounter is running.")]
