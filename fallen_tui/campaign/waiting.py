"""What waits for a character, and the menu of all that they can do at any time."""

from collections.abc import Iterator, Sequence

from fallen_tui.campaign.downtime.flows import downtime
from fallen_tui.campaign.endgame.flows import declare
from fallen_tui.campaign.sessions.flows import debrief
from fallen_tui.engine.asking import Branch, Label, branch, keyed, later, send
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.game import View, sitter
from fallen_tui.model.terms import Damage
from fallen_tui.play.flows import hurting
from fallen_tui.play.flows.miasma import INJECT, can_inject, harvest, harvest_label, inject
from fallen_tui.play.flows.sheet import choices, conditions, loyalty, moves
from fallen_tui.play.flows.sheet.offers import Offer
from fallen_tui.play.flows.sheet.team_steps import team_steps
from fallen_tui.play.words.sheet.status import waiting
from fallen_tui.rules import track
from fallen_tui.rules.miasma import to_harvest
from fallen_tui.text.spans import STRONG

_QUESTIONS = ("answer", "declare", "debrief", "testify", "owed")


def what_waits(view: View) -> list[tuple[Label, Send]]:
    ways = {
        "answer": ("Answer", later(choices.answer)),
        "act": ("Roll", later(moves.pick_and_roll)),
        "reload": ("", send("reload", who=view.seat)),
        "harvest": ("", later(harvest)),
        "declare": ("", later(declare)),
        "debrief": ("", later(debrief, sitter(view))),
        "testify": ("", later(loyalty.answer_demand)),
        "owed": ("", later(loyalty.record_owed)),
        "downtime": ("Downtime", later(downtime)),
        "meet": ("Team steps", later(team_steps)),
    }
    return [
        (keyed([("Next: ", STRONG), text], ways[kind][0]), ways[kind][1])
        for kind, text in waiting(view, sitter(view))[:1]
    ]


def choose(view: View, offer: Offer | None, others: Sequence[Branch] = ()) -> Flow:
    """`others` are the front end's own, such as opening its help."""
    name, always = sitter(view).name, [*_at_any_time(view), *others]
    if offer is None:
        return branch(name, [*what_waits(view), *always])
    rest = "Something else: damage, healing, moving, undo…", branch(name, always)
    if any(kind in _QUESTIONS for kind, _ in waiting(view, sitter(view))[:1]):
        # Under the selection's title and text, a question would seem to be about that.
        selection = [offer.title, "…"], branch(offer.title, offer.branches, offer.text)
        return branch("Something is waiting for you", [*what_waits(view), selection, rest])
    return branch(offer.title, [*what_waits(view), *offer.branches, rest], offer.text)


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
