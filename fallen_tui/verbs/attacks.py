"""A foe's attack on one character."""

from collections.abc import Iterator
from typing import Annotated

from fallen_tui.model.character import Character
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.rules import tags
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.damage import foe_blow
from fallen_tui.verbs.expiry import gm_moved
from fallen_tui.verbs.kinds import number
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import Access, verb
from fallen_tui.verbs.subjects import AFoe, Who
from fallen_tui.verbs.tags import lose_tag
from fallen_tui.verbs.wounds import hurt


def _breaches(scene: Scene, foe: Foe, who: Character) -> Iterator[str]:
    if foe.state != "up":
        yield f"{foe.name} {'has gone' if foe.state == 'gone' else 'is out of action'}."
    for name in tags.hindering(foe, scene.content):
        yield f"{foe.name} should sit this Move out ({tags.label(name, scene.content)})."
    claws = Item(name=foe.name, harm=1, tags=foe.tags)
    yield from battlefield(scene).range(who.id, foe.id, claws).warnings
    for other in scene.game.characters.values():
        if other.tag(tags.ATTENTION) and other.id != who.id:
            yield f"{other.name} has the enemy's attention."
    if who.tag("cover"):
        yield f"{who.name} is in Cover."


@verb("attack brute ash", Access.GM, ripples=True)
def attack(
    play: Play,
    foe: AFoe,
    who: Who,
    *,
    bonus: Annotated[int, number(-99, 99, "more or less damage")] = 0,
) -> None:
    """A foe deals its damage to a character. This is a GM Move."""
    play.warn(*_breaches(play, foe, who))
    play.say(f"{foe.name} attacks {who.name}.")
    hurt(play, who, foe_blow(foe, bonus))
    lose_tag(play, who, tags.ATTENTION)
    gm_moved(play, who)
