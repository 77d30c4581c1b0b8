"""Drawing from a random table."""

from fallen_tui.commands.play import Play
from fallen_tui.model.random_table import RandomTable, TableResult
from fallen_tui.model.text import sentence


def draw_from(play: Play, table: RandomTable, *, secretly: bool = False) -> TableResult:
    (result,) = play.dice.choices(table.results, [one.weight for one in table.results])
    play.say(sentence(f"{table.name}: {result.text}"), public="" if secretly else None)
    return result
