"""Random tables: writing one, and drawing from it."""

from typing import Annotated

from fallen_tui.campaign.subjects import ATable
from fallen_tui.engine.arguments import Given, flag, text
from fallen_tui.engine.verb import Access, Values, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.random_table import RandomTable
from fallen_tui.model.text import counted, id_for
from fallen_tui.play.actions.campaign import draw_from
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Name
from fallen_tui.rules.random_tables import read_results
from fallen_tui.text.edits import from_to


@verb("draw finds", Access.GM)
def draw(
    play: Play, table: ATable, *, aloud: Annotated[bool, flag("the players hear it too")] = False
) -> None:
    """Draw from a random table. Only you see the result, unless it is drawn aloud."""
    result = draw_from(play, table, secretly=not aloud)
    play.facts |= {"text": result.text, "creature": result.creature, "item": result.item}


def _lines(table: RandomTable, joint: str = "\n") -> str:
    return joint.join(result.text for result in table.results)


def _results_now(scene: Scene, given: Given) -> Values:
    tables = scene.content.tables
    table = tables.get(id_for(given.get("name", ""), tables, "table"))
    return {"results": _lines(table)} if table else {}


@verb('random-table Weather "Red fog; Ash rain; A clear hour"', Access.GM, edits=_results_now)
def random_table(
    play: Play,
    name: Name,
    results: Annotated[str, text("one on each line, or with semicolons between", long=True)] = "",
) -> None:
    """Write a random table, or rewrite one. With no results, delete one of the table's own."""
    key = id_for(name, play.content.tables, "table")
    old, holders = play.content.tables.get(key), play.game.homebrew
    holder = next((holders[one] for one in reversed(holders) if key in holders[one].tables), None)
    if found := read_results(results, old, play.content):
        table = RandomTable(id=key, name=name, results=found)
        if old:
            table.name, table.text = old.name, old.text
        (holder or play.homebrew()).tables[key] = table
        if old and not holder:
            play.warn(f"That replaces the ready-made {old.name} at this table.")
        play.facts["id"] = key
        play.say(f"The random table {table.name} has {counted(len(found), 'result')}.", public="")
        if old and old.results != found:
            play.say(f"It is changed {from_to(_lines(old, '; '), _lines(table, '; '))}.", public="")
    elif holder:
        del holder.tables[key]
        play.say(f"Your random table {name} is deleted.", public="")
    else:
        raise Refusal("A random table needs at least one result.")
