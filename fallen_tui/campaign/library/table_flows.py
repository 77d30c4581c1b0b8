"""Random tables: pasting or changing one, drawing from it, and adding what was drawn."""

from functools import partial
from itertools import chain, count

from fallen_tui.campaign.chapter import (
    go_to,
)
from fallen_tui.campaign.library.table_words import tables_preview
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import Branch, branch, ending, later, menu, search, send, write
from fallen_tui.engine.command import Command, Result, command
from fallen_tui.engine.steps import Flow, Page, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.model.random_table import RandomTable
from fallen_tui.model.text import id_for, slug
from fallen_tui.rules.campaign import current_mission
from fallen_tui.rules.random_tables import can_show, result_on
from fallen_tui.rules.roster import present
from fallen_tui.rules.table_text.tables import as_written, read_table
from fallen_tui.text.spans import MUTED, WARY, RichText

_QUICKEST = 8  # the ninth number is for all the others
_WHAT_A_TABLE_IS = (
    "A random table gives you something to say when you have nothing planned. Write one result on "
    "each line, or paste a table as you have it: with ranges such as 1-4, for d66 or 2d6, from "
    "Markdown or from a spreadsheet. If a result is the name of a creature or an item, drawing it "
    "offers to add that."
)


def _in_order(view: View) -> list[RandomTable]:
    mission, tables = current_mission(view.game), view.content.tables
    keys = dict.fromkeys([*(mission.tables if mission else ()), *tables])
    return [tables[key] for key in keys if key in tables]


def draw(key: str, roll: int | None = None) -> Send:
    return send("draw", partial(_after_draw, key, roll is not None), table=key, roll=roll)


def real_roll(view: View, key: str) -> Flow:
    """Ask for a real die's number, until it is one that the table has."""
    if (table := view.content.tables.get(key)) is None:
        raise Refusal("That random table is no longer there.")
    advice = f"Roll {table.dice}, which shows {can_show(table.dice)}." if table.dice else ""
    advice = advice or f"Its results count from 1 to {len(table.results)}."
    while typed := (yield from write(f"{table.name}: what did you roll?", advice)):
        try:
            if not (typed := typed.strip()).isdecimal() or len(typed) > 4:
                raise Refusal("Type just the number, such as 4.")
            result_on(table, int(typed))
            return draw(key, int(typed))
        except Refusal as error:
            advice = str(error)
    return None


def quick_draw(view: View) -> Flow:
    tables = _in_order(view)
    ways: list[Branch] = [(table.name, draw(table.id)) for table in tables[:_QUICKEST]]

    def another(*, real: bool) -> Flow:
        picks = [Candidate(table.id, table.name, table, table.text) for table in tables]
        pick = yield from search("Draw from which table?", picks)
        return pick and (later(real_roll, pick.id) if real else draw(pick.id))

    ways += [("Another table…", another(real=False))] if len(tables) > _QUICKEST else []
    return branch("Draw from which table?", [*ways, ("Use a real die…", another(real=True))])


def _after_draw(key: str, real: bool, view: View, result: Result | None) -> Flow:
    """The first entry is the one that Enter takes, so it shows the players nothing."""
    if result is None or key not in view.content.tables:
        return ending(None)
    ways: list[Branch] = [
        ("Keep it to yourself", Send(None)),
        ("Tell the players", send("say", text=result.facts["result"])),
        ("Roll again…", later(real_roll, key)) if real else ("Draw again", draw(key)),
    ]
    if creature := view.content.creatures.get(result.facts["creature"]):
        if view.encounter:
            ways.append((f"Add {creature.name} to the fight", send("foe", name=creature.id)))
        else:
            then = partial(_add_foe, creature.id)
            fight = send("encounter", then, name=_unused(view, creature.name))
            ways.append((f"Start a fight with {creature.name}", fight))
    if (item := view.content.items.get(result.facts["item"])) and present(view.game):
        team = present(view.game)
        gifts = [(who.name, send("gear", who=who.id, name=item.id)) for who in team]
        ways.append((f"Give {item.name} to someone…", menu(f"Who gets {item.name}?", gifts)))
    return branch(view.content.tables[key].name, ways, result.facts["result"])


def _unused(view: View, name: str) -> str:
    """Return an encounter's name that would not go back to an earlier encounter."""
    fights = view.content.encounters | view.game.encounters
    taken = {*fights, *(slug(one.name) for one in fights.values())}
    names = chain([name], (f"{name[:74]} {number}" for number in count(2)))
    return next(one for one in names if slug(one) not in taken)


def _add_foe(key: str, _: View, result: Result | None) -> Flow:
    return ending(send("foe", name=key) if result else None)


def edit_table(view: View, name: str) -> Send:
    """Open the table of this name, or an empty one, with its odds below the text."""
    old = view.content.tables.get(id_for(name, view.content.tables, "table"))

    def preview(text: str) -> RichText:
        if text.strip():
            return tables_preview(
                view, [read_table(name, text, view.content)], old.id if old else ""
            )
        if old and _is_own(view, old.id):
            return "With no results, saving deletes it.", WARY
        return _WHAT_A_TABLE_IS, MUTED

    def keep(text: str) -> Command:
        return command("random-table", name=name, results=text)

    page = Page(name, as_written(old) if old else "", keep, preview, saves="keep it")
    return Send(None, then=None if old else go_to("tables"), page=page)


def new_table(view: View) -> Flow:
    name = yield from write("A new random table", "What is it called? Its results come next.")
    return edit_table(view, name) if name else None


def _is_own(view: View, key: str) -> bool:
    return any(key in homebrew.tables for homebrew in view.game.homebrew.values())
