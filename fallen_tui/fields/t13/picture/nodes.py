"""Node maps and psychosocial spaces: a map of zones, with an action space's lines under it."""

from collections.abc import Iterator

from fallen_tui.drawing.boxes import Note
from fallen_tui.fields.shared.picture.chart import ChartPainter
from fallen_tui.fields.shared.rules.lengths import length
from fallen_tui.fields.shared.state import Line, Link, Path
from fallen_tui.fields.t13.picture.space import SpacePainter
from fallen_tui.fields.t13.rules.nodes import NodeField
from fallen_tui.words.roles import ACCENT, BAD, GOOD, MUTED, STRONG, WARY

_PATHS = {Path.ASSISTED: ("+", GOOD), Path.NEUTRAL: ("o", MUTED), Path.OPPOSED: ("x", BAD)}
_COLOURS = {"red": BAD, "green": GOOD, "yellow": WARY, "orange": ACCENT, "blue": "#4f94d4"}


class NodePainter(ChartPainter, SpacePainter):
    board: NodeField
    KEY = "Each colour of line has its own length and Difficulty."

    def link_mark(self, link: Link, first: str) -> Note:
        return self.board.chart.colour(link.line), _COLOURS.get(link.line, MUTED)

    def ground_notes(self) -> Iterator[Note]:
        yield from super().ground_notes()
        chart = self.board.chart
        for colour in dict.fromkeys(link.line for link in chart.links):
            line, name = chart.lines.get(colour) or Line(), chart.colour(colour) or "plain"
            text = f"{name} {length(line.metres)}, Diff {line.difficulty}"
            yield text, _COLOURS.get(colour, MUTED)


class PsychosocialPainter(NodePainter):
    KEY = (
        "A path marked + is assisted, o neutral and x opposed. Where the two ways differ, the "
        "first mark is for going right or down."
    )

    def link_mark(self, link: Link, first: str) -> Note:
        second = link.end if first == link.start else link.start
        (there, style), (back, _) = _PATHS[link.path_from(first)], _PATHS[link.path_from(second)]
        return (there * 2, style) if there == back else (f"{there}><{back}", WARY)

    def ground_notes(self) -> Iterator[Note]:
        space = self.board.space
        yield f"{space.terrain.label} mind", MUTED
        yield from [(f"Eidolon: {space.eidolon}", STRONG)] * bool(space.eidolon)
        yield from ((f"{mark} {path}", style) for path, (mark, style) in _PATHS.items())
