"""What follows once the dice stand: the outcome, its prompts, expiring tags and the GM's due."""

import copy

from attrs import evolve, fields

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Spotlight
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice, Outcome
from fallen_tui.model.prompt import Cast, Prompt, Situation
from fallen_tui.model.terms import Band, Option
from fallen_tui.rules import dice, tags
from fallen_tui.rules.load import unsteadies
from fallen_tui.verbs.effects import Effects
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.tags import gain_tag, say_expired, someone_moved

_PASS = Choice(text="Not this time")
_PLAIN = {
    Band.MISS: "The GM says what happens.",
    Band.PARTIAL: "It works, in part or at a cost.",
    Band.SUCCESS: "It works.",
    Band.CRITICAL: "It works, and then some.",
}


def finish_move(play: Play, who: Character, *, hit: bool) -> None:
    """The bookkeeping for any Move made, rolled or narrated."""
    say_expired(play, who, tags.after_own_move(who, play.content, hit=hit))
    someone_moved(play, who)
    if play.uses(Option.ROUNDS):
        who.tokens += 1
    if (encounter := play.encounter) and not play.preparing:
        turn = encounter.spotlight.setdefault(who.id, Spotlight())
        turn.moves += 1
        turn.last = sum(other.moves for other in encounter.spotlight.values())


def resolve(play: Play, who: Character, cast: Cast) -> None:
    band, effects = dice.band(cast.total), Effects(play, who, cast.situation)
    move = play.content.moves.get(cast.situation.move)
    outcome = move.outcome(band) if move else Outcome()
    play.say(outcome.text or _PLAIN[band])
    # Judged before this Move's own end takes Braced away.
    weapon = who.gear.get(cast.situation.weapon)
    unsteady = weapon and unsteadies(who, weapon, auto=cast.situation.fire == "auto")
    finish_move(play, who, hit=band is not Band.MISS)
    if band is Band.MISS:
        play.owe_gm(who, f"{who.name} missed {move.name if move else cast.trait.label}")
        outcome = evolve(outcome, harm=0, stress=0, suffer=None)
    if outcome.needs_foe and effects.foe is None:
        _offer(play, who, "outcome", outcome.text, [_alone(outcome)], cast.situation)
    else:
        effects.apply(outcome)
    if move and outcome.choices:
        text = f"{move.name}: {outcome.text}"
        prompt = _offer(play, who, "choice", text, outcome.choices, cast.situation)
        prompt.picks = min(outcome.picks, len(outcome.choices))
    if band is Band.CRITICAL:
        _offer(play, who, "bonus", "13+: take a small bonus.", _bonuses(effects), cast.situation)
    _after_shooting(effects, cast, band)
    if unsteady:
        gain_tag(play, who, "unstable")
    _advance_gm_clock(play, who, band)


def _alone(outcome: Outcome) -> Choice:
    return Choice(**{a.name: getattr(outcome, a.name) for a in fields(Choice)})


def _offer(
    play: Play, who: Character, key: str, text: str, choices: list[Choice], situation: Situation
) -> Prompt:
    offered, about = copy.deepcopy(choices), evolve(situation)
    prompt = Prompt(id=key, text=text, choices=offered, situation=about, from_roll=True)
    play.ask(who, prompt)
    return prompt


def _bonuses(effects: Effects) -> list[Choice]:
    situation = effects.situation
    return [
        *[Choice(text="Deal 1 more damage", pierce=1)] * bool(situation.weapon),
        Choice(text="+1 Forward for you", forward=1),
        Choice(text="+1 Forward for a teammate who saw it", give=1),
        *[Choice(text="Place 1 Advantage on the foe", advantage=1)] * bool(situation.foe),
        Choice(text="Something else that the GM agrees to"),
    ]


def _after_shooting(effects: Effects, cast: Cast, band: Band) -> None:
    play, who, situation = effects.play, effects.who, cast.situation
    weapon = who.gear.get(situation.weapon)
    if weapon is None:
        return
    if situation.fire == "auto" or (situation.fire == "burst" and cast.total < 10):
        effects.apply(Choice(ammo=-1))
    if weapon.uses:
        weapon.uses -= 1
        play.say(f"{weapon.name}: {weapon.uses} left.")
    if weapon.has("reload"):
        gain_tag(play, who, "reload")
    _offer_weapon_tags(effects, weapon, cast, band)


def _offer_weapon_tags(effects: Effects, weapon: Item, cast: Cast, band: Band) -> None:
    play, who = effects.play, effects.who
    fitting = ("any", "miss" if band is Band.MISS else "hit")
    rules = [rule for name in weapon.tags if (rule := tags.rule_for(name, play.content))]
    # A further roll lets this one's other prompts lapse, so a tag that calls for one comes last.
    for rule in sorted(rules, key=lambda rule: bool(rule.used and rule.used.roll)):
        cause = f"{weapon.name} is {rule.name}."
        if rule.doubles and rule.doubles_on in fitting and cast.kept[0] == cast.kept[1]:
            _offer(play, who, rule.id, f"Doubles: {cause}", [rule.doubles, _PASS], cast.situation)
        if rule.used and rule.used_on in fitting:
            _offer(play, who, rule.id, cause, [rule.used, _PASS], cast.situation)


def _advance_gm_clock(play: Play, who: Character, band: Band) -> None:
    if not play.uses(Option.GM_CLOCK):
        return
    campaign = play.game.campaign
    ticks = {Band.MISS: 2, Band.PARTIAL: 1, Band.SUCCESS: campaign.gm_clock % 2}.get(band, 0)
    if campaign.gm_clock + ticks >= 7:
        campaign.gm_clock = 1
        play.owe_gm(who, "the GM clock ran out")
        play.say("The GM clock runs out, and the GM gets a Move.")
    else:
        campaign.gm_clock += ticks
