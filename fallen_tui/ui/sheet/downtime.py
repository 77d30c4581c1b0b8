"""Downtime, step by step."""

from fallen_tui.commands.command import Result
from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.terms import Trait
from fallen_tui.rules.hx import XP_PER_ADVANCE, loyalty_steps
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.sheet.panel import sitter
from fallen_tui.ui.sheet.team_steps import ticked
from fallen_tui.ui.text import joined
from fallen_tui.words.roles import MUTED
from fallen_tui.words.track import bare_rows


def _labels(who: Character, view: View) -> dict[str, str]:
    """By the verb that each step sends."""
    steps = loyalty_steps(who, view.game.campaign)
    step = "a step is open to you" if steps else "no step is open this mission"
    return {
        "downtime": "Rest: clear healing boxes, modifiers and passing tags",
        "hospital": "Hospital: heal every wound, and lift one Disability",
        "workshop": "Repairs: the suit, and Broken or Jammed gear",
        "boxes": "Extra boxes: a Downtime box, one-use Stress boxes",
        "restock": "Restock Ammo, Resources and uses; turn in Salvage",
        "advance": f"Advance, for {XP_PER_ADVANCE} XP (you have {who.xp})",
        "loyalty": f"Loyalty: {step}",
    }


async def _loyalty(controller: Prompter, who: Character) -> Result | None:
    steps = loyalty_steps(who, controller.view.game.campaign)
    if not steps:
        controller.tell(
            "A step needs the team's Hope or your own Despair, and there is one a mission."
        )
        return None
    ways = {-1: "Down 1, for the team's Hope", 1: "Up 1, for your own Despair"}
    options = [(ways[step], step) for step in steps]
    if change := await controller.menu("Loyalty", options, "The choice is yours alone."):
        return await controller.form(
            "loyalty", only="why", who=who.id, change=change, downtime=True
        )
    return None


async def _take(controller: Prompter, who: Character, verb: str) -> Result | None:
    """A step has a form only if there is something to choose."""
    if verb == "loyalty":
        return await _loyalty(controller, who)
    disabilities = sum(isinstance(mark.kind, Trait) for mark in who.track.lasting().values())
    asks = {"boxes": True, "advance": True, "hospital": disabilities > 1, "restock": who.salvage}
    return await (controller.form if asks.get(verb) else controller.send)(verb, who=who.id)


async def downtime(controller: Prompter) -> None:
    done: set[str] = set()
    news = "Take the steps that the GM allows. Each can be undone."
    while True:
        who = sitter(controller.view)
        labels = _labels(who, controller.view)
        options = [(ticked(verb in done, label), verb) for verb, label in labels.items()]
        verb = await controller.menu(
            "Downtime", options, joined([*bare_rows(who), (news, MUTED)], "\n")
        )
        if verb is None:
            return
        if result := await _take(controller, who, verb):
            done.add(verb)
            news = result.message
