"""Text for widgets. A plain string would be read as markup, so everything goes through here."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rich.cells import cell_len
from textual.content import Content, Span
from textual.style import Style

from fallen_tui.model.text import printable, shared_start
from fallen_tui.text.drawing.cells import cell, clip
from fallen_tui.text.spans import GUTTER, MUTED, Drawn, Entry, RichText, spans
from fallen_tui.ui.theme import style_of

# It is `RichText`, or else text that has been styled already.
Showable: TypeAlias = "str | tuple[str, str] | Drawn | Content | Sequence[Showable]"
_MORE = " …"


def as_content(*pieces: Showable) -> Content:
    """Text is shown exactly as it was typed."""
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
            if len(text) > start and (style := style_of(piece[1])):
                spans.append(Span(start, len(text), style))
        else:
            if isinstance(piece, Drawn):
                piece = as_content(piece.letters)
            elif not isinstance(piece, Content):
                piece = as_content(*piece)
            text += piece.plain
            spans += [Span(start + a, start + b, how) for a, b, how in piece.spans if how]
    return Content(text, spans, strip_control_codes=False)


def link(piece: Showable, action: str) -> Content:
    """On a title bar or a status line, a click on it runs this action of the screen's."""
    return as_content(piece).stylize(Style(link=action))


def parted_from_links(line: Content) -> tuple[Content, list[tuple[int, int, str]]]:
    """Return the line to paint, and each link's first cell, width and action."""
    styled, links = [], []
    for span in line.spans:
        if isinstance(span.style, Style) and span.style.link:
            start, end = (cell_len(line.plain[:index]) for index in (span.start, span.end))
            links.append((start, end - start, span.style.link))
        else:
            styled.append(span)
    return Content(line.plain, styled, strip_control_codes=False), links


def joined(pieces: Sequence[Showable], gap: Showable = "  ") -> Content:
    parts = [part for piece in map(as_content, pieces) if piece for part in (gap, piece)]
    return as_content(*parts[1:])


def spread(left: Content, right: Content, width: int) -> Content:
    """The right one gives way first."""
    room = width - left.cell_length - 2
    right = right.truncate(room, ellipsis=True) if room > 3 else as_content()
    return as_content(left, " " * (width - left.cell_length - right.cell_length), right)


def packed(pieces: Sequence[Showable], width: int, lines: int = 1, gap: str = " ") -> list[Content]:
    """Fit whole pieces into this many lines, and end with a mark if any are left out."""
    waiting, found = list(filter(None, map(as_content, pieces))), []
    for number in range(1, lines + 1):
        line = as_content()
        while waiting:
            longer = joined([line, waiting[0]], gap)
            mark = len(_MORE) if number == lines and len(waiting) > 1 else 0
            if line and longer.cell_length + mark > width:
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


def column(piece: RichText, width: int, gap: str = "") -> RichText:
    """Fit a single span into exactly this many cells."""
    return [(cell(text, width) + gap, role) for text, role in spans(piece)]


def flush_right(piece: RichText, widths: Iterable[int]) -> RichText:
    """Pad each span on the left to its width."""
    return [(text.rjust(n), role) for (text, role), n in zip(spans(piece), widths, strict=False)]


def told_apart(names: Sequence[str], width: int) -> list[str]:
    """Shorten each name, keeping its number and what differs from the rest."""
    parts = [_numbered(name) for name in names]
    stems = {stem for stem, _ in parts}
    return [
        _shortened(stem, stems - {stem}, width - len(number)) + number for stem, number in parts
    ]


def _numbered(name: str) -> tuple[str, str]:
    stem, _, number = name.rpartition(" ")
    return (stem, f" {number}") if stem and number.isdecimal() and len(number) < 4 else (name, "")


def _shortened(name: str, others: Iterable[str], width: int) -> str:
    shared = max((name[: shared_start(name, other)] for other in others), key=len, default="")
    if cell_len(name) <= width or cell_len(shared) < width - 1 or shared == name:
        return clip(name, width)
    # It goes on from the word that differs, or failing that from the letter.
    start = shared.rfind(" ") + 1
    if cell_len(shared[start:]) > width - 5:
        start = len(shared)
    tail = clip(name[start:], max(1, width - 3))
    return clip(name, width - cell_len(tail)) + tail


def section_lines(sections: Sequence[Entry]) -> list[RichText]:
    lines: list[RichText] = []
    for section in sections:
        label = [(text, f"{role} {GUTTER}") for text, role in spans(column(section.label, 5))]
        lines += [""] if lines or section.label else []
        lines.append([label if section.label else "", section.detail])
        lines += [[("     · ", f"{MUTED} {GUTTER}"), point] for point in section.value]
    return lines
