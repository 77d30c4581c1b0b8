"""The lines under a T13 action space, and the pictures of node maps."""

from collections.abc import Iterator

from fallen_tui.battlefields.shared.picture.captioned import CaptionedPainter
from fallen_tui.battlefields.shared.picture.chart import ChartPainter
from fallen_tui.battlefields.shared.rules.measures import length
from fallen_tui.battlefields.shared.state import LinkColour, Path, ZoneLink
from fallen_tui.battlefields.t13.rules.nodes import NodeField
from fallen_tui.battlefields.t13.rules.space import SpaceField
from fallen_tui.play.words.tokens import badges
from fallen_tui.text.drawing.tokens import Note
from fallen_tui.text.spans import ACCENT, BAD, GOOD, MUTED, STRONG, WARY


class SpacePainter(CaptionedPainter):
    board: SpaceField

    def notes(self) -> list[Note]:
        board, badge, space, found = self.board, badges(self.scene), self.board.space, list[Note]()
        for pair in space.engagements:
            if board.standing(pair.one) and board.standing(pair.other):
                leaving = f", {badge[pair.leaving]} disengaging" if pair.leaving in badge else ""
                found.append((f"{badge[pair.one]} {pair.level} {badge[pair.other]}{leaving}", BAD))
        found += self.ground_notes()
        return found + ([(space.description, f"italic {MUTED}")] if space.description else [])

    def ground_notes(self) -> Iterator[Note]:
        yield str(self.board.footing()).capitalize(), MUTED

    def pressing(self) -> bool:
        return bool(self.board.space.engagements)

    def where(self, token: str) -> str:
        return self.board.place_name(token)

    def about(self, token: str) -> str:
        board, badge = self.board, badges(self.scene)
        if token not in badge or not board.present(token):
            return ""
        where, ranges = self.where(token), []
        for enemy in board.enemies(token):
            facts = board.measure(token, enemy).facts
            if "difficulty" in facts:
                far = f" {length(facts['metres'])}" if "metres" in facts else ""
                ranges.append(f"{badge[enemy]}{far} Diff {facts['difficulty']}")
        text = " to ".join([where, ", ".join(ranges)]).strip() if ranges else where
        return text and f"{badge[token]} {text}"


_PATHS = {Path.ASSISTED: ("+", GOOD), Path.NEUTRAL: ("o", MUTED), Path.OPPOSED: ("x", BAD)}
_COLOURS = {"red": BAD, "green": GOOD, "yellow": WARY, "orange": ACCENT, "blue": "#4f94d4"}


class NodePainter(ChartPainter, SpacePainter):
    board: NodeField
    KEY = "Each colour of line has its own length and Difficulty."

    def link_mark(self, link: ZoneLink, first: str) -> Note:
        return self.board.chart.colour(link.line), _COLOURS.get(link.line, MUTED)

    def ground_notes(self) -> Iterator[Note]:
        yield from super().ground_notes()
        chart = self.board.chart
        for colour in dict.fromkeys(link.line for link in chart.links):
            line, name = chart.lines.get(colour) or LinkColour(), chart.colour(colour) or "plain"
            text = f"{name} {length(line.metres)}, Diff {line.difficulty}"
            yield text, _COLOURS.get(colour, MUTED)


class PsychosocialPainter(NodePainter):
    KEY = (
        "A path marked + is assisted, o neutral and x opposed. Where the two ways differ, the "
        "first mark is for going right or down."
    )

    def link_mark(self, link: ZoneLink, first: str) -> Note:
        second = link.end if first == link.start else link.start
        (there, style), (back, _) = _PATHS[link.path_from(first)], _PATHS[link.path_from(second)]
        return (there * 2, style) if there == back else (f"{there}><{back}", WARY)

    def ground_notes(self) -> Iterator[Note]:
        space = self.board.space
        yield f"{space.terrain.label} mind", MUTED
        yield from [(f"Eidolon: {space.eidolon}", STRONG)] if space.eidolon else []
        yield from ((f"{mark} {path}", style) for path, (mark, style) in _PATHS.items())
