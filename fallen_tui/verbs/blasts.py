"""The GM's attacks: on one character, or on an area."""

from collections.abc import Sequence
from typing import Annotated

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Marker
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.limits import MOST
from fallen_tui.model.terms import Blast
from fallen_tui.model.text import listed, slug
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.damage import Blow, describe, foe_blow
from fallen_tui.rules.tags import ATTENTION, hindering, label
from fallen_tui.verbs.expiry import gm_moved
from fallen_tui.verbs.foes import TOPIC as FOES
from fallen_tui.verbs.kinds import Given, Pick, choose, number, one_of, phrases, terms
from fallen_tui.verbs.movement import TOPIC, grid
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import Access, verb
from fallen_tui.verbs.subjects import AFoe, Place, Who, tokens
from fallen_tui.verbs.tags import lose_tag
from fallen_tui.verbs.wounds import WeaponTags, hurt

Victim = Character | Foe | Marker
Size = Annotated[Blast, terms("SIZE", "size of blast", Blast)]
Points = Annotated[int, number(0, MOST, "damage to each, before armour")]


def _loosed(scene: Scene, _: Given) -> list[Pick]:
    blasts = scene.encounter.blasts if scene.encounter else {}
    return [Pick(key, scene.name_of(key), key, one.size.label) for key, one in blasts.items()]


Loosed = Annotated[str, one_of("WHO", "character with a blast to lay out", _loosed)]


def caught(scene: Scene, area: Sequence[str], side: int = 0) -> list[Victim]:
    """Everyone in these places. With `side`, the Target's other groups are spared."""
    encounter, board = scene.encounter, battlefield(scene)
    assert encounter
    everyone: list[Victim] = [
        *(f for f in encounter.foes.values() if f.state == "up" and side in (0, f.side)),
        *scene.game.characters.values(),
        *(marker for marker in encounter.markers.values() if marker.kind == "captive"),
    ]
    return [one for one in everyone if board.position(one.id) in area]


def first_side(scene: Scene, area: Sequence[str]) -> int:
    """The group that is aimed at by default. A hidden foe must not draw the aim."""
    foes = [one for one in caught(scene, area) if isinstance(one, Foe)]
    return min(((foe.hidden, foe.side) for foe in foes), default=(False, 1))[1]


def explode(play: Play, victims: Sequence[Victim], blow: Blow) -> None:
    for victim in victims:
        if isinstance(victim, Marker):
            play.say(f"{victim.name} is caught in it.")
        else:
            hurt(play, victim, blow)
    if all(isinstance(victim, Foe) and victim.hidden for victim in victims):
        play.say("Nobody is seen to be caught.")


@verb(TOPIC, "area aoe detached", Access.ANYONE, asks=True)
def area(play: Play, size: Size, place: Place) -> None:
    """List the areas that a blast could cover."""
    board = grid(play)
    options = play.facts["options"] = board.areas(size, place)
    named = (", ".join(board.places()[block] for block in option) for option in options)
    play.say("; ".join(f"{n}: {names}" for n, names in enumerate(named, 1)) + ".")


@verb(TOPIC, "blast aoe target harm=3 spare=bo", Access.GM, ripples=True)
def blast(
    play: Play,
    size: Size,
    place: Place,
    *,
    harm: Points = 0,
    stress: Points = 0,
    tags: WeaponTags = (),
    option: Annotated[int, number(1, 99, "which of the areas that `area` lists")] = 1,
    side: Annotated[int, number(0, 9, "the Target's group that is hit; 0 for all")] | None = None,
    spare: Annotated[Sequence[str], phrases("who is not hit", tokens)] = (),
    by: Loosed | None = None,
) -> None:
    """Deal damage to everyone in an area: foes, allies and captives."""
    if not harm and not stress:
        raise Refusal("Say what the blast deals, as in harm=3.")
    board = grid(play)
    options = board.areas(size, place)
    if option > len(options):
        raise Refusal(f"There is no area {option} there; `area {size} {place}` lists them.")
    blocks = options[option - 1]
    spared = [choose(word, tokens(play, {}), "character, foe or marker").id for word in spare]
    hit = caught(play, blocks, first_side(play, blocks) if side is None else side)
    where = listed(board.places()[block] for block in blocks)
    if by:
        del play.fight().blasts[by]
    whose = f"{play.name_of(by)}'s" if by else "A"
    play.say(f"{whose} blast ({size.label}, {describe(harm, stress)}) hits {where}.")
    blow = Blow(harm=harm, stress=stress, tags=frozenset([size, *map(slug, tags)]))
    explode(play, [one for one in hit if one.id not in spared], blow)


@verb(TOPIC, "fizzle ash", Access.GM)
def fizzle(play: Play, by: Loosed) -> None:
    """Rule that a character's area attack catches nobody else."""
    del play.fight().blasts[by]
    play.say(f"{play.name_of(by)}'s blast catches nobody else.")


def attack_blow(foe: Foe, bonus: int = 0) -> Blow:
    return foe_blow(foe).plus(bonus, "GM's call")


def attack_breaches(scene: Scene, foe: Foe, who: Character) -> list[str]:
    board = battlefield(scene)
    fate = {"out": "is out of action", "gone": "has gone"}.get(foe.state)
    found = [f"{foe.name} {fate}."] if fate else []
    for name in hindering(foe, scene.content):
        found.append(f"{foe.name} should sit this Move out ({label(name, scene.content)}).")
    claws = Item(name=foe.name, harm=1, tags=foe.tags)
    found += board.range(who.id, foe.id, claws).warnings
    noticed = (one for one in scene.game.characters.values() if one.tag("aa") and one.id != who.id)
    found += [f"{one.name} has the enemy's attention." for one in noticed]
    return found + [f"{who.name} is in Cover."] * bool(who.tag("cover"))


@verb(FOES, "attack brute ash", Access.GM, ripples=True)
def attack(
    play: Play,
    foe: AFoe,
    who: Who,
    *,
    bonus: Annotated[int, number(-99, 99, "more or less damage")] = 0,
) -> None:
    """A foe deals its damage to a character. This is a GM Move."""
    play.warn(*attack_breaches(play, foe, who))
    play.say(f"{foe.name} attacks {who.name}.")
    hurt(play, who, attack_blow(foe, bonus))
    lose_tag(play, who, ATTENTION)
    gm_moved(play, who)
