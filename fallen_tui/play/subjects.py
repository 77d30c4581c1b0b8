"""The things at the table that a command can name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Annotated

from fallen_tui.engine.arguments import (
    Candidate,
    Given,
    Kind,
    any_name,
    candidates,
    choose,
    flag,
    number,
    one_of,
    phrases,
    ranked,
    terms,
    text,
)
from fallen_tui.model.character import Character
from fallen_tui.model.content import Playbook
from fallen_tui.model.encounter import Marker
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.limits import MOST
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Blast, Rank, Trait
from fallen_tui.model.track import Box
from fallen_tui.play.context import Play
from fallen_tui.rules import track
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.roster import has_left, status


def characters(scene: Scene, _: Given) -> Iterator[Candidate]:
    """A name means someone on the team before one who has left it. Lists offer who is present."""
    for one in scene.game.characters.values():
        playbook = scene.content.playbook_name(one.playbook)
        yield Candidate(
            one.id, one.name, one, playbook, (one.nickname,) if one.nickname else (),
            rank=-has_left(one), offered=status(one) == "active",
        )  # fmt: skip


def whole_roster(scene: Scene, given: Given) -> Iterator[Candidate]:
    return (pick._replace(offered=True) for pick in characters(scene, given))


def teammates(scene: Scene, given: Given) -> Iterator[Candidate]:
    who = given.get("who")
    return (pick for pick in characters(scene, given) if who is None or pick.id != who.id)


def foes(scene: Scene, _: Given) -> Iterator[Candidate]:
    for foe in scene.encounter.foes.values() if scene.encounter else ():
        # Raider 2 is a Raider, before whatever was one and still has that for its id.
        hurt = foe.masked_as or f"{foe.damage}/{foe.boxes}"
        yield Candidate(foe.id, foe.name, foe, hurt, (str(foe.number), foe.kind))


def fighters(scene: Scene, given: Given) -> list[Candidate]:
    return [*characters(scene, given), *foes(scene, given)]


def markers(scene: Scene, _: Given) -> list[Candidate]:
    return candidates(scene.encounter.markers if scene.encounter else {}, "kind")


def tokens(scene: Scene, given: Given) -> list[Candidate]:
    return [*fighters(scene, given), *markers(scene, given)]


def tokens_named(play: Play, words: Iterable[str]) -> list[str]:
    """Return the ids that the words mean, among the tokens as the seat sees and names them."""
    seen = tokens(play.seen, {})
    picks = (choose(word, seen, "character, foe or marker") for word in words)
    return list(dict.fromkeys(play.own_id(pick.id) for pick in picks))


def places(scene: Scene, _: Given) -> list[Candidate]:
    return [Candidate(key, name, key) for key, name in battlefield(scene).places().items()]


def moves(scene: Scene, given: Given) -> list[Candidate]:
    """A name that two Moves share means the one that the character has."""
    picks = ranked(Candidate(m.id, m.name, m, m.in_short) for m in scene.content.moves.values())
    if not isinstance(who := given.get("who"), Character):
        return picks
    return [pick if who.knows(pick.value) else pick._replace(rank=-1) for pick in picks]


def learnable(scene: Scene, _: Given) -> list[Candidate]:
    return moves(scene, {})


def playbooks(scene: Scene, _: Given) -> list[Candidate]:
    english = {"technicien": ("technician",), "hospitalier": ("hospitaller",)}
    books = scene.content.playbooks.values()
    return ranked(Candidate(b.id, b.name, b, b.role, english.get(b.id, ())) for b in books)


def carried(_: Scene, given: Given) -> list[Candidate]:
    who = given.get("who")
    gear = who.gear.values() if isinstance(who, Character) else ()
    return [Candidate(item.id, item.name, item, ", ".join(item.tags)) for item in gear]


CHARACTER = one_of("WHO", "character", characters, character=True)
TRAIT = terms("TRAIT", "trait", Trait)
PLAYBOOK = one_of("PLAYBOOK", "playbook", playbooks)
Who = Annotated[Character, CHARACTER]
AnyWho = Annotated[Character, CHARACTER._replace(options=whole_roster)]
Teammate = Annotated[Character, one_of("OTHER", "teammate", teammates, character=True)]
AFoe = Annotated[Foe, one_of("FOE", "foe", foes)]
Fighter = Annotated[Character | Foe, one_of("WHO", "character or foe", fighters, character=True)]
TOKEN = one_of("WHO", "character, foe or marker", tokens, character=True)
Token = Annotated[Character | Foe | Marker, TOKEN]
Other = Annotated[Character | Foe | Marker, TOKEN._replace(label="OTHER")]
Place = Annotated[str, one_of("PLACE", "place on the battlefield", places)]
AMove = Annotated[Move, one_of("MOVE", "Move", learnable)]
APlaybook = Annotated[Playbook, PLAYBOOK]
Carried = Annotated[Item, one_of("ITEM", "item carried", carried)]
ATrait = Annotated[Trait, TRAIT]
Amount = Annotated[int, number(0, MOST, "how much")]
Delta = Annotated[int, number(-MOST, MOST, "how much, up or down")]
Name = Annotated[str, any_name("name")]
Why = Annotated[str, text("the reason")]


Size = Annotated[Blast, terms("SIZE", "size of blast", Blast)]


Points = Annotated[int, number(0, MOST, "damage to each, before armour")]


Hidden = Annotated[bool, flag("the players cannot see it")]


def _lasting(_: Scene, given: Given) -> Iterator[Candidate]:
    for box, mark in given["who"].track.lasting().items() if "who" in given else ():
        yield Candidate(box.id, mark.label, box, box.label)


LastingBox = Annotated[Box, one_of("MARK", "Disability or permanent wound", _lasting)]


def rollables(scene: Scene, given: Given) -> list[Candidate]:
    own = given["who"].moves if isinstance(given.get("who"), Character) else []
    rolled = [pick for pick in moves(scene, given) if pick.value.trait]
    rolled.sort(key=lambda pick: bool(pick.value.playbook) and pick.id not in own)
    return [Candidate(trait.value, trait.label, trait, "trait") for trait in Trait] + rolled


Rollable = Annotated[Trait | Move, one_of("TRAIT|MOVE", "trait or Move", rollables)]


Target = Annotated[Character | Foe, one_of("WHO", "foe or ally", fighters, character=True)]


RANKS = terms("RANK", "rank", Rank)


def _wounds(_: Scene, given: Given) -> Iterator[Candidate]:
    who = given.get("who")
    for index, wound in enumerate(track.wounds(who.track) if isinstance(who, Character) else [], 1):
        marks = "".join(injury.symbol for injury in wound.injuries)
        hint = f"{marks} complex" if wound.complex else marks
        yield Candidate(str(index), str(index), wound, hint)


def _boxes(_: Scene, given: Given) -> list[Candidate]:
    who = given.get("who")
    shown = track.boxes(who) if isinstance(who, Character) else []
    return [Candidate(box.id, box.id, box, box.label) for box in shown]


AWound = Annotated[track.Wound, Kind("K", "wound", options=_wounds)]


BOX = Kind("BOX", "box", options=_boxes)
ABox = Annotated[Box, BOX._replace(shown=attrgetter("hint"))]


WeaponTags = Annotated[Sequence[str], phrases("the attack's tags, such as carbon or electric")]


Was = Annotated[str, text("the text that was edited, so that no other edit is lost", long=True)]


LongText = Annotated[str, text("the text", long=True)]


def _real_dice(word: str) -> list[int]:
    if not re.fullmatch(r"[1-6](?:[,+ ]*[1-6])*", word):
        raise Refusal(f'"{word[:60]}" is not dice: each shows 1 to 6, as in 3 4.')
    return [int(face) for face in re.findall("[1-6]", word)]


Dice = Annotated[
    Sequence[int], Kind("3,4", "real dice, as they fell", _real_dice, goes_on="[0-9,]+")
]


def _owed(scene: Scene, _: Given) -> list[Candidate]:
    return [Candidate(key, key, key, cause) for key, cause in scene.game.campaign.owed.items()]


Owed = Annotated[str, one_of("OWED", "Move owed", _owed)._replace(shown=attrgetter("hint"))]
