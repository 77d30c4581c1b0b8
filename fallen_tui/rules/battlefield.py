"""What every battlefield can answer. Other rules never ask which kind they are on."""

from typing import Any, NamedTuple, Self

from attrs import Factory, define, evolve, frozen

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.prompt import Prompt
from fallen_tui.model.sections import load
from fallen_tui.rules.damage import Blow
from fallen_tui.rules.roster import taking_part

NO_FIELD = "none"
ANY_GRID = "/grid"  # This stands for every grid in the content. No encounter's field holds a slash.
_METRES = {1: 5, 2: 10, 3: 20, 4: 40}  # So many Blocks from the Target are so many metres.


class FieldKind(NamedTuple):
    name: str
    rules: str
    painter: str
    controls: str


FIELD_KINDS: dict[str, FieldKind] = {}  # The catalogue fills this, by id.


@frozen(kw_only=True)
class Range:
    text: str = "no battlefield is laid out, so range is the GM's call"
    modifier: int = 0
    cause: str = "range"
    stars: int = 0
    warnings: tuple[str, ...] = ()
    facts: dict[str, Any] = Factory(dict)  # These become keys of the JSON result.


OFF_THE_BOARD = Range(text="off the board", warnings=("One of the two is off the board.",))


class Event(NamedTuple):
    """The battlefield's own rules bring an event about."""

    text: str
    about: tuple[str, ...] = ()  # Players hear nothing if one of these tokens is hidden.
    prompt: Prompt | None = None  # It is for the first token, if that is a character.


@define
class Battlefield:
    """In this base class everyone is present, and nobody has a place."""

    encounter: Encounter

    @classmethod
    def of(cls, scene: Scene, encounter: Encounter) -> Self:
        return cls(encounter)

    @property
    def name(self) -> str:
        return "No battlefield"

    def lay_out(self) -> None:
        """Give the encounter the sections that this battlefield keeps its state in."""

    def places(self) -> dict[str, str]:
        return {}

    def entry(self, token: str) -> str | None:
        """Return the place where this token comes on."""
        return None

    def destinations(self, token: str) -> list[str]:
        """Return the places that the token can reach as part of one Move."""
        return []

    def steps(self, token: str, *, closer: bool) -> list[str]:
        return []

    def range(self, token: str, other: str, weapon: Item | None = None) -> Range:
        return Range()

    def beyond(self, token: str, other: str, blocks: int) -> str:
        """If the two are more than this many Blocks apart, give the limit and the gap in words."""
        facts = self.range(token, other).facts
        metres, most = facts.get("metres"), _METRES.get(blocks)
        if most and metres and metres > most:
            return f"within {most} m, not at {metres:g} m"
        return "within one zone, not from one to another" if most and facts.get("zones") else ""

    def in_sight(self, token: str, other: str) -> bool:
        return True

    def attack_objections(self, token: str) -> list[str]:
        """Say why the token has no time for an attack, where there are turns."""
        return []

    def count_attack(self, token: str) -> None:
        """Take an attack out of the token's turn."""

    def shelter(self, token: str, target: str, weapon: Item) -> str:
        """Say what makes the target harder to hit, for an attacker who rolls no dice."""
        return ""

    def risks(self, token: str, target: str = "") -> list[str]:
        return []

    def beside(self, token: str, other: str) -> bool:
        """Say whether the two could touch. Someone off the board could be anywhere."""
        places = {self.position(token), self.position(other)}
        return len(places) == 1 or None in places

    def objections(self, token: str, place: str) -> list[str]:
        return []

    def move(self, token: str, place: str) -> list[Event]:
        """Move the token under its own power, which may set things off."""
        self.place(token, place)
        return []

    def end_round(self) -> list[Event]:
        return []

    def softened(self, token: str, blow: Blow) -> Blow:
        """Return the blow, less whatever the token's stance takes off it."""
        return blow

    def position(self, token: str) -> str | None:
        place = self.encounter.positions.get(token)
        return place if place in self.places() else None

    def place_name(self, token: str) -> str:
        return self.places().get(self.position(token) or "", "")

    def present(self, token: str) -> bool:
        if self.position(token) is not None:
            return True
        foe = self.encounter.foes.get(token)
        return not self.places() and not (foe and foe.waiting)

    def place(self, token: str, place: str | None = None) -> None:
        if place := place or self.entry(token):
            self.encounter.positions[token] = place

    def remove(self, token: str) -> None:
        self.encounter.positions.pop(token, None)


def field_names(scene: Scene) -> dict[str, str]:
    grids = {grid.id: grid.name for grid in scene.content.grids.values()} | {NO_FIELD: "No grid"}
    return grids | {k: kind.name for k, kind in FIELD_KINDS.items() if k not in (*grids, ANY_GRID)}


def on_the_board(scene: Scene, encounter: Encounter) -> list[str]:
    """Return the tokens that are neither waiting, gone nor carried off."""
    board = battlefield(scene, encounter)
    gone = {foe.id for foe in encounter.foes.values() if foe.state == "gone"}
    gone |= {marker.id for marker in encounter.markers.values() if marker.owner in gone}
    everyone = [
        *(who.id for who in taking_part(scene.game, encounter)),
        *encounter.foes,
        *encounter.markers,
    ]
    return [token for token in everyone if token not in gone and board.present(token)]


def as_if_at(scene: Scene, token: str, place: str) -> Scene:
    """Return a scene to read, in which the token stands elsewhere."""
    fight, game = scene.encounter, scene.game
    if fight is None or not place:
        return scene
    moved = evolve(fight, positions=fight.positions | {token: place})
    game = evolve(game, encounters=game.encounters | {fight.id: moved})
    return Scene(seat=scene.seat, game=game, content=scene.content)


def keep_waiting(scene: Scene, encounter: Encounter) -> None:
    """Record who is waiting, since the next battlefield may have no places to be absent from."""
    board = battlefield(scene, encounter)
    for foe in encounter.foes.values():
        foe.waiting = foe.state != "gone" and not board.present(foe.id)


def other_field(scene: Scene) -> str:
    """Return the id of the battlefield in use, if it comes from another game."""
    field = scene.encounter.field if scene.encounter else ""
    return field if field in FIELD_KINDS and field not in scene.content.grids else ""


def field_kind(scene: Scene, encounter: Encounter | None) -> FieldKind | None:
    """Return None if no battlefield is laid out, or it is missing from this table."""
    field = encounter.field if encounter else NO_FIELD
    return FIELD_KINDS[ANY_GRID] if field in scene.content.grids else FIELD_KINDS.get(field)


def battlefield(scene: Scene, encounter: Encounter | None = None) -> Battlefield:
    encounter = encounter or scene.encounter or Encounter(name="None", field=NO_FIELD)
    kind = field_kind(scene, encounter)
    cls: type[Battlefield] = load(kind.rules) if kind else Battlefield
    return cls.of(scene, encounter)
