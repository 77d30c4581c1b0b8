"""The three spaces with no map: the theatre of the mind, range rings and shot zones."""

from collections.abc import Iterator
from itertools import accumulate

from attrs import evolve

from fallen_tui.battlefields.shared.picture.plan import PlacePlan, Plan
from fallen_tui.battlefields.shared.rules.measures import length
from fallen_tui.battlefields.t13.picture.space import SpacePainter
from fallen_tui.battlefields.t13.rules.rings import RingField
from fallen_tui.battlefields.t13.rules.shots import CLOSE_UP, SHOTS, ShotField
from fallen_tui.play.words.tokens import sides, tokens_of
from fallen_tui.text.drawing import tokens as boxes
from fallen_tui.text.drawing.canvas import Picture, Region
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.drawing.tokens import Note, Overlay, Token, stand
from fallen_tui.text.spans import FAINT, MUTED, STRONG

_SIDES = "left", "right"
_SHOT_AREAS = {
    "reverse-left": Region(0, 0, 1, 1),
    "reverse-right": Region(0, 1, 1, 1),
    "reverse": Region(1, 0, 1, 2),
    CLOSE_UP: Region(2, 0, 1, 2),
    "normal": Region(3, 0, 1, 2),
    "normal-left": Region(4, 0, 1, 1),
    "normal-right": Region(4, 1, 1, 1),
}


class TheatrePainter(SpacePainter):
    """The team faces the rest, each with a few words on where they are."""

    def _width_wanted(self, tokens: list[Token]) -> int:
        spots = self.board.space.spots
        longest = max((len(t.name + spots.get(t.id, "")) for t in tokens), default=0)
        return 20 + min(30, longest)

    def figure_heights(self) -> tuple[int, int]:
        longest = max(1, *map(len, sides(self.scene, Overlay())))
        return min(longest, 6), longest + 1

    def paint(self, picture: Picture, area: Region, overlay: Overlay) -> None:
        both = sides(self.scene, overlay)
        team, rest = map(self._width_wanted, both)
        cut = area.width * team // (team + rest)
        halves = area._replace(width=cut), area.shrink(left=cut)
        for half, tokens in zip(halves, both, strict=True):
            half = half.shrink(right=1)
            if len(tokens) > half.height:
                stand(picture, half, tokens, overlay.selected)
                continue
            names = min(half.width, 24, 5 + max((len(t.name + t.flag) for t in tokens), default=0))
            for y, token in enumerate(tokens):
                stand(picture, Region(half.x, y, names, 1), [token], overlay.selected)
                spot, room = self.board.space.spots.get(token.id, ""), half.width - names - 1
                picture.canvas.put(
                    half.x + names + 1, y, clip(spot, room) if room > 1 else "", MUTED
                )

    def plan(self, overlay: Overlay) -> Plan:
        plan, spots = super().plan(overlay), self.board.space.spots
        states = {key: [spot, *plan.states.get(key, ())] for key, spot in spots.items()}
        return evolve(plan, states={**plan.states, **states})

    def figure_legend(self) -> list[str]:
        scene, space = self.scene, self.board.space
        spots = (f"{scene.name_of(token)}: {spot}" for token, spot in space.spots.items())
        return [*spots, "Places are words here, and distances are what the GM says they are."]


class RingPainter(SpacePainter):
    """This draws a slice through the rings, from the centre on the left out to the horizon."""

    board: RingField

    def figure_heights(self) -> tuple[int, int]:
        return 6, 8

    def paint(self, picture: Picture, area: Region, overlay: Overlay) -> None:
        canvas, tokens = picture.canvas, tokens_of(self.scene, overlay)
        rings, metres = self.board.places(), self.board.edges
        used = [any(token.place == ring for token in tokens) for ring in rings]
        bare = [min(area.width // len(rings), max(6, len(ring) + 1)) for ring in rings]
        bare[0] += 1  # The centre's name cannot start a column early, as the others do.
        share = min(12, (area.width - sum(bare)) // max(1, sum(used)))
        widths = [width + share if full else width for width, full in zip(bare, used, strict=True)]
        even = (area.width - sum(widths)) // len(rings)
        edges = list(accumulate([0, *(width + even for width in widths)]))
        for ring, left, right in zip(rings, edges, edges[1:], strict=False):
            band, lit = Region(left, 0, right - left, area.height), ring in overlay.lit
            picture.hits.append((band, f"place:{ring}"))
            inset = max(0, left - 1)  # The arc before it curves back at the top and the bottom.
            canvas.put(inset, 0, ring.upper()[: band.width - 1], STRONG if lit else "bold")
            reach = length(metres[ring]).replace(" ", "") if ring in metres else ""
            canvas.put(inset, area.bottom - 1, reach[: band.width - 1], MUTED)
            self._arc(picture, right - 1, area.height, STRONG if lit else FAINT)
            here = [token for token in tokens if token.place == ring]
            stand(picture, band.shrink(1, 1, 1, 0), here, overlay.selected)

    def ground_notes(self) -> Iterator[Note]:
        yield from super().ground_notes()
        yield "Each ring ends that far from the centre", MUTED

    def plan(self, overlay: Overlay) -> Plan:
        edges = self.board.edges.items()
        places = {ring: PlacePlan(facts=[(length(edge), MUTED)]) for ring, edge in edges}
        return evolve(super().plan(overlay), shape="rings", places=places)

    def _arc(self, picture: Picture, x: int, height: int, style: str) -> None:
        for y in range(1, height - 1):
            picture.canvas.put(x, y, "\\" if y == 1 else "/" if y == height - 2 else "|", style)
        for y, tip in ((0, "."), (height - 1, "'")):
            if picture.canvas.at(x - 1, y) == " ":
                picture.canvas.put(x - 1, y, tip, style)

    def figure_legend(self) -> list[str]:
        return [
            "Each figure is a ring's outer edge. Two tokens are as far apart as the outer one is "
            "from the centre, unless their distance has been stated."
        ]


class ShotPainter(SpacePainter):
    """The camera is in the middle and looks to the right."""

    board: ShotField

    def figure_heights(self) -> tuple[int, int]:
        return 7, 11

    def ground_notes(self) -> Iterator[Note]:
        yield from super().ground_notes()
        yield "Leaving a shot takes its Pips (card points)", MUTED

    def paint(self, picture: Picture, area: Region, overlay: Overlay) -> None:
        xs = [(area.width - 1) * column // 5 for column in range(6)]
        half, last = (area.height - 1) // 2, area.height - 1
        inset = 1 if area.height >= 9 else 0
        spans = {
            "reverse-left": (0, 0, half),
            "reverse-right": (0, half, last),
            "normal-left": (4, 0, half),
            "normal-right": (4, half, last),
            "reverse": (1, 0, last),
            "normal": (3, 0, last),
            CLOSE_UP: (2, inset, last - inset),
        }
        frames = {
            shot: Region.from_corners(xs[column], top, xs[column + 1] + 1, bottom + 1)
            for shot, (column, top, bottom) in spans.items()
        }
        # The Long-shots go on last, so that their corners show in the walls that they share.
        for shot in sorted(frames, key=lambda shot: (shot in overlay.lit, shot.endswith(_SIDES))):
            boxes.outline(picture, frames[shot], lit=shot in overlay.lit)
        tokens = tokens_of(self.scene, overlay)
        for shot, frame in frames.items():
            title = "CLOSE-UP >" if shot == CLOSE_UP else shot.replace("-", " ").upper()
            boxes.label(picture, frame, frame.y, title, "bold")
            if not shot.endswith("left"):
                size = "" if shot == CLOSE_UP else "Long" if "-" in shot else "Medium"
                cost = f"{size} {SHOTS[shot].pips} Pips".strip()
                boxes.label(picture, frame, frame.bottom - 1, cost, MUTED)
            boxes.fill(picture, frame, shot, tokens, overlay)

    def plan(self, overlay: Overlay) -> Plan:
        places = {
            shot: PlacePlan(facts=[(f"{SHOTS[shot].pips} Pips", MUTED)], area=area)
            for shot, area in _SHOT_AREAS.items()
        }
        key = "The camera is in the Close-up, and faces the Normal shots."
        return evolve(super().plan(overlay), shape="shots", places=places, key=key)

    def figure_legend(self) -> list[str]:
        return [
            "The camera is in the Close-up and looks to the right. The Pips under a shot are "
            "what it takes to leave it for the next."
        ]
