"""After a roll with the Stack: keep it, or add a die and reroll."""

from fallen_tui.flows.asking import Then, menu, quickly, send
from fallen_tui.flows.steps import Flow, Send
from fallen_tui.model.game import View
from fallen_tui.model.prompt import Cast
from fallen_tui.rules import dice
from fallen_tui.words.phrases import dice_text
from fallen_tui.words.roles import BOLD


def offer(view: View, cast: Cast, then: Then) -> Flow:
    height, who = view.game.campaign.stack, view.seat
    options: list[tuple[str, Send | int]] = [("Keep it", send("keep", then, who=who))]
    options += [(f"Add a die, and reroll the {die}", die) for die in sorted(set(cast.dice))]
    if 1 in cast.dice and height >= dice.SENDING_HEIGHT:
        options += [
            ("The GM sends me: add a die, and the 1 becomes a 6", send("sent", then, who=who))
        ]
    options += [("It fell: the roll stands, and everyone takes 1 Stress", send("fell", then))]
    result = f"{dice_text(cast)} makes {cast.total}: {dice.band(cast.total)}."
    die = yield from menu("The Stack", options, [(result, BOLD), f" The Stack is {height} high."])
    if not isinstance(die, int):
        return die
    ways = {"1 2 3 4 5 6": "a real die", "enter": "roll it here"}
    face = yield from quickly("What does the die show?", ways)
    if face not in ("enter", *"123456"):
        return Send(None, then=then)
    return send("reroll", then, who=who, die=die, shows=None if face == "enter" else face)
