"""Making a Move at one foe or teammate, or with one weapon."""

from fallen_tui.flows.asking import Branch
from fallen_tui.flows.sheet.actions import Offer, later
from fallen_tui.flows.sheet.choices import after_roll
from fallen_tui.flows.sheet.roll_setup import set_up
from fallen_tui.flows.steps import Ask, Flow, resume
from fallen_tui.model.character import Character
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import Prompt, Situation
from fallen_tui.rules.aim import standing_foes, weapons_for
from fallen_tui.rules.attempt import attempt_at, breaches, known_moves
from fallen_tui.rules.matching import foe_is, item_is
from fallen_tui.seats.sitter import sitter
from fallen_tui.words.roles import MUTED
from fallen_tui.words.sheet.gear import damage_text
from fallen_tui.words.spans import Piece, spaced


def foe_offer(view: View, foe: Foe) -> Offer:
    if foe.id not in (one.id for one in standing_foes(view)):
        return Offer(foe.name, [], f"{foe.name} is out of the fight.")
    who = sitter(view)
    fitting = [
        move
        for move in _aimed_moves(view)
        if not (move.needs and move.needs.foe) or foe_is(foe, move.needs.foe, view.content)
    ]
    blows = [
        f"{weapon.name} would deal {damage_text(view, who, weapon, foe)}."
        for weapon in weapons_for(view, who, None, foe)
        if weapon.ready
    ]
    # Enter takes the first, so that should be one which the rules allow from here.
    unfit = {move.id for move in fitting if breaches(view, attempt_at(view, who, move, foe))}
    fitting.sort(key=lambda move: (not move.attack, move.id in unfit))
    branches = [(_label(move), later(at_foe, move, foe)) for move in fitting]
    return Offer(foe.name, branches, spaced(blows, "\n"))


def attacks_with(view: View, weapon: Item) -> list[Branch]:
    return [
        (_label(move), later(with_weapon, move, weapon))
        for move in _aimed_moves(view)
        if move.attack in ("any", weapon.attack)
        and (
            not (move.needs and move.needs.weapon)
            or item_is(weapon, move.needs.weapon, view.content)
        )
    ]


def at_foe(view: View, move: Move, foe: Foe) -> Flow:
    # As a prompt's, this target does not give way to the last roll's.
    return set_up(view, move, after_roll, Prompt(text="", situation=Situation(foe=foe.id)))


def healing_moves(view: View, ally: Character) -> list[Branch]:
    prompt = Prompt(text="", situation=Situation(ally=ally.id))
    return [
        (["Roll ", _label(move)], later(set_up, move, after_roll, prompt))
        for move in known_moves(view, sitter(view))
        if move.trait and move.target == "ally" and _heals(move)
    ]


def _heals(move: Move) -> bool:
    return any(effect.heal for effect in (move.success, *move.success.choices))


def with_weapon(view: View, move: Move, weapon: Item) -> Flow:
    resume(setting_up := set_up(view, move, after_roll), None)
    current = resume(setting_up, f"weapon={weapon.id}")
    while isinstance(current, Ask):
        current = resume(setting_up, (yield current))
    return current


def _aimed_moves(view: View) -> list[Move]:
    """Attacks come first."""
    aimed = [m for m in known_moves(view, sitter(view)) if m.trait and m.target == "foe"]
    return sorted(aimed, key=lambda move: not move.attack)


def _label(move: Move) -> Piece:
    return [move.name, (move.summary and f": {move.summary}", MUTED)]
