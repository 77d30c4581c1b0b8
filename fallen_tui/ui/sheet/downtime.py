"""Downtime, step by step."""

from fallen_tui.model.terms import Trait
from fallen_tui.rules.hx import XP_PER_ADVANCE, loyalty_steps
from fallen_tui.ui.desk import Desk
from fallen_tui.ui.sheet.panel import sitter
from fallen_tui.ui.sheet.team_steps import ticked
from fallen_tui.ui.text import joined
from fallen_tui.ui.theme import MUTED
from fallen_tui.ui.widgets.track_art import bare_rows


async def downtime(desk: Desk) -> None:
    done: set[str] = set()
    news = "Take the steps that the GM allows. Each can be undone."
    while True:
        who = sitter(desk.view)
        steps = loyalty_steps(who, desk.view.game.campaign)
        labels = {
            "downtime": "Rest: clear healing boxes, modifiers and passing tags",
            "hospital": "Hospital: heal every wound, and lift one Disability",
            "workshop": "Repairs: the suit, and Broken or Jammed gear",
            "boxes": "Extra boxes: a Downtime box, one-use Stress boxes",
            "restock": "Restock Ammo, Resources and uses; turn in Salvage",
            "advance": f"Advance, for {XP_PER_ADVANCE} XP (you have {who.xp})",
            "loyalty": "Loyalty: "
            + ("a step is open to you" if steps else "no step is open this mission"),
        }
        options = [(ticked(verb in done, label), verb) for verb, label in labels.items()]
        verb = await desk.menu("Downtime", options, joined([*bare_rows(who), (news, MUTED)], "\n"))
        if verb is None:
            return
        disabilities = [
            mark for mark in who.track.lasting().values() if isinstance(mark.kind, Trait)
        ]
        if verb == "loyalty":
            ways = {-1: "Down 1, for the team's Hope", 1: "Up 1, for your own Despair"}
            text = (
                "The choice is yours alone."
                if steps
                else "A step needs the team's Hope or your own Despair, and there is one a mission."
            )
            change = await desk.menu("Loyalty", [(ways[step], step) for step in steps], text)
            result = (
                await desk.form(verb, only="why", who=who.id, change=change, downtime=True)
                if change
                else None
            )
        elif verb in ("boxes", "advance") or {
            "hospital": len(disabilities) > 1,
            "restock": who.salvage,
        }.get(verb):
            result = await desk.form(verb, who=who.id)
        else:
            result = await desk.send(verb, who=who.id)
        if result:
            done.add(verb)
            news = result.message
