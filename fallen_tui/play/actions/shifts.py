"""The grid in play, and taking back a Shift on it."""

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.play.context import Play
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.grid import GridField


def grid_of(play: Play) -> GridField:
    play.fight()
    board = battlefield(play)
    if not isinstance(board, GridField):
        raise Refusal("That needs one of the Fallen Cities grids, and this encounter has none.")
    return board


def resist_shift(play: Play, who: Character, start: str, blocks: int) -> None:
    board = battlefield(play)
    here = board.position(who.id)
    if not isinstance(board, GridField) or here is None or start not in board.places():
        play.warn("There is no Shift on record to take back, so move the token by hand.")
        return
    way = [start, *(board.route(start, here, shafts=True) or [])]
    board.place(who.id, way[max(0, len(way) - 1 - blocks)])
    play.say(f"{who.name} ends up in {board.place_name(who.id)}.")
