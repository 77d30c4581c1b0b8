"""The people whom the team has met, and those whom the GM has waiting."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import (
    NEW,
    Article,
    Chapter,
    Paragraph,
    edit_text,
    go_to,
    new_topic,
)
from fallen_tui.campaign.people.words import person_lines, standing
from fallen_tui.campaign.subjects import ready_npcs
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import Branch, branch, ending, form, search, send, tell
from fallen_tui.engine.steps import Flow
from fallen_tui.model.front import Npc
from fallen_tui.model.game import GM, View
from fallen_tui.play.content_lists import bestiary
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
    if npc := view.game.npcs.get(key):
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
        Candidate("spot", "Make someone up on the spot", "spot", _ON_THE_SPOT),
        Candidate("own", "Write someone of your own…", "own", _OF_YOUR_OWN),
        *(p._replace(hint=_KINDS.get(p.value.kind, "") + p.hint) for p in ready_npcs(view, {})),
    ]
    pick = yield from search("A new person", picks, free="as someone of your own")
    if pick is None:
        return None
    if isinstance(pick.value, Npc):
        return send("npc", go_to("people"), from_=pick.id, hidden=True)
    if pick.value == "spot":
        return send("npc", go_to("people"))
    start = {"name": None if pick.value else pick.name, "hidden": "yes"}
    return form("npc", start, go_to("people"), only="name about secret met kind hidden")


def _stat_block(view: View, npc: Npc) -> Flow:
    free = "as numbers: W4 A1 D2H is 4 wound boxes, armour 1, deals 2 Harm"
    pick = yield from search(f"What does {npc.name} fight like?", bestiary(view, {}), free=free)
    return send("edit-npc", npc=npc.id, stats=pick.id) if pick else None


def _branches(view: View, npc: Npc) -> Iterator[Branch]:
    key = npc.id
    if npc.hidden:
        yield "The team meets them", form("meet", only="where", npc=key)
    if view.encounter:
        sides = ["foe", "ally", "bystander"]
        for side in sides if npc.stats else reversed(sides):
            label = f"Put them into the fight, as {'an' if side == 'ally' else 'a'} {side}"
            yield label, send("bring", npc=key, as_=side)
    else:
        advice = f"Start or prepare an encounter first. Its list of foes then offers {npc.name}."
        yield "Put them into a fight", tell(advice)
    for label, part in (("Write what is known", "about"), ("Write their secret", "secret")):
        yield label, edit_text(f"{npc.name}: {part}", getattr(npc, part), "edit-npc", part, npc=key)
    only = "name met kind" + (" rating" if npc.kind == "rival" else "")
    details = form("edit-npc", only=only, npc=key)
    yield "Change their name, or where they were met", details
    stats = "Replace their stat block" if npc.stats else "Give them a stat block"
    yield stats, _stat_block(view, npc)
    if npc.stats:
        yield "Take their stat block away", send("edit-npc", npc=key, stats="")
    if key != view.game.campaign.commander and npc.kind != "rival":
        yield "Make them the team's Commander", send("commander", npc=key)
    if not npc.hidden:
        yield "Hide them from the players", send("meet", npc=key, hide=True)
    yield "Delete them", send("delete-npc", npc=key)


PEOPLE = Chapter("people", "People", _topics, _article, _actions)
