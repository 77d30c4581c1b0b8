"""Whom a script's word means, from Python or from the shell."""

from fallen_tui.commands.binding import pick_from
from fallen_tui.commands.subjects import CHARACTER
from fallen_tui.model.character import Character
from fallen_tui.model.game import GM
from fallen_tui.table import Table


def character_named(table: Table, name: str, seat: str = GM) -> Character:
    who: Character = pick_from(CHARACTER, name, table.view(seat), {}).value
    return who


def seat_named(table: Table, name: str | None) -> str:
    if name is None or (name.lower() == "gm" and "gm" not in table.view(GM).game.characters):
        return GM
    return character_named(table, name).id
