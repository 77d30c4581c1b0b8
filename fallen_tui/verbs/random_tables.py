"""Drawing from random tables, and writing one's own."""

from typing import Annotated

from fallen_tui.actions.draws import draw_from
from fallen_tui.commands.arguments import flag, text
from fallen_tui.commands.campaign_subjects import ATable
from fallen_tui.commands.play import Play
from fallen_tui.commands.subjects import Name
from fallen_tui.commands.verb import Access, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.random_table import RandomTable
from fallen_tui.model.text import counted, id_for
from fallen_tui.rules.random_tables import read_results


@verb("draw finds", Access.GM)
def draw(
    play: Play, table: ATable, *, aloud: Annotated[bool, flag("the players hear it too")] = False
) -> None:
    """Draw from a random table. Only you see the result, unless it is drawn aloud."""
    result = draw_from(play, table, secretly=not aloud)
    play.facts |= {"text": result.text, "creature": result.creature, "item": result.item}


@verb('random-table Weather "Red fog; Ash rain; A clear hour"', Access.GM)
def random_table(
    play: Play,
    name: Name,
    results: Annotated[str, text("one on each line, or with semicolons between", long=True)] = "",
) -> None:
    """Write a random table, or rewrite one. With no results, delete one of the table's own."""
    key = id_for(name, play.content.tables, "table")
    old, holders = play.content.tables.get(key), play.game.homebrew.values()
    holder = next((one for one in reversed(holders) if key in one.tables), None)
    if found := read_results(results, old, play.content):
        about = old.text if old else ""
        (holder or play.homebrew()).tables[key] = RandomTable(
            id=key, name=name, text=about, results=found
        )
        if old and not holder:
            play.warn(f"That replaces the ready-made {old.name} at this table.")
        play.facts["id"] = key
        play.say(f"The random table {name} has {counted(len(found), 'result')}.", public="")
    elif holder:
        del holder.tables[key]
        play.say(f"Your random table {name} is deleted.", public="")
    else:
        raise Refusal("A random table needs at least one result.")
