"""The wound track drawn in boxes."""

from collections.abc import Collection
from itertools import groupby

from attrs import frozen
from textual.content import Content
from textual.geometry import Region

from fallen_tui.model.character import Character
from fallen_tui.model.track import Box, Part, Row
from fallen_tui.play.words.track import captions, mark_span
from fallen_tui.rules import track
from fallen_tui.text.drawing.canvas import Canvas
from fallen_tui.text.spans import AREA, FAINT, MUTED, PICKED
from fallen_tui.ui.text import as_content

HEIGHT = 7
_GROUPS = {Part.RESOLVE: Part.BODY}  # the trait boxes are one wound, so they share a frame


@frozen
class BoxedTrack:
    lines: list[Content]
    cells: dict[tuple[Box, Row], Region]


def boxed(
    who: Character, width: int, cursor: tuple[Box, Row] | None = None, lit: Collection[Box] = ()
) -> BoxedTrack:
    shown = track.boxes(who)
    groups = [
        list(group) for _, group in groupby(shown, lambda box: _GROUPS.get(box.part, box.part))
    ]
    pitch = next((p for p in (6, 4) if p * len(shown) + 2 * len(groups) - 1 <= width), 2)
    canvas = Canvas(width, HEIGHT)
    lefts: dict[Box, int] = {}
    x = max(0, (width - pitch * len(shown) - 2 * len(groups) + 1) // 2)
    for group in groups:
        _frame(canvas, x, group, pitch)
        lefts |= {box: x + 1 + index * pitch for index, box in enumerate(group)}
        x += pitch * len(group) + 2
    written, cells = track.cells(who.track), {}
    for box in shown:
        for row in Row:
            symbol, style = mark_span(written[box, row]) if (box, row) in written else (" ", "")
            if cursor == (box, row):
                style = PICKED
            elif box in lit and (box, row) in written:
                style += f" {AREA}"
            canvas.put(lefts[box], 2 + 2 * row, symbol.center(pitch - 1), style)
            cells[box, row] = Region(lefts[box], 1 + 2 * row, pitch, 2 + row)
    _number_wounds(canvas, who, lefts, pitch)
    _caption(canvas, who, lefts, pitch, width)
    return BoxedTrack(list(map(as_content, canvas.lines())), cells)


def _frame(canvas: Canvas, x: int, group: list[Box], pitch: int) -> None:
    # A heavier line parts the three sections.
    heavy = [box.part is Part.MAIN and box.number in (3, 5) for box in group[1:]]
    for y, strokes in enumerate(["┌┬┰┐─", "││┃│ ", "├┼╂┤─", "││┃│ ", "└┴┸┘─"], 1):
        left, light, thick, right, fill = list(strokes)
        gap = fill * (pitch - 1)
        inner = "".join((thick if parts else light) + gap for parts in heavy)
        canvas.put(x, y, left + gap + inner + right, MUTED)


def _number_wounds(canvas: Canvas, who: Character, lefts: dict[Box, int], pitch: int) -> None:
    for number, wound in enumerate(track.wounds(who.track), 1):
        if not wound.boxes:
            continue
        start, end = lefts[wound.boxes[0]], lefts[wound.boxes[-1]] + pitch - 1
        label = f"wound {number}"
        label = label if len(label) <= end - start else str(number)[: end - start]
        rule = "─" if len(wound.boxes) > 1 else " "
        canvas.put(start, 0, rule * (end - start), FAINT)
        canvas.put((start + end - len(label) + 1) // 2, 0, label, MUTED)


def _caption(canvas: Canvas, who: Character, lefts: dict[Box, int], pitch: int, width: int) -> None:
    """A caption may spread beyond its boxes, as far as its neighbours allow."""
    stretches = sorted(captions(who), key=lambda stretch: lefts[stretch[0][0]])
    limits = [*(lefts[boxes[0]] - 1 for boxes, _, _ in stretches[1:]), width]
    free = 0
    for (boxes, texts, role), limit in zip(stretches, limits, strict=False):
        start, end = lefts[boxes[0]], lefts[boxes[-1]] + pitch - 1
        if text := next((text for text in texts if len(text) <= limit - free), ""):
            x = max(free, min((start + end - len(text) + 1) // 2, limit - len(text)))
            canvas.put(x, HEIGHT - 1, text, role)
            free = x + len(text) + 2
        free = max(free, end + 1)
