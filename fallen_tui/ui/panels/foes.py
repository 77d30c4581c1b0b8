"""The foes, each with its boxes. The dashboard's panel adds the GM's keys to this."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.content import Content

from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.play.words.fight.foes import FoeEntry, foe_entries, folded_text, marker_line
from fallen_tui.text.drawing.cells import cell
from fallen_tui.text.marks import Gauge
from fallen_tui.text.spans import MUTED
from fallen_tui.ui.panels.panel import FittedList
from fallen_tui.ui.text import as_content, joined, packed, told_apart
from fallen_tui.ui.widgets.rows import ListRow, remark

INDENT = "   "
_GAP = ", ", MUTED
_NAME = 10  # a name keeps this many cells, however much else there is to say
_NOTE = 11  # the most that is set aside for a foe's most pressing word
_GAUGES = 4, 14  # the shortest that is worth drawing, and the longest


def _heads(entries: Sequence[FoeEntry], width: int) -> list[Content]:
    """The gauge gives way before any name does."""
    damage = max(len(entry.damage) for entry in entries)
    note = min(_NOTE, max(joined(entry.urgent[:1]).cell_length for entry in entries))
    room = width - len(INDENT) - (damage + 1) - (note and note + 1)
    names = min(max(cell_len(entry.foe.name) for entry in entries), max(_NAME, room))
    most = max(0 if entry.foe.masked_as else entry.foe.boxes for entry in entries)
    # Beyond six boxes, a gauge shares what is left with the words.
    spare = room - names - 1
    boxes = min(most, _GAUGES[1], spare, max(6, spare // 3)) if spare >= _GAUGES[0] else 0
    heads = []
    for entry, name in zip(entries, told_apart([e.foe.name for e in entries], names), strict=True):
        foe, (number, role) = entry.foe, entry.number
        filled = as_content(" ", Gauge(foe.damage, foe.boxes, boxes)) if boxes else as_content()
        hurt = entry.damage.ljust(damage) if foe.masked_as else entry.damage.rjust(damage)
        label = as_content((f"{number:>2} ", role), (cell(name, names), entry.name[1]))
        heads.append(as_content(label, filled.truncate(boxes and boxes + 1, pad=True), f" {hurt} "))
    return heads


def _lines(entry: FoeEntry, head: Content, width: int, *, may_wrap: bool) -> list[Content]:
    """What is urgent may take a second line. What is usual only fills the room that is left."""
    lines, room = [], width - head.cell_length
    words = joined(entry.urgent, _GAP)
    if words.cell_length > room and may_wrap:
        lines, head, room = [head], as_content(INDENT), width - len(INDENT)
    if words.cell_length > room:
        words = packed(entry.urgent, room, gap=", ")[0]
    else:
        for word in entry.usual:
            if (longer := joined([words, word], _GAP)).cell_length > room:
                break
            words = longer
    lines.append(as_content(head, words))
    return [*lines, as_content(INDENT, entry.alias)] if entry.alias else lines


class FoeList(FittedList):
    TITLE = "Foes"
    TAB_KEY = "o"

    def when_empty(self) -> str:
        return "No foes in sight."

    def keeps(self, foe: Foe) -> bool:
        """Return whether this one, which is out or gone, has a row all the same."""
        return False

    def fold(self, folded: Sequence[Foe]) -> list[ListRow]:
        """Return what stands for those that have no row."""
        return [remark(INDENT + folded_text(self.view, folded))] if folded else []

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        if (encounter := view.encounter) is None:
            return [remark("No encounter is running.")]
        entries = [e for e in foe_entries(view) if e.foe.state == "up" or self.keeps(e.foe)]
        shown = {entry.foe.id for entry in entries}
        fallen = [foe for foe in encounter.foes.values() if foe.state != "up"]
        fold = self.fold([foe for foe in fallen if foe.id not in shown]) if fallen else []
        markers = [
            ListRow(one.id, as_content(INDENT, marker_line(view, one)), one, wrap=len(INDENT))
            for one in encounter.markers.values()
        ]
        rows, spare = [], self.planned[1] - len(entries) - len(markers) - len(fold)
        for entry, head in zip(entries, _heads(entries, width) if entries else [], strict=True):
            foe, lines = entry.foe, _lines(entry, head, width, may_wrap=spare > 0)
            spare -= len(lines) - 1
            terms = *foe.tags, *foe.vulnerable
            rows.append(ListRow(foe.id, as_content("\n").join(lines), foe, terms=terms))
        living = sum(entry.foe.state == "up" for entry in entries)
        return [*rows[:living], *markers, *rows[living:], *fold] or [remark(self.when_empty())]
