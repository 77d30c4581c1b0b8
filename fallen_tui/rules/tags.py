"""The tags that characters bear: looking them up, and wearing them off."""

from collections.abc import Callable

from fallen_tui.model.character import Character
from fallen_tui.model.conditions import Tag
from fallen_tui.model.content import Content, TagRule
from fallen_tui.model.foe import Foe
from fallen_tui.model.gear import Item
from fallen_tui.model.text import same_name, signed, slug

ATTENTION = "aa"
INCAPACITATED = "incapacitated"
RECKLESS = "reckless"


def rule_for(name: str, content: Content) -> TagRule | None:
    wanted = slug(name)
    if not wanted:
        return None
    if rule := content.tags.get(wanted):
        return rule
    return next(
        (r for r in content.tags.values() if wanted in map(slug, [r.name, *r.aliases])), None
    )


def borne(character: Character, content: Content) -> list[tuple[Tag, TagRule]]:
    return [(tag, rule) for tag in character.tags if (rule := rule_for(tag.name, content))]


def rules_of(thing: Item | Foe, content: Content) -> list[TagRule]:
    return [rule for name in thing.tags if (rule := rule_for(name, content))]


def against(rule: TagRule, move: str) -> int:
    return (1 if move in rule.eases else 0) + (rule.penalty if move in rule.hinders else 0)


def worsens(rule: TagRule) -> bool:
    """Say whether gaining the tag does anything to someone who has it already."""
    return bool(rule.stages or rule.twice or rule.busy or rule.clears or rule.id == ATTENTION)


def stopped_by(who: Character | Foe, content: Content) -> str:
    """Return the tag that keeps its bearer from making any Move, if there is one."""
    rules = rules_of(who, content) if isinstance(who, Foe) else [r for _, r in borne(who, content)]
    return next((rule.name for rule in rules if rule.stops or rule.id == INCAPACITATED), "")


def bearing(character: Character, name: str, content: Content) -> Tag | None:
    rule = rule_for(name, content)
    if rule is None:
        return next((tag for tag in character.tags if same_name(tag.name, name)), None)
    return next((tag for tag, known in borne(character, content) if known is rule), None)


def label(name: str, content: Content) -> str:
    rule = rule_for(name, content)
    return rule.name if rule else name


def penalty(tag: Tag, rule: TagRule) -> int:
    return (
        rule.stages[min(tag.stage, len(rule.stages)) - 1].penalty if rule.stages else rule.penalty
    )


def effects(tag: Tag, rule: TagRule) -> list[str]:
    parts = ["Busy"] if rule.busy and not tag.busy_over and rule.id != "busy" else []
    if tag.due:
        parts.append("acts next")
    if rule.extra and not tag.extra_over:
        parts.append(f"+1 {rule.extra.label}")
    if rule.stages:
        parts.append(f"stage {min(tag.stage, len(rule.stages))} of {len(rule.stages)}")
    if value := penalty(tag, rule):
        parts.append(signed(value) + (" until a 7+" if rule.until == "hit" else ""))
    return parts


def hindering(foe: Foe, content: Content) -> list[str]:
    """Return a foe's passing tags that cost it the next Move, as they are written on it."""
    rules = ((name, rule_for(name, content)) for name in foe.tags)
    return [name for name, rule in rules if rule and rule.busy and rule.until != "removed"]


def why_busy(character: Character, content: Content) -> str:
    """Return the tag that keeps the character from taking the next Move, if any."""
    return next(
        (r.name for tag, r in borne(character, content) if r.busy and not tag.busy_over), ""
    )


def _expire(character: Character, content: Content, over: Callable[[TagRule], bool]) -> list[str]:
    ended = [(tag, rule) for tag, rule in borne(character, content) if over(rule)]
    for tag, _ in ended:
        character.tags.remove(tag)
    return [rule.name for _, rule in ended]


def after_own_move(character: Character, content: Content, *, hit: bool) -> list[str]:
    """Wear off what ends with the bearer's own Move, and return the tags that are gone."""
    for tag, rule in borne(character, content):
        tag.extra_over = rule.extra is not None
        tag.busy_over = rule.busy
    ending = {"move", "other", "hit"} if hit else {"move", "other"}
    return _expire(character, content, lambda rule: rule.until in ending)


def after_other_move(character: Character, content: Content) -> list[str]:
    """Someone else has rolled, or the GM has moved, so the character is no longer Busy."""
    for tag, rule in borne(character, content):
        tag.busy_over = rule.busy
    return _expire(character, content, lambda rule: rule.until == "other")


def after_encounter(character: Character, content: Content) -> list[str]:
    return _expire(character, content, lambda rule: rule.until != "removed")
