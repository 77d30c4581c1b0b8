"""What waits on a character: the Stack, a roll's choices, and the GM's requests."""

from collections.abc import Container, Sequence
from functools import partial

from attrs import evolve

from fallen_tui.engine.asking import Then, ending, menu, quickly, send
from fallen_tui.engine.command import Argument, Result
from fallen_tui.engine.steps import Asking, Flow, Send
from fallen_tui.engine.verb import Verb
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View, sitter
from fallen_tui.model.move import Choice
from fallen_tui.model.prompt import Prompt, RolledDice, Situation
from fallen_tui.model.terms import Option
from fallen_tui.play.flows.hurting import numbered
from fallen_tui.play.flows.sheet.roll_setup import set_up
from fallen_tui.play.words.log import last_roll
from fallen_tui.play.words.phrases import choice_text, dice_text
from fallen_tui.play.words.sheet.forecast import choice_forecast, offered, with_forecast
from fallen_tui.play.words.track import wound_line
from fallen_tui.rules import charges, dice, track
from fallen_tui.rules.aim import other_runners, standing_foes
from fallen_tui.rules.prompts import apart_from_the_roll, next_prompt, only_a_roll
from fallen_tui.rules.roster import teammates
from fallen_tui.text.spans import BOLD, MUTED, RichText, spaced

_LET_PASS = 0


def answer(view: View) -> Flow:
    """Ask about everything that waits, until the player puts one off."""
    if not (sitter(view).cast or sitter(view).pending()):
        raise Refusal("Nothing is waiting for an answer.")
    return _next(view, None, left_aside=())


def answer_one(view: View, key: str) -> Flow:
    """Ask about this prompt and whatever comes of it. The others go on waiting."""
    who = sitter(view)
    if key not in who.prompts:
        raise Refusal("That is no longer waiting.")
    others = apart_from_the_roll(who) - {key}
    return _prompt(view, who, who.prompts[key], partial(_next, left_aside=others))


def after_roll(view: View, result: Result | None = None) -> Flow:
    return _next(view, result, left_aside=apart_from_the_roll(sitter(view)))


def after_typed(view: View, verb: Verb) -> Flow:
    return after_roll(view) if verb.rolls or verb.continues else ending(None)


def new_prompts(before: View) -> Then:
    """After a command, ask whatever it has asked of the character."""
    return partial(_next, left_aside=set(sitter(before).prompts))


def _next(view: View, _: Result | None, *, left_aside: Container[str]) -> Flow:
    if (who := view.game.characters.get(view.seat)) is None:
        raise Refusal("That character is no longer at the table.")
    again = partial(_next, left_aside=left_aside)
    if who.cast:
        return _offer_the_stack(view, who.cast, again)
    prompt = next_prompt(who, left_aside)
    return _prompt(view, who, prompt, again) if prompt else ending(None)


def _prompt(view: View, who: Character, prompt: Prompt, again: Then) -> Flow:
    forecasts = [choice_forecast(view, who, c, prompt.situation) for c in prompt.choices]
    # Damage that does not tell the choices apart is said once, above them.
    shared = forecasts[0] if len(forecasts) > 1 and len(set(forecasts)) == 1 else ""
    options: list[tuple[RichText, int]] = [
        (offered(view, who, choice, choice_text(choice), "" if shared else forecast), number)
        for number, (choice, forecast) in enumerate(zip(prompt.choices, forecasts, strict=True), 1)
    ]
    if prompt.id == "choice" or all(c != Choice(text=c.text) for c in prompt.choices):
        options.append((("Skip this, or settle it by hand", MUTED), _LET_PASS))
    line = last_roll(view, who.id) if prompt.id == "choice" else None
    # With the Stack, the line that lets a roll stand does not say which Move it was.
    rolled = line and line.roll and line.roll.what == prompt.situation.move
    told = line.text if line and rolled and not view.uses(Option.STACK) else prompt.text
    title = f"{who.name}: choose" + (f" {prompt.picks}" if prompt.picks > 1 else "")
    text = spaced([told, shared and f"Each choice: {shared}."], "\n")
    number = yield from menu(
        title, options, text, leave="later", subject=_aimed_at(view, prompt), named=True
    )
    if number is None:
        return None
    if number == _LET_PASS:
        return send("dismiss", again, who=who.id, prompt=prompt.id)
    choice = prompt.choices[number - 1]
    if what := only_a_roll(choice, view.content):
        return (yield from set_up(view, what, again, prompt))
    if (details := (yield from _details(view, who, choice, prompt.situation))) is None:
        return Send(None, then=again)
    return send("choose", again, who=who.id, choice=number, prompt=prompt.id, **details)


def _aimed_at(view: View, prompt: Prompt) -> str:
    """Return whom its choices would fall on, as far as that is settled without asking."""
    if not any(choice.needs_foe for choice in prompt.choices):
        return repr(prompt.situation)
    foes = [foe.id for foe in standing_foes(view)]
    named = prompt.situation.foe
    return repr((prompt.situation, named in foes if named else foes[1:] == [] and foes))


def target_for(
    view: View, choice: Choice, situation: Situation | None = None
) -> Asking[str | None]:
    """Return whom the choice falls on: empty if it needs nobody, None if the player backs out."""
    foes, situation = standing_foes(view), situation or Situation()
    named = view.encounter is not None and situation.foe in view.encounter.foes
    if choice.needs_foe and len(foes) > 1 and not named:
        options = []
        for foe in foes:
            forecast = choice_forecast(view, sitter(view), choice, evolve(situation, foe=foe.id))
            options.append((numbered(foe, with_forecast(foe.name, forecast)), foe.id))
        return (yield from menu("Which foe?", options, choice.text))
    if choice.needs_foe and not choice.helps_ally and (named or foes):
        return situation.foe if named else foes[0].id
    if choice.helps_ally and not situation.ally and teammates(view):
        team = [(one.name, one.id) for one in [*teammates(view), sitter(view)]]
        return (yield from menu("Whom?", team, choice.text))
    return ""


def _details(
    view: View, who: Character, choice: Choice, situation: Situation
) -> Asking[dict[str, Argument] | None]:
    """Ask for the target, then any wound, runner or charge. None means backing out."""
    if (at := (yield from target_for(view, choice, situation))) is None:
        return None
    open_points: list[tuple[str, str, Sequence[tuple[RichText, Argument]]]] = []
    if choice.heal and (patient := view.game.characters.get(at or situation.ally or who.id)):
        wounds = [
            (wound_line(patient, number, wound, choice.care), number)
            for number, wound in enumerate(track.wounds(patient.track), 1)
        ]
        open_points.append(("wound", f"Which wound of {patient.name}'s?", wounds))
    if choice.let_go:
        runners = [(foe.name, foe.id) for foe in other_runners(view, at or situation.foe)]
        open_points.append(("other", "Which foe gets away?", runners))
    elif choice.shapes and not situation.weapon:
        carried = [(item.name, item.id) for item in charges.to_pick_from(view, who)]
        open_points.append(("weapon", "Which charge?", carried))
    details: dict[str, Argument] = {"at": at}
    for name, question, options in open_points:
        if len(options) == 1:
            details[name] = options[0][1]
        elif options:
            details[name] = yield from menu(question, options, choice.text)
            if details[name] is None:
                return None
    return details


def _offer_the_stack(view: View, cast: RolledDice, then: Then) -> Flow:
    height, who = view.game.campaign.stack, view.seat
    options: list[tuple[str, Send | int]] = [("Keep it", send("keep", then, who=who))]
    options += [(f"Add a die, and reroll the {die}", die) for die in sorted(set(cast.dice))]
    if 1 in cast.dice and height >= dice.SENDING_HEIGHT:
        sent = send("sent", then, who=who)
        options.append(("The GM sends me: add a die, and the 1 becomes a 6", sent))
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
