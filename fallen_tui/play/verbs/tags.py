"""Gaining and losing tags."""

from collections.abc import Iterator
from typing import Annotated

from fallen_tui.engine.arguments import (
    Candidate,
    Given,
    choose,
    named,
    number,
    one_of,
    ranked,
    text,
)
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.character import Character
from fallen_tui.model.conditions import Tag
from fallen_tui.model.content import TagRule
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.play.actions.modifiers import drop_modifier
from fallen_tui.play.actions.tags import gain_tag, lose_tag, reach_stage, reload_weapon
from fallen_tui.play.content_lists import known_tags
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Fighter, Who
from fallen_tui.play.words.phrases import book_part, origin_label
from fallen_tui.rules import damage, tags
from fallen_tui.rules.written_modifier import read_modifiers


def _borne(scene: Scene, given: Given) -> Iterator[Candidate]:
    for tag in given["who"].tags if "who" in given else ():
        name = tag if isinstance(tag, str) else tag.name
        rule = tags.rule_for(name, scene.content)
        aliases = tuple(rule.aliases) if rule else ()
        yield Candidate(name.lower(), tags.label(name, scene.content), tag, "", aliases)


def _glossary(scene: Scene, _: Given) -> list[Candidate]:
    rules = scene.content.tags.values()
    return ranked(Candidate(one.id, one.name, one, one.text, tuple(one.aliases)) for one in rules)


@verb("tag ash winded")
def tag(
    play: Play,
    who: Fighter,
    tag: Annotated[str, text("tag", known_tags, "TAG")],
    *,
    stage: Annotated[int, number(1, 99, "how bad, for Blind, Poisoned and the like")] | None = None,
) -> None:
    """Give a character or foe a tag, from the glossary or in your own words."""
    pick = named(tag, _glossary(play, {}))
    if pick and pick.value is not tags.rule_for(tag, play.content):
        tag = pick.id  # the table's own, where a built-in one has that name for its id
    if stage is None:
        if damage.weaknesses_in(tag) == [damage.ANYTHING]:
            play.warn('Vulnerable alone adds 1 to any damage; "Vulnerable to fire" is narrower.')
        gain_tag(play, who, tag)
        return
    rule = tags.rule_for(tag, play.content)
    if isinstance(who, Foe) or rule is None or not rule.stages:
        raise Refusal("Only a character's tag that worsens, such as Poisoned, has stages.")
    if stage > len(rule.stages):
        raise Refusal(f"{rule.name} has no stage above {len(rule.stages)}.")
    borne = tags.bearing(who, tag, play.content)
    if borne is None:
        who.tags.append(borne := Tag(name=rule.id))
    reach_stage(play, who, borne, rule, stage)


def _end_modifiers(play: Play, who: Character, words: str) -> bool:
    """End the modifiers that these words describe, and return whether there were any."""
    had = len(who.modifiers)
    for wanted in read_modifiers(words, play.content):
        alike = (
            one
            for one in who.modifiers.values()
            if (one.kind, one.value, one.on) == (wanted.kind, wanted.value, wanted.on)
        )
        if found := min(alike, key=lambda one: one.source != wanted.source, default=None):
            drop_modifier(play, who, found)
    return len(who.modifiers) < had


@verb("untag ash winded")
def untag(play: Play, who: Fighter, tag: Annotated[str, text("tag borne", _borne, "TAG")]) -> None:
    """Take a tag away."""
    borne = list(_borne(play, {"who": who}))
    if isinstance(who, Character) and not named(tag, borne) and _end_modifiers(play, who, tag):
        return
    found = choose(tag, borne, "tag borne").value
    if isinstance(who, Foe):
        who.tags = [name for name in who.tags if name != found]
        play.say(f"{who.name} loses {tags.label(found, play.content)}.", about=who)
    else:
        lose_tag(play, who, found.name)


@verb("reload ash")
def reload(play: Play, who: Who) -> None:
    """Spend 1 Ammo to be rid of Reload."""
    reload_weapon(play, who)


@verb("explain winded", Access.ANYONE, asks=True)
def explain(play: Play, term: Annotated[TagRule, one_of("TERM", "tag or term", _glossary)]) -> None:
    """Look up a tag or term in the glossary."""
    play.say(f"{term.name} ({origin_label(term)}): {term.text} {book_part(term)}".rstrip())
