"""Landing a blow or a blast."""

from collections.abc import Sequence

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Marker
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.move import Move
from fallen_tui.model.text import counted, signed, slug
from fallen_tui.model.track import Injury
from fallen_tui.play.actions.state_changes import offer_harvest, report, standing
from fallen_tui.play.actions.tags import gain_tag
from fallen_tui.play.actions.trades import Trade, trade_breaches, traded
from fallen_tui.play.context import Play
from fallen_tui.rules import marking
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.blasts import Victim
from fallen_tui.rules.damage import (
    Blow,
    Reckoning,
    against_character,
    against_foe,
    describe,
    in_every_spelling,
)
from fallen_tui.rules.tags import rule_for


def explode(play: Play, victims: Sequence[Victim], blow: Blow) -> None:
    if all(isinstance(victim, Foe) and victim.hidden for victim in victims):
        play.say("Nobody is seen to be caught.")
    for victim in victims:
        play.next_item()
        if isinstance(victim, Marker):
            amount = describe(blow.harm, blow.stress)
            play.say(f"{victim.name} is caught in it{amount and ', for '}{amount}.")
        else:
            hurt(play, victim, blow)


def hurt(play: Play, who: Character | Foe, blow: Blow, trade: Trade | None = None) -> None:
    known = [rule for name in sorted(blow.tags) if (rule := rule_for(name, play.content))]
    blow = in_every_spelling(blow, play.content)
    with play.unread.in_passing():  # Wounds can be marked while the fight cannot be read.
        blow = battlefield(play).softened(who.id, blow)
    if isinstance(who, Foe):
        if trade:
            raise Refusal("Only a character can trade damage away.")
        _hurt_foe(play, who, against_foe(blow, who))
        return
    if isinstance(trade, Move):
        play.warn(*trade_breaches(play, who, trade, blow))
    dealt = against_character(blow, who, play.content)
    play.say(f"{who.name} takes {dealt}.")
    land(play, who, traded(play, who, dealt.points, trade) if trade else dealt.points)
    if dealt.total and not blow.raw:
        for name in dict.fromkeys(rule.inflicts for rule in known if rule.inflicts):
            gain_tag(play, who, name)


def _hurt_foe(play: Play, foe: Foe, dealt: Reckoning) -> None:
    if foe.state != "up":
        play.warn(f"{foe.name} was already {'gone' if foe.state == 'gone' else 'out of action'}.")
    was = foe.state
    if (spilt := foe.damage + dealt.total - foe.boxes) > 0:
        play.noted.setdefault("spilt", {})[foe.id] = spilt
    foe.damage = min(foe.boxes, foe.damage + dealt.total)
    marked = f"has {foe.damage} of {counted(foe.boxes, 'box', 'boxes')} marked"
    looks = "is out of action" if foe.state == "out" else f"looks {foe.look}"
    play.say(
        f"{foe.name} takes {dealt}, and {looks if foe.state == 'out' else marked}.",
        masked=f"{foe.name} is hit, and {looks}.",
        about=foe,
    )
    offer_harvest(play, foe, was=was)


def land(play: Play, who: Character, points: Sequence[Injury]) -> None:
    before = standing(who)
    landing = marking.take_blow(who, points)
    if landing.reopened:
        play.say(f"{counted(landing.reopened, 'healing box re-opens', 'healing boxes re-open')}.")
    if landing.soaked:
        used = counted(landing.soaked, "one-use Stress box is", "one-use Stress boxes are")
        play.say(f"{used} used.")
    report(play, who, before)
    if landing.beyond_death:
        play.noted.setdefault("spilt", {})[who.id] = landing.beyond_death
        play.warn(f"{who.name}'s track is full, with {landing.beyond_death} left over.")
    for modifier in list(who.modifiers.values()) if points else ():
        if slug(modifier.until) == "wounded":
            del who.modifiers[modifier.id]
            play.say(f"{signed(modifier.value)} {modifier.kind.title()} ends.")
