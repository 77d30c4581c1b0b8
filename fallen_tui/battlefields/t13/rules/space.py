"""What every T13 action space answers. The base class is the theatre of the mind."""

from collections.abc import Iterator

from attrs import evolve

from fallen_tui.battlefields.shared.rules.measures import length, to_a_tenth
from fallen_tui.battlefields.shared.rules.open_field import OpenField
from fallen_tui.battlefields.t13.rules.engagement import against_moving, against_turning_on
from fallen_tui.battlefields.t13.rules.firing import Firing, range_difficulty
from fallen_tui.battlefields.t13.rules.ground import JAGGED_NOTE, SWIM_NOTE, Footing
from fallen_tui.battlefields.t13.rules.stature import ring_edges
from fallen_tui.battlefields.t13.state import Engagement, Gap, Ground, Level, Space, Stature
from fallen_tui.model.gear import Item
from fallen_tui.rules.battlefield import OFF_THE_BOARD, Event, Range

ARMS_REACH = 2  # Two metres reach the next square of a board, even diagonally.


class SpaceField(OpenField):
    @property
    def space(self) -> Space:
        return self.encounter.section(Space) or Space()

    def lay_out(self) -> None:
        super().lay_out()
        self.encounter.keep(self.space)

    def footing(self, token: str = "") -> Footing:
        space = self.space
        return Footing(space.terrain, tuple(space.ground), space.depth, space.swell)

    def engagement(self, token: str, other: str) -> Engagement | None:
        return next((pair for pair in self.space.engagements if pair.joins(token, other)), None)

    def binding(self) -> list[Engagement]:
        """Return the engagements that hold anyone. A hidden foe's do not, or they would show."""

        def holds(pair: Engagement) -> bool:
            both = pair.one, pair.other
            if any(map(self.hidden, both)) or not all(map(self.present, both)):
                return False
            # An embrace goes on around someone who can no longer act.
            return all(map(self.standing, both)) or (
                pair.level is Level.EMBRACED
                and all(self.standing(key) for key in both if key in self.encounter.foes)
            )

        return list(filter(holds, self.space.engagements))

    def rings(self, token: str) -> dict[str, int]:
        return ring_edges(self.space.statures.get(token))

    def set_stature(self, token: str, stature: Stature | None) -> None:
        self.lay_out()
        self.space.statures.pop(token, None)
        if stature:
            self.space.statures[token] = stature

    def stated(self, token: str, other: str) -> int | None:
        return next((gap.metres for gap in self.space.gaps if gap.joins(token, other)), None)

    def state_gap(self, token: str, other: str, metres: int) -> None:
        self.lay_out()
        self.space.gaps = [gap for gap in self.space.gaps if not gap.joins(token, other)]
        self.space.gaps.append(Gap(one=token, other=other, metres=metres))

    def between(self, start: str, end: str) -> float | None:
        """Return the metres from one place to another, if the space can tell."""
        return None

    def apart(self, start: str, end: str) -> float:
        metres = self.between(start, end)
        return float("inf") if metres is None else metres

    def metres(self, token: str, other: str) -> float | None:
        """A distance that the GM has stated outranks the drawing."""
        if token == other:
            return 0
        if (stated := self.stated(token, other)) is not None:
            return stated
        start, end = self.position(token), self.position(other)
        return self.between(start, end) if start and end else None

    def beside(self, token: str, other: str) -> bool:
        metres = self.metres(token, other)
        if metres is not None and metres <= ARMS_REACH:
            return True
        return self.stated(token, other) is None and super().beside(token, other)

    def remark(self, token: str, other: str) -> str:
        return ""

    def measure(self, token: str, other: str, firing: Firing = Firing.BRACED) -> Range:
        if not self.present(token) or not self.present(other):
            return OFF_THE_BOARD
        metres = self.metres(token, other)
        if metres is None:
            return Range(text="the distance is the GM's call")
        found = range_difficulty(metres, self.footing(token), firing)
        far = ", ".join(filter(None, [self.remark(token, other), length(metres)]))
        return Range(
            text=f"{far}, Difficulty {found.total} ({found.working})",
            facts={"metres": to_a_tenth(metres), "difficulty": found.total},
        )

    def range(self, token: str, other: str, weapon: Item | None = None) -> Range:
        found = self.measure(token, other)
        if found is OFF_THE_BOARD or token == other:
            return found
        short = self._out_of_reach(token, other) if weapon and weapon.attack == "melee" else ()
        return evolve(found, warnings=tuple(short))

    def risks(self, token: str, target: str = "") -> list[str]:
        """Say what the token's engagements make of its acting, against any target."""
        return list(against_turning_on(self.binding(), token, target, self.scene.name_of))

    def _beyond_measure(self, token: str, other: str) -> Iterator[str]:
        metres, most = self.metres(token, other), self.rings(token)["measure"]
        if metres is not None and metres > most and not self.beside(token, other):
            name = self.scene.name_of
            yield (
                f"{name(other)} is {length(metres)} away, "
                f"and {name(token)} can strike no farther than {length(most)}."
            )

    def _out_of_reach(self, token: str, other: str) -> list[str]:
        pair, name = self.engagement(token, other), self.scene.name_of
        level = pair.level if pair else None
        if level in (Level.EMBRACED, Level.LOCKED):
            return []
        if level is Level.ENGAGED and self.metres(token, other) is None:
            return [f"{name(token)} and {name(other)} are Engaged, not Locked, so out of Reach."]
        return list(self._beyond_measure(token, other))

    def too_far_for(self, token: str, other: str, level: Level) -> list[str]:
        """Say why the two cannot be engaged that closely from where they stand."""
        metres, name = self.metres(token, other), self.scene.name_of
        if level is Level.LOCKED:
            both = [*self._beyond_measure(token, other), *self._beyond_measure(other, token)]
            return [f"To be Locked, each must have the other in Reach. {why}" for why in both[:1]]
        if level is Level.EMBRACED and metres is not None and not self.beside(token, other):
            return [
                f"{name(token)} and {name(other)} are {length(metres)} apart, too far to embrace."
            ]
        return []

    def objections(self, token: str, place: str) -> list[str]:
        return [] if self.position(token) in (None, place) else self.held_back(token, place)

    def held_back(self, token: str, place: str | None = None) -> list[str]:
        """Say what its engagements have against a move. With no place, it may be a retreat."""
        found: list[str] = []
        for pair in self.binding():
            if pair.touches({token}):
                gain, in_reach = self._parting(token, place, pair.partner(token))
                name = self.scene.name_of
                found += against_moving(pair, token, name, gain=gain, in_reach=in_reach)
        return found

    def _parting(self, token: str, place: str | None, other: str) -> tuple[int, bool]:
        """Say whether going there is away (1) or towards (-1), and whether it ends in Reach."""
        here, theirs = self.position(token), self.position(other)
        metres = self.between(place, theirs) if place and theirs else None
        if metres is None or not (place and here and theirs):
            return 1, False
        before = self.metres(token, other) or 0, self.apart(here, theirs)
        after = metres, self.apart(place, theirs)
        reach = min(self.rings(one)["measure"] for one in (token, other))
        gain = 1 if after > before else -1 if after < before else 0
        return gain, place == theirs or metres <= reach

    def jagged(self, start: str, end: str) -> bool:
        return Ground.JAGGED in self.space.ground

    def move(self, token: str, place: str) -> list[Event]:
        start, news = self.position(token), super().move(token, place)
        if not start or start == place:
            return news
        notes = [JAGGED_NOTE] if self.jagged(start, place) else []
        notes += [SWIM_NOTE] if self.footing(token).deep else []
        return news + [Event(note, (token,)) for note in notes]

    def moved(self, token: str) -> None:
        """Distances stated to the token lapse, and so does a move that it had earned."""
        self.space.gaps = [gap for gap in self.space.gaps if not gap.touches({token})]
        for pair in self.space.engagements:
            if pair.stepping == token:
                pair.stepping = ""

    def place(self, token: str, place: str | None = None) -> None:
        before = self.position(token)
        super().place(token, place)
        if before and self.position(token) != before:
            self.moved(token)

    def remove(self, token: str) -> None:
        super().remove(token)
        if space := self.encounter.section(Space):
            self.encounter.keep(space.without({token}))
