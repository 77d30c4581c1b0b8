"""Foes' ways out of a fight: fleeing, being caught, and losing their Eyes."""

from fallen_tui.model.foe import ESCAPED, EYES, Foe, Nature
from fallen_tui.model.text import counted, listed
from fallen_tui.play.actions.state_changes import offer_harvest
from fallen_tui.play.context import Play
from fallen_tui.rules import tags
from fallen_tui.rules.aim import other_runners
from fallen_tui.rules.battlefield import battlefield

_FLIGHT = ("is not escaping", "is fleeing", "is one step from getting away", "has gone")


def flee(play: Play, foe: Foe, levels: int) -> None:
    if foe.state == "out":
        play.warn(f"{foe.name} is out of action.")
    elif cause := tags.stopped_by(foe, play.content):
        play.warn(f"{foe.name} should make no Moves ({cause}).")
    foe.escape = min(ESCAPED, foe.escape + levels)
    if foe.escape < ESCAPED:
        play.say(f"{foe.name} {_FLIGHT[foe.escape]}.", about=foe)
        return
    board = battlefield(play)
    here = board.position(foe.id)
    taken = [
        marker
        for marker in play.fight().markers.values()
        if marker.kind == "captive"
        and (marker.owner == foe.id or not (marker.owner or marker.npc))
        and here
        and board.position(marker.id) == here
    ]
    board.remove(foe.id)
    for captive in taken:
        board.remove(captive.id)
        captive.owner = foe.id
    with_them = f", with {listed(captive.name for captive in taken)}" if taken else ""
    play.say(f"{foe.name} has gone{with_them}.", about=foe)


def let_go(play: Play, pursued: Foe, other: Foe | None) -> None:
    """The price of catching one foe is that another gets away, by default the nearest to it."""
    other = other or next(iter(other_runners(play, pursued.id)), None)
    if other is None or other is pursued or other.state != "up":
        play.warn("No other foe is fleeing, so none was let go to pay for that.")
        return
    if not other.escape:
        play.warn(f"{other.name} was not fleeing.")
    flee(play, other, ESCAPED)


def catch(play: Play, foe: Foe, levels: int) -> None:
    if foe.state == "gone":
        board = battlefield(play)
        board.place(foe.id)
        for marker in play.fight().markers.values():
            if marker.owner == foe.id:
                board.place(marker.id, board.position(foe.id))
    foe.escape = max(0, foe.escape - levels)
    play.say(f"{foe.name} {_FLIGHT[foe.escape]}.", about=foe)


def put_out_eyes(play: Play, foe: Foe, count: int) -> None:
    if foe.nature is not Nature.ALIEN:
        play.warn(f"{foe.name} is no Alien, and has no Eyes to lose.")
        return
    was = foe.state
    foe.eyes_lost = max(0, min(EYES, foe.eyes_lost + count))
    left = EYES - foe.eyes_lost
    news = f"has {counted(left, 'Eye')} left" if left else "is forced out of its Host"
    play.say(f"{foe.name} {news}.", about=foe)
    offer_harvest(play, foe, was=was)
