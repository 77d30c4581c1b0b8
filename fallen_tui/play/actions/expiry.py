"""What wears off as Moves go by."""

from fallen_tui.model.character import Character
from fallen_tui.model.text import listed
from fallen_tui.play.context import Play
from fallen_tui.rules import tags
from fallen_tui.rules.battlefield import battlefield


def say_expired(play: Play, who: Character, names: list[str]) -> None:
    if names:
        play.say(f"{who.name} loses {listed(names)}.")


def someone_moved(play: Play, mover: Character | None) -> None:
    """Whoever was Busy has now let a Move go by."""
    for other in play.game.characters.values():
        if other is mover:
            continue
        say_expired(play, other, tags.after_other_move(other, play.content))
        if mover and (reckless := other.tag(tags.RECKLESS)) and not reckless.due:
            reckless.due = True
            play.say(f"{other.name} is Reckless, and must act next.")


def _foes_recover(play: Play) -> None:
    """The GM has made the Move that a Suppressed or Shocked foe had to sit out."""
    for foe in play.encounter.foes.values() if play.encounter and not play.preparing else ():
        if over := tags.hindering(foe, play.content):
            foe.tags = [name for name in foe.tags if name not in over]
            labels = listed(tags.label(name, play.content) for name in over)
            play.say(f"{foe.name} loses {labels}.", about=foe)


def _owed_for(play: Play, who: Character) -> list[str]:
    return [key for key in play.game.campaign.owed if who.id in (key, key.rpartition("-")[0])]


def owed_for_attention(play: Play, who: Character) -> str:
    """The key of the Move that a second Attract Attention owes against this character, if any."""
    owed = play.game.campaign.owed
    return next((k for k in _owed_for(play, who) if owed[k].endswith(tags.ATTENTION_OWED)), "")


def gm_moved(play: Play, against: Character | None = None, key: str = "") -> None:
    """The GM has made a Move: strike off one that was owed, if any was."""
    owed = play.game.campaign.owed
    theirs = _owed_for(play, against) if against else []
    owed.pop(key or next(iter(theirs or owed), ""), None)
    _foes_recover(play)
    someone_moved(play, None)


def end_round(play: Play) -> None:
    for who in play.game.characters.values():
        who.tokens = max(0, who.tokens - 1)
    if play.encounter:
        play.announce(battlefield(play).end_round())
        play.encounter.round += 1
    play.say(f"Round {play.encounter.round} begins." if play.encounter else "A new round begins.")
    someone_moved(play, None)
