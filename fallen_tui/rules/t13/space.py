"""What every T13 action space answers. As it stands, it is the theatre of the mind."""

from fallen_tui.model.gear import Item
from fallen_tui.model.space import Engagement, Gap, Ground, Space
from fallen_tui.rules.battlefield import OFF_THE_BOARD, News, Range
from fallen_tui.rules.open_field import OpenField
from fallen_tui.rules.t13.firing import Firing, range_difficulty
from fallen_tui.rules.t13.ground import JAGGED_NOTE, Footing
from fallen_tui.rules.t13.numbers import length, tidy

ARMS_REACH = 2  # metres, which is the next square of a board, even diagonally


class SpaceField(OpenField):
    @property
    def space(self) -> Space:
        return self.encounter.space or Space()

    def lay_out(self) -> None:
        super().lay_out()
        self.encounter.space = self.space

    def footing(self, token: str = "") -> Footing:
        """What the token stands on, or else what the space as a whole has."""
        space = self.space
        return Footing(space.terrain, tuple(space.ground), space.depth, space.swell)

    def engagement(self, token: str, other: str) -> Engagement | None:
        return next((pair for pair in self.space.engagements if pair.joins(token, other)), None)

    def stated(self, token: str, other: str) -> int | None:
        return next((gap.metres for gap in self.space.gaps if gap.joins(token, other)), None)

    def state_gap(self, token: str, other: str, metres: int) -> None:
        self.lay_out()
        self.space.gaps = [gap for gap in self.space.gaps if not gap.joins(token, other)]
        self.space.gaps.append(Gap(one=token, other=other, metres=metres))

    def between(self, start: str, end: str) -> float | None:
        """The metres from one place to another, if the space can tell."""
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
        """What this kind of space calls the distance."""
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
            facts={"metres": tidy(metres), "difficulty": found.total},
        )

    def range(self, token: str, other: str, weapon: Item | None = None) -> Range:
        return self.measure(token, other)

    def jagged(self, start: str, end: str) -> bool:
        """Whether going from one place to the other crosses ground that wounds."""
        return Ground.JAGGED in self.space.ground

    def move(self, token: str, place: str) -> list[News]:
        start, news = self.position(token), super().move(token, place)
        wounding = start and start != place and self.jagged(start, place)
        return [*news, News(JAGGED_NOTE, (token,))] if wounding else news

    def forget_gaps(self, token: str) -> None:
        self.space.gaps = [gap for gap in self.space.gaps if not gap.touches({token})]

    def place(self, token: str, place: str | None = None) -> None:
        before = self.position(token)
        super().place(token, place)
        if before and self.position(token) != before:
            self.forget_gaps(token)

    def remove(self, token: str) -> None:
        super().remove(token)
        if self.encounter.space:
            self.encounter.space = self.space.without({token})
