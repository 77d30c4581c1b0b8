"""Foes in the fight: bringing them on, changing them, and their ways out."""

import copy
from collections.abc import Iterator, Sequence
from typing import Annotated

from attrs import asdict, evolve

from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import EYES, Creature, Foe, Group, Nature
from fallen_tui.model.game import Scene
from fallen_tui.model.limits import MOST
from fallen_tui.model.text import counted, fresh_id, listed
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.stat_block import stat_line
from fallen_tui.verbs.escapes import catch, flee
from fallen_tui.verbs.kinds import Given, Kind, Pick, choose, flag, number, phrases, terms, text
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import Access, verb
from fallen_tui.verbs.subjects import AFoe, Change, Name
from fallen_tui.verbs.tags import someone_moved

TOPIC = "Foes"
MOST_FOES = 500


def bestiary(scene: Scene, _: Given) -> Iterator[Pick]:
    return (Pick(c.id, c.name, c, stat_line(c)) for c in scene.content.creatures.values())


_GROUPS = [Pick(group, group.label, (group,)) for group in Group] + [Pick("none", "None", ())]
Boxes = Annotated[int, number(1, MOST, "wound boxes")]
Armour = Annotated[int, number(0, 99, "armour")]
Size = Annotated[int, number(0, 99, "size; a human is 1")]
Attack = Annotated[str, Kind("2H", "damage, as 2H, 1S or 2H+1S", str)]
Shift = Annotated[str, Kind("4|2*2", "Shift, as 4 or 2*2", str)]
ANature = Annotated[Nature, terms("NATURE", "nature", Nature)]
AGroup = Annotated[tuple[Group, ...], Kind("SIZE", "group size", options=lambda *_: _GROUPS)]
Tags = Annotated[Sequence[str], phrases("tags, with commas")]
Weaknesses = Annotated[Sequence[str], phrases("what deals it +1, such as electric")]
Side = Annotated[int, number(1, 9, "which separated group in the Target")]
Hidden = Annotated[bool, flag("the players cannot see it")]


def _amend(foe: Creature, group: tuple[Group, ...] | None, **changes: object) -> None:
    for name, value in changes.items():
        if value is not None:
            setattr(foe, name, value)
    if group is not None:
        foe.group = next(iter(group), None)


def bring_on(
    play: Play, creature: Creature, count: int = 1, *, hidden: bool = False, waiting: bool = False
) -> list[Foe]:
    """Copies are numbered, and no number is given twice."""
    fight, board = play.fight(), battlefield(play)
    if len(fight.foes) + count > MOST_FOES:
        raise Refusal(f"An encounter holds {MOST_FOES} foes at most.")
    base = fresh_id(creature.name, (), "foe")
    taken = {*fight.foes, *fight.markers, *play.file_ids(), *play.game.characters}
    arrivals = []
    for _ in range(count):
        alone = count == 1 and base not in fight.copies and base not in taken
        copy_number = fight.copies.get(base, int(base in taken)) + 1
        while f"{base}-{copy_number}" in taken:
            copy_number += 1
        fight.copies[base] = copy_number
        foe = Foe(**copy.deepcopy(asdict(creature, recurse=False)), source=creature.id)
        foe.id = base if alone else f"{base}-{copy_number}"
        foe.name = creature.name if alone else f"{creature.name[:74]} {copy_number}"
        foe.number, foe.hidden = fight.next_number(), hidden
        fight.foes[foe.id] = foe
        if not waiting:
            board.place(foe.id)
        arrivals.append(foe)
    names = listed(foe.name for foe in arrivals)
    if count > 3:
        names = f"{arrivals[0].name} to {arrivals[-1].name}"
    news = "On the way" if waiting else "Hidden in the fight" if hidden else "Into the fight"
    play.say(f"{news}: {names}.", about=arrivals[0])
    return arrivals


@verb(TOPIC, "foe Dog w=2 d=1H sh=4 count=3", Access.GM)
def foe(
    play: Play,
    name: Annotated[str, text("from the bestiary, or a new name with w=", bestiary, "NAME")],
    *,
    count: Annotated[int, number(1, 200, "how many")] = 1,
    w: Boxes | None = None,
    a: Armour | None = None,
    sz: Size | None = None,
    d: Attack | None = None,
    sh: Shift | None = None,
    nature: ANature | None = None,
    group: AGroup | None = None,
    tags: Tags | None = None,
    vulnerable: Weaknesses | None = None,
    side: Side = 1,
    hidden: Hidden = False,
    waiting: Annotated[bool, flag("off the board, as reinforcements")] = False,
) -> None:
    """Add foes from the bestiary, or improvise one by giving w=."""
    play.fight()
    if w is None:
        try:
            creature = evolve(choose(name, list(bestiary(play, {})), "creature").value)
        except Refusal as error:
            raise Refusal(f"{error} To improvise a foe, give its boxes, as in w=4.") from None
    else:
        creature = Creature(name=name, boxes=w)
    _amend(creature, group, armour=a, size=sz, attack=d, shift=sh, nature=nature)
    _amend(creature, None, tags=tags, vulnerable=vulnerable)
    for arrival in bring_on(play, creature, count, hidden=hidden, waiting=waiting):
        arrival.side = side


@verb(TOPIC, "amend brute a=2 side=2", Access.GM)
def amend(
    play: Play,
    foe: AFoe,
    *,
    name: Name | None = None,
    w: Boxes | None = None,
    taken: Annotated[int, number(0, MOST, "damage taken so far")] | None = None,
    a: Armour | None = None,
    sz: Size | None = None,
    d: Attack | None = None,
    sh: Shift | None = None,
    nature: ANature | None = None,
    group: AGroup | None = None,
    tags: Tags | None = None,
    vulnerable: Weaknesses | None = None,
    side: Side | None = None,
    notes: Annotated[str, text("notes, for the GM alone", long=True)] | None = None,
    specials: Annotated[str, text("special Moves, with semicolons")] | None = None,
) -> None:
    """Change a foe's numbers, tags, notes or place among the Target's groups."""
    _amend(foe, group, name=name, boxes=w, damage=taken, armour=a, size=sz, attack=d, shift=sh)
    _amend(foe, None, nature=nature, tags=tags, vulnerable=vulnerable, side=side, notes=notes)
    if specials is not None and specials != "; ".join(foe.specials):
        foe.specials = list(filter(None, map(str.strip, specials.split(";"))))
    play.say(f"{foe.name} is now {stat_line(foe)}.", public="")


@verb(TOPIC, "hide brute", Access.GM)
def hide(play: Play, foe: AFoe) -> None:
    """Hide a foe from the players."""
    foe.hidden = True
    play.say(f"{foe.name} is hidden.", about=foe)


@verb(TOPIC, "reveal brute", Access.GM)
def reveal(play: Play, foe: AFoe) -> None:
    """Let the players see a hidden foe."""
    foe.hidden = False
    play.say(f"{foe.name} comes out of the Fog.")


def put_out_eyes(play: Play, foe: Foe, count: int) -> None:
    if foe.nature is not Nature.ALIEN:
        play.warn(f"{foe.name} is no Alien, and has no Eyes to lose.")
        return
    foe.eyes_lost = max(0, min(EYES, foe.eyes_lost + count))
    left = f"has {counted(EYES - foe.eyes_lost, 'Eye')} left"
    play.say(
        f"{foe.name} {'is forced out of its Host' if foe.eyes_lost == EYES else left}.", about=foe
    )


@verb(TOPIC, "eyes lamplighter 1", Access.ANYONE)
def eyes(play: Play, foe: AFoe, count: Change = 1) -> None:
    """Destroy an Alien's Eyes. A negative number gives them back."""
    if foe.nature is not Nature.ALIEN:
        raise Refusal(f"{foe.name} is no Alien, and has no Eyes to lose.")
    put_out_eyes(play, foe, count)


def break_group(play: Play, foe: Foe) -> None:
    """Both halves are one size down, and they share out the boxes and the damage."""
    if foe.group is None or foe.group is Group.SMALL:
        play.warn(f"{foe.name} is not a group of Medium size or more, so it does not break.")
        return
    if foe.state != "up":
        play.warn(f"{foe.name} is no longer in the fight, so it does not break.")
        return
    board = battlefield(play)
    foe.group = list(Group)[foe.group.steps - 2]
    play.say(f"{foe.name} breaks into two {foe.group.label} groups.", about=foe)
    (half,) = bring_on(play, foe.creature(), hidden=foe.hidden, waiting=not board.present(foe.id))
    unmarked = foe.boxes - foe.damage
    half.side, half.escape, half.damage = foe.side, foe.escape, foe.damage // 2
    half.boxes = half.damage + max(1, unmarked // 2)
    foe.damage -= half.damage
    foe.boxes = foe.damage + unmarked - unmarked // 2
    if here := board.position(foe.id):
        board.place(half.id, here)


@verb(TOPIC, "break cultists", Access.GM)
def break_(play: Play, foe: AFoe) -> None:
    """Break a group into two, each one size down."""
    if foe.group in (None, Group.SMALL):
        raise Refusal(f"{foe.name} is not a group of Medium size or more.")
    if foe.state != "up":
        raise Refusal(f"{foe.name} is no longer in the fight.")
    break_group(play, foe)


@verb(TOPIC, "escape brute", Access.GM, ripples=True)
def escape(
    play: Play, foe: AFoe, *, back: Annotated[bool, flag("take one level off")] = False
) -> None:
    """A foe flees one step: ESC, ESC+, then gone with its captives."""
    if back:
        catch(play, foe, 1)
        return
    if foe.state == "gone":
        raise Refusal(f"{foe.name} has already gone.")
    flee(play, foe, 1)
    someone_moved(play, None)
