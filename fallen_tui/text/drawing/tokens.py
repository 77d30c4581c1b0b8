"""Tokens in named boxes, fitted into the space without losing any unannounced."""

import math
from collections.abc import Sequence

from attrs import Factory, define, frozen
from rich.cells import cell_len

from fallen_tui.text.drawing.canvas import Canvas, Picture, Region
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.spans import AREA, FAINT, MUTED, PICKED, STRONG

FLAG_MARKS = {"out": "x", "down": "x", "fleeing": ">", "nearly away": ">>", "draws fire": "!"}


@frozen
class Token:
    id: str
    badge: str  # ASCII, since terminals disagree on the width of anything else
    name: str
    style: str
    place: str | None
    side: int = 0
    flag: str = ""  # a state that is marked even where there is no room for words
    note: str = ""  # what the shape of its badge stands for
    sign: str = ""  # the letter or number within its badge


@define
class Overlay:
    selected: str = ""
    lit: Sequence[str] = ()  # places
    planned: dict[str, str] = Factory(dict)  # tokens drawn where they are about to go
    caption: str = ""


_LEGIBLE = 12  # cells for a badge and enough of a name


def _starts_a_group(tokens: Sequence[Token], index: int) -> bool:
    return index > 0 and 0 != tokens[index - 1].side != tokens[index].side != 0


def lines_wanted(tokens: Sequence[Token]) -> int:
    return len(tokens) + sum(_starts_a_group(tokens, index) for index in range(len(tokens)))


def _place(
    picture: Picture, token: Token, x: int, y: int, text: str, selected: str, *, badged: bool = True
) -> None:
    chosen = token.id == selected
    picture.canvas.put(x, y, text, PICKED if chosen else MUTED if token.style == MUTED else "")
    if badged:
        picture.canvas.put(x, y, token.badge, PICKED if chosen else token.style)
    picture.hits.append((Region(x, y, cell_len(text), 1), f"token:{token.id}"))


def _wordings(token: Token) -> list[str]:
    named = f"{token.badge} {token.name}"
    return [
        f"{named} ({notes})" if (notes := ", ".join(filter(None, parts))) else named
        for parts in ([token.note, token.flag], [token.flag])
    ]


def _named(token: Token, width: int) -> str:
    """The note goes first, then the flag shrinks to a mark, then the name is cut."""
    if fitting := [text for text in _wordings(token) if cell_len(text) <= width]:
        return fitting[0]
    mark = FLAG_MARKS.get(token.flag, token.flag)
    room = width - len(token.badge) - 1 - (len(mark) + 1 if mark else 0)
    name = clip(token.name, room) if room > 1 else ""
    return clip(" ".join(filter(None, [token.badge, name, mark])), width)


def _spelt_out(tokens: Sequence[Token], width: int, spare: int) -> list[list[str]]:
    """Spare lines go to names that would be cut, then flags, then notes."""
    found = [[_named(token, width)] for token in tokens]
    for turn in range(3):
        for index, token in enumerate(tokens):
            marked = f"{token.badge} {token.name} {FLAG_MARKS.get(token.flag, token.flag)}".strip()
            text = (*_wordings(token), marked)[2 - turn]
            if cell_len(text) > width and (lines := _wrapped(text, width)):
                more = len(lines) - len(found[index])
                if more <= spare:
                    found[index], spare = lines, spare - more
    return found


def _wrapped(text: str, width: int) -> list[str]:
    """Later lines are indented if they can be. A word that fits no line gives none."""
    lines: list[str] = []
    for word in text.split():
        if cell_len(word) > width:
            return []
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append((" " if lines and cell_len(word) < width else "") + word)
    return lines


def stand(picture: Picture, area: Region, tokens: Sequence[Token], selected: str) -> None:
    """Show names if they fit, or else badges, or else as many as fit and a count."""
    if not tokens or area.height < 1:
        return
    columns = math.ceil(lines_wanted(tokens) / area.height)
    width = (area.width + 1) // columns - 1
    shortest = min(_LEGIBLE, max(cell_len(_wordings(token)[-1]) for token in tokens))
    if width >= (7 if columns == 1 else shortest):
        _line_up(picture, area, tokens, selected, width)
        return
    named = _nameable(area, tokens)
    lines = lines_wanted(tokens[:named])
    _line_up(picture, area._replace(height=lines), tokens[:named], selected, area.width)
    _huddle(picture, area.shrink(top=lines), tokens[named:], selected)


def _nameable(area: Region, tokens: Sequence[Token]) -> int:
    """Return how many can have a line each, and still leave room for the badges of the rest."""
    for count in range(min(len(tokens), area.height) - 1, 0, -1) if area.width > 6 else ():
        lines = area.height - lines_wanted(tokens[:count])
        if lines > 0 and not _starts_a_group(tokens, count):
            trial = Picture(Canvas(area.width, lines))
            _huddle(trial, Region(0, 0, area.width, lines), tokens[count:], "")
            if all(what != "roster" for _, what in trial.hits):
                return count
    return 0


def _line_up(
    picture: Picture, area: Region, tokens: Sequence[Token], selected: str, width: int
) -> None:
    line, texts = 0, _spelt_out(tokens, width, max(0, area.height - lines_wanted(tokens)))
    for index, token in enumerate(tokens):
        gap = [""] if _starts_a_group(tokens, index) else []
        for nth, text in enumerate(gap + texts[index], -len(gap)):
            x, y = area.x + line // area.height * (width + 1), area.y + line % area.height
            if text:
                _place(picture, token, x, y, text, selected, badged=nth == 0)
            else:
                picture.canvas.put(x, y, "- " * (width // 2), FAINT)
            line += 1


def _huddle(picture: Picture, area: Region, tokens: Sequence[Token], selected: str) -> None:
    x, y = area.x, area.y
    for index, token in enumerate(tokens):
        text = token.badge + FLAG_MARKS.get(token.flag, "")
        gap, size = int(_starts_a_group(tokens, index)), len(text)
        if x + gap + size > area.right and y + 1 < area.bottom:
            x, y = area.x, y + 1
        left = len(tokens) - index
        reserve = len(f"+{left - 1}") if left > 1 and y + 1 >= area.bottom else 0
        if x + gap + size + reserve > area.right:
            style = PICKED if any(one.id == selected for one in tokens[index:]) else STRONG
            picture.canvas.put(min(x, area.right - len(f"+{left}")), y, f"+{left}", style)
            picture.hits.append((Region(x, y, 3, 1), "roster"))
            return
        picture.canvas.put(x, y, "|" if gap else "", MUTED)
        _place(picture, token, x + gap, y, text, selected)
        x += gap + size


Note = tuple[str, str]  # text, and its style


def outline(picture: Picture, frame: Region, *, lit: bool, wall: str = "-|") -> None:
    across, down = tuple("=!" if lit else wall)
    for y in frame.lines:
        end, fill = ("+", across) if y in (frame.y, frame.bottom - 1) else (down, " ")
        style = STRONG if lit else FAINT if wall == "-|" else MUTED
        picture.canvas.put(frame.x, y, end + fill * (frame.width - 2) + end, style)


def label(picture: Picture, frame: Region, y: int, text: str, style: str) -> None:
    room = frame.width - 2
    padded = f" {text} " if len(text) + 2 <= room else clip(text, room)
    picture.canvas.put(frame.x + 1, y, padded if text else "", style)


def fill(
    picture: Picture,
    frame: Region,
    place: str,
    tokens: Sequence[Token],
    overlay: Overlay,
    notes: Sequence[Note] = (),
) -> None:
    picture.hits.append((frame, f"place:{place}"))
    inside = frame.shrink(1, 1, 1, 1)
    inside = inside.shrink(left=int(inside.width > 16))
    here = [token for token in tokens if token.place == place]
    columns = max(1, inside.width // 13)
    shown = notes[: max(0, inside.height + len(here) // -columns)]
    stand(picture, inside.shrink(bottom=len(shown)), here, overlay.selected)
    for y, (text, style) in enumerate(shown, inside.bottom - len(shown)):
        picture.canvas.put(inside.x, y, clip(text, inside.width), style)
    for y in inside.lines if place in overlay.lit else ():
        picture.canvas.tint(frame.x + 1, y, frame.width - 2, AREA)
