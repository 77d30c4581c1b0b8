"""The boxes that Downtime adds to a track."""

from fallen_tui.commands.play import Play
from fallen_tui.model.character import Character
from fallen_tui.model.terms import Damage
from fallen_tui.model.text import counted
from fallen_tui.rules import marking


def set_downtime_box(play: Play, who: Character, kind: Damage | None) -> None:
    marking.set_downtime_box(who.track, kind)
    box = f"a Downtime box: one extra wound box, for {kind.label}" if kind else "no Downtime box"
    play.say(f"{who.name} has {box}.")


def set_one_use_boxes(play: Play, who: Character, count: int) -> None:
    who.track.one_use_stress = count
    play.say(f"{who.name} has {counted(count, 'one-use Stress box', 'one-use Stress boxes')}.")
