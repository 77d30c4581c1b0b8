"""The people whom the team has met, and those whom the GM has waiting."""

from collections.abc import Iterator

from attrs import evolve

from fallen_tui.campaign.chapter import (
    NEW,
    Article,
    Chapter,
    Paragraph,
    go_to,
    new_topic,
)
from fallen_tui.campaign.page import edit_first, edit_line, then_open
from fallen_tui.campaign.people.page import person_page
from fallen_tui.campaign.people.words import person_lines, standing
from fallen_tui.campaign.subjects import ready_npcs
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import Branch, branch, ending, menu, search, send, tell
from fallen_tui.engine.steps import Flow
from fallen_tui.model.front import Npc
from fallen_tui.model.game import GM, View
from fallen_tui.text.spans import Entry

_WHAT_A_PERSON_HAS = (
    "A person has a side that the players know and a secret that they never see. Give them a stat "
    "block if they may fight. If you need someone this minute, a name and a telling detail can "
    "be made up for you."
)
_ON_THE_SPOT = "A name and a detail, met just now."
_OF_YOUR_OWN = "A name, what is known, and a secret."
_KINDS = {"commander": "A Commander. ", "rival": "A rival team. "}


def _topics(view: View) -> Iterator[Entry]:
    def place(npc: Npc) -> tuple[bool, bool, str]:
        return npc.id != view.game.campaign.commander, npc.hidden, npc.name.casefold()

    for npc in sorted(view.game.npcs.values(), key=place):
        yield Entry(npc.id, npc.name, standing(view, npc))
    if view.seat == GM:
        yield new_topic("New person…")


def _article(view: View, key: str) -> Article:
    if (npc := view.game.npcs.get(key)) and view.seat == GM:
        return person_page(view, npc)
    if npc:
        return Article(npc.name, list(person_lines(view, npc)))
    return Article("A new person", [Paragraph("", _WHAT_A_PERSON_HAS)])


def _actions(view: View, key: str) -> Flow:
    if view.seat != GM:
        return ending(None)
    if key == NEW:
        return _new(view)
    npc = view.game.npcs[key]
    return branch(npc.name, _branches(view, npc))


def _new(view: View) -> Flow:
    picks = [
        Candidate("own", "Write someone of your own…", "own", _OF_YOUR_OWN),
        Candidate("spot", "Make someone up on the spot", "spot", _ON_THE_SPOT),
        *(p._replace(hint=_KINDS.get(p.value.kind, "") + p.hint) for p in ready_npcs(view, {})),
    ]
    pick = yield from search("A new person", picks, free="as someone of your own")
    if pick is None:
        return None
    if isinstance(pick.value, Npc):
        return send("npc", go_to("people"), from_=pick.id, hidden=True)
    if pick.value == "spot":
        return send("npc", go_to("people"))
    if pick.value is None:
        return send("npc", then_open("people"), name=pick.name, hidden=True)
    naming = edit_line("A new person", "", "What are they called?", "npc", "name", hidden=True)
    return evolve(naming, then=then_open("people"))


def into_the_fight(view: View, npc: Npc) -> Flow:
    if view.encounter is None:
        return tell(
            f"Start or prepare an encounter first. Its list of foes then offers {npc.name}."
        )
    sides = {"foe": "As a foe", "ally": "As an ally", "bystander": "As a bystander"}
    ways = [(label, send("bring", npc=npc.id, as_=side)) for side, label in sides.items()]
    return menu(f"{npc.name} joins the fight", ways, suggested="1" if npc.stats else "3")


def _branches(view: View, npc: Npc) -> Iterator[Branch]:
    """Every person has the same first rows, so that each keeps its key."""
    key = npc.id
    yield edit_first("people", key)
    if npc.hidden:
        yield "The team meets them", send("meet", npc=key)
    else:
        yield "Hide them from the players", send("meet", npc=key, hide=True)
    yield "Put them into the fight…", into_the_fight(view, npc)
    yield "Delete them", send("delete-npc", npc=key)
    if key != view.game.campaign.commander and npc.kind != "rival":
        yield "Make them the team's Commander", send("commander", npc=key)


PEOPLE = Chapter("people", "People", _topics, _article, _actions)
