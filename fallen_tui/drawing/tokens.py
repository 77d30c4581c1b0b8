"""Tokens, and fitting them into a space without losing any unannounced."""

import math
from collections.abc import Sequence

from rich.cells import cell_len

from fallen_tui.drawing.canvas import Canvas, Picture
from fallen_tui.drawing.cells import clip
from fallen_tui.drawing.region import Region
from fallen_tui.words.roles import FAINT, MUTED, PICKED, STRONG
from fallen_tui.words.tokens import Token

_FLAG_MARKS = {"out": "x", "down": "x", "ESC": ">", "ESC+": ">>", "AA": "!"}
_LEGIBLE = 12  # cells for a badge and enough of a name


def _split(tokens: Sequence[Token], index: int) -> bool:
    """Whether a separated group starts here."""
    return index > 0 and 0 != tokens[index - 1].side != tokens[index].side != 0


def lines_wanted(tokens: Sequence[Token]) -> int:
    return len(tokens) + sum(_split(tokens, index) for index in range(len(tokens)))


def _place(picture: Picture, token: Token, x: int, y: int, text: str, selected: str) -> None:
    chosen = token.id == selected
    picture.canvas.put(x, y, text, PICKED if chosen else MUTED if token.style == MUTED else "")
    picture.canvas.put(x, y, token.badge, PICKED if chosen else token.style)
    picture.hits.append((Region(x, y, cell_len(text), 1), f"token:{token.id}"))


def _named(token: Token, width: int) -> str:
    room = width - len(token.badge) - 1 - (len(token.flag) + 1) * bool(token.flag)
    name = clip(token.name, room) if room > 1 else ""
    return clip(" ".join(filter(None, [token.badge, name, token.flag])), width)


def stand(picture: Picture, area: Region, tokens: Sequence[Token], selected: str) -> None:
    """Names, maybe in columns; else badges for some or all; else as many as fit, and a count."""
    if not tokens or area.height < 1:
        return
    columns = math.ceil(lines_wanted(tokens) / area.height)
    width = (area.width + 1) // columns - 1
    shortest = min(_LEGIBLE, max(cell_len(_named(token, 99)) for token in tokens))
    if width >= (7 if columns == 1 else shortest):
        _line_up(picture, area, tokens, selected, width)
        return
    named = _nameable(area, tokens)
    lines = lines_wanted(tokens[:named])
    _line_up(picture, area._replace(height=lines), tokens[:named], selected, area.width)
    _huddle(picture, area.shrink(top=lines), tokens[named:], selected)


def _nameable(area: Region, tokens: Sequence[Token]) -> int:
    """How many can have a line each, and still leave room for the badges of the rest."""
    for count in range(min(len(tokens), area.height) - 1, 0, -1) if area.width > 6 else ():
        lines = area.height - lines_wanted(tokens[:count])
        if lines > 0 and not _split(tokens, count):
            trial = Picture(Canvas(area.width, lines))
            _huddle(trial, Region(0, 0, area.width, lines), tokens[count:], "")
            if all(what != "roster" for _, what in trial.hits):
                return count
    return 0


def _line_up(
    picture: Picture, area: Region, tokens: Sequence[Token], selected: str, width: int
) -> None:
    line = 0
    for index, token in enumerate(tokens):
        for rule in [True] * _split(tokens, index) + [False]:
            x, y = area.x + line // area.height * (width + 1), area.y + line % area.height
            if rule:
                picture.canvas.put(x, y, "- " * (width // 2), FAINT)
            else:
                _place(picture, token, x, y, _named(token, width), selected)
            line += 1


def _huddle(picture: Picture, area: Region, tokens: Sequence[Token], selected: str) -> None:
    x, y = area.x, area.y
    for index, token in enumerate(tokens):
        text = token.badge + _FLAG_MARKS.get(token.flag, "")
        gap, size = int(_split(tokens, index)), len(text)
        if x + gap + size > area.right and y + 1 < area.bottom:
            x, y = area.x, y + 1
        left = len(tokens) - index
        reserve = len(f"+{left - 1}") if left > 1 and y + 1 >= area.bottom else 0
        if x + gap + size + reserve > area.right:
            style = PICKED if any(one.id == selected for one in tokens[index:]) else STRONG
            picture.canvas.put(min(x, area.right - len(f"+{left}")), y, f"+{left}", style)
            picture.hits.append((Region(x, y, 3, 1), "roster"))
            return
        picture.canvas.put(x, y, "|" * gap, MUTED)
        _place(picture, token, x + gap, y, text, selected)
        x += gap + size
