"""What waits for a character, and the menu of all that they can do at any time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fallen_tui.campaign.downtime.flows import downtime
from fallen_tui.engine.asking import Branch, branch, ending, keyed, later, send, tell
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View, sitter
from fallen_tui.model.terms import Damage
from fallen_tui.play.flows import hurting
from fallen_tui.play.flows.miasma import INJECT, can_inject, harvest, harvest_label, inject
from fallen_tui.play.flows.sheet import choices, conditions, loyalty, moves
from fallen_tui.play.flows.sheet.advancing import advance
from fallen_tui.play.flows.sheet.offers import Offer
from fallen_tui.play.flows.sheet.team_steps import team_steps
from fallen_tui.play.words.sheet.status import asked, waiting
from fallen_tui.rules import track
from fallen_tui.rules.miasma import to_harvest
from fallen_tui.text.spans import STRONG, WARY, RichText, spaced

_QUESTIONS = ("answer", "declare", "debrief", "testify", "owed", "place", "missed")


class Wait(NamedTuple):
    key: str  # its kind, and after a colon the id of a prompt
    text: str  # what to do
    brief: str
    request: bool  # someone else has asked for it, and the table is waiting


def what_waits(view: View) -> list[Wait]:
    who, found = sitter(view), list[Wait]()
    for key, text in waiting(view, who):
        kind, _, name = key.partition(":")
        brief, request = text, kind == "testify"
        if kind == "answer" and (prompt := who.prompts.get(name)):
            brief, request = asked(view, prompt, brief=True), not prompt.from_roll
        found.append(Wait(key, text, brief, request))
    return found


def _way(view: View, wait: Wait) -> tuple[str, Send]:
    """Return the label of the key that does the same, and the way to see to it."""
    kind, _, name = wait.key.partition(":")
    shortcut, way = _ways(view)[kind]
    if kind == "answer" and name in sitter(view).prompts:
        # The key begins with the first of them.
        return shortcut if wait == what_waits(view)[0] else "", later(choices.answer_one, name)
    return shortcut, way


def row_for(view: View, wait: Wait) -> Branch:
    shortcut, way = _way(view, wait)
    return keyed(wait.text[:1].upper() + wait.text[1:], shortcut), way


def headline(waits: Sequence[Wait]) -> str:
    """Of several, a request is named first, so that a short line does not hide it."""
    if len(waits) == 1:
        return f"Next: {waits[0].text}"
    named = dict.fromkeys(one.brief for one in sorted(waits, key=lambda one: not one.request))
    return f"{len(waits)} waiting: {', '.join(named)}"


def see_to(view: View, key: str = "") -> Flow:
    """Go to the wait of that key. With no key, list them all, unless there is only one."""
    waits = [one for one in what_waits(view) if key in ("", one.key)]
    if not waits:
        raise Refusal("That is no longer waiting.")
    return list_all(view) if len(waits) > 1 else ending(_way(view, waits[0])[1])


def list_all(view: View) -> Flow:
    if not (waits := what_waits(view)):
        return tell("Nothing is waiting any more.")
    rows = [row_for(view, one) for one in waits]
    return branch("Waiting for you", rows, _order_matters(view, waits))


def _order_matters(view: View, waits: Sequence[Wait]) -> RichText:
    lapsing = any(prompt.from_roll for prompt in sitter(view).prompts.values())
    advice = "Make the choice first, since it lapses at your next roll."
    return (advice, WARY) if lapsing and any(one.request for one in waits) else ""


def leading_rows(view: View) -> list[Branch]:
    """Return the head of another menu: what is most pressing, and the way to any more."""
    waits = what_waits(view)
    first: list[Branch] = []
    if waits:
        shortcut, way = _way(view, waits[0])
        first = [(keyed([("Next: ", STRONG), waits[0].text], shortcut), way)]
    return [*first, *([(f"{headline(waits)}…", later(list_all))] if waits[1:] else [])]


def _ways(view: View) -> dict[str, tuple[str, Send]]:
    # A sheet's first frame says what waits without loading the campaign.
    from fallen_tui.campaign.endgame.flows import declare
    from fallen_tui.campaign.roster.flows import catch_up, own_place
    from fallen_tui.campaign.sessions.flows import begin_next, debrief

    return {
        "answer": ("Answer", later(choices.answer)),
        "act": ("Roll", later(moves.pick_and_roll)),
        "reload": ("", send("reload", who=view.seat)),
        "harvest": ("", later(harvest)),
        "declare": ("", later(declare)),
        "debrief": ("", later(debrief, sitter(view))),
        "testify": ("", later(loyalty.answer_demand)),
        "owed": ("", later(loyalty.record_owed)),
        "downtime": ("Downtime", later(downtime)),
        "place": ("", later(own_place)),
        "last-time": ("", later(_hear_last_time)),
        "missed": ("", later(catch_up)),
        "session": ("", later(begin_next)),
        "advance": ("", later(advance)),
        "meet": ("Team steps", later(team_steps)),
    }


def _hear_last_time(view: View) -> Flow:
    from fallen_tui.campaign.recap.words import last_time

    lines = last_time(view.game, view.game.campaign.session) or ["Nothing much was written down."]
    ways = [("I have caught up", send("caught-up", who=view.seat))]
    return branch("Last time", ways, spaced(lines, "\n"))


def choose(view: View, offer: Offer | None, others: Sequence[Branch] = ()) -> Flow:
    """`others` are the front end's own, such as opening its help."""
    name, always = sitter(view).name, [*_at_any_time(view), *others]
    if offer is None:
        return branch(name, [*leading_rows(view), *always])
    rest = "Something else: damage, healing, moving, undo…", branch(name, always)
    waits = what_waits(view)
    if any(one.key.partition(":")[0] in _QUESTIONS for one in waits):
        # Under the selection's title and text, a question would seem to be about that.
        selection = [offer.title, "…"], branch(offer.title, offer.branches, offer.text)
        ways = [*leading_rows(view)[:1], *(row_for(view, one) for one in waits[1:])]
        return branch(
            "Something is waiting for you", [*ways, selection, rest], _order_matters(view, waits)
        )
    return branch(offer.title, [*leading_rows(view), *offer.branches, rest], offer.text)


def _at_any_time(view: View) -> Iterator[Branch]:
    who = sitter(view)
    yield keyed("Take Harm", "Harm"), later(hurting.damage_from_list, who, Damage.HARM)
    yield keyed("Take Stress", "Stress"), later(hurting.damage_from_list, who, Damage.STRESS)
    if track.wounds(who.track):
        yield keyed("Heal a wound", "Heal"), later(hurting.treat, who)
    yield keyed("Roll a Move or a trait", "Roll"), later(moves.pick_and_roll)
    yield keyed("Gain a condition (a tag), or end one", "Tag"), later(conditions.tag)
    forward = later(conditions.forward_from_list)
    yield keyed("Gain a Forward, for your next roll", "Forward"), forward
    yield keyed("Downtime: rest, repair and restock", "Downtime"), later(downtime)
    if view.encounter:
        yield "Reload, for 1 Ammo", send("reload", who=who.id)
    if to_harvest(view):
        yield harvest_label(view), later(harvest)
    if can_inject(view, who):
        yield INJECT, later(inject, who)
    yield keyed("Undo your last action", "Undo"), send("undo")
