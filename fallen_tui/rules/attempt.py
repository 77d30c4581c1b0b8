"""Everything that bears on a roll, gathered before the dice are thrown."""

from collections.abc import Collection, Iterator

from attrs import frozen

from fallen_tui.model.character import Character
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import Prompt, Situation
from fallen_tui.model.terms import Option, Trait
from fallen_tui.model.text import counted, slug, with_signs
from fallen_tui.rules import needs, tags, track
from fallen_tui.rules.aim import obvious_target, prompt_to_roll, standing_foes, weapons_for
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.dice import Throw, throw_for
from fallen_tui.rules.load import overloaded
from fallen_tui.rules.modifier import Addend, Sum, add_up
from fallen_tui.rules.roster import present
from fallen_tui.rules.written_modifier import modifiers_of

SHOT = "shot"  # A modifier may be for any ranged attack.


@frozen(kw_only=True)
class Attempt:
    who: Character
    trait: Trait
    move: Move | None = None
    foe: Foe | None = None
    ally: Character | None = None
    weapon: Item | None = None
    extra: int = 0
    # `use` has the keys of the chosen terms that are ticked, and `skip` of the rest that are not.
    use: Collection[str] = ()
    skip: Collection[str] = ()

    @property
    def name(self) -> str:
        return self.move.name if self.move else self.trait.label

    @property
    def attacks(self) -> bool:
        """A plain trait roll is an attack only if a weapon was named for it."""
        return bool(self.move.attack if self.move else self.weapon)

    def involved(self) -> needs.Involved:
        return needs.Involved(who=self.who, foe=self.foe, ally=self.ally, weapon=self.weapon)

    def includes(self, term: Addend) -> bool:
        return term.key in self.use if term.chosen else term.key not in self.skip

    def prompt(self) -> Prompt | None:
        return prompt_to_roll(self.who, self.move.id if self.move else self.trait)

    def situation(self) -> Situation:
        move, foe, ally, weapon = (
            part.id if part else "" for part in (self.move, self.foe, self.ally, self.weapon)
        )
        return Situation(move=move, foe=foe, ally=ally, weapon=weapon)


def known_moves(scene: Scene, who: Character) -> list[Move]:
    """Return the Moves that are given, then those learnt. Downtime Moves are left out."""
    moves = scene.content.moves
    given = [move for move in moves.values() if move.id not in who.moves and who.knows(move)]
    learnt = [moves[move_id] for move_id in who.moves if move_id in moves]
    return [move for move in given + learnt if not move.downtime]


def attempt_at(
    scene: Scene,
    who: Character,
    what: Trait | Move,
    at: Character | Foe | None = None,
    weapon: Item | None = None,
    trait: Trait | None = None,
) -> Attempt:
    move = what if isinstance(what, Move) else None
    trait = trait or (what.trait if isinstance(what, Move) else what)
    assert trait
    at = at or obvious_target(scene, who, what)
    foe = at if isinstance(at, Foe) else None
    ally = at if isinstance(at, Character) else None
    if move and move.attack and weapon is None:
        aim = foe or next(iter(standing_foes(scene)), None)
        weapon = next(iter(weapons_for(scene, who, move, aim)), None)
    return Attempt(who=who, trait=trait, move=move, foe=foe, ally=ally, weapon=weapon)


def terms(scene: Scene, attempt: Attempt) -> list[Addend]:
    """Return every part that could apply, ticked or not."""
    trait = Addend("trait", attempt.trait.label, attempt.who.traits[attempt.trait])
    others = [
        *_from_body(scene, attempt),
        *_from_tags(scene, attempt),
        *_from_position(scene, attempt),
        Addend("extra", "one-off", attempt.extra),
        *_by_choice(scene, attempt),
    ]
    return [trait, *(term for term in others if term.value)]


def total(scene: Scene, attempt: Attempt) -> Sum:
    return add_up([term for term in terms(scene, attempt) if attempt.includes(term)])


def throw(scene: Scene, who: Character, modifier: int) -> Throw:
    risky, safety = bool(who.tag("risky")), bool(who.tag("safety"))
    return throw_for(modifier, pool=scene.uses(Option.DICE_POOL), risky=risky, safety=safety)


def _from_body(scene: Scene, attempt: Attempt) -> Iterator[Addend]:
    who = attempt.who
    yield Addend("wounds", "wounds", track.penalty(who.track))
    if any(mark.kind is attempt.trait for mark in who.track.lasting().values()):
        yield Addend("disability", "Disability", -1)
    if overloaded(who):
        yield Addend("load", "overloaded", -1)
    if scene.uses(Option.ROUNDS):
        yield Addend("tokens", "token" if who.tokens == 1 else "tokens", -who.tokens)
    if attempt.move:
        known = known_moves(scene, who)
        for move in (move for move in known if attempt.move.id in move.hinders):
            yield Addend(f"hindered-{move.id}", move.name, -1)
        for move in (move for move in known if attempt.move.id in move.boosts):
            cut_off = move.comms and needs.of_teamwork(scene, who, move, attempt.ally)
            if not (cut_off or needs.unmet(scene, move.name, move.needs, attempt.involved())):
                yield Addend(f"move-{move.id}", move.name, move.bonus)


def _from_tags(scene: Scene, attempt: Attempt) -> Iterator[Addend]:
    for tag, rule in tags.borne(attempt.who, scene.content):
        yield Addend(f"tag-{rule.id}", rule.name, tags.penalty(tag, rule))
    for quirk in tags.rules_of(attempt.weapon, scene.content) if attempt.weapon else ():
        # A weapon tagged Shock or Stun does not leave its user Shocked or Stunned.
        if quirk.kind == "gear":
            yield Addend(f"weapon-{quirk.id}", quirk.name, quirk.penalty)
    yield from _from_foe_tags(scene, attempt)
    applicable = ["", attempt.trait, attempt.move.id if attempt.move else ""]
    applicable += [SHOT] if attempt.weapon and attempt.weapon.attack == "ranged" else []
    for modifier in modifiers_of(attempt.who, scene.content).values():
        if slug(modifier.on) in applicable:
            source = scene.content.move_name(modifier.source)
            label = modifier.kind.title() + (f" ({source})" if source else "")
            pairs = with_signs(source) if modifier.kind == "forward" else ""
            yield Addend(modifier.id, label, modifier.value, pairs)


def _from_foe_tags(scene: Scene, attempt: Attempt) -> Iterator[Addend]:
    """With nobody named, a tag counts only if every foe in sight has it."""
    foes = [attempt.foe] if attempt.foe else standing_foes(scene)
    if foes and attempt.move:
        for rule in tags.rules_of(foes[0], scene.content):
            if all(rule in tags.rules_of(foe, scene.content) for foe in foes):
                yield Addend(
                    f"foe-{rule.id}", f"{rule.name} foe", tags.against(rule, attempt.move.id)
                )


def _from_position(scene: Scene, attempt: Attempt) -> Iterator[Addend]:
    who, weapon = attempt.who, attempt.weapon
    # With nobody named, the shot is still at the Target.
    foe = attempt.foe or next(iter(standing_foes(scene)), None) if attempt.attacks else None
    if weapon and foe:
        reach = battlefield(scene).range(who.id, foe.id, weapon)
        aids = [m for m in known_moves(scene, who) if m.stars_ignored and weapon.has("long")]
        if aids and reach.modifier < 0 and reach.stars:
            eased = reach.modifier + min(reach.stars, sum(move.stars_ignored for move in aids))
            yield Addend("range", f"{reach.cause} ({aids[0].name})", eased)
        else:
            yield Addend("range", reach.cause, reach.modifier)
    if attempt.ally and attempt.move and attempt.move.hx:
        yield Addend("hx", f"Hx with {attempt.ally.name}", max(0, who.hx.get(attempt.ally.id, 0)))


def _by_choice(scene: Scene, attempt: Attempt) -> Iterator[Addend]:
    for source, held in attempt.who.hold.items():
        move = scene.content.moves.get(source)
        if move is None or not move.spend:
            name = scene.content.move_name(source)
            label = "Hold" if source == "hold" else f"Hold ({name})"
            for point in range(1, min(2, held) + 1):
                key = f"hold-{source}-{point}"
                yield Addend(key, label, 1, with_signs(name), chosen=True, hold=source)
    for point in range(1, min(2, attempt.foe.advantage if attempt.foe else 0) + 1):
        yield Addend(f"advantage-{point}", "Advantage", 1, "advantage", chosen=True)
    for card in attempt.who.cards.values():
        if not card.played and card.kind != "friend":
            yield Addend(card.id, f'card "{card.text}"', 1, chosen=True)


def breaches(scene: Scene, attempt: Attempt) -> list[str]:
    """Say why the rules would not have this roll made. The table may make it anyway."""
    who, move, weapon = attempt.who, attempt.move, attempt.weapon
    found = unable(scene, who)
    if not attempt.prompt():
        found += _out_of_turn(scene, who)
    if move and not who.knows(move):
        found.append(f"{move.name} is not one of {who.name}'s Moves.")
    if move:
        found += needs.of_teamwork(scene, who, move, attempt.ally)
        found += needs.unmet(scene, move.name, move.needs, attempt.involved())
    found += _hold_breaches(scene, attempt)
    if scene.uses(Option.TOKEN_CAP) and who.tokens >= (cap := max(1, who.traits.alert + 1)):
        found.append(f"{who.name} may hold only {counted(cap, 'token')}.")
    if attempt.attacks:
        found += weapon_breaches(who, weapon) if weapon else []
        found += needs.of_attack(scene, move, attempt.involved())
        found += battlefield(scene).attack_objections(who.id)
    return found + battlefield(scene).risks(who.id, attempt.foe.id if attempt.foe else "")


def unable(scene: Scene, who: Character) -> list[str]:
    state = track.state(who.track)
    cause = tags.stopped_by(who, scene.content) if state == "up" else state
    cause = cause or ("away from the table" if who.absent else "")
    return [f"{who.name} is {cause}."] if cause else []


def _hold_breaches(scene: Scene, attempt: Attempt) -> Iterator[str]:
    for move in filter(None, map(scene.content.moves.get, attempt.who.hold)):
        if any(key.rpartition("-")[0] == f"hold-{move.id}" for key in attempt.use):
            what = f"Hold from {move.name}"
            yield from needs.unmet(scene, what, move.spend_needs, attempt.involved())


def _out_of_turn(scene: Scene, who: Character) -> Iterator[str]:
    if cause := tags.why_busy(who, scene.content):
        yield f"{who.name} should let someone else take this Move ({cause})."
    if not who.tag(tags.RECKLESS):
        for other in present(scene.game):
            if any(tag.due for tag in other.tags) and track.state(other.track) == "up":
                yield f"{other.name} is Reckless, and should have taken this Move."


def weapon_breaches(who: Character, weapon: Item) -> Iterator[str]:
    if not weapon.ready:
        faults = [tag.title() for tag in ("broken", "jammed") if weapon.has(tag)]
        faults.append("stowed" if weapon.stowed else "used up")
        yield f"{weapon.name} is {faults[0]}."
    if weapon.attack == "ranged" and who.tag("reload") and not who.ammo:
        yield f"{who.name} has no Ammo to reload with."
