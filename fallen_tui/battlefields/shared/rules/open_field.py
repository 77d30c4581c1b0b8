"""What the battlefields from other games have in common: foes move as freely as the team."""

from collections.abc import Iterable
from typing import Self

from attrs import define

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Scene
from fallen_tui.rules import track
from fallen_tui.rules.battlefield import FIELD_KINDS, Battlefield
from fallen_tui.rules.roster import status
from fallen_tui.rules.sight import is_waiting


@define
class OpenField(Battlefield):
    scene: Scene

    @classmethod
    def of(cls, scene: Scene, encounter: Encounter) -> Self:
        return cls(encounter, scene)

    @property
    def name(self) -> str:
        return FIELD_KINDS[self.encounter.field].name

    def misfits(self) -> list[str]:
        """Return what does not suit a map that has just been brought in."""
        return []

    def hidden(self, token: str) -> bool:
        foe = self.encounter.foes.get(token)
        return foe is not None and (foe.hidden or is_waiting(self, foe))

    def standing(self, token: str) -> bool:
        """Say whether this is a character or foe who is here and able to act."""
        if foe := self.encounter.foes.get(token):
            return foe.state == "up" and self.present(token)
        who = self.scene.game.characters.get(token)
        able = who is not None and status(who) == "active" and track.state(who.track) == "up"
        return able and self.present(token)

    def fighters(self) -> list[str]:
        everyone = [*self.scene.game.characters, *self.encounter.foes]
        return [token for token in everyone if self.standing(token)]

    def hostile(self, token: str, other: str) -> bool:
        if {token, other} & self.encounter.markers.keys():
            return False
        return (token in self.encounter.foes) != (other in self.encounter.foes)

    def enemies(self, token: str) -> list[str]:
        """A hidden foe is nobody's enemy yet, so that every seat gets the same sums."""
        return [o for o in self.fighters() if self.hostile(token, o) and not self.hidden(o)]

    def apart(self, start: str, end: str) -> float:
        """Return how far one place is from another, in any unit."""
        raise NotImplementedError

    def _goals(self, token: str) -> Iterable[str | None]:
        """Return the places that count as `closer`."""
        return map(self.position, self.enemies(token))

    def steps(self, token: str, *, closer: bool) -> list[str]:
        here, onward = self.position(token), self.destinations(token)
        goals = [place for place in self._goals(token) if place]
        if here is None or not goals:
            return onward

        def gap(place: str) -> float:
            return min(self.apart(place, goal) for goal in goals)

        return [place for place in onward if (gap(place) < gap(here)) == closer]
