"""What every battlefield can answer. Other rules never ask which kind they are on."""

from typing import Any

from attrs import Factory, define, frozen

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item

NO_FIELD = "none"


@frozen(kw_only=True)
class Range:
    text: str = "no battlefield is laid out, so range is the GM's call"
    modifier: int = 0
    cause: str = "range"
    warnings: tuple[str, ...] = ()
    facts: dict[str, Any] = Factory(dict)  # further keys of the JSON result


@define
class Battlefield:
    """As it stands, the theatre of the mind: everyone is present and nobody has a place."""

    encounter: Encounter

    @property
    def name(self) -> str:
        return "No battlefield"

    def places(self) -> dict[str, str]:
        """Each place's name, by id."""
        return {}

    def entry(self, token: str) -> str | None:
        """Where this token comes on."""
        return None

    def destinations(self, token: str) -> list[str]:
        """The places that the token can reach as part of one Move."""
        return []

    def steps(self, token: str, *, closer: bool) -> list[str]:
        """The destinations that are nearer to the foes, or farther from them."""
        return []

    def range(self, token: str, other: str, weapon: Item | None = None) -> Range:
        return Range()

    def objections(self, token: str, place: str) -> list[str]:
        """Why the rules would not have this token move there."""
        return []

    def position(self, token: str) -> str | None:
        place = self.encounter.positions.get(token)
        return place if place in self.places() else None

    def place_name(self, token: str) -> str:
        return self.places().get(self.position(token) or "", "")

    def present(self, token: str) -> bool:
        return not self.places() or self.position(token) is not None

    def place(self, token: str, place: str | None = None) -> None:
        if place := place or self.entry(token):
            self.encounter.positions[token] = place

    def remove(self, token: str) -> None:
        self.encounter.positions.pop(token, None)


def field_names(scene: Scene) -> dict[str, str]:
    """The battlefields that an encounter can be laid out on, by id."""
    return {grid.id: grid.name for grid in scene.content.grids.values()} | {NO_FIELD: "No grid"}


def battlefield(scene: Scene, encounter: Encounter | None = None) -> Battlefield:
    from fallen_tui.rules.grid import GridField

    encounter = encounter or scene.encounter or Encounter(name="None", field=NO_FIELD)
    grid = scene.content.grids.get(encounter.field)
    return GridField(encounter, grid) if grid else Battlefield(encounter)
