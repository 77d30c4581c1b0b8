"""Harvesting MIASMA and injecting it, for the GM and for players."""

from fallen_tui.engine.asking import Then, menu, send
from fallen_tui.engine.steps import Flow
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.play.flows.hurting import numbered
from fallen_tui.play.words.phrases import wound_text
from fallen_tui.rules import miasma, track
from fallen_tui.rules.campaign import miasma_held
from fallen_tui.rules.roster import present

INJECT = "Inject MIASMA, and risk a mutation…"


def harvest_label(view: View) -> str:
    fallen = miasma.to_harvest(view)
    return f"Harvest MIASMA from {fallen[0].name if len(fallen) == 1 else 'an Alien'}"


def _exposure(view: View, who: Character) -> str:
    if miasma.has_siphon(who, view.content):
        return "has a siphon, and so gains no Rift"
    return f"has no siphon, and so gains {miasma.RIFT_PER_HARVEST} Rift"


def harvest(
    view: View, foe: Foe | None = None, then: Then | None = None, who: Character | None = None
) -> Flow:
    """A player draws it themselves; the GM is asked who does, unless that is given."""
    fallen = [foe] if foe else miasma.to_harvest(view)
    if not fallen:
        raise Refusal("No Alien in sight is out of action with its MIASMA still in it.")
    if who := who or view.game.characters.get(view.seat):
        options = [(f"Draw it from {one.name}", one) for one in fallen]
        foe = yield from menu("Harvest MIASMA", options, f"{who.name} {_exposure(view, who)}.")
        return send("harvest", then, who=who.id, foe=foe.id) if foe else None
    if not present(view.game):
        raise Refusal("There is no character at the table to harvest it.")
    aliens = [(numbered(one, one.name), one) for one in fallen]
    if (foe := (yield from menu("Harvest which?", aliens)) if fallen[1:] else fallen[0]) is None:
        return None
    team = present(view.game)
    team.sort(key=lambda one: not miasma.has_siphon(one, view.content))
    drawers = [(f"{one.name} {_exposure(view, one)}", one) for one in team]
    amount = f"{foe.name} yields {miasma.yield_of(foe, view.content)} MIASMA."
    who = yield from menu("Who harvests it?", drawers, amount)
    return send("harvest", then, who=who.id, foe=foe.id) if who else None


def can_inject(view: View, who: Character) -> bool:
    return miasma_held(view.game) > 0 and miasma.could_use_a_dose(who)


def inject(view: View, who: Character) -> Flow:
    options = [
        (f"Heal all of wound {n}: {wound_text(wound)}", send("inject", who=who.id, wound=n))
        for n, wound in enumerate(track.wounds(who.track), 1)
    ]
    options += [
        (f"Lift the {who.track.lasting()[box].label}", send("inject", who=who.id, mark=box.id))
        for box in miasma.permanent_marks(who)
    ]
    faces = miasma.mutation_faces(who.rift + miasma.RIFT_PER_DOSE)
    risk = "is sure to mutate" if faces == 6 else f"has a {faces} in 6 chance of a mutation"
    text = (
        f"It uses 1 of the team's {miasma_held(view.game)} MIASMA. "
        f"{who.name} gains {miasma.RIFT_PER_DOSE} Rift, and {risk}."
    )
    return menu(f"Inject {who.name} with MIASMA", options, text)
