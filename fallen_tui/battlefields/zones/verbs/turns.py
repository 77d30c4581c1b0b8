"""A skirmish's turns: whose it is, what it is spent on, stances and reactions."""

from typing import Annotated

from fallen_tui.battlefields.shared.acting import Anyone, acting, say, with_detail
from fallen_tui.battlefields.zones.acting import SKIRMISH, spend
from fallen_tui.battlefields.zones.rules import skirmish as turns
from fallen_tui.battlefields.zones.rules.skirmish import OVERWATCH_PROMPT, SkirmishField
from fallen_tui.battlefields.zones.state import Skirmish, Stance, Turn
from fallen_tui.engine.arguments import Given, flag, terms, text, words
from fallen_tui.engine.verb import Values, verb
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.text import listed
from fallen_tui.play.actions.damage import hurt
from fallen_tui.play.actions.expiry import end_round
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Fighter
from fallen_tui.rules.damage import foe_blow

_COSTS = {"quick": 1, "full": 2, "free": 0}


def _what_is_left(board: SkirmishField, who: Anyone) -> str:
    turn = board.turn_of(who.id)
    return f" Left: {turns.left(turn)}." if turn else ""


@verb("turn ash", touches_others=True, on=SKIRMISH)
def turn(play: Play, who: Fighter) -> None:
    """Begin someone's turn. Once everyone has had one, this starts the next round."""
    board = acting(play, SkirmishField, who)
    posture, fight = board.take_posture(who.id), board.encounter
    if not board.standing(who.id):
        play.warn(f"{who.name} is in no state to act.")
    elif posture.acted == fight.round and board.waiting():
        play.warn(f"{who.name} has already had a turn this round.")
    elif who.id not in (due := board.up_next()) and due and not board.hidden(who.id):
        play.warn(f"Sides alternate, so next is {listed(map(play.name_of, due), 'or')}.")
    if posture.acted == fight.round and not board.waiting():
        end_round(play)
    begun = Turn(who=who.id, short=posture.stance is Stance.BRACED)
    posture.stance, posture.trigger, posture.action = Stance.NONE, "", ""
    posture.reacted, posture.sights, posture.acted = False, "", fight.round
    posture.readied = False
    if isinstance(who, Character) and not play.preparing:
        who.prompts.pop(OVERWATCH_PROMPT, None)
    board.skirmish.turn = begun
    say(play, f"{who.name}'s turn: {turns.left(begun)}.", who)


@verb("act ash quick Throw the smoke", on=SKIRMISH)
def act(
    play: Play,
    who: Fighter,
    cost: Annotated[str, words("kind of action", *_COSTS)],
    what: Annotated[str, text("what they do")] = "",
) -> None:
    """Spend a quick action or a full one, or note a free one."""
    board = acting(play, SkirmishField, who)
    if _COSTS[cost]:
        spend(play, board, who, quick=_COSTS[cost])
    deed = f": {what.rstrip('.')}" if what else ""
    say(play, f"{who.name} takes a {cost} action{deed}.{_what_is_left(board, who)}", who)


@verb("boost ash", on=SKIRMISH)
def boost(play: Play, who: Fighter) -> None:
    """Spend a quick action on a second move."""
    board = acting(play, SkirmishField, who)
    spend(play, board, who, quick=1)
    if running := board.turn_of(who.id):
        running.boosts += 1
    say(play, f"{who.name} Boosts, for another move.{_what_is_left(board, who)}", who)


def _prepared(scene: Scene, given: Given) -> Values:
    skirmish = scene.encounter and scene.encounter.section(Skirmish)
    posture = skirmish.postures.get(given["who"].id) if skirmish and "who" in given else None
    return {"when": posture.trigger, "then": posture.action} if posture else {}


@verb("stance ash prepared when=The door opens then=Throw the smoke", on=SKIRMISH, edits=_prepared)
def stance(
    play: Play,
    who: Fighter,
    stance: Annotated[Stance, terms("STANCE", "stance", Stance)],
    *,
    when: Annotated[str, text("what they wait for, if Prepared")] | None = None,
    then: Annotated[str, text("the quick action that they then take")] | None = None,
) -> None:
    """Hold Overwatch, Braced or Prepared until the next turn."""
    board = acting(play, SkirmishField, who)
    prepared, had = stance is Stance.PREPARED, _prepared(play, {"who": who})
    when = str(had.get("when", "")) if when is None else when
    then = str(had.get("then", "")) if then is None else then
    if prepared and not (when and then):
        play.warn("Someone Prepared says what they wait for, and what they will then do.")
    if stance is not Stance.NONE:
        play.warn(*board.overspent(who.id))
    before = turns.plan_words(str(had.get("when", "")), str(had.get("then", "")))
    posture = board.take_posture(who.id)
    posture.stance = stance
    posture.trigger, posture.action = (when, then) if prepared else ("", "")
    effect = {
        Stance.OVERWATCH: ", and will shoot an enemy who enters or leaves the zone",
        Stance.BRACED: ": half damage, and 1 Difficulty to attackers",
    }.get(stance, "")
    say(play, f"{who.name} {turns.stance_words(posture)}{effect}.", who)
    if before not in ("", turns.plan_words(when, then)):
        say(play, f"They were Prepared: {before}.", who)


@verb("react ash", touches_others=True, on=SKIRMISH)
def react(
    play: Play,
    who: Fighter,
    *,
    hit: Annotated[bool, flag("a foe's Overwatch shot lands, for its damage")] = False,
) -> None:
    """Spend the reaction, as when a Prepared trigger comes, or settle a foe's Overwatch shot."""
    board = acting(play, SkirmishField, who)
    posture = board.take_posture(who.id)
    target, posture.sights = play.game.characters.get(posture.sights), ""
    if target and isinstance(who, Foe):
        posture.readied = False
        say(play, f"{who.name}'s Overwatch shot {'hits' if hit else 'misses'} {target.name}.", who)
        if hit:
            hurt(play, target, foe_blow(who))
        return
    if hit:
        raise Refusal(f"{who.name} has no Overwatch shot waiting to be settled.")
    if posture.reacted:
        play.warn(f"{who.name} has already reacted since their last turn.")
    elif posture.stance is Stance.NONE:
        play.warn(f"{who.name} holds no stance to react from.")
    posture.reacted = posture.readied = True
    say(play, with_detail(f"{who.name} reacts", posture.action), who)
