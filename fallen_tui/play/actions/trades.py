"""What a player may accept in place of damage."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from fallen_tui.engine.arguments import Candidate, Given, one_of
from fallen_tui.model.character import Character
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Blast, Damage, Trait
from fallen_tui.model.track import Injury, Lasting
from fallen_tui.play.actions.state_changes import report, standing
from fallen_tui.play.actions.tags import gain_tag, lose_tag
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import carried
from fallen_tui.rules import marking, needs
from fallen_tui.rules.damage import Blow, describe


class Loss(NamedTuple):
    """Ammo, Resources or Cover may be given up as if it were equipment."""

    what: str


Trade = Trait | Damage | Item | Loss | Move


def _trades(scene: Scene, given: Given) -> Iterator[Candidate]:
    yield from (Candidate(trait, trait.label, trait, "a Disability, for it all") for trait in Trait)
    yield Candidate("permanent", "Permanent", Damage.HARM, "a permanent wound, for 2 of it")
    yield from (pick._replace(hint="breaks, for 1 of it") for pick in carried(scene, given))
    who = given.get("who")
    if not isinstance(who, Character):
        return
    held = {"ammo": who.ammo, "resources": who.resources, "cover": who.tag("cover")}
    for what, has in held.items():
        if has and what not in who.gear:
            yield Candidate(what, what.title(), Loss(what), "lost, for 1 of it")
    for move in scene.content.moves.values():
        if move.use and move.use.shrug and who.knows(move):
            yield Candidate(move.id, move.name, move, move.in_short)


ATrade = Annotated[Trade, one_of("WHAT", "thing to trade it for", _trades)]


def trade_breaches(scene: Scene, who: Character, move: Move, blow: Blow) -> list[str]:
    if move.needs and move.needs.melee and blow.tags & {"range", "thrown", *Blast}:
        return [f"{move.name} is for melee, and that was a shot or a blast."]
    return needs.unmet(scene, move.name, move.needs, needs.Involved(who=who))


def traded(play: Play, who: Character, points: list[Injury], trade: Trade) -> list[Injury]:
    if not points:
        play.warn("Nothing got through, so nothing was traded.")
        return points
    match trade:
        case Item():
            break_item(play, trade)
            return points[1:]
        case Loss():
            play.say(f"{who.name}'s {trade.what.title()} took 1 of it.")
            if trade.what == "cover":
                lose_tag(play, who, trade.what)
            else:
                setattr(who, trade.what, getattr(who, trade.what) - 1)
            return points[1:]
        case Move():
            return _shrugged(play, who, points, trade)
        case Trait():
            mark_lasting(play, who, Lasting(trade), points)
            return []
    # Of a mixed blow, the two points are of one kind if it has two of either.
    kind = next((point for point in points if points.count(point) > 1), points[0])
    start = points.index(kind)
    replaced = [point for point in points if point is kind][:2]
    mark_lasting(play, who, Lasting(Damage(kind)), replaced)
    return points[:start] + points[start + len(replaced) :]


def break_item(play: Play, item: Item) -> None:
    if item.has("broken"):
        play.warn(f"{item.name} was already Broken.")
    else:
        item.tags.append("broken")
    play.say(f"{item.name} takes 1 of it, and is Broken.")


def _shrugged(play: Play, who: Character, points: list[Injury], move: Move) -> list[Injury]:
    assert move.use
    saved = min(move.use.shrug, points.count(Injury.HARM))
    if not saved:
        play.warn(f"{move.name} saves only Harm, so nothing was traded.")
        return points
    play.say(f"{move.name} saves {saved} Harm.")
    for name in move.use.tags:
        gain_tag(play, who, name)
    return points[saved:]  # a blow's Harm comes before its Stress


def mark_lasting(play: Play, who: Character, mark: Lasting, instead: Sequence[Injury]) -> None:
    if mark in who.track.lasting().values():
        play.warn(f"{who.name} already has that mark ({mark.label}); the rules allow one of each.")
    if isinstance(mark.kind, Trait):
        suited = Damage.HARM if mark.kind.physical else Damage.STRESS
    else:
        suited = mark.kind
        if len(instead) == 1:
            play.warn("A permanent wound replaces 2 damage, and this was 1.")
    if instead and Injury(suited) not in instead:
        play.warn(f"That mark ({mark.label}) stands in for {suited.label} only.")
    before = standing(who)
    box = marking.mark_lasting(who, mark)
    amount = describe(instead.count(Injury.HARM), instead.count(Injury.STRESS))
    play.say(f"{who.name} marks {box.label}: {mark.label}{amount and ', in place of ' + amount}.")
    report(play, who, before)
