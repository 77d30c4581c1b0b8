"""A foe's attack, with what it would come to for each character."""

from fallen_tui.engine.asking import quickly, send
from fallen_tui.engine.steps import Flow, Option
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.play.words.tokens import letters
from fallen_tui.rules.aim import foe_hindrances
from fallen_tui.rules.damage import Blow, against_character, describe, foe_blow
from fallen_tui.rules.roster import present
from fallen_tui.text.spans import HARM, MUTED, WARY

_MARKS = {"aa": "has its attention", "cover": "in Cover"}


def _target(view: View, foe: Foe, letter: str, who: Character, blow: Blow) -> Option:
    sums = against_character(blow, who, view.content)
    marks = "".join(f" ({words})" for tag, words in _MARKS.items() if who.tag(tag))
    marks += " (out of its reach)" if foe_hindrances(view, foe, who) else ""
    dealt = describe(sums.harm, sums.stress) or "none", HARM if sums.total else ""
    working = sums.working and f" ({sums.working})", MUTED
    return Option(letter, [who.name, (marks, WARY), " "], [dealt, working])


def attack(view: View, foe: Foe) -> Flow:
    team, bonus = view.game.characters, 0
    signs = letters(view)
    targets = {signs[who.id].lower(): who for who in present(view.game)}
    if not targets:
        raise Refusal("There is nobody to attack.")
    while True:
        options = [_target(view, foe, *target, foe_blow(foe, bonus)) for target in targets.items()]
        title = f"{foe.name} attacks:"
        answer = yield from quickly(title, [*options, Option("- +", "damage")])
        if answer not in ("+", "-"):
            break
        bonus += 1 if answer == "+" else -1
    clicked = team.get(answer.removeprefix("token:")) if ":" in answer else None
    victim = clicked or targets.get(answer.lower())
    return send("attack", foe=foe.id, who=victim.id, bonus=bonus) if victim else None
