"""What follows once the dice stand: the outcome, its prompts, expiring tags and the GM's due."""

import copy

from attrs import evolve, fields

from fallen_tui.model.character import Character
from fallen_tui.model.content import TagRule
from fallen_tui.model.encounter import Spotlight
from fallen_tui.model.foe import Foe, Nature
from fallen_tui.model.gear import Item
from fallen_tui.model.journal import Roll
from fallen_tui.model.move import Choice, Needs, Outcome
from fallen_tui.model.prompt import Prompt, RolledDice, Situation
from fallen_tui.model.terms import Band, Option
from fallen_tui.model.text import sentence
from fallen_tui.play.actions.effects import Effects
from fallen_tui.play.actions.expiry import note_hit, say_expired, someone_moved
from fallen_tui.play.actions.tags import gain_tag
from fallen_tui.play.context import Play
from fallen_tui.rules import charges, dice, tags
from fallen_tui.rules.aim import standing_foes
from fallen_tui.rules.load import unsteadies
from fallen_tui.rules.matching import working_gear

_PASS = Choice(text="Not this time")
_RESULTS = {
    Band.MISS: "a miss",
    Band.PARTIAL: "a partial success",
    Band.SUCCESS: "a success",
    Band.CRITICAL: "a critical success",
}
_PLAIN = {
    Band.MISS: "The GM says what happens.",
    Band.PARTIAL: "It works, in part or at a cost.",
    Band.SUCCESS: "It works.",
    Band.CRITICAL: "It works, and then some.",
}


def finish_move(play: Play, who: Character, *, hit: bool) -> None:
    """Do the bookkeeping for any Move, whether it was rolled or narrated."""
    say_expired(play, who, tags.after_own_move(who, play.content, hit=hit))
    someone_moved(play, who)
    who.last_hit = None
    if play.uses(Option.ROUNDS):
        who.tokens += 1
    if (encounter := play.encounter) and not play.preparing:
        turn = encounter.spotlight.setdefault(who.id, Spotlight())
        turn.moves += 1
        turn.last = sum(other.moves for other in encounter.spotlight.values())


def note_result(play: Play, who: Character, cast: RolledDice, *, with_total: bool = True) -> str:
    """Record the dice, and return their result in words, such as `8, a partial success`."""
    band, what = dice.band(cast.total), cast.situation.move or cast.trait.value
    words = f"{cast.total}, {_RESULTS[band]}" if with_total else _RESULTS[band]
    faces = tuple(cast.dice)
    return play.rolled(
        Roll(who=who.id, what=what, dice=faces, total=cast.total, band=band.value, words=words)
    )


def settle(play: Play, who: Character) -> None:
    if cast := who.cast:
        who.cast = None
        play.say(f"{who.name}'s roll stands: {note_result(play, who, cast)}.")
        resolve(play, who, cast)


def resolve(play: Play, who: Character, cast: RolledDice) -> None:
    band = dice.band(cast.total)
    cast.situation.doubles = cast.doubles and band is not Band.MISS
    effects = Effects(play, who, cast.situation)
    move = play.content.moves.get(cast.situation.move)
    outcome = move.outcome(band) if move else Outcome()
    play.say(outcome.text or _PLAIN[band])
    # Judged before this Move's own end takes Braced away.
    weapon = None if move and not move.attack else who.gear.get(cast.situation.weapon)
    unsteady = weapon and unsteadies(who, weapon, auto=cast.situation.fire == "auto")
    unheard = _unheard(play, who)
    finish_move(play, who, hit=band is not Band.MISS)
    # An attack that only gives Hold has hit nothing yet.
    if weapon and band is not Band.MISS and not (outcome.hold and outcome.deal is None):
        note_hit(play, who, effects.foe, weapon)
    if band is Band.MISS:
        play.owe_gm(who, f"{who.name} missed {move.name if move else cast.trait.label}")
        outcome = evolve(outcome, harm=0, stress=0, suffer=None)
    _apply(effects, "outcome", outcome.text, _alone(outcome))
    if move and outcome.choices:
        choices = _applicable(effects, outcome.choices)
        prompt = _offer(effects, "choice", f"{move.name}: {outcome.text}", choices)
        prompt.picks = min(outcome.picks, len(choices))
    if band is Band.CRITICAL:
        _offer(effects, "bonus", "13+: take a small bonus.", _bonuses(cast.situation, weapon))
    if weapon:
        _after_attack(effects, weapon, cast)
        _quirks(effects, weapon, cast, unheard=unheard)
    elif move and move.needs and (tool := working_gear(who, move.needs.gear, play.content)):
        with_tool = Effects(play, who, evolve(cast.situation, weapon=tool.id))
        _quirks(with_tool, tool, cast, unheard=unheard)
    if unsteady:
        gain_tag(play, who, "unstable")
    _advance_gm_clock(play, who, band)


def _alone(outcome: Outcome) -> Choice:
    return Choice(**{a.name: getattr(outcome, a.name) for a in fields(Choice)})


def _apply(effects: Effects, key: str, text: str, choice: Choice) -> None:
    """Apply the choice at once, unless the player has still to say which foe it falls on."""
    if choice.needs_foe and effects.foe is None:
        _offer(effects, key, text, [choice])
    else:
        effects.apply(choice)


def _applicable(effects: Effects, choices: list[Choice]) -> list[Choice]:
    """Drop the choices that need a group or an Alien where there is none, if any are left."""
    foes = [effects.foe] if effects.foe else standing_foes(effects.play)

    def fits(choice: Choice, foe: Foe) -> bool:
        has_eyes = foe.nature is Nature.ALIEN
        return (foe.breakable or not choice.break_group) and (has_eyes or not choice.eyes)

    # Running dry is no cost to someone who must reload anyway.
    weapon = effects.who.gear.get(effects.situation.weapon)
    dry = effects.who.tag("reload") or (weapon and weapon.has("reload"))
    costly = [choice for choice in choices if not (dry and "reload" in choice.tags)]
    return [choice for choice in costly if any(fits(choice, foe) for foe in foes)] or choices


def _offer(effects: Effects, key: str, text: str, choices: list[Choice]) -> Prompt:
    offered, about = copy.deepcopy(choices), evolve(effects.situation)
    prompt = Prompt(id=key, text=text, choices=offered, situation=about, from_roll=True)
    effects.play.ask(effects.who, prompt)
    return prompt


def _bonuses(situation: Situation, weapon: Item | None) -> list[Choice]:
    return [
        *([Choice(text="Deal 1 more damage", pierce=1)] if weapon else []),
        Choice(text="+1 Forward for you", forward=1),
        Choice(text="+1 Forward for a teammate who saw it", give=1, needs=Needs(teammate=True)),
        *([Choice(text="Place 1 Advantage on the foe", advantage=1)] if situation.foe else []),
        Choice(text="Something else that the GM agrees to"),
    ]


def _after_attack(effects: Effects, weapon: Item, cast: RolledDice) -> None:
    play, fire = effects.play, cast.situation.fire
    if fire == "auto" or (fire == "burst" and cast.total < 10):
        effects.apply(Choice(ammo=-1))
    if weapon.uses:
        weapon.uses -= 1
        play.say(f"{weapon.name}: {weapon.uses} left.")
    if dice.band(cast.total) is Band.MISS:
        weapon.tags = charges.unshaped(weapon.tags)
    if weapon.has("reload"):
        gain_tag(play, effects.who, "reload")


def _unheard(play: Play, who: Character) -> bool:
    """Noise could still draw attention from Cover, or before any foe has been hurt."""
    foes = play.encounter.foes.values() if play.encounter else ()
    return bool(who.tag("cover")) or not any(f.damage and not play.is_unseen(f) for f in foes)


def _quirks(effects: Effects, item: Item, cast: RolledDice, *, unheard: bool) -> None:
    fitting = ("any", "miss" if dice.band(cast.total) is Band.MISS else "hit")
    rules = tags.rules_of(item, effects.play.content)
    # A further roll lets this one's other prompts lapse, so a tag that calls for one comes last.
    for rule in sorted(rules, key=lambda rule: bool(rule.used and rule.used.roll)):
        cause = f"{item.name} is {rule.name}."
        if rule.doubles and rule.doubles_on in fitting and cast.doubles:
            _set_off(effects, rule, f"Doubles: {cause}", rule.doubles)
        # A table's own Loud may do more than remark on the noise, and then it always applies.
        only_noise = rule.id == "loud" and rule.used and rule.used == Choice(text=rule.used.text)
        if rule.used and rule.used_on in fitting and (unheard or not only_noise):
            _set_off(effects, rule, cause, rule.used)


def _set_off(effects: Effects, rule: TagRule, cause: str, choice: Choice) -> None:
    if rule.certain:
        effects.play.say(sentence(f"{cause} {choice.text}".strip()))
        _apply(effects, rule.id, cause, choice)
    else:
        _offer(effects, rule.id, cause, [choice, _PASS])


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
