"""Drawing from a random table."""

from fallen_tui.commands.play import Play
from fallen_tui.model.random_table import RandomTable, TableResult
from fallen_tui.model.text import sentence


def drawn(play: Play, table: RandomTable) -> TableResult:
    return play.dice.choices(table.results, [one.weight for one in table.results])[0]


def draw_from(play: Play, table: RandomTable, *, secretly: bool = False) -> TableResult:
    result = drawn(play, table)
    play.say(sentence(f"{table.name}: {result.text}"), public="" if secretly else None)
    return result
