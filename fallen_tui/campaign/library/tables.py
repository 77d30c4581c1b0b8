"""Random tables: writing them, and drawing from one."""

from typing import Annotated

from fallen_tui.campaign.subjects import ATable
from fallen_tui.engine.arguments import Given, flag, number, text
from fallen_tui.engine.verb import Access, Values, verb
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.limits import MOST
from fallen_tui.model.random_table import RandomTable
from fallen_tui.model.text import counted, id_for
from fallen_tui.play.actions.campaign import draw_from
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Name
from fallen_tui.rules.table_text.tables import (
    TableReading,
    as_written,
    read_table,
    read_tables,
    with_what_it_names,
)
from fallen_tui.text.edits import from_to

_RESULTS = text("a list, with or without rolls, a Markdown table or CSV", long=True)
Results = Annotated[str, _RESULTS._replace(tabs=True)]


@verb("draw finds", Access.GM)
def draw(
    play: Play,
    table: ATable,
    *,
    roll: Annotated[int, number(0, MOST, "a real die's number")] | None = None,
    aloud: Annotated[bool, flag("the players hear it too")] = False,
) -> None:
    """Draw from a random table. Only you see the result, unless it is drawn aloud."""
    result = draw_from(play, with_what_it_names(table, play.content), secretly=not aloud, roll=roll)
    play.facts |= {"result": result.text, "creature": result.creature, "item": result.item}


def _holder(play: Play, key: str) -> Content | None:
    """Return the homebrew file whose table of that id is the one in use."""
    files = play.game.homebrew
    return next((files[one] for one in reversed(files) if key in files[one].tables), None)


def _on_one_line(table: RandomTable) -> str:
    return as_written(table).replace("\n", "; ")


def _keep(play: Play, reading: TableReading) -> None:
    table, old = reading.table, play.content.tables.get(reading.table.id)
    holder = _holder(play, table.id)
    (holder or play.homebrew()).tables[table.id] = table
    if old and not holder:
        play.warn(f"That replaces the ready-made {old.name} at this table.")
    play.warn(*reading.doubts)
    play.facts["id"] = table.id
    size = counted(len(table.results), "result") + (table.dice and f", on {table.dice}")
    play.say(f"The random table {table.name} has {size}.", public="")
    if old and (before := _on_one_line(old)) != (after := _on_one_line(table)):
        play.say(f"It is changed {from_to(before, after)}.", public="")


def _results_now(scene: Scene, given: Given) -> Values:
    tables = scene.content.tables
    table = tables.get(id_for(given.get("name", ""), tables, "table"))
    return {"results": as_written(table)} if table else {}


@verb('random-table Weather "Red fog; Ash rain; A clear hour"', Access.GM, edits=_results_now)
def random_table(play: Play, name: Name, results: Results = "") -> None:
    """Write a random table, or rewrite one. With no results, delete one of the table's own."""
    key = id_for(name, play.content.tables, "table")
    if results.strip():
        _keep(play, read_table(name, results, play.content))
    elif holder := _holder(play, key):
        del holder.tables[key]
        play.say(f"Your random table {name} is deleted.", public="")
    else:
        raise Refusal("A random table needs at least one result.")


@verb('import-tables "1-4 Fog; 5-6 Rain" name=Skies', Access.GM)
def import_tables(
    play: Play,
    text: Annotated[str, _RESULTS._replace(tabs=True, label="FILE")],
    *,
    name: Name = "",
    update: Annotated[bool, flag("replace any table of the same name")] = False,
) -> None:
    """Keep every random table in a file's text, each under the name in its heading."""
    for reading in read_tables(text, play.content, name):
        if (old := play.content.tables.get(reading.table.id)) and not update:
            raise Refusal(
                f"There is a random table {old.name} already. Say `update` to replace it."
            )
        _keep(play, reading)
