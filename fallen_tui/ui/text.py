"""Text for widgets. A plain string would be read as markup, so everything goes through here."""

from collections.abc import Sequence
from typing import TypeAlias

from textual.content import Content, Span

from fallen_tui.model.text import printable
from fallen_tui.text.spans import MUTED
from fallen_tui.ui.theme import style_of

# As in `words`, or else text that has been styled already.
Showable: TypeAlias = "str | tuple[str, str] | Content | Sequence[Showable]"
_MORE = " …"


def as_content(*pieces: Showable) -> Content:
    """Strings, (string, role) pairs or lists of them, shown exactly as typed."""
    if len(pieces) == 1 and isinstance(pieces[0], Content):
        return pieces[0]
    # Every frame comes through here many times, and Content.join is slower.
    text, spans = "", []
    for piece in pieces:
        start = len(text)
        if isinstance(piece, str):
            text += printable(piece)
        elif isinstance(piece, tuple):
            text += printable(str(piece[0]))
            if piece[1] and len(text) > start:
                spans.append(Span(start, len(text), style_of(piece[1])))
        else:
            piece = piece if isinstance(piece, Content) else as_content(*piece)
            text += piece.plain
            spans += [Span(start + a, start + b, style) for a, b, style in piece.spans if style]
    return Content(text, spans, strip_control_codes=False)


def joined(pieces: Sequence[Showable], gap: Showable = "  ") -> Content:
    parts = [part for piece in map(as_content, pieces) if piece for part in (gap, piece)]
    return as_content(*parts[1:])


def spread(left: Content, right: Content, width: int) -> Content:
    """Two parts at the ends of a line. The right one gives way first."""
    room = width - left.cell_length - 2
    right = right.truncate(room, ellipsis=True) if room > 3 else as_content()
    return as_content(left, " " * (width - left.cell_length - right.cell_length), right)


def packed(pieces: Sequence[Showable], width: int, lines: int = 1, gap: str = " ") -> list[Content]:
    """Whole pieces over this many lines, ending with a mark if any are left out."""
    waiting, found = list(filter(None, map(as_content, pieces))), []
    for number in range(1, lines + 1):
        line = as_content()
        while waiting:
            longer = joined([line, waiting[0]], gap)
            needs_mark = number == lines and len(waiting) > 1
            if line and longer.cell_length + len(_MORE) * needs_mark > width:
                break
            line, waiting = longer, waiting[1:]
        if waiting and number == lines:
            line = as_content(line, (_MORE, MUTED))
        found.append(line.truncate(max(1, width), ellipsis=True))
    return found


def wrapped(content: Content, width: int, indent: int = 0) -> list[Content]:
    """Lines after the first are indented."""
    if content.cell_length <= width and "\n" not in content.plain:
        return [content]
    indent = indent if indent < width - 8 else 0
    head, body = content[:indent], content[indent:]
    if head.cell_length != indent:
        head, body, indent = as_content(), content, 0
    lines = body.wrap(max(2, width - indent))
    return [as_content(" " * indent if index else head, line) for index, line in enumerate(lines)]
