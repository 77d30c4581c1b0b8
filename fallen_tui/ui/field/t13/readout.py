"""The lines under a T13 action space."""

from collections.abc import Iterator

from fallen_tui.model.space import BARE, GROUND_MARKS
from fallen_tui.model.zones import Line
from fallen_tui.rules.t13.board import BoardField
from fallen_tui.rules.t13.drawn import SketchField
from fallen_tui.rules.t13.nodes import NodeField, PsychosocialField
from fallen_tui.rules.t13.numbers import length
from fallen_tui.rules.t13.shots import SHOTS
from fallen_tui.rules.t13.space import SpaceField
from fallen_tui.ui.field.boxes import Note
from fallen_tui.ui.field.captioned import badges
from fallen_tui.ui.field.zones.marks import line_style
from fallen_tui.words.roles import BAD, GOOD, MUTED, STRONG


def notes(board: SpaceField) -> list[Note]:
    badge, space, found = badges(board.scene), board.space, list[Note]()
    for pair in space.engagements:
        if board.standing(pair.one) and board.standing(pair.other):
            leaving = f", {badge[pair.leaving]} disengaging" if pair.leaving in badge else ""
            found.append((f"{badge[pair.one]} {pair.level} {badge[pair.other]}{leaving}", BAD))
    found += _key(board)
    return found + [(space.description, f"italic {MUTED}")] * bool(space.description)


def _key(board: SpaceField) -> Iterator[Note]:
    if isinstance(board, PsychosocialField):
        yield f"{board.space.terrain.label} mind", MUTED
        yield from [(f"Eidolon: {board.space.eidolon}", STRONG)] * bool(board.space.eidolon)
        yield from (("+ assisted", GOOD), ("o neutral", MUTED), ("x opposed", BAD))
        return
    yield str(board.footing()).capitalize(), MUTED
    if isinstance(board, NodeField):
        for colour in dict.fromkeys(link.line for link in board.chart.links):
            line = board.chart.lines.get(colour) or Line()
            name = board.chart.colour(colour) or "plain"
            text = f"{name} {length(line.metres)}, Diff {line.difficulty}"
            yield text, line_style(colour)
    if isinstance(board, BoardField):
        used = set("".join(board.squares)) - {BARE}
        yield from ((f"{mark} {GROUND_MARKS.get(mark, 'wall')}", MUTED) for mark in sorted(used))


def about(board: SpaceField, token: str) -> str:
    badge, place = badges(board.scene), board.position(token)
    if token not in badge or not board.present(token):
        return ""
    where = board.place_name(token)
    if isinstance(board, SketchField) and place:
        where = SHOTS[board.shot(place)].name
    ranges = []
    for enemy in board.enemies(token):
        facts = board.measure(token, enemy).facts
        if "difficulty" in facts:
            far = f" {length(facts['metres'])}" if "metres" in facts else ""
            ranges.append(f"{badge[enemy]}{far} Diff {facts['difficulty']}")
    text = " to ".join([where, ", ".join(ranges)]).strip() if ranges else where
    return text and f"{badge[token]} {text}"
