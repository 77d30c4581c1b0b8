"""Which of the conditions that a Move, a choice or a tag states are not met."""

from collections.abc import Iterator

from attrs import evolve, frozen

from fallen_tui.model.character import Character
from fallen_tui.model.conditions import Hit
from fallen_tui.model.content import Content
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice, Move, Needs
from fallen_tui.model.prompt import Situation
from fallen_tui.model.text import listed, slug
from fallen_tui.rules import aim, tags
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.matching import (
    character_is,
    foe_is,
    item_is,
    item_rules,
    working_gear,
)


@frozen(kw_only=True)
class Involved:
    """Only a foe that the player knows of is ever named here."""

    who: Character
    foe: Foe | None = None
    ally: Character | None = None
    weapon: Item | None = None


def unmet(scene: Scene, what: str, needs: Needs | None, involved: Involved) -> list[str]:
    """Return a sentence for each condition that fails. `what` names whatever states them."""
    if needs is None:
        return []
    return [
        *_of_maker(scene, what, needs, involved),
        *_of_foe(scene, what, needs, involved),
        *_of_ally(scene, what, needs, involved),
        *_of_repeats(scene, what, needs, involved),
    ]


def of_attack(scene: Scene, move: Move | None, involved: Involved) -> list[str]:
    """Check an attack's weapon for the right kind, the range, and its tags' conditions."""
    who, foe, weapon, content = involved.who, involved.foe, involved.weapon, scene.content
    wanted = move.attack if move else ""
    if not (weapon or wanted):
        return []
    weapon, found = weapon or aim.FISTS, []
    if move and wanted not in ("", "any", weapon.attack):
        found.append(f"{move.name} calls for a {wanted} weapon.")
    if foe and (involved.weapon or not found):
        found += aim.hindrances(scene, who.id, foe.id, weapon)
    for rule in item_rules(weapon, content):
        what = f"{weapon.name}, being {rule.name},"
        found += unmet(scene, what, rule.needs, involved) if rule.kind == "gear" else []
    for rule in tags.rules_of(foe, content) if foe else ():
        what = f"An attack on a {rule.name} foe"
        armed = evolve(involved, weapon=weapon)
        found += unmet(scene, what, rule.needs, armed) if rule.kind == "foe" else []
    return found


def of_choice(scene: Scene, move: Move | None, choice: Choice, involved: Involved) -> list[str]:
    """Check what the choice states, and whatever would make a 7-9's price no price at all."""
    who, content = involved.who, scene.content
    found = unmet(scene, "That choice", choice.needs, involved)
    for name in choice.tags if move and choice in move.partial.choices else ():
        rule = tags.rule_for(name, content)
        if rule and rule.id == "unstable" and who.augmented:
            found.append("It should have a price, but Unstable costs nothing to the Augmented.")
        elif rule and tags.bearing(who, name, content) and not tags.worsens(rule):
            found.append(f"{who.name} already has {rule.name}, so that costs nothing.")
    return found


def moves_made(scene: Scene) -> int:
    return sum(turn.moves for turn in scene.encounter.spotlight.values()) if scene.encounter else 0


def fresh_hit(scene: Scene, who: Character) -> Hit | None:
    """Return the character's last hit, if nobody has made a Move since."""
    hit, fight = who.last_hit, scene.encounter.id if scene.encounter else ""
    return hit if hit and (hit.encounter, hit.moves) == (fight, moves_made(scene)) else None


def follow_up(scene: Scene, who: Character, move: Move) -> Situation:
    """A Move that follows up a hit is at that foe and with that weapon, unless told otherwise."""
    hit = fresh_hit(scene, who) if move.needs and move.needs.after == "hit" else None
    return Situation(move=move.id, foe=hit.foe if hit else "", weapon=hit.weapon if hit else "")


def once_key(what: str, ally: Character) -> str:
    return f"{slug(what)}-for-{ally.id}"


def _kinds(names: list[str], content: Content) -> str:
    items = [f"a {content.items[name].name}" for name in names if name in content.items]
    marks = listed((tags.label(name, content) for name in names if name not in content.items), "or")
    return listed([*items, *([f"something tagged {marks}"] if marks else [])], "or")


def _labels(names: list[str], content: Content) -> str:
    return listed((tags.label(name, content) for name in names), "or")


def _of_maker(scene: Scene, what: str, needs: Needs, involved: Involved) -> Iterator[str]:
    who, weapon, content = involved.who, involved.weapon, scene.content
    if needs.tags and not character_is(who, needs.tags, content):
        yield f"{what} needs {_labels(needs.tags, content)}, which {who.name} does not have."
    for name in needs.not_tags:
        if character_is(who, [name], content):
            yield f"{what} is not possible while {who.name} has {tags.label(name, content)}."
    if needs.playbook and who.playbook not in needs.playbook:
        books = listed(map(content.playbook_name, needs.playbook), "or")
        yield f"{what} is a {books}'s work, so {who.name} needs the GM's leave."
    if needs.weapon and not (weapon and item_is(weapon, needs.weapon, content)):
        using = f"is using the {weapon.name}" if weapon and weapon.id else "has no weapon"
        yield f"{what} needs {_kinds(needs.weapon, content)}, and {who.name} {using}."
    if needs.gear and not working_gear(who, needs.gear, content):
        yield f"{what} needs {_kinds(needs.gear, content)}, and {who.name} has none that works."
    if needs.after == "hit":
        hit, foe = fresh_hit(scene, who), involved.foe
        if hit is None or (foe and hit.foe not in ("", foe.id)):
            whom = f" {foe.name}" if foe else ""
            yield f"{what} comes straight after a hit, and {who.name} has not just hit{whom}."


def _of_foe(scene: Scene, what: str, needs: Needs, involved: Involved) -> Iterator[str]:
    who, foe, content = involved.who, involved.foe, scene.content
    # With nobody named, the Move may be meant for any foe in view.
    foes = [foe] if foe else aim.standing_foes(scene)
    if needs.foe and foes and not any(foe_is(one, needs.foe, content) for one in foes):
        nobody = f"{foe.name} is not one" if foe else "none is in sight"
        yield f"{what} is for {_foe_kinds(needs.foe, content)}, and {nobody}."
    if needs.melee and foes and not any(aim.in_melee(scene, who, one) for one in foes):
        whom = foe.name if foe else "every foe in sight"
        yield f"{what} is for melee, and {who.name} is too far from {whom}."
    if foe is None:
        return
    for name in needs.not_foe:
        if foe_is(foe, [name], content):
            yield f"{what} does not work on {_foe_kinds([name], content)}, and {foe.name} is one."
    board = battlefield(scene)
    if needs.within and (gap := board.beyond(who.id, foe.id, needs.within)):
        yield f"{what} works {gap}."
    if needs.sight and not board.in_sight(who.id, foe.id):
        yield f"{what} needs a line of sight, and {who.name} has none to {foe.name}."
    if needs.answers and aim.foe_hindrances(scene, foe, who) and not _in_contact(scene, involved):
        yield f"{what} is for a foe that can hit back, and {foe.name} cannot reach {who.name}."


def _in_contact(scene: Scene, involved: Involved) -> bool:
    """A foe that is held off by a weapon with Reach is still fighting back."""
    who, foe, weapon = involved.who, involved.foe, involved.weapon
    melee = weapon and weapon.attack == "melee"
    return bool(foe and weapon and melee and not aim.hindrances(scene, who.id, foe.id, weapon))


def _foe_kinds(names: list[str], content: Content) -> str:
    labels = _labels(names, content)
    return f"{'an' if labels[0].lower() in 'aeiou' else 'a'} {labels} foe"


def _of_ally(scene: Scene, what: str, needs: Needs, involved: Involved) -> Iterator[str]:
    who, ally = involved.who, involved.ally
    if ally is None:
        return
    if needs.teammate and ally.id == who.id:
        yield f"{what} is for a teammate, and it falls on {who.name} unless one is named."
    if needs.ally and not character_is(ally, needs.ally, scene.content):
        state = _labels(needs.ally, scene.content)
        yield f"{what} is for someone who is {state}, and {ally.name} is not."


def _of_repeats(scene: Scene, what: str, needs: Needs, involved: Involved) -> Iterator[str]:
    who, ally = involved.who, involved.ally or involved.who
    if needs.once and who.used_in.get(once_key(what, ally)) == scene.game.campaign.mission:
        whom = "" if ally.id == who.id else f" for {ally.name}"
        yield f"{who.name} has already used {what}{whom} in this mission."


def of_teamwork(scene: Scene, who: Character, move: Move, ally: Character | None) -> list[str]:
    """Say why the rules would not have this Move made for this ally, or for nobody yet."""
    found = []
    needs_comms = move.comms
    if ally and move.beside and not battlefield(scene).beside(who.id, ally.id):
        aids = (aid for aid in scene.content.moves.values() if aid.remote and who.knows(aid))
        if any(move.id in aid.boosts for aid in aids):
            needs_comms = True
        else:
            found.append(f"{who.name} is too far from {ally.name} for {move.name}.")
    if needs_comms:
        found += filter(None, map(_cut_off, [who, ally] if ally else [who]))
    elif ally and ally.id != who.id and not (move.needs and "ooc" in move.needs.ally):
        # Whoever is OOC makes no Move for a teammate, but for one that is meant to end it.
        found += [_cut_off(who)] if who.tag("ooc") else []
    if ally and move.trusted and ally.trust != who.id:
        found.append(f"{ally.name} does not Trust {who.name}.")
    return found


def _cut_off(who: Character) -> str:
    if who.tag("ooc"):
        return f"{who.name} is Out of Comms."
    return f"{who.name} is Deaf, and so partly Out of Comms." if who.tag("deaf") else ""
