"""The people of the campaign: making them up, meeting them, and putting them into a fight."""

from collections import defaultdict
from typing import Annotated, Any

from attrs import evolve

from fallen_tui.campaign.library.shelves import ORDINARY_BOXES
from fallen_tui.campaign.subjects import AnNpc, AnyNpc, Hide, npcs, own_npc, ready_npcs
from fallen_tui.engine.arguments import assign, named, number, one_of, text, words
from fallen_tui.engine.verb import Access, Values, values_of, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Creature
from fallen_tui.model.front import Npc
from fallen_tui.model.limits import MOST
from fallen_tui.model.session import Event
from fallen_tui.model.text import fresh_id, same_name, sentence
from fallen_tui.play.actions.arrivals import bring_on
from fallen_tui.play.actions.campaign import drawn
from fallen_tui.play.actions.devices import at, put
from fallen_tui.play.actions.edits import warn_if_taken
from fallen_tui.play.actions.memories import remember
from fallen_tui.play.content_lists import bestiary
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Hidden, Name
from fallen_tui.rules.references import drop_references
from fallen_tui.rules.stat_block import read_stat_blocks
from fallen_tui.text.edits import changed, from_to

_TRIES = 20  # at a name that nobody has

_ABOUT, _SECRET = "what the players know of them", "for the GM alone"
Where = Annotated[str, text("where they were met")]
Sort = Annotated[Any, words("kind of person", "person", "commander", "rival")]
Stats = Annotated[
    str, text("a stat block, as W4 A1 D2H, or a creature to copy; empty for none", bestiary)
]


def _made_up(play: Play, *tables: str) -> str:
    if missing := [key for key in tables if key not in play.content.tables]:
        raise Refusal(f"There is no random table {missing[0]}, so give a name.")
    return " ".join(drawn(play, play.content.tables[key]).text for key in tables)


def _unused_name(play: Play) -> str:
    names = [_made_up(play, "given-names", "family-names") for _ in range(_TRIES)]
    taken = [one.name for one in play.game.npcs.values()]
    return next((n for n in names if not any(same_name(n, old) for old in taken)), names[0])


def _with_the_rest(numbers: Creature, old: Creature | None) -> Creature:
    """New numbers alone leave the old tags, notes and specials as they were."""
    rest = ("nature", "group", "tags", "vulnerable", "miasma", "notes", "specials")
    blank = Creature(name=numbers.name, boxes=1)
    for name in rest if old else ():
        if getattr(numbers, name) == getattr(blank, name):
            setattr(numbers, name, getattr(old, name))
    return numbers


def _stats(play: Play, npc: Npc, written: str) -> Creature | None:
    if not written:
        return None
    if known := named(written, bestiary(play, {})):
        creature: Creature = known.value
    else:
        try:
            (creature, doubts), *_ = read_stat_blocks(written, play.content)
        except Refusal:
            # Its name may be left out, since it is the person's.
            (creature, doubts), *_ = read_stat_blocks(f"Name: Them\n{written}", play.content)
            creature = _with_the_rest(creature, npc.stats)
        play.warn(*doubts)
    return evolve(creature, id="", name=npc.name)


@verb('npc "Old Perrin" about="sells filters" secret="informs for the Director"', Access.GM)
def npc(
    play: Play,
    name: Name = "",
    *,
    about: Annotated[str, text(_ABOUT, long=True)] | None = None,
    secret: Annotated[str, text(_SECRET, long=True)] | None = None,
    met: Where | None = None,
    kind: Sort | None = None,
    from_: Annotated[Npc, one_of("READY", "ready-made person", ready_npcs)] | None = None,
    hidden: Hidden = False,
) -> None:
    """Add a person. With no name, a name and a detail are made up."""
    added = own_npc(play, from_.id) if from_ else None
    if added is None:
        added = Npc(name=name or _unused_name(play))
        added.about = "" if name else _made_up(play, "details")
        added.id = fresh_id(added.name, play.file_ids("npcs"), "person")
    assign(added, name=name or None, about=about, secret=secret, met=met, kind=kind)
    warn_if_taken(play, added.name, npcs(play.seen, {}), added.id)
    play.game.npcs[added.id] = added
    play.facts["id"] = added.id
    added.hidden = True
    if hidden:
        play.say(f"{added.name} is ready. The players have not met them.", public="")
    else:
        _meet(play, added)


def _meet(play: Play, npc: Npc) -> None:
    event: Event = "learnt" if npc.hidden else ""
    npc.hidden = False
    who = remember(play, "met", npc, npc.met and f" ({npc.met})", event=event, about=npc)
    play.say(sentence(f"The team meets {who}" + (npc.about and f": {npc.about}")))


def _values(npc: Npc) -> Values:
    plain = ("name", "about", "secret", "met", "kind", "rating")
    one = npc.stats
    stats = f"W{one.boxes} A{one.armour} Sz{one.size} D{one.attack} Sh{one.shift}" if one else None
    return {name: getattr(npc, name) for name in plain} | {"stats": stats}


@verb("edit-npc marsh stats=W3 A0 D1S", Access.GM, edits=values_of("npc", _values))
def edit_npc(
    play: Play,
    npc: AnNpc,
    *,
    name: Name | None = None,
    about: Annotated[str, text(_ABOUT, long=True)] | None = None,
    secret: Annotated[str, text(_SECRET, long=True)] | None = None,
    met: Where | None = None,
    kind: Sort | None = None,
    rating: Annotated[int, number(-MOST, MOST, "a rival team's rating")] | None = None,
    stats: Stats | None = None,
) -> None:
    """Change what is known of a person, their secret, or their stat block."""
    if name and name != npc.name:
        warn_if_taken(play, name, npcs(play.seen, {}), npc.id)
    before = _values(npc)
    assign(npc, name=name, about=about, secret=secret, met=met, kind=kind, rating=rating)
    if stats is not None and stats != before["stats"]:
        npc.stats = _stats(play, npc, stats)
    play.say(f"{npc.name} {changed(before, _values(npc))}.", public="")


@verb(
    "meet marsh where=The Markets",
    Access.GM,
    edits=values_of("npc", lambda npc: {"where": npc.met}),
)
def meet(play: Play, npc: AnNpc, *, where: Where | None = None, hide: Hide = False) -> None:
    """The team meets someone, and learns their public side."""
    before = npc.met
    assign(npc, met=where)
    if hide:
        npc.hidden = True
        play.say(f"{npc.name} is hidden from the players.", public="")
    else:
        _meet(play, npc)
    if before not in ("", npc.met):
        play.say(f"Where they met is changed {from_to(before, npc.met)}.", public="")


@verb("bring vane as=foe", Access.GM)
def bring(
    play: Play,
    npc: AnNpc,
    *,
    as_: Annotated[str, words("side to take", "foe", "ally", "bystander")] = "",
    hidden: Hidden = False,
) -> None:
    """Put a person into the fight: as a foe if they have a stat block, or else as a bystander."""
    fight = play.fight()
    side = as_ or ("foe" if npc.stats or hidden else "bystander")
    if hidden and side != "foe":
        raise Refusal("Only a foe can be hidden on the battlefield.")
    if npc.hidden and not hidden and not play.preparing:
        npc.met = npc.met or fight.name
        _meet(play, npc)
    if side == "foe":
        if npc.stats is None:
            play.warn(f"{npc.name} has no stat block, and so fights as an ordinary person.")
        stats = npc.stats or Creature(name=npc.name, boxes=ORDINARY_BOXES)
        bring_on(play, evolve(stats, name=npc.name), hidden=hidden)
    else:
        marker = put(play, npc.name, "captive", None)
        marker.npc = "ally" if side == "ally" else "bystander"
        role = "an ally" if side == "ally" else "a bystander"
        play.say(f"{marker.name} stands {at(play, marker)}, as {role}.")


@verb("commander aubrac", Access.GM)
def commander(play: Play, npc: AnyNpc) -> None:
    """Name the Commander to whom the team answers."""
    chief = own_npc(play, npc.id) or npc
    chief.kind, play.game.campaign.commander = "commander", chief.id
    if chief.hidden:
        _meet(play, chief)
    play.say(f"The team answers to {chief.name}.")


@verb("delete-npc marsh", Access.GM)
def delete_npc(play: Play, npc: AnNpc) -> None:
    """Delete a person, and take them out of every cast."""
    del play.game.npcs[npc.id]
    # A ready-made person's id would still name something, and so would not be dropped.
    drop_references(play.game, defaultdict(set, npcs={npc.id}))
    play.say(f"{npc.name} is deleted.", public="")
