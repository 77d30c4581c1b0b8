"""What wears off as Moves go by, and what a sheet remembers for a Move's conditions."""

from collections.abc import Iterable

from fallen_tui.model.character import Character, DowntimeMade
from fallen_tui.model.conditions import Hit
from fallen_tui.model.foe import Foe
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import COMMANDER
from fallen_tui.model.text import counted, listed
from fallen_tui.play.context import Play
from fallen_tui.rules import needs, tags
from fallen_tui.rules.attempt import known_moves
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.review import moves_left, moves_made, on_a_mission
from fallen_tui.rules.roster import present, status


def say_expired(play: Play, who: Character, names: list[str]) -> None:
    if names:
        play.say(f"{who.name} loses {listed(names)}.")


def lapse_requests(play: Play, team: Iterable[Character]) -> None:
    """Rolls that were asked for lose their moment, but not one that a running fight still needs."""
    names = []
    for who in team:
        fighting = play.game.campaign.encounter and status(who) == "active"
        stale = [
            key
            for key, prompt in who.prompts.items()
            if any(choice.roll for choice in prompt.choices)
            if prompt.by_gm or not (fighting or prompt.from_roll or key.startswith(COMMANDER))
        ]
        for key in stale:
            del who.prompts[key]
        names += [who.name] if stale else []
    if names:
        play.say(f"{listed(names)} {'are' if names[1:] else 'is'} no longer asked to roll.")


def someone_moved(play: Play, mover: Character | None) -> None:
    """Whoever was Busy has now let a Move go by."""
    for other in present(play.game):
        if other is mover:
            continue
        say_expired(play, other, tags.after_other_move(other, play.content))
        if mover and (reckless := other.tag(tags.RECKLESS)) and not reckless.due:
            reckless.due = True
            play.say(f"{other.name} is Reckless, and must act next.")


def attention_key(who: Character) -> str:
    return f"{who.id}-attention"


def _owed_under(play: Play, *stems: str) -> list[str]:
    """A second Move under one key has a number after it."""
    return [key for key in play.game.campaign.owed if {key, key.rstrip("-0123456789")} & {*stems}]


def owed_for_attention(play: Play, who: Character) -> str:
    """Return the key of any Move that a second Attract Attention owes against the character."""
    return next(iter(_owed_under(play, attention_key(who))), "")


def gm_moved(play: Play, against: Character | None = None, key: str = "") -> None:
    """The GM has made a Move: strike off one that was owed, if any was."""
    owed = play.game.campaign.owed
    theirs = _owed_under(play, against.id, attention_key(against)) if against else []
    owed.pop(key or next(iter(theirs or owed), ""), None)
    # This was the Move that a Suppressed or Shocked foe had to sit out.
    for foe in play.encounter.foes.values() if play.encounter and not play.preparing else ():
        if over := tags.hindering(foe, play.content):
            foe.tags = [name for name in foe.tags if name not in over]
            labels = listed(tags.label(name, play.content) for name in over)
            play.say(f"{foe.name} loses {labels}.", about=foe)
    someone_moved(play, None)


def end_round(play: Play) -> None:
    for who in present(play.game):
        who.tokens = max(0, who.tokens - 1)
    if play.encounter:
        play.announce(battlefield(play).end_round())
        play.encounter.round += 1
    play.say(f"Round {play.encounter.round} begins." if play.encounter else "A new round begins.")
    someone_moved(play, None)


def note_hit(play: Play, who: Character, foe: Foe | None, weapon: Item | None) -> None:
    """A hit is kept only for a character who could follow it up."""
    if any(move.needs and move.needs.after == "hit" for move in known_moves(play, who)):
        # Players read the sheet, so it names no foe that is out of their sight.
        seen = foe and not play.is_unseen(foe)
        who.last_hit = Hit(
            encounter=play.game.campaign.encounter,
            foe=foe.id if foe and seen else "",
            weapon=weapon.id if weapon else "",
            moves=needs.moves_made(play),
        )


def note_use(play: Play, who: Character, move: Move, ally: Character) -> None:
    if move.needs and move.needs.after == "hit":
        who.last_hit = None
    if move.needs and move.needs.once:
        who.used_in[needs.once_key(move.name, ally)] = play.game.campaign.mission
    if move.downtime:
        _count_downtime_move(play, who, move)


def _count_downtime_move(play: Play, who: Character, move: Move) -> None:
    campaign = play.game.campaign
    if on_a_mission(play.game):
        play.warn(f"{move.name} is for Downtime, which begins with the Review.")
    elif not moves_left(play.game, who):
        allowed = counted(campaign.downtime_limit, "Downtime Move")
        play.warn(f"Each character has {allowed} between missions, and {who.name} had none left.")
    made = [*moves_made(play.game, who), move.id]
    who.downtime = DowntimeMade(mission=campaign.mission, moves=made)
