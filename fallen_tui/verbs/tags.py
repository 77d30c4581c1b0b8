"""Gaining and losing tags."""

import copy
from collections.abc import Iterator
from typing import Annotated

from fallen_tui.model.character import Character
from fallen_tui.model.conditions import Modifier, Tag
from fallen_tui.model.content import TagRule
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.move import Choice
from fallen_tui.model.prompt import Prompt
from fallen_tui.model.text import sentence, slug
from fallen_tui.report.phrases import modifier_text
from fallen_tui.rules import tags, track, vulnerability
from fallen_tui.rules.written_modifier import read_modifier, read_points, starts_with_a_sign
from fallen_tui.verbs.kinds import Given, Pick, named, number, one_of, ranked, text
from fallen_tui.verbs.modifiers import advantage, drop, hold, take_modifier
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import Access, verb
from fallen_tui.verbs.subjects import Fighter, Who


def known_tags(scene: Scene, given: Given) -> list[Pick]:
    kinds = ("foe", "condition") if isinstance(given.get("who"), Foe) else ("condition",)
    return ranked(
        Pick(r.id, r.name, r, r.text) for r in scene.content.tags.values() if r.kind in kinds
    )


def _borne(scene: Scene, given: Given) -> Iterator[Pick]:
    for tag in given["who"].tags if "who" in given else ():
        name = tag if isinstance(tag, str) else tag.name
        rule = tags.rule_for(name, scene.content)
        aliases = tuple(rule.aliases) if rule else ()
        yield Pick(name.lower(), tags.label(name, scene.content), tag, "", aliases)
    # These may have been given as tags.
    who = given.get("who")
    for one in who.modifiers.values() if isinstance(who, Character) else ():
        yield Pick(f"modifier-{one.id}", modifier_text(one, scene), one, exact=True)


def _glossary(scene: Scene, _: Given) -> list[Pick]:
    return ranked(
        Pick(r.id, r.name, r, r.text, tuple(r.aliases)) for r in scene.content.tags.values()
    )


def _gain_as_number(play: Play, who: Character | Foe, name: str) -> bool:
    """A tag that reads as a modifier, Hold or Advantage is that. Returns whether it was."""
    modifier = read_modifier(name, play.content)
    if isinstance(who, Foe):
        if points := read_points(name, "advantage"):
            advantage(play, who, points[0])
            return True
    elif modifier:
        take_modifier(play, who, modifier)
        return True
    elif points := read_points(name, "hold"):
        hold(play, who, points[0], source=points[1])
        return True
    if modifier:
        play.warn(f'Foes do not roll, so "{name}" is only a label.')
    elif starts_with_a_sign(name):
        play.warn(f'"{name}" is only a label, and is not added to any roll or damage.')
    return False


def gain_tag(play: Play, who: Character | Foe, name: str) -> None:
    rule = tags.rule_for(name, play.content)
    if rule is None and _gain_as_number(play, who, name):
        return
    label, stored = (rule.name, rule.id) if rule else (name, name)
    if isinstance(who, Foe):
        if all(tag.lower() != stored.lower() for tag in who.tags):
            who.tags.append(stored)
        play.say(f"{who.name} gains {label}.", about=who)
    elif (had := tags.bearing(who, name, play.content)) and rule:
        _gain_again(play, who, had, rule)
    elif had:
        play.say(f"{who.name} still has {label}.")
    else:
        who.tags.append(Tag(name=stored))
        if rule and rule.stages:
            _reach_stage(play, who, who.tags[-1], rule, 1)
        else:
            play.say(f"{who.name} gains {label}.")
        if rule:
            _consequences(play, who, rule)


def _gain_again(play: Play, who: Character, tag: Tag, rule: TagRule) -> None:
    tag.busy_over = tag.extra_over = False
    if rule.stages:
        _reach_stage(play, who, tag, rule, tag.stage + 1)
    elif rule.twice and track.state(who.track) == "up":
        owed = play.content.move_name(rule.twice)
        play.say(sentence(f"{who.name} is {rule.name} again, and must roll {owed}"))
        choices = [Choice(text=f"Roll {owed}", roll=rule.twice)]
        text = sentence(f"{rule.name} twice: roll {owed}")
        play.ask(who, Prompt(id=rule.twice, text=text, choices=choices))
    else:
        play.say(f"{who.name} still has {rule.name}.")
        if rule.id == tags.ATTENTION:
            _draw_fire(play, who)


def _reach_stage(play: Play, who: Character, tag: Tag, rule: TagRule, nth: int) -> None:
    tag.stage = min(nth, len(rule.stages))
    stage = rule.stages[tag.stage - 1]
    news = sentence(f"{rule.name}, stage {tag.stage} of {len(rule.stages)}: {stage.text}")
    play.say(f"{who.name} is {news}")
    _drop_stage_prompt(who, rule.id)
    if stage.choices:
        choices = copy.deepcopy(stage.choices)
        play.ask(who, Prompt(id=f"stage-{rule.id}", text=news, choices=choices))


def _drop_stage_prompt(who: Character, name: str) -> None:
    who.prompts.pop(f"stage-{name}", None)


def _consequences(play: Play, who: Character, rule: TagRule) -> None:
    if rule.id == "unstable" and who.augmented:
        play.warn(f"{who.name} is Augmented, and may ignore Unstable.")
    for name in rule.clears:
        lose_tag(play, who, name)
    if rule.id == tags.ATTENTION:
        for other in play.game.characters.values():
            if other is not who and lose_tag(play, other, rule.id):
                _draw_fire(play, other)


def _draw_fire(play: Play, who: Character) -> None:
    """A second Attract Attention gives the GM a Move against whoever had the first."""
    play.owe_gm(who, f"against {who.name}, {tags.ATTENTION_OWED}")
    play.say(f"The GM gets a Move against {who.name}.")


def lose_tag(play: Play, who: Character, name: str) -> bool:
    if tag := tags.bearing(who, name, play.content):
        who.tags.remove(tag)
        _drop_stage_prompt(who, tag.name)
        play.say(f"{who.name} loses {tags.label(name, play.content)}.")
    return tag is not None


@verb("tag ash winded")
def tag(
    play: Play,
    who: Fighter,
    tag: Annotated[str, text("tag", known_tags, "TAG")],
    *,
    stage: Annotated[int, number(1, 99, "how bad, for Blind, Poisoned and the like")] | None = None,
) -> None:
    """Give a character or foe a tag, from the glossary or in your own words."""
    if (pick := named(tag, _glossary(play, {}))) and pick.value is not tags.rule_for(
        tag, play.content
    ):
        tag = pick.id  # the table's own, where a built-in one has that name for its id
    if stage is None:
        if vulnerability.named_by(tag) == [vulnerability.ANYTHING]:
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
    _reach_stage(play, who, borne, rule, stage)


@verb("untag ash winded")
def untag(
    play: Play,
    who: Fighter,
    tag: Annotated[Tag | Modifier | str, one_of("TAG", "tag borne", _borne)],
) -> None:
    """Take a tag away."""
    if isinstance(who, Foe):
        who.tags = [name for name in who.tags if name != tag]
        play.say(f"{who.name} loses {tags.label(str(tag), play.content)}.", about=who)
    elif isinstance(tag, Tag):
        lose_tag(play, who, tag.name)
    elif isinstance(tag, Modifier):
        drop(play, who, tag)


@verb("reload ash")
def reload(play: Play, who: Who) -> None:
    """Spend 1 Ammo to be rid of Reload."""
    if not who.tag("reload"):
        raise Refusal(f"{who.name} does not need to reload.")
    if not who.ammo:
        play.warn(f"{who.name} had no Ammo to reload with.")
    who.ammo = max(0, who.ammo - 1)
    who.tags = [tag for tag in who.tags if slug(tag.name) != "reload"]
    play.say(f"{who.name} reloads: {who.ammo} Ammo left.")


@verb("explain winded", Access.ANYONE, asks=True)
def explain(play: Play, term: Annotated[TagRule, one_of("TERM", "tag or term", _glossary)]) -> None:
    """Look up a tag or term in the glossary."""
    play.say(f"{term.name} ({term.origin}): {term.text}")
