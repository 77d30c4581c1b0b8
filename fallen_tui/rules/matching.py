"""Whether an item, a foe or a character is what a rule names."""

from collections.abc import Iterable

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content, TagRule
from fallen_tui.model.foe import Foe
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice
from fallen_tui.model.text import slug
from fallen_tui.rules import tags, track
from fallen_tui.rules.unstated import from_entry, tags_from_entry


def tag_ids(names: Iterable[str], content: Content) -> list[str]:
    return [rule.id if (rule := tags.rule_for(name, content)) else slug(name) for name in names]


def item_tags(item: Item, content: Content) -> list[str]:
    """Add the catalogue's tags for the item's kind and, if it names none, its range."""
    own = tag_ids(item.tags, content)
    return own + tags_from_entry(item, own, content)


def item_rules(item: Item, content: Content) -> list[TagRule]:
    return [content.tags[key] for key in item_tags(item, content) if key in content.tags]


def item_is(item: Item, names: Iterable[str], content: Content) -> bool:
    known = {item.source, slug(item.name), *item_tags(item, content)}
    return not known.isdisjoint(tag_ids(names, content))


def working_gear(who: Character, names: list[str], content: Content) -> Item | None:
    """Return something of these kinds that the character could use now."""
    return next((i for i in who.gear.values() if i.ready and item_is(i, names, content)), None)


def foe_is(foe: Foe, names: Iterable[str], content: Content) -> bool:
    known = {foe.nature, foe.source, *tag_ids(foe.tags, content)}
    known |= {"group"} if foe.group else set()
    known |= {"fleeing"} if foe.escape else set()
    return not known.isdisjoint(tag_ids(names, content))


def character_is(who: Character, names: Iterable[str], content: Content) -> bool:
    state = track.state(who.track)
    return any(slug(name) == state or tags.bearing(who, name, content) for name in names)


def use_of(item: Item, content: Content) -> Choice | None:
    """Return what using the item does, by its own copy or else by the catalogue."""
    use: Choice | None = from_entry(item, "use", content)
    return use
