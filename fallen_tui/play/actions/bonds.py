"""Growing and changing: traits, Moves, mutations, rank, Hx, Trust and Loyalty."""

from fallen_tui.model.character import Character, LoyaltyChange, OwedLoyalty, Private, private_file
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Scene
from fallen_tui.model.move import MISSION, Move
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import fresh_id, sentence, signed
from fallen_tui.play.actions.memories import remember
from fallen_tui.play.actions.modifiers import adjust
from fallen_tui.play.context import Play
from fallen_tui.rules import hx as rules
from fallen_tui.rules.advancing import LOWEST_TRAIT, highest_trait
from fallen_tui.rules.miasma import bears, moves_of
from fallen_tui.rules.review import last_review, promotions_left
from fallen_tui.text.edits import quoted


def end_trust(who: Character) -> None:
    who.trust = None
    if who.private:
        who.private.confided_to = ""


def change_hx(
    play: Play,
    who: Character,
    other: Character,
    change: int,
    *,
    why: str = "",
    creation: bool = False,
) -> None:
    reached = who.hx.get(other.id, 0) + change
    who.hx[other.id], xp = rules.settled(reached, creation=creation)
    rolled = f"reaches {signed(max(-3, min(4, reached)))} and resets to" if xp else "is"
    play.say(f"{who.name}'s Hx with {other.name} {rolled} {signed(who.hx[other.id])}.")
    if why and who.hx_reasons.get(other.id, why) != why:
        play.say(f"The reason was {quoted(who.hx_reasons[other.id])}, and is now {quoted(why)}.")
    if why:
        who.hx_reasons[other.id] = why
    if xp:
        adjust(play, who, "xp", xp)
    # Judged on the score reached, since a rollover would hide that it was negative.
    for truster, trusted in ((who, other), (other, who)) if reached < 0 else ():
        if truster.trust == trusted.id:
            end_trust(truster)
            play.say(f"{truster.name}'s Trust in {trusted.name} fails.")


def owe_loyalty(play: Play, who: Character, change: int, why: str) -> None:
    """The score is the player's secret, and may be on their machine alone, so they record it."""
    key = fresh_id(why, who.loyalty_owed, "change")
    who.loyalty_owed[key] = OwedLoyalty(id=key, change=change, why=why)
    play.say(f"{who.name} has {signed(change)} Loyalty to record, in private on their sheet.")


def private_of(scene: Scene, who: Character) -> Private:
    """Refuse a private command while the character's private file is lost or cannot be read."""
    if who.private:
        return who.private
    file = private_file(who.id)
    fault = next((one.text for one in scene.problems if one.file == file and one.fatal), "")
    cause = (
        f"cannot be read: {fault}. Mend it, restore a backup, or delete it and"
        if fault
        else "is not here. Restore a backup, or"
    )
    raise Refusal(
        f"{who.name}'s private file, {file}, {cause} set the Loyalty again in the sheet's Story."
    )


def change_loyalty(
    play: Play, private: Private, change: int, why: str, place: str, mission: int = 0
) -> None:
    """Only a private command may call this."""
    score = max(1, min(14, private.loyalty + change))
    if score != private.loyalty + change:
        play.warn("Loyalty runs from 1 to 14.")
    private.history.append(
        LoyaltyChange(
            date=play.today, place=place, change=score - private.loyalty, why=why, mission=mission
        )
    )
    private.loyalty = score


def pay_for_advance(play: Play, who: Character, gain: str, xp: int) -> None:
    who.advances.append(gain)
    play.say(sentence(f"{who.name} advances: {gain}"))
    remember(play, "won", who, f" advanced: {gain}", event="gained", about=who, detail=gain)
    adjust(play, who, "xp", -xp)


def set_trait(play: Play, who: Character, trait: Trait, score: int) -> None:
    if not LOWEST_TRAIT <= score <= (highest := highest_trait(play)):
        play.warn(f"Traits run from {LOWEST_TRAIT} to +{highest} at this table.")
    was, who.traits[trait] = who.traits[trait], score
    play.say(f"{who.name}'s {trait.label} goes from {signed(was)} to {signed(score)}.")


def learn_move(play: Play, who: Character, move: Move) -> None:
    if who.knows(move):
        raise Refusal(sentence(f"{who.name} already has {move.name}"))
    if not move.learnable:
        source = "is lent by a mission" if move.playbook == MISSION else "comes with a mutation"
        play.warn(f"{move.name} {source}, and is not one to learn.")
    who.moves.append(move.id)
    play.say(sentence(f"{who.name} learns {move.name}"))


def gain_mutation(play: Play, who: Character, mutation: str) -> None:
    moves = moves_of(mutation, play.content)
    if moves and bears(who, mutation, play.content):
        play.warn(f"{who.name} already has that mutation, and its effect does not double.")
    who.mutations.append(mutation)
    play.say(sentence(f"{who.name} mutates: {mutation}"))
    for move in moves:
        summary = move.summary and f": {move.summary}"
        play.say(sentence(f"It brings the Move {move.name}{summary}"))


def warn_if_self_given(play: Play, what: str) -> None:
    if play.seat != GM:
        play.warn(f"{what} is the Commander's to give, so check it with the GM.")


def count_promotion(play: Play, who: Character) -> None:
    if review := last_review(play.game):
        if not promotions_left(play):
            play.warn("That is more promotions than the Review gave.")
        review.promoted.append(who.id)
