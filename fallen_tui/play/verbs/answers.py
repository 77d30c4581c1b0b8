"""Answering prompts, spending Hold, and calling on Moves that need no roll."""

from operator import attrgetter
from typing import Annotated

from attrs import evolve

from fallen_tui.engine.arguments import Candidate, Given, number, one_of
from fallen_tui.engine.verb import verb
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice, Move
from fallen_tui.model.prompt import Prompt, Situation
from fallen_tui.model.text import sentence
from fallen_tui.play.actions.effects import Effects
from fallen_tui.play.actions.expiry import note_use
from fallen_tui.play.actions.modifiers import change_hold
from fallen_tui.play.actions.rolls import begin_roll, make_roll
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import AFoe, Carried, Target, Who, moves
from fallen_tui.rules import needs
from fallen_tui.rules.attempt import unable, weapon_breaches
from fallen_tui.rules.battlefield import as_if_at, battlefield
from fallen_tui.rules.matching import use_of
from fallen_tui.rules.prompts import next_prompt, only_a_roll


def _prompts(_: Scene, given: Given) -> list[Candidate]:
    pending = given["who"].pending() if "who" in given else ()
    return [Candidate(prompt.id, prompt.id, prompt, prompt.text) for prompt in pending]


def _holding(scene: Scene, given: Given) -> list[Candidate]:
    held = given["who"].hold if "who" in given else {}
    return [pick for pick in moves(scene, given) if pick.id in held and pick.value.spend]


def _unrolled(scene: Scene, given: Given) -> list[Candidate]:
    found = [pick for pick in moves(scene, given) if not pick.value.trait]
    taken = {pick.id for pick in found}
    gear = given["who"].gear.values() if "who" in given else ()
    usable = (item for item in gear if item.id not in taken and use_of(item, scene.content))
    return found + [Candidate(item.id, item.name, item, item.notes) for item in usable]


APrompt = Annotated[Prompt, one_of("PROMPT", "prompt", _prompts)._replace(shown=attrgetter("hint"))]
Nth = Annotated[int, number(1, 99, "the choice's number")]


def _first(who: Character) -> Prompt:
    if prompt := next_prompt(who):
        return prompt
    raise Refusal(f"{who.name} has nothing to answer.")


def _nth(choices: list[Choice], index: int) -> Choice:
    if index > len(choices):
        offered = "; ".join(f"{n} {choice.text}" for n, choice in enumerate(choices, 1))
        raise Refusal(f"There is no choice {index}. The choices: {offered or 'none'}.")
    return choices[index - 1]


def _aimed(situation: Situation, at: Character | Foe | None, weapon: Item | None) -> Situation:
    return evolve(
        situation,
        foe=at.id if isinstance(at, Foe) else situation.foe,
        ally=at.id if isinstance(at, Character) else situation.ally,
        weapon=weapon.id if weapon else situation.weapon,
    )


def _newly_unmet(effects: Effects, move: Move, before: Situation) -> list[str]:
    """The roll gave its own warnings, but could give none for a target that is named only now."""
    play, who = effects.play, effects.who

    def breaches(involved: needs.Involved) -> list[str]:
        found = needs.of_teamwork(play, who, move, involved.ally)
        found += needs.of_attack(play, move, involved) if move.attack else []
        return found + needs.unmet(play, move.name, move.needs, involved)

    rolled = Effects(play, who, before).involved()
    told = breaches(evolve(rolled, ally=rolled.ally if before.ally else None))
    return [text for text in breaches(effects.involved()) if text not in told]


@verb("choose ash 1 at=brute", continues=True, touches_others=True)
def choose(
    play: Play,
    who: Who,
    choice: Nth,
    *,
    prompt: APrompt | None = None,
    at: Target | None = None,
    weapon: Carried | None = None,
    wound: Annotated[int, number(1, 99, "which wound to heal, from the left")] | None = None,
    other: AFoe | None = None,
) -> None:
    """Pick one of a roll's choices, and apply it. The other foe is one that a Pursuit lets go."""
    prompt = prompt or _first(who)
    picked = _nth(prompt.choices, choice)
    if what := only_a_roll(picked, play.content):
        make_roll(play, begin_roll(play, who, what, at, weapon))
        return
    if prompt.from_roll:
        play.continue_action(who, "prompts")
    before, prompt.situation = prompt.situation, _aimed(prompt.situation, at, weapon)
    effects = Effects(play, who, prompt.situation, wound or 0, other)
    if prompt.id in ("choice", "outcome") and effects.move:
        play.warn(*_newly_unmet(effects, effects.move, before))
    del prompt.choices[choice - 1]
    if prompt.picks > 1 and prompt.choices:
        prompt.picks -= 1
    else:
        del who.prompts[prompt.id]
    play.say(sentence(f"{who.name} chooses: {picked.text}"))
    effects.apply(picked)


@verb("dismiss ash", continues=True)
def dismiss(play: Play, who: Who, *, prompt: APrompt | None = None) -> None:
    """Put a prompt aside without applying anything."""
    prompt = prompt or _first(who)
    if prompt.from_roll:
        play.continue_action(who, "prompts")
    del who.prompts[prompt.id]
    play.say(f"{who.name} skips a choice, with no effect: {prompt.text}")


@verb("spend ash suppression 1 at=brute", touches_others=True)
def spend(
    play: Play,
    who: Who,
    move: Annotated[Move, one_of("MOVE", "Move with Hold to spend", _holding)],
    choice: Nth,
    *,
    at: Target | None = None,
) -> None:
    """Spend 1 Hold on one of its Move's options."""
    picked = _nth(move.spend, choice)
    if picked.helps_ally and isinstance(at, Character) and (who.tag("ooc") or at.tag("ooc")):
        play.warn("Hold cannot be given or received while Out of Comms.")
    elif move.comms:
        play.warn(*needs.of_teamwork(play, who, move, at if isinstance(at, Character) else None))
    effects = Effects(play, who, _aimed(Situation(move=move.id), at, None))
    involved = effects.involved()
    play.warn(*unable(play, who))
    play.warn(*needs.unmet(play, f"Hold from {move.name}", move.spend_needs, involved))
    if picked.deal is not None:
        play.warn(*needs.of_attack(play, move, involved))
        play.warn(*weapon_breaches(who, involved.weapon) if involved.weapon else ())
    change_hold(play, who, move.id, -1)
    play.say(sentence(f"{who.name} spends 1 Hold from {move.name}: {picked.text}"))
    effects.apply(picked)


def _use_item(play: Play, who: Character, item: Item, at: Character | Foe | None) -> None:
    effect = use_of(item, play.content)
    assert effect
    play.warn(*weapon_breaches(who, item))
    thrown = item.attack == "ranged"
    if isinstance(at, Character) and not thrown and not battlefield(play).beside(who.id, at.id):
        play.warn(f"{who.name} is too far from {at.name} to use the {item.name}.")
    play.say(sentence(f"{who.name} uses the {item.name}" + (effect.text and f": {effect.text}")))
    Effects(play, who, _aimed(Situation(), at, None)).apply(effect)
    if item.uses:
        item.uses -= 1
        play.say(f"{item.name}: {item.uses} left.")


def _use_breaches(effects: Effects, move: Move) -> list[str]:
    play, who = effects.play, effects.who
    found = [] if who.knows(move) else [f"{move.name} is not one of {who.name}'s Moves."]
    # Riding a blow may be just what keeps the character up.
    found += [] if move.use and move.use.shrug else unable(play, who)
    named = effects.ally if effects.situation.ally else None
    found += needs.of_teamwork(play, who, move, named)
    # A Move that answers a Shift is judged from where the Shift began.
    shifted = (p.situation.shifted_from for p in who.prompts.values() if p.situation.shifted_from)
    start = next(shifted, "") if move.use and move.use.resist else ""
    before = as_if_at(play, who.id, start)
    return found + needs.unmet(before, move.name, move.needs, effects.involved())


@verb("use ash roll-with-it", touches_others=True)
def use(
    play: Play,
    who: Who,
    move: Annotated[Move | Item, one_of("MOVE", "Move without a roll", _unrolled)],
    *,
    at: Target | None = None,
) -> None:
    """Call on a Move that needs no roll, or use an item such as a smoke grenade."""
    if isinstance(move, Item):
        play.warn(*unable(play, who))
        _use_item(play, who, move, at)
        return
    effects = Effects(play, who, _aimed(needs.follow_up(play, who, move), at, None))
    play.warn(*_use_breaches(effects, move))
    note_use(play, who, move, effects.ally)
    effect = move.use or Choice()
    play.say(sentence(f"{who.name} uses {move.name}" + (effect.text and f": {effect.text}")))
    effects.apply(effect)
