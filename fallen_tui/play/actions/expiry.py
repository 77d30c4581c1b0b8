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


def attention_key(who: Character) -> str:
    return f"{who.id}-attention"


def _owed_under(play: Play, *stems: str) -> list[str]:
    """A second Move under one key has a number after it."""
    return [key for key in play.game.campaign.owed if {key, key.rstrip("-0123456789")} & {*stems}]


def owed_for_attention(play: Play, who: Character) -> str:
    """The key of the Move that a second Attract Attention owes against this character, if any."""
    return next(iter(_owed_under(play, attention_key(who))), "")


def gm_moved(play: Play, against: Character | None = None, key: str = "") -> None:
    """The GM has made a Move: strike off one that was owed, if any was."""
    owed = play.game.campaign.owed
    theirs = _owed_under(play, against.id, attention_key(against)) if against else []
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
