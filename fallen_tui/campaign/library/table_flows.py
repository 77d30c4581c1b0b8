"""Random tables: drawing from one, and adding what was drawn."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, count

from fallen_tui.campaign.chapter import (
    NEW,
    Article,
    Chapter,
    Paragraph,
    edit_text,
    new_topic,
    under,
)
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import Branch, branch, ending, menu, search, send, write
from fallen_tui.engine.command import Result
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.game import GM, View
from fallen_tui.model.random_table import RandomTable
from fallen_tui.model.text import slug
from fallen_tui.rules.campaign import current_mission
from fallen_tui.rules.roster import present
from fallen_tui.text.spans import MUTED, Entry

_QUICKEST = 8  # the ninth number is for all the others
_WHAT_A_TABLE_IS = (
    "A random table gives you something to say when you have nothing planned. Write one result on "
    "each line. If a line is the name of a creature or an item, drawing it offers to add that."
)


def _in_order(view: View) -> list[RandomTable]:
    mission, tables = current_mission(view.game), view.content.tables
    keys = dict.fromkeys([*(mission.tables if mission else ()), *tables])
    return [tables[key] for key in keys if key in tables]


def _topics(view: View) -> Iterator[Entry]:
    if view.seat == GM:
        yield from (Entry(table.id, table.name) for table in _in_order(view))
        yield new_topic("New table…")


def _article(view: View, key: str) -> Article:
    if (table := view.content.tables.get(key)) is None:
        return Article("A new random table", [Paragraph("", _WHAT_A_TABLE_IS)])
    results = (
        [one.text, (f" ({one.weight} times as likely)" if one.weight > 1 else "", MUTED)]
        for one in table.results
    )
    numbered = (Paragraph(str(number), text) for number, text in enumerate(results, 1))
    return Article(table.name, [*under("", [(table.text, MUTED)]), *numbered])


def _draw(key: str) -> Send:
    return send("draw", partial(_after_draw, key), table=key)


def quick_draw(view: View) -> Flow:
    tables = _in_order(view)
    ways: list[Branch] = [(table.name, _draw(table.id)) for table in tables[:_QUICKEST]]

    def another() -> Flow:
        picks = [Candidate(table.id, table.name, table, table.text) for table in tables]
        pick = yield from search("Draw from which table?", picks)
        return pick and _draw(pick.id)

    more: list[Branch] = [("Another table…", another())] if len(tables) > _QUICKEST else []
    return branch("Draw from which table?", [*ways, *more])


def _after_draw(key: str, view: View, result: Result | None) -> Flow:
    if result is None:
        return ending(None)
    ways: list[Branch] = []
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
    ways.append(("Tell the players", send("say", text=result.facts["text"])))
    ways.append(("Draw again", _draw(key)))
    return branch(view.content.tables[key].name, ways, result.facts["text"])


def _unused(view: View, name: str) -> str:
    """Return an encounter's name that would not go back to an earlier encounter."""
    fights = view.content.encounters | view.game.encounters
    taken = {*fights, *(slug(one.name) for one in fights.values())}
    names = chain([name], (f"{name[:74]} {number}" for number in count(2)))
    return next(one for one in names if slug(one) not in taken)


def _add_foe(key: str, _: View, result: Result | None) -> Flow:
    return ending(send("foe", name=key) if result else None)


def _edit(name: str, results: str = "") -> Send:
    title = f"{name}: one result on each line"
    return edit_text(title, results, "random-table", "results", name=name)


def _actions(view: View, key: str) -> Flow:
    if key == NEW:
        name = yield from write("A new random table", "What is it called?")
        return _edit(name) if name else None
    table = view.content.tables[key]
    ways: list[Branch] = [
        ("Draw from it", _draw(key)),
        ("Change its results", _edit(table.name, "\n".join(one.text for one in table.results))),
    ]
    if any(key in homebrew.tables for homebrew in view.game.homebrew.values()):
        ways.append(("Delete it", send("random-table", name=table.name)))
    return (yield from branch(table.name, ways))


RANDOM_TABLES = Chapter("tables", "Random tables", _topics, _article, _actions)
