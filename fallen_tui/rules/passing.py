"""What lasts only for a fight: taking it off the sheets, and giving it back."""

import copy
import re
from collections.abc import Iterable

from fallen_tui.model.campaign import Campaign
from fallen_tui.model.character import Character
from fallen_tui.model.conditions import Modifier, Passing
from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter, SetAside
from fallen_tui.model.game import Scene
from fallen_tui.model.limits import MOST
from fallen_tui.model.text import fresh_id, slug
from fallen_tui.rules import tags, track
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.roster import has_left
from fallen_tui.rules.written_modifier import move_from_tags

_END_OF_THE_FIGHT = (
    r"((the-)?end-of-|after-)?(the-|this-)?(fight|encounter|combat|battle|scene)s?"
    r"(-ends?|-is-over)?"
)


def _outlasts_a_fight(modifier: Modifier) -> bool:
    """A plain Forward outlasts a fight, as does whatever has a limit that the table must judge."""
    if re.fullmatch(_END_OF_THE_FIGHT, slug(modifier.until)):
        return False
    plain_forward = modifier.kind == "forward" and not modifier.on
    return plain_forward or slug(modifier.until) not in ("", "wounded")


def _take(who: Character, content: Content) -> Passing:
    move_from_tags(who, content)
    had = list(who.tags)
    tags.after_encounter(who, content)
    taken = Passing(
        tags=[tag for tag in had if tag not in who.tags],
        tokens=who.tokens,
        hold=who.hold,
        modifiers={key: one for key, one in who.modifiers.items() if not _outlasts_a_fight(one)},
        prompts=who.prompts,
        cast=who.cast,
    )
    who.hold, who.prompts, who.tokens, who.cast = {}, {}, 0, None
    who.modifiers = {key: one for key, one in who.modifiers.items() if key not in taken.modifiers}
    return taken


def take_all(campaign: Campaign, team: Iterable[Character], content: Content) -> SetAside | None:
    """Return what was taken, if anything was."""
    each = {who.id: taken for who in team if (taken := _take(who, content)) != Passing()}
    taken_all = SetAside(gm_clock=campaign.gm_clock, owed=campaign.owed, team=each)
    campaign.owed, campaign.gm_clock = {}, 1
    return None if taken_all == SetAside() else taken_all


def give_back(scene: Scene, aside: SetAside) -> None:
    """What was set aside is added to whatever has been gained meanwhile."""
    campaign = scene.game.campaign
    campaign.gm_clock = aside.gm_clock
    for key, cause in aside.owed.items():
        campaign.owed[fresh_id(key, campaign.owed, "move")] = cause
    for key, passing in aside.team.items():
        if (who := scene.game.characters.get(key)) and not has_left(who):
            _give(who, passing, scene.content)


def _give(who: Character, passing: Passing, content: Content) -> None:
    who.tags += [tag for tag in passing.tags if not tags.bearing(who, tag.name, content)]
    who.tokens = min(MOST, who.tokens + passing.tokens)
    for source, held in passing.hold.items():
        who.hold[source] = who.hold.get(source, 0) + held
    for modifier in passing.modifiers.values():
        modifier.id = fresh_id(modifier.id, who.modifiers, modifier.kind)
        who.modifiers[modifier.id] = modifier
    for prompt in passing.prompts.values():
        if track.state(who.track) == "up" or not any(choice.roll for choice in prompt.choices):
            prompt.id = fresh_id(prompt.id, who.prompts, "prompt")
            who.prompts[prompt.id] = prompt
    who.cast = who.cast or passing.cast


def unplayed(scene: Scene, encounter: Encounter) -> Encounter:
    """Return a copy, with its foes unhurt and the party off the board."""
    set_by_the_team = {
        key for key, one in encounter.markers.items() if one.kind == "device" and one.owner
    }
    twin = copy.deepcopy(encounter.without(set_by_the_team))
    twin.ended, twin.round, twin.spotlight, twin.blasts = False, 1, {}, {}
    twin.set_aside, twin.wounded = None, {}
    twin.settled = twin.settled and not twin.fitted  # One that was only fitted can be fitted again.
    twin.sections = twin.sections_as(lambda section: section.unplayed())
    board = battlefield(scene, twin)
    for token in encounter.positions.keys() - {*twin.foes, *twin.markers}:
        board.remove(token)
    for marker in twin.markers.values():
        if marker.owner and board.position(marker.id) is None:
            board.place(marker.id)
        marker.owner = ""
    for foe in twin.foes.values():
        if foe.state == "gone":
            board.place(foe.id)
        foe.damage = foe.eyes_lost = foe.escape = foe.advantage = 0
        foe.met, foe.harvested, foe.alias = False, False, None
        rules = ((name, tags.rule_for(name, scene.content)) for name in foe.tags)
        foe.tags = [name for name, rule in rules if not rule or rule.until == "removed"]
    return twin
