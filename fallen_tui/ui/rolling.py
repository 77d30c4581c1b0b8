"""The flows of a roll: the dialog before it, and the choices after it."""

from collections.abc import Awaitable

from fallen_tui.commands.command import Argument
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.move import Choice, Move
from fallen_tui.model.prompt import Prompt, Situation
from fallen_tui.model.terms import Trait
from fallen_tui.rules import charges, healing, track
from fallen_tui.rules.aim import other_runners, standing_foes
from fallen_tui.ui import stacking
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.text import Piece, joined
from fallen_tui.words.roles import MUTED, WARY
from fallen_tui.words.track import marks_of

LET_PASS = 0


def _character(controller: Prompter, who: str) -> Character:
    if who not in controller.view.game.characters:
        raise Refusal("That character is no longer at the table.")
    return controller.view.game.characters[who]


async def roll(
    controller: Prompter, who: str, what: Trait | Move, situation: Situation | None = None
) -> None:
    if await _cast(controller, who, what, situation):
        await answer(controller, who, everything=False)


async def _cast(
    controller: Prompter, who: str, what: Trait | Move, situation: Situation | None
) -> bool:
    from fallen_tui.ui.dialogs.roll import RollDialog

    # Most rolls in a fight are at the same foe as the last.
    aims = isinstance(what, Move) and what.target == "foe"
    dialog = RollDialog(
        who, what, situation or Situation(foe=controller.last_target if aims else "")
    )
    rolled = await controller.ask(dialog) is not None
    controller.last_target = (
        dialog.setup.settings["at"] if aims and rolled else controller.last_target
    )
    return rolled


async def answer(
    controller: Prompter, who: str, *, everything: bool = True, known: set[str] | None = None
) -> None:
    """Go through what waits on the character, until the player puts one off.

    Without `everything`, only the last roll's prompts and those that they give rise to.
    """
    if known is None:
        known = {
            p.id
            for p in _character(controller, who).prompts.values()
            if not (everything or p.from_roll)
        }
    while True:
        character = _character(controller, who)
        prompt = next((p for p in character.pending() if p.id not in known), None)
        step: Awaitable[bool]
        if character.cast:
            step = stacking.offer(controller, character, character.cast)
        elif prompt:
            step = _prompt(controller, character, prompt)
        else:
            return
        if not await step:
            return


async def target_for(
    controller: Prompter, who: str, choice: Choice, situation: Situation
) -> str | None:
    """Whom the choice falls on: empty if that is settled already, None if the player backs out."""
    view = controller.view
    foes = standing_foes(view)
    named = view.encounter is not None and situation.foe in view.encounter.foes
    if choice.needs_foe and len(foes) > 1 and not named:
        return await controller.menu(
            "Which foe?", [(foe.name, foe.id) for foe in foes], choice.text
        )
    if choice.helps_ally and not situation.ally and len(view.game.characters) > 1:
        team = sorted(view.game.characters.values(), key=lambda one: one.id == who)
        return await controller.menu("Whom?", [(one.name, one.id) for one in team], choice.text)
    return ""


async def _prompt(controller: Prompter, who: Character, prompt: Prompt) -> bool:
    from fallen_tui.ui.dialogs.menu import Menu

    options: list[tuple[Piece, int]] = [(c.text, n) for n, c in enumerate(prompt.choices, 1)]
    if prompt.id == "choice" or all(c != Choice(text=c.text) for c in prompt.choices):
        options.append((("Let it pass, or settle it by hand", MUTED), LET_PASS))
    rolls = (line.text for line in reversed(controller.view.log) if line.verb == "roll")
    text = (
        next((roll for roll in rolls if roll.startswith(who.name)), "")
        if prompt.id == "choice"
        else ""
    )
    title = f"{who.name}: choose" + (f" {prompt.picks}" if prompt.picks > 1 else "")
    number = await controller.ask(Menu(title, options, text or prompt.text, leave="later"))
    if number is None:
        return False
    if number == LET_PASS:
        await controller.send("dismiss", who=who.id, prompt=prompt.id)
        return True
    choice = prompt.choices[number - 1]
    wanted = (
        Trait(choice.roll)
        if choice.roll in list(Trait)
        else controller.view.content.moves.get(choice.roll)
    )
    only_rolls = choice == Choice(text=choice.text, roll=choice.roll)
    if wanted and only_rolls and (isinstance(wanted, Trait) or wanted.trait):
        return await _cast(controller, who.id, wanted, prompt.situation)
    if (at := await target_for(controller, who.id, choice, prompt.situation)) is None:
        return True
    patient = controller.view.game.characters.get(at or prompt.situation.ally or who.id)
    wounds = track.wounds(patient.track) if patient and choice.heal else []
    wound = None
    if len(wounds) > 1 and not (wound := await _which_wound(controller, wounds, choice)):
        return True
    rest = await _details(
        controller, who, choice, at or prompt.situation.foe, prompt.situation.weapon
    )
    if rest is not None:
        rest |= {"at": at, "wound": wound}
        await controller.send("choose", who=who.id, choice=number, prompt=prompt.id, **rest)
    return True


async def _details(
    controller: Prompter, who: Character, choice: Choice, foe: str, weapon: str
) -> dict[str, Argument] | None:
    """Which foe is let go or which charge is shaped, if there are several. None to back out."""
    view = controller.view
    if choice.let_go:
        option, question = "other", "Which foe gets away?"
        options = [(one.name, one.id) for one in other_runners(view, foe)]
    elif choice.shapes and not weapon:
        option, question = "weapon", "Which charge?"
        options = [(item.name, item.id) for item in charges.to_pick_from(view, who)]
    else:
        return {}
    if len(options) < 2:
        return {}
    picked = await controller.menu(question, options, choice.text)
    return None if picked is None else {option: picked}


async def _which_wound(
    controller: Prompter, wounds: list[track.Wound], choice: Choice
) -> int | None:
    options = [
        (joined([marks_of(wound), (healing.obstacle(wound, choice.care) or "", WARY)]), number)
        for number, wound in enumerate(wounds, 1)
    ]
    return await controller.menu("Which wound?", options, choice.text)
