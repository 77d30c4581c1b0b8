"""The flows of a roll: the dialog before it, and the Stack and the choices after it."""

from collections.abc import Awaitable, Sequence

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.model.move import Choice, Move
from fallen_tui.model.prompt import Cast, Prompt, Situation
from fallen_tui.model.terms import Trait
from fallen_tui.rules import dice, healing, track
from fallen_tui.rules.attempt import standing_foes
from fallen_tui.ui.desk import Argument, Desk
from fallen_tui.ui.text import Piece, ink, joined
from fallen_tui.ui.theme import MUTED, WARY
from fallen_tui.ui.widgets.track_art import marks_of
from fallen_tui.verbs.answers import pending
from fallen_tui.verbs.rolls import shown
from fallen_tui.verbs.stack import SENDING_HEIGHT

LET_PASS = 0


def _character(desk: Desk, who: str) -> Character:
    if who not in desk.view.game.characters:
        raise Refusal("That character is no longer at the table.")
    return desk.view.game.characters[who]


async def roll(
    desk: Desk, who: str, what: Trait | Move, situation: Situation | None = None
) -> None:
    if await _cast(desk, who, what, situation):
        await answer(desk, who, everything=False)


async def _cast(desk: Desk, who: str, what: Trait | Move, situation: Situation | None) -> bool:
    from fallen_tui.ui.dialogs.roll import RollDialog

    # Most rolls in a fight are at the same foe as the last.
    aims = isinstance(what, Move) and what.target == "foe"
    dialog = RollDialog(who, what, situation or Situation(foe=desk.last_target if aims else ""))
    rolled = await desk.ask(dialog) is not None
    desk.last_target = dialog.setup.settings["at"] if aims and rolled else desk.last_target
    return rolled


async def answer(
    desk: Desk, who: str, *, everything: bool = True, known: set[str] | None = None
) -> None:
    """Go through what waits on the character, until the player puts one off.

    Without `everything`, only the last roll's prompts and those that they give rise to.
    """
    if known is None:
        known = {
            p.id for p in _character(desk, who).prompts.values() if not (everything or p.from_roll)
        }
    while True:
        character = _character(desk, who)
        prompt = next((p for p in pending(character) if p.id not in known), None)
        step: Awaitable[bool]
        if character.cast:
            step = _stack(desk, character, character.cast)
        elif prompt:
            step = _prompt(desk, character, prompt)
        else:
            return
        if not await step:
            return


def _foes_for(view: View, choice: Choice, situation: Situation) -> list[Foe]:
    """Those that the choice could fall on."""
    named = view.encounter.foes.get(situation.foe) if view.encounter else None
    foes = [named] if named else standing_foes(view)
    return [foe for foe in foes if foe.group or not choice.break_group]


def open_choices(
    view: View, choices: Sequence[Choice], situation: Situation
) -> list[tuple[Piece, int]]:
    """Each with its number. With foes in sight, only a group can be broken."""
    return [
        (choice.text, number)
        for number, choice in enumerate(choices, 1)
        if not choice.break_group or not standing_foes(view) or _foes_for(view, choice, situation)
    ]


async def target_for(desk: Desk, who: str, choice: Choice, situation: Situation) -> str | None:
    """Whom the choice falls on: empty if that is settled already, None if the player backs out."""
    view = desk.view
    foes = _foes_for(view, choice, situation)
    if choice.needs_foe and len(foes) == 1:
        return "" if foes[0].id == situation.foe else foes[0].id
    if choice.needs_foe and foes:
        return await desk.menu("Which foe?", [(foe.name, foe.id) for foe in foes], choice.text)
    if choice.helps_ally and not situation.ally and len(view.game.characters) > 1:
        team = sorted(view.game.characters.values(), key=lambda one: one.id == who)
        return await desk.menu("Whom?", [(one.name, one.id) for one in team], choice.text)
    return ""


async def _prompt(desk: Desk, who: Character, prompt: Prompt) -> bool:
    from fallen_tui.ui.dialogs.menu import Menu

    options = open_choices(desk.view, prompt.choices, prompt.situation)
    if prompt.id == "choice" or all(c != Choice(text=c.text) for c in prompt.choices):
        options.append((("Let it pass, or settle it by hand", MUTED), LET_PASS))
    rolled = (
        ln.text
        for ln in reversed(desk.view.log)
        if ln.verb == "roll" and ln.text.startswith(who.name)
    )
    text = next(rolled, "") if prompt.id == "choice" else ""
    title = f"{who.name}: choose" + (f" {prompt.picks}" if prompt.picks > 1 else "")
    number = await desk.ask(Menu(title, options, text or prompt.text, leave="later"))
    if number is None:
        return False
    if number == LET_PASS:
        await desk.send("dismiss", who=who.id, prompt=prompt.id)
        return True
    choice = prompt.choices[number - 1]
    wanted = (
        Trait(choice.roll)
        if choice.roll in list(Trait)
        else desk.view.content.moves.get(choice.roll)
    )
    only_rolls = choice == Choice(text=choice.text, roll=choice.roll)
    if wanted and only_rolls and (isinstance(wanted, Trait) or wanted.trait):
        return await _cast(desk, who.id, wanted, prompt.situation)
    if (at := await target_for(desk, who.id, choice, prompt.situation)) is None:
        return True
    patient = desk.view.game.characters.get(at or prompt.situation.ally or who.id)
    wounds = track.wounds(patient.track) if patient and choice.heal else []
    wound = None
    if len(wounds) > 1 and not (wound := await _which_wound(desk, wounds, choice)):
        return True
    await desk.send("choose", who=who.id, choice=number, prompt=prompt.id, at=at, wound=wound)
    return True


async def _which_wound(desk: Desk, wounds: list[track.Wound], choice: Choice) -> int | None:
    options = [
        (joined([marks_of(wound), (healing.obstacle(wound, choice.care) or "", WARY)]), number)
        for number, wound in enumerate(wounds, 1)
    ]
    return await desk.menu("Which wound?", options, choice.text)


async def _stack(desk: Desk, who: Character, cast: Cast) -> bool:
    height = desk.view.game.campaign.stack
    own: dict[str, Argument] = {"who": who.id}
    options: list[tuple[Piece, tuple[str, dict[str, Argument]]]] = [("Keep it", ("keep", own))]
    options += [
        (f"Add a die, and reroll the {d}", ("reroll", own | {"die": d}))
        for d in sorted(set(cast.dice))
    ]
    if 1 in cast.dice and height >= SENDING_HEIGHT:
        options.append(("The GM sends me: add a die, and the 1 becomes a 6", ("sent", own)))
    options.append(("It fell: the roll stands, and everyone takes 1 Stress", ("fell", {})))
    result = f"{shown(cast)} makes {cast.total}: {dice.band(cast.total)}."
    text = joined([ink((result, "bold")), f"The Stack is {height} high."], " ")
    picked = await desk.menu("The Stack", options, text)
    if picked is None:
        return False
    verb, arguments = picked
    if verb == "reroll":
        hints = {"1 2 3 4 5 6": "a real die", "enter": "roll it here"}
        face = await desk.key("What does the die show?", hints)
        if face not in ("enter", *"123456"):
            return True
        arguments["shows"] = None if face == "enter" else face
    await desk.send(verb, **arguments)
    return True
