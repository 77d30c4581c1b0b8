"""Weapons, armour and other gear."""

from collections.abc import Sequence
from typing import Annotated

from attrs import evolve

from fallen_tui.engine.arguments import (
    Candidate,
    Given,
    any_name,
    as_phrases,
    assign,
    candidates,
    flag,
    named,
    number,
    phrases,
    text,
)
from fallen_tui.engine.verb import Values, values_of, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.terms import Origin
from fallen_tui.model.text import counted, fresh_id
from fallen_tui.play.actions.edits import warn_if_taken
from fallen_tui.play.actions.modifiers import adjust, change_drugs, medkit_of
from fallen_tui.play.content_lists import catalogue
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Carried, Delta, Name, Teammate, Who, carried
from fallen_tui.play.words.phrases import item_summary
from fallen_tui.rules import creation, tags
from fallen_tui.rules.load import burdens
from fallen_tui.rules.review import is_lent
from fallen_tui.rules.written_modifier import looks_like_a_bonus
from fallen_tui.text.edits import changed


def _gear_tags(scene: Scene, _: Given) -> list[Candidate]:
    return [pick for pick in candidates(scene.content.tags, "text") if pick.value.kind == "gear"]


Rating = Annotated[int, number(0, 99, "its rating")]
Uses = Annotated[int, number(-1, 9999, "uses left; -1 for no limit")]
Tags = Annotated[Sequence[str], phrases("tags, with commas; a gun needs range", _gear_tags)]
Notes = Annotated[str, text("notes")]


@verb("gear ash Crowbar harm=1 tags=forceful")
def gear(
    play: Play,
    who: Who,
    name: Annotated[str, any_name("from the catalogue, or a new name", catalogue)],
    *,
    harm: Rating | None = None,
    stress: Rating | None = None,
    armour: Rating | None = None,
    tags: Tags | None = None,
    uses: Uses | None = None,
    notes: Notes | None = None,
    keep: Annotated[bool, flag("also add it to the table's catalogue")] = False,
) -> None:
    """Add an item, from the catalogue or of your own."""
    known = named(name, catalogue(play.seen, {}))
    item = creation.issue(who, known.value if known else Item(name=name))
    _refit(play, item, harm=harm, stress=stress, armour=armour, tags=tags, uses=uses, notes=notes)
    if keep:
        item.source = known.id if known else play.entry_id(name, play.content.items, "item")
        if known and play.seat != GM:
            raise Refusal(f"The catalogue has a {item.name} already. Only the GM can replace it.")
        if known:
            play.warn(f"That replaces the catalogue's {item.name} at this table.")
        play.keep_entry("items", evolve(item, id=item.source, source=""))
    details = item_summary(item, play)
    play.say(f"{who.name} gains {item.name}{details and f' ({details})'}.")
    play.warn(*burdens(who))


def _refit(play: Play, item: Item, **changes: str | int | Sequence[str] | None) -> None:
    before = evolve(item)
    if changes.get("uses") == -1:
        item.uses = changes["uses"] = None
    assign(item, **changes)
    for name in item.tags:
        if name not in before.tags and looks_like_a_bonus(name):
            play.warn(
                f'On gear, "{name}" is only a label. For it to count, give it to the character.'
            )
    if changes.get("tags") is not None:
        item.tags = [rule.id if (rule := tags.rule_for(t, play.content)) else t for t in item.tags]
    if (item.harm, item.stress, item.armour) != (before.harm, before.stress, before.armour):
        item.origin = Origin.HOUSE


def _values(item: Item) -> Values:
    plain = ("name", "harm", "stress", "armour", "uses", "notes", "stowed")
    return {name: getattr(item, name) for name in plain} | {"tags": as_phrases(item.tags)}


@verb("refit ash pistol tags=range,jammed", sets=True, edits=values_of("item", _values))
def refit(
    play: Play,
    who: Who,
    item: Carried,
    *,
    name: Name | None = None,
    harm: Rating | None = None,
    stress: Rating | None = None,
    armour: Rating | None = None,
    tags: Tags | None = None,
    uses: Uses | None = None,
    notes: Notes | None = None,
    stowed: Annotated[bool, flag("not worn or in hand")] | None = None,
) -> None:
    """Change an item."""
    before = _values(item)
    if name and name != item.name:
        warn_if_taken(play, name, carried(play.seen, {"who": who}), item.id)
    _refit(play, item, name=name, harm=harm, stress=stress, armour=armour, tags=tags)
    _refit(play, item, uses=uses, notes=notes, stowed=stowed)
    play.say(f"{who.name}'s {item.name} {changed(before, _values(item))}.")
    play.warn(*burdens(who))


@verb("uses ash medkit -1")
def uses(play: Play, who: Who, item: Carried, change: Delta = -1) -> None:
    """Use up or restock an item that has uses."""
    if item.uses is None:
        raise Refusal(f"{item.name} does not run out. To count its uses, change its numbers.")
    if item.uses + change < 0:
        play.warn(f"{item.name} had {f'only {item.uses}' if item.uses else 'none'} left.")
    item.uses = max(0, item.uses + change)
    play.say(f"{who.name}'s {item.name} has {counted(item.uses, 'use')} left.")


@verb("drugs ash 1")
def drugs(
    play: Play, who: Who, resources: Annotated[int, number(1, 99, "Resources to use up")] = 1
) -> None:
    """Turn Resources into Drugs for the medkit, two for each."""
    if medkit_of(who) is None:
        raise Refusal(f"{who.name} has no medkit to keep Drugs in.")
    adjust(play, who, "resources", -resources)
    change_drugs(play, who, 2 * resources)


@verb("discard ash pistol")
def discard(play: Play, who: Who, item: Carried, *, to: Teammate | None = None) -> None:
    """Drop an item, or hand it to a teammate."""
    del who.gear[item.id]
    if to:
        handed = creation.issue(to, item)
        handed.source = item.source
        if is_lent(item):  # its id is how the Review knows to take it back
            del to.gear[handed.id]
            handed.id = fresh_id(item.id, to.gear, "item")
            to.gear[handed.id] = handed
        play.warn(*burdens(to))
    play.say(f"{who.name} {f'hands {to.name} the' if to else 'drops the'} {item.name}.")
