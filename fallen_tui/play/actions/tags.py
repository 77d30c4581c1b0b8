"""Gaining and losing tags, with all that follows from each."""

import copy

from fallen_tui.model.character import Character
from fallen_tui.model.conditions import Tag
from fallen_tui.model.content import TagRule
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.prompt import Prompt, roll_request
from fallen_tui.model.text import sentence, slug
from fallen_tui.play.actions.expiry import attention_key
from fallen_tui.play.actions.modifiers import change_advantage, gain_hold, take_modifier
from fallen_tui.play.context import Play
from fallen_tui.rules import tags, track
from fallen_tui.rules.roster import in_play
from fallen_tui.rules.written_modifier import looks_like_a_bonus, read_modifiers, read_points


def _gain_as_number(play: Play, who: Character | Foe, name: str) -> bool:
    """Return whether the tag read as a modifier, Hold or Advantage, and was gained as that."""
    modifiers = read_modifiers(name, play.content)
    if isinstance(who, Foe):
        if points := read_points(name, "advantage"):
            change_advantage(play, who, points[0])
            return True
    elif modifiers:
        for modifier in modifiers:
            take_modifier(play, who, modifier)
        return True
    elif points := read_points(name, "hold"):
        gain_hold(play, who, points[0], source=points[1])
        return True
    if modifiers:
        play.warn(f'Foes do not roll, so "{name}" is only a label.')
    elif looks_like_a_bonus(name):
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
            reach_stage(play, who, who.tags[-1], rule, 1)
        else:
            play.say(f"{who.name} gains {label}.")
        if rule:
            _consequences(play, who, rule)


def _gain_again(play: Play, who: Character, tag: Tag, rule: TagRule) -> None:
    tag.busy_over = tag.extra_over = False
    if rule.stages:
        reach_stage(play, who, tag, rule, tag.stage + 1)
    elif rule.twice and track.state(who.track) == "up":
        owed = play.content.move_name(rule.twice)
        play.say(sentence(f"{who.name} is {rule.name} again, and must roll {owed}"))
        play.ask(who, roll_request(rule.twice, owed, sentence(f"{rule.name} twice: roll {owed}")))
    else:
        play.say(f"{who.name} still has {rule.name}.")
        if rule.id == tags.ATTENTION:
            _draw_fire(play, who)


def reach_stage(play: Play, who: Character, tag: Tag, rule: TagRule, nth: int) -> None:
    tag.stage = min(nth, len(rule.stages))
    stage = rule.stages[tag.stage - 1]
    news = sentence(f"{rule.name}, stage {tag.stage} of {len(rule.stages)}: {stage.text}")
    play.say(f"{who.name} is {news}")
    who.prompts.pop(f"stage-{rule.id}", None)
    if stage.choices:
        choices = copy.deepcopy(stage.choices)
        play.ask(who, Prompt(id=f"stage-{rule.id}", text=news, choices=choices))


def _consequences(play: Play, who: Character, rule: TagRule) -> None:
    if rule.id == "unstable" and who.augmented:
        play.warn(f"{who.name} is Augmented, and may ignore Unstable.")
    for name in rule.clears:
        lose_tag(play, who, name)
    if rule.id == tags.ATTENTION:
        for other in in_play(play.game):
            if other is not who and lose_tag(play, other, rule.id):
                _draw_fire(play, other)


def _draw_fire(play: Play, who: Character) -> None:
    """A second Attract Attention gives the GM a Move against whoever had the first."""
    play.owe_gm(who, f"against {who.name}, who had the enemy's attention", attention_key(who))
    play.say(f"The GM gets a Move against {who.name}.")


def lose_tag(play: Play, who: Character, name: str) -> bool:
    if tag := tags.bearing(who, name, play.content):
        who.tags.remove(tag)
        who.prompts.pop(f"stage-{tag.name}", None)
        play.say(f"{who.name} loses {tags.label(name, play.content)}.")
    return tag is not None


def reload_weapon(play: Play, who: Character) -> None:
    if not who.tag("reload"):
        raise Refusal(f"{who.name} does not need to reload.")
    if not who.ammo:
        play.warn(f"{who.name} had no Ammo to reload with.")
    who.ammo = max(0, who.ammo - 1)
    who.tags = [tag for tag in who.tags if slug(tag.name) != "reload"]
    play.say(f"{who.name} reloads: {who.ammo} Ammo left.")
