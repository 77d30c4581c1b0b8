"""Foes in the fight: the commands that bring them on, change them and send them off."""

from collections.abc import Sequence
from typing import Annotated

from attrs import evolve

from fallen_tui.engine.arguments import (
    Candidate,
    Kind,
    any_name,
    as_phrases,
    assign,
    choose,
    flag,
    number,
    phrases,
    terms,
    text,
)
from fallen_tui.engine.verb import Access, Values, values_of, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Creature, Foe, Group, Nature, has_eyes
from fallen_tui.model.limits import MOST
from fallen_tui.model.text import items_in
from fallen_tui.play.actions.arrivals import break_group, bring_on
from fallen_tui.play.actions.edits import warn_if_taken
from fallen_tui.play.actions.escapes import catch, flee, put_out_eyes
from fallen_tui.play.actions.expiry import gm_moved
from fallen_tui.play.content_lists import bestiary
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import AFoe, Delta, Hidden, Name, tokens
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.sight import is_waiting
from fallen_tui.text.edits import changed

_GROUPS = [*(Candidate(one, one.label, (one,)) for one in Group), Candidate("none", "None", ())]
_MORE_SHIFT = r"[*×]\d?\d?|x\d\d?|\d\d?"
_MORE_DAMAGE = r"(?i)\+|\+?\d\d?[HS]|\([^()]*\)"
Boxes = Annotated[int, number(1, MOST, "wound boxes: the damage that puts it out")]
Armour = Annotated[int, number(0, 99, "armour, which comes off each blow")]
Size = Annotated[int, number(0, 99, "size; a human is 1")]
Attack = Annotated[
    str, Kind("2H", "attack, in Harm and Stress, as 2H, 1S or 2H+1S", str, goes_on=_MORE_DAMAGE)
]
Shift = Annotated[
    str, Kind("4|2*2", "Shift, which pushes characters, as 4 or 2*2", str, goes_on=_MORE_SHIFT)
]
ANature = Annotated[Nature, terms("NATURE", "nature", Nature)]
AGroup = Annotated[tuple[Group, ...], Kind("SIZE", "group size", options=lambda *_: _GROUPS)]
Tags = Annotated[Sequence[str], phrases("tags, with commas")]
Weaknesses = Annotated[Sequence[str], phrases("what deals it +1, such as electric")]
Side = Annotated[int, number(1, 9, "Target group, where they are separated")]
Notes = Annotated[str, text("notes, for the GM alone", long=True)]
Specials = Annotated[str, text("special Moves, with semicolons")]


def _equip(foe: Creature, attack: str | None, group: AGroup | None, specials: str | None) -> None:
    """Set the values that were given. An attack's tags may follow its damage, as in `2H (AP)`."""
    if attack is not None:
        foe.attack, _, aside = attack.removesuffix(")").partition("(")
        foe.tags = list(dict.fromkeys([*foe.tags, *filter(None, map(str.strip, aside.split(",")))]))
    if group is not None:
        foe.group = group[0] if group else None  # `group=none` comes as an empty tuple.
    if specials is not None:
        foe.specials = list(filter(None, items_in(specials, ";", foe.specials)))


@verb("foe Dog w=2 d=1H sh=4 count=3", Access.GM)
def foe(
    play: Play,
    name: Annotated[
        str, any_name("from the bestiary, or a new name with its wound boxes", bestiary)
    ],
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
    notes: Notes | None = None,
    specials: Specials | None = None,
    hidden: Hidden = False,
    waiting: Annotated[bool, flag("off the board, as reinforcements")] = False,
) -> None:
    """Add foes from the bestiary, or improvise one by giving w=."""
    play.fight()
    if w is None:
        try:
            creature = evolve(choose(name, bestiary(play, {}), "creature").value)
        except Refusal as error:
            raise Refusal(f"{error} To improvise a foe, give its wound boxes too.") from None
    else:
        creature = Creature(name=name, boxes=w)
    assign(creature, armour=a, size=sz, shift=sh, nature=nature, tags=tags, vulnerable=vulnerable)
    assign(creature, notes=notes)
    _equip(creature, d, group, specials)
    for arrival in bring_on(play, creature, count, hidden=hidden, waiting=waiting):
        arrival.side = side


def _values(foe: Foe) -> Values:
    return {
        "name": foe.name, "w": foe.boxes, "taken": foe.damage, "a": foe.armour, "sz": foe.size,
        "d": foe.attack, "sh": foe.shift, "nature": foe.nature, "group": foe.group,
        "side": foe.side, "tags": as_phrases(foe.tags), "vulnerable": as_phrases(foe.vulnerable),
        "notes": foe.notes, "specials": "; ".join(foe.specials), "miasma": foe.miasma,
    }  # fmt: skip


@verb("amend brute a=2 side=2", Access.GM, edits=values_of("foe", _values))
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
    notes: Notes | None = None,
    specials: Specials | None = None,
    miasma: Annotated[int, number(0, 99, "the MIASMA that it yields")] | None = None,
) -> None:
    """Change a foe's numbers, tags, notes or place among the Target's groups."""
    before = _values(foe)
    if name and name != foe.name:
        warn_if_taken(play, name, tokens(play.seen, {}), foe.id)
        foe.alias = foe.alias and evolve(foe.alias, name=name)
    assign(foe, name=name, boxes=w, damage=taken, armour=a, size=sz, shift=sh, miasma=miasma)
    assign(foe, nature=nature, tags=tags, vulnerable=vulnerable, side=side, notes=notes)
    _equip(foe, d, group, specials)
    play.say(f"{foe.name} {changed(before, _values(foe))}.", public="")


@verb("hide brute", Access.GM)
def hide(play: Play, foe: AFoe) -> None:
    """Hide a foe from the players."""
    foe.hidden = True
    play.say(f"{foe.name} is hidden.", about=foe)


@verb("reveal brute", Access.GM)
def reveal(play: Play, foe: AFoe) -> None:
    """Let the players see a hidden foe."""
    foe.hidden = False
    if is_waiting(battlefield(play), foe):
        play.warn(f"{foe.name} is waiting, so the players will see it only when it arrives.")
    play.say(f"{foe.name} comes out of the Fog.", about=foe)


@verb("eyes lamplighter 1", Access.ANYONE)
def eyes(play: Play, foe: AFoe, count: Delta = 1) -> None:
    """Destroy an Alien's Eyes. A negative number gives them back."""
    if not has_eyes(foe):
        raise Refusal(f"{foe.name} is no Alien, and has no Eyes to lose.")
    put_out_eyes(play, foe, count)


@verb("break cultists", Access.GM)
def break_(play: Play, foe: AFoe) -> None:
    """Break a group into two, each one size down."""
    if foe.group in (None, Group.SMALL):
        raise Refusal(f"{foe.name} is not a group of Medium size or more.")
    if foe.state != "up":
        raise Refusal(f"{foe.name} is no longer in the fight.")
    break_group(play, foe)


@verb("escape brute", Access.GM, stays=True, touches_others=True)
def escape(
    play: Play, foe: AFoe, *, back: Annotated[bool, flag("take one level off")] = False
) -> None:
    """A foe flees one step. After three it is gone, with its captives. This is a GM Move."""
    if back:
        catch(play, foe, 1)
        return
    if foe.state == "gone":
        raise Refusal(f"{foe.name} has already gone.")
    flee(play, foe, 1)
    gm_moved(play)
