"""Making a Cleaner from a playbook: steps 1 to 6."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from attrs import Factory, define, evolve

from fallen_tui.model.character import LOOKS, Character, Looks, Traits
from fallen_tui.model.content import Content, Playbook
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import counted, fresh_id, slug
from fallen_tui.rules.roster import has_left

POINTS = 2
PICKS = 2

T = TypeVar("T")


class Chance(Protocol):
    def choice(self, seq: Sequence[T]) -> T: ...


@define(kw_only=True)
class Recruit:
    playbook: str
    name: str = ""
    looks: Looks = Factory(Looks)
    traits: Traits = Factory(Traits)
    kit: list[str] = Factory(list)
    moves: list[str] = Factory(list)


def open_playbooks(content: Content, team: Iterable[Character]) -> list[str]:
    """Return the playbooks that the team lacks, or all of them if it lacks none."""
    taken = {other.playbook for other in team if not has_left(other)}
    return [book for book in content.playbooks if book not in taken] or list(content.playbooks)


def picks_of(playbook: Playbook, content: Content) -> list[Move]:
    own = (move for move in content.moves.values() if move.playbook == playbook.id)
    return [move for move in own if move.id not in playbook.free_moves and not move.downtime]


def suggestions(content: Content, topic: str) -> list[str]:
    return content.lists.get(slug(topic), [])


def points_left(traits: Traits) -> int:
    return POINTS - sum(traits[trait] for trait in Trait)


def trait_breaches(traits: Traits, playbook: Playbook) -> list[str]:
    found = [
        f"A {playbook.name} starts with {trait.label} +1."
        for trait in playbook.fixed_traits
        if traits[trait] < 1
    ]
    scores = [traits[trait] for trait in Trait]
    if max(scores) > 1:
        found.append("No trait starts above +1.")
    if sum(score for score in scores if score < 0) < -1:
        found.append("Only one trait may start at -1, and none lower.")
    if left := points_left(traits):
        points = counted(abs(left), "trait point")
        found.append(f"{points} still to place." if left > 0 else f"{points} too many.")
    return found


def breaches(recruit: Recruit, content: Content, team: Iterable[Character]) -> list[str]:
    playbook = content.playbooks[recruit.playbook]
    found = [
        f"{other.name} is already the team's {playbook.name}."
        for other in team
        if other.playbook == playbook.id and not has_left(other)
    ]
    found += trait_breaches(recruit.traits, playbook)
    if len(recruit.moves) != PICKS:
        found.append(f"A new Cleaner picks {PICKS} Moves, not {len(recruit.moves)}.")
    own = [move.id for move in picks_of(playbook, content)]
    found += [
        f"{content.move_name(move)} is not a {playbook.name}'s Move."
        for move in recruit.moves
        if move not in own
    ]
    return found


def chosen_kit(recruit: Recruit, playbook: Playbook) -> list[str]:
    return [
        next((item for item in recruit.kit[index:] + recruit.kit if item in options), options[0])
        for index, options in enumerate(choice.options for choice in playbook.kit_choices)
    ]


def copy_of(item: Item, key: str) -> Item:
    return evolve(item, id=key, source=item.id, tags=list(item.tags), hidden=False)


def issue(character: Character, item: Item) -> Item:
    key = fresh_id(item.name, character.gear, "item")
    character.gear[key] = copy_of(item, key)
    return character.gear[key]


def enlist(recruit: Recruit, content: Content) -> Character:
    playbook = content.playbooks[recruit.playbook]
    character = Character(
        name=recruit.name,
        playbook=playbook.id,
        looks=evolve(recruit.looks),
        traits=evolve(recruit.traits),
        moves=list(dict.fromkeys([*playbook.free_moves, *recruit.moves])),
        ammo=playbook.ammo,
        resources=playbook.resources,
    )
    for item in [*playbook.kit, *chosen_kit(recruit, playbook)]:
        issue(character, content.items.get(item) or Item(id=item, name=item))
    return character


def starting_traits(playbook: Playbook, moves: Sequence[Move] = ()) -> Traits:
    """Return the fixed traits, then points for those that these Moves roll."""
    wanted = [*playbook.fixed_traits, *(move.trait for move in moves if move.trait)]
    return Traits(**{trait.value: 1 for trait in list(dict.fromkeys(wanted))[:POINTS]})


def by_default(playbook: Playbook, content: Content) -> Recruit:
    moves = picks_of(playbook, content)[:PICKS]
    traits = starting_traits(playbook, moves)
    for trait in [trait for trait in Trait if not traits[trait]][: points_left(traits)]:
        traits[trait] = 1
    return Recruit(playbook=playbook.id, traits=traits, moves=[move.id for move in moves])


def _sample(chance: Chance, pool: Sequence[T], count: int) -> list[T]:
    left = list(pool)
    return [left.pop(left.index(chance.choice(left))) for _ in range(min(count, len(left)))]


def surprise(
    content: Content, team: Sequence[Character], chance: Chance, playbook_id: str = ""
) -> Recruit:
    playbook = content.playbooks[playbook_id or chance.choice(open_playbooks(content, team))]
    moves = _sample(chance, picks_of(playbook, content), PICKS)
    traits = starting_traits(playbook, moves)
    for trait in _sample(chance, [t for t in Trait if not traits[t]], points_left(traits)):
        traits[trait] = 1
    if chance.choice([True, False]):
        high, low = _sample(chance, [trait for trait in Trait if not traits[trait]], 2)
        traits[high], traits[low] = 1, -1
    names = [n for n in suggestions(content, "names") if all(o.name != n for o in team)]
    return Recruit(
        playbook=playbook.id,
        name=chance.choice(names or [playbook.name]),
        looks=Looks(**{look: chance.choice(suggestions(content, look) or [""]) for look in LOOKS}),
        traits=traits,
        kit=[chance.choice(choice.options) for choice in playbook.kit_choices],
        moves=[move.id for move in moves],
    )
