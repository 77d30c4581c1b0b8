"""A foe's attack on one character."""

from collections.abc import Iterator
from typing import Annotated

from fallen_tui.engine.arguments import number
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.character import Character
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.prompt import roll_request
from fallen_tui.model.text import sentence
from fallen_tui.play.actions.damage import hurt
from fallen_tui.play.actions.expiry import gm_moved, owed_for_attention
from fallen_tui.play.actions.tags import lose_tag
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import AFoe, Who
from fallen_tui.rules import aim, tags, track
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.damage import foe_blow
from fallen_tui.rules.roster import present


def _breaches(scene: Scene, foe: Foe, who: Character) -> Iterator[str]:
    if foe.state != "up":
        yield f"{foe.name} {'has gone' if foe.state == 'gone' else 'is out of action'}."
    elif cause := tags.stopped_by(foe, scene.content):
        yield f"{foe.name} should make no Moves ({cause})."
    for name in tags.hindering(foe, scene.content):
        yield f"{foe.name} should sit this Move out ({tags.label(name, scene.content)})."
    board = battlefield(scene)
    yield from aim.foe_hindrances(scene, foe, who)
    yield from board.attack_objections(foe.id)
    yield from board.risks(foe.id, who.id)
    if shelter := board.shelter(foe.id, who.id, aim.foe_weapon(foe, scene.content)):
        yield f"That attack is at {shelter}. It is dealt in full, so undo it if it misses."


def _better_targets(scene: Scene, who: Character) -> Iterator[str]:
    for other in present(scene.game):
        if other.tag(tags.ATTENTION) and other.id != who.id:
            yield f"{other.name} has the enemy's attention."
    if who.tag("cover"):
        yield f"{who.name} is in Cover."


def _from_hiding(play: Play, foe: Foe, who: Character) -> None:
    """The prompt does not name the foe, which stays hidden until the GM reveals it."""
    owed = (rule.from_hiding for rule in tags.rules_of(foe, play.content) if rule.from_hiding)
    for key in dict.fromkeys(owed):
        if key not in who.prompts and track.state(who.track) == "up":
            name = play.content.move_name(key)
            play.say(sentence(f"{who.name} cannot see the attacker, and must roll {name}"))
            text = sentence(f"Attacked by something unseen: roll {name}")
            play.ask(who, roll_request(key, name, text))


@verb("attack brute ash", Access.GM, stays=True, touches_others=True, in_play=True)
def attack(
    play: Play,
    foe: AFoe,
    who: Who,
    *,
    bonus: Annotated[int, number(-99, 99, "more or less damage")] = 0,
) -> None:
    """A foe deals its damage to a character. This is a GM Move."""
    play.warn(*_breaches(play, foe, who))
    owed = owed_for_attention(play, who)
    if not (owed or who.tag(tags.ATTENTION)):
        play.warn(*_better_targets(play, who))
    battlefield(play).count_attack(foe.id)
    play.say(f"{foe.name} attacks {who.name}.")
    hurt(play, who, foe_blow(foe, bonus))
    if play.is_unseen(foe):
        _from_hiding(play, foe, who)
    # The Move that is owed pays for the old tag. One gained since then still stands.
    if not owed:
        lose_tag(play, who, tags.ATTENTION)
    gm_moved(play, who, owed)
