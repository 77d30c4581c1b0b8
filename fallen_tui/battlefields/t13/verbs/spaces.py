"""Describing and drawing an action space, and saying where people are in it."""

from math import ceil
from typing import Annotated

from fallen_tui.battlefields.shared.acting import (
    acting,
    board_of,
    fields_of,
    require_present,
    require_two,
    say,
)
from fallen_tui.battlefields.shared.rules.measures import length
from fallen_tui.battlefields.t13 import arguments
from fallen_tui.battlefields.t13.arguments import SPACES
from fallen_tui.battlefields.t13.rules.board import BoardField
from fallen_tui.battlefields.t13.rules.cells import CELLS, CellField, block, cell_id, cell_of
from fallen_tui.battlefields.t13.rules.drawn import DrawnField
from fallen_tui.battlefields.t13.rules.nodes import PsychosocialField
from fallen_tui.battlefields.t13.rules.rings import RingField
from fallen_tui.battlefields.t13.rules.space import SpaceField
from fallen_tui.battlefields.t13.rules.stature import shot_edges
from fallen_tui.battlefields.t13.state import (
    BARE,
    MARGIN,
    MARKS,
    MOST_COLUMNS,
    MOST_ROWS,
    Ground,
    Space,
    Stature,
)
from fallen_tui.engine.arguments import Candidate, Given, Kind, as_phrases, assign, number, text
from fallen_tui.engine.verb import Access, Values, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.text import counted, listed
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Other, Place, Token
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.text.edits import changed, from_to, quoted


def _space(scene: Scene) -> Space:
    return (scene.encounter and scene.encounter.section(Space)) or Space()


def _space_now(scene: Scene, _: Given) -> Values:
    space, plain = _space(scene), ("terrain", "depth", "swell", "description", "eidolon", "scale")
    return {name: getattr(space, name) or None for name in plain} | {
        "ground": as_phrases(space.ground)
    }


@verb("space terrain=open ground=flooded depth=30", Access.GM, on=SPACES, edits=_space_now)
def space(
    play: Play,
    *,
    terrain: arguments.ATerrain | None = None,
    ground: arguments.Grounds | None = None,
    depth: arguments.Depth | None = None,
    swell: arguments.Swell | None = None,
    description: Annotated[str, text("the scene, in a sentence or two")] | None = None,
    eidolon: Annotated[str, text("who rules a psychosocial space")] | None = None,
    scale: arguments.Metres | None = None,
    entrance: Place | None = None,
) -> None:
    """Set the space's terrain and ground, and a drawing's metres to the inch and entrance."""
    board = board_of(play, SpaceField)
    if entrance and not isinstance(board, CellField):
        raise Refusal("Only a board, a sketch or a scaled map has an entrance.")
    if Ground.MOVING in (ground or ()) and Ground.MOVING not in board.space.ground:
        swell = swell or "d4"
    before = _space_now(play, {})
    assign(
        board.space,
        terrain=terrain,
        ground=ground,
        depth=depth,
        swell=arguments.roll_swell(play, swell) if swell else None,
        description=description,
        eidolon=eidolon,
        scale=None if scale is None else round(scale),
        entrance=entrance,
    )
    notes = [
        f"The space has {board.footing()}.",
        description,
        eidolon and f"Its Eidolon, or ruler, is {eidolon}.",
        scale and f"One inch is {length(board.space.scale)}.",
        entrance and f"The way in is {entrance.upper()}.",
    ]
    play.say(" ".join(note for note in notes if isinstance(note, str) and note))
    play.say(f"It {changed(before, _space_now(play, {}))}.", public="")


def _spot_now(scene: Scene, given: Given) -> Values:
    return {"where": _space(scene).spots.get(given["who"].id)} if "who" in given else {}


@verb("spot ash behind a bush", on=["theatre"], edits=_spot_now)
def spot(play: Play, who: Token, where: Annotated[str, text("where they are")] = "") -> None:
    """Say in words where someone is. With no words, forget it."""
    board = acting(play, SpaceField, who)
    before = board.space.spots.pop(who.id, where)
    if where:
        board.space.spots[who.id] = where
    if where and where != before:
        play.warn(*board.held_back(who.id))
        board.moved(who.id)
    say(play, f"{who.name} is {where.rstrip('.') or 'nowhere in particular'}.", who)
    if before != where:
        play.say(f"Before, it was {quoted(before)}.", public="")


@verb("apart ash brute 12", Access.GM, on=SPACES)
def apart(play: Play, who: Token, other: Other, metres: arguments.AGap) -> None:
    """State the distance between two tokens. It stands until one of them moves."""
    require_two(who, other)
    board = acting(play, SpaceField, who)
    require_present(board, other)
    if isinstance(board, PsychosocialField):
        raise Refusal(
            "Nothing in a psychosocial space has a length. Edit the map to change a path."
        )
    gap = board.rings(who.id)[metres] if isinstance(metres, str) else ceil(metres)
    board.state_gap(who.id, other.id, gap)
    if pair := board.engagement(who.id, other.id):
        play.warn(*board.too_far_for(who.id, other.id, pair.level))
    say(play, f"{who.name} to {other.name}: {board.measure(who.id, other.id).text}.", who, other)


def _height_now(scene: Scene, given: Given) -> Values:
    now = _space(scene).statures.get(given["who"].id) if "who" in given else None
    return {"metres": f"{now.height / 100:g}", "reach": f"{now.reach / 100:g}"} if now else {}


@verb("height ash 1.8 reach=3", on=SPACES, edits=_height_now)
def height(
    play: Play, who: Token, metres: arguments.Height, *, reach: arguments.WeaponReach | None = None
) -> None:
    """Say how tall someone is, which sizes the range rings and shots around them."""
    board = acting(play, SpaceField, who)
    if isinstance(board, PsychosocialField):
        raise Refusal("Nothing in a psychosocial space has a length.")
    old, tall = board.space.statures.get(who.id), round(metres * 100)
    weapon = (old.reach if old else 0) if reach is None else round(reach * 100)
    stature = Stature(height=tall, reach=weapon) if tall else None
    board.set_stature(who.id, stature)
    rings = {ring: board.rings(who.id)[ring] for ring in ("melee", "measure", "close")}
    edges = listed(f"{ring.title()} at {length(edge)}" for ring, edge in rings.items())
    how = f"{tall / 100:g} m tall" if stature else "of ordinary height"
    say(play, f"{who.name} is {how}. Their rings end: {edges}.", who)
    if old and old != stature:
        was = f"{old.height / 100:g} m tall, with {old.reach / 100:g} m of Reach"
        say(play, f"They were {was}.", who)
    if stature:
        close_up, medium = map(length, shot_edges(stature))
        say(play, f"Their Close-up ends at {close_up}, and their Medium-shots at {medium}.", who)
    elif reach:
        play.warn("A weapon's Reach counts only together with a height.")
    play.facts["rings"] = board.rings(who.id)


@verb("centre ash", Access.GM, on=fields_of(RingField))
def centre(play: Play, who: Token) -> None:
    """Draw the rings around someone else. No distance changes."""
    acting(play, RingField, who).centre_on(who.id)
    say(play, f"The rings are drawn around {who.name}.", who)


_PAINTS = [Candidate(name, name, name, mark) for name, mark in MARKS.items()]
BOARD = fields_of(BoardField)


def _bring_inside(board: CellField) -> None:
    """Whoever is left outside by a smaller drawing stands at its edge."""
    (columns, rows), positions = board.size, board.encounter.positions
    for token, place in positions.items():
        if place not in board.places() and place in CELLS:
            x, y = cell_of(place)
            positions[token] = cell_id((min(x, columns - 1), min(y, rows - 1)))


def _drawn(scene: Scene, given: Given) -> Values:
    board, row = battlefield(scene), given.get("row")
    lines = board.space.drawing if isinstance(board, DrawnField) else []
    return {"drawing": "\n".join(lines[row - 1 : row] if row else lines)}


@verb('sketch "|  +--door--+" row=2', Access.GM, on=fields_of(DrawnField), edits=_drawn)
def sketch(
    play: Play,
    drawing: Annotated[str, text("the drawing; a | before every line is a margin", long=True)] = "",
    *,
    row: Annotated[int, number(1, MOST_ROWS, "the first row to replace, leaving the rest")] = 0,
) -> None:
    """Replace the drawing that the tokens stand on."""
    board, lines = board_of(play, DrawnField), drawing.split("\n")
    if not all(line.startswith(MARGIN) for line in lines):
        lines = [MARGIN + line for line in lines]
    if row:
        kept = board.space.drawing + [MARGIN] * row
        lines = [*kept[: row - 1], *lines, *kept[row - 1 + len(lines) :]]
    lines = [line.rstrip() for line in lines]
    while lines and lines[-1] == MARGIN:
        lines.pop()
    before, board.space.drawing = board.space.drawing, lines
    _bring_inside(board)
    play.say("The map is redrawn.")
    if before not in ([], lines):
        play.say(f"It is changed {from_to(' '.join(before), ' '.join(lines))}.", public="")


def _size_now(scene: Scene, _: Given) -> Values:
    board = battlefield(scene)
    return (
        {"columns": board.size[0], "rows": board.size[1]} if isinstance(board, BoardField) else {}
    )


@verb("squares 20 10", Access.GM, on=BOARD, edits=_size_now)
def squares(
    play: Play,
    columns: Annotated[int, number(1, MOST_COLUMNS, "squares across")],
    rows: Annotated[int, number(1, MOST_ROWS, "squares down")],
) -> None:
    """Change the size of the board."""
    board = board_of(play, BoardField)
    across, down = board.size
    kept = (board.squares + [""] * rows)[:rows]
    board.space.squares = [line[:columns].ljust(columns, BARE) for line in kept]
    _bring_inside(board)
    play.say(f"The board is {counted(columns, 'square')} by {rows}, and was {across} by {down}.")


@verb("paint rough c2 e4", Access.GM, on=BOARD)
def paint(
    play: Play,
    ground: Annotated[str, Kind("GROUND", "kind of square", options=lambda *_: _PAINTS)],
    corner: Place,
    opposite: Place = "",
) -> None:
    """Give a square, or a block of them, a kind of ground or a wall."""
    board = board_of(play, BoardField)
    cells = block(corner, opposite or corner)
    rows = [list(line.ljust(board.size[0], BARE)) for line in board.squares]
    for x, y in cells:
        rows[y][x] = MARKS[ground]
    board.space.squares = ["".join(row) for row in rows]
    for token in board.encounter.positions:
        if ground == "wall" and board.position(token) in [cell_id(cell) for cell in cells]:
            play.warn(f"{play.name_of(token)} is inside that wall.")
    span = " to ".join(place.upper() for place in (corner, opposite) if place)
    play.say(f"{span}: {counted(len(cells), 'square')}, now {ground}.")
