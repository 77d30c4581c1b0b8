"""The flows of a roll: the dialog before it, and the choices after it."""

from collections.abc import Awaitable

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.move import Choice, Move
from fallen_tui.model.prompt import Prompt, Situation
from fallen_tui.model.terms import Trait
from fallen_tui.rules import charges, healing, track
from fallen_tui.rules.aim import other_runners, standing_foes
from fallen_tui.ui.desk import Argument, Desk
from fallen_tui.ui.text import Piece, joined
from fallen_tui.ui.theme import MUTED, WARY
from fallen_tui.ui.widgets.track_art import marks_of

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
        prompt = next((p for p in character.pending() if p.id not in known), None)
        step: Awaitable[bool]
        if character.cast:
            from fallen_tui.ui import stacking

            step = stacking.offer(desk, character, character.cast)
        elif prompt:
            step = _prompt(desk, character, prompt)
        else:
            return
        if not await step:
            return


async def target_for(desk: Desk, who: str, choice: Choice, situation: Situation) -> str | None:
    """Whom the choice falls on: empty if that is settled already, None if the player backs out."""
    view = desk.view
    foes = standing_foes(view)
    named = view.encounter is not None and situation.foe in view.encounter.foes
    if choice.needs_foe and len(foes) > 1 and not named:
        return await desk.menu("Which foe?", [(foe.name, foe.id) for foe in foes], choice.text)
    if choice.helps_ally and not situation.ally and len(view.game.characters) > 1:
        team = sorted(view.game.characters.values(), key=lambda one: one.id == who)
        return await desk.menu("Whom?", [(one.name, one.id) for one in team], choice.text)
    return ""


async def _prompt(desk: Desk, who: Character, prompt: Prompt) -> bool:
    from fallen_tui.ui.dialogs.menu import Menu

    options: list[tuple[Piece, int]] = [(c.text, n) for n, c in enumerate(prompt.choices, 1)]
    if prompt.id == "choice" or all(c != Choice(text=c.text) for c in prompt.choices):
        options.append((("Let it pass, or settle it by hand", MUTED), LET_PASS))
    rolls = (line.text for line in reversed(desk.view.log) if line.verb == "roll")
    text = (
        next((roll for roll in rolls if roll.startswith(who.name)), "")
        if prompt.id == "choice"
        else ""
    )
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
    rest = await _details(desk, who, choice, at or prompt.situation.foe, prompt.situation.weapon)
    if rest is not None:
        rest |= {"at": at, "wound": wound}
        await desk.send("choose", who=who.id, choice=number, prompt=prompt.id, **rest)
    return True


async def _details(
    desk: Desk, who: Character, choice: Choice, foe: str, weapon: str
) -> dict[str, Argument] | None:
    """Which foe is let go or which charge is shaped, if there are several. None to back out."""
    view = desk.view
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
    picked = await desk.menu(question, options, choice.text)
    return None if picked is None else {option: picked}


async def _which_wound(desk: Desk, wounds: list[track.Wound], choice: Choice) -> int | None:
    options = [
        (joined([marks_of(wound), (healing.obstacle(wound, choice.care) or "", WARY)]), number)
        for number, wound in enumerate(wounds, 1)
    ]
    return await desk.menu("Which wound?", options, choice.text)
