"""After a roll with the Stack: keep it, or add a die and reroll."""

from fallen_tui.commands.command import Argument
from fallen_tui.model.character import Character
from fallen_tui.model.prompt import Cast
from fallen_tui.rules import dice
from fallen_tui.rules.dice import SENDING_HEIGHT
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.text import Piece, ink, joined
from fallen_tui.words.phrases import dice_text


async def offer(controller: Prompter, who: Character, cast: Cast) -> bool:
    """False if the player puts it off."""
    height = controller.view.game.campaign.stack
    own: dict[str, Argument] = {"who": who.id}
    options: list[tuple[Piece, tuple[str, dict[str, Argument]]]] = [("Keep it", ("keep", own))]
    options += [
        (f"Add a die, and reroll the {d}", ("reroll", own | {"die": d}))
        for d in sorted(set(cast.dice))
    ]
    if 1 in cast.dice and height >= SENDING_HEIGHT:
        options.append(("The GM sends me: add a die, and the 1 becomes a 6", ("sent", own)))
    options.append(("It fell: the roll stands, and everyone takes 1 Stress", ("fell", {})))
    result = f"{dice_text(cast)} makes {cast.total}: {dice.band(cast.total)}."
    text = joined([ink((result, "bold")), f"The Stack is {height} high."], " ")
    picked = await controller.menu("The Stack", options, text)
    if picked is None:
        return False
    verb, arguments = picked
    if verb == "reroll":
        hints = {"1 2 3 4 5 6": "a real die", "enter": "roll it here"}
        face = await controller.key("What does the die show?", hints)
        if face not in ("enter", *"123456"):
            return True
        arguments["shows"] = None if face == "enter" else face
    await controller.send(verb, **arguments)
    return True
