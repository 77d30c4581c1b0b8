"""The lines under a T13 action space, and the pictures of node maps."""

from collections.abc import Iterator

from attrs import evolve

from fallen_tui.battlefields.shared.picture.captioned import CaptionedPainter, as_many_as_fit
from fallen_tui.battlefields.shared.picture.chart import ChartPainter
from fallen_tui.battlefields.shared.picture.plan import Plan
from fallen_tui.battlefields.shared.rules.measures import length
from fallen_tui.battlefields.shared.state import LinkColour, Path, ZoneLink
from fallen_tui.battlefields.t13.rules.engagement import level_of, relation
from fallen_tui.battlefields.t13.rules.nodes import NodeField
from fallen_tui.battlefields.t13.rules.space import SpaceField
from fallen_tui.play.words.tokens import badges
from fallen_tui.text.drawing.tokens import Note, Overlay
from fallen_tui.text.spans import ACCENT, BAD, GOOD, MUTED, STRONG, WARY

_TERMS = (
    "T13 is played with cards, and Pips are the points on them. They pay for moving, and for a "
    "shot's Difficulty. To Reduce a number is to take it one step down T13's scale."
)


class SpacePainter(CaptionedPainter):
    board: SpaceField

    def notes(self) -> list[Note]:
        board, name, space, found = self.board, self.scene.name_of, self.board.space, list[Note]()
        for pair in space.engagements:
            if board.standing(pair.one) and board.standing(pair.other):
                leaving = f", and {name(pair.leaving)} is breaking away" if pair.leaving else ""
                found.append((relation(pair, pair.one, name) + leaving, BAD))
        found += self.ground_notes()
        return found + ([(space.description, f"italic {MUTED}")] if space.description else [])

    def ground_notes(self) -> Iterator[Note]:
        footing = str(self.board.footing())
        yield footing[0].upper() + footing[1:], MUTED

    def plan(self, overlay: Overlay) -> Plan:
        states: dict[str, list[str]] = {}
        for pair in self.board.binding():
            for token in (pair.one, pair.other):
                states.setdefault(token, []).append(level_of(pair, token).label)
        return evolve(super().plan(overlay), states=states)

    def pressing(self) -> bool:
        return bool(self.board.space.engagements)

    def about(self, token: str, width: int) -> str:
        board, name = self.board, self.scene.name_of
        if token not in badges(self.scene) or not board.present(token):
            return ""
        ranges = []
        for enemy in board.enemies(token):
            facts = board.measure(token, enemy).facts
            if "difficulty" in facts:
                far = f" ({length(facts['metres'])})" if "metres" in facts else ""
                ranges.append(f"{facts['difficulty']} at {name(enemy)}{far}")
        if ranges:
            return as_many_as_fit(f"Difficulty of {name(token)}'s attacks", ranges, width)
        return f"{name(token)}: {where}" if (where := board.place_name(token)) else ""

    def legend(self) -> list[str]:
        return [*super().legend(), _TERMS]


_PATHS = {Path.ASSISTED: ("easy", GOOD), Path.NEUTRAL: ("", MUTED), Path.OPPOSED: ("hard", BAD)}
_EASY_AND_HARD = (
    "The mind assists a traveller on an easy path, which halves its Difficulty, and "
    "opposes them on a hard one, which doubles it."
)
_COLOURS = {"red": BAD, "green": GOOD, "yellow": WARY, "orange": ACCENT, "blue": "#4f94d4"}


class NodePainter(ChartPainter, SpacePainter):
    board: NodeField

    def link_mark(self, link: ZoneLink) -> Note:
        return self.link_words(link), _COLOURS.get(link.line, MUTED)

    def link_words(self, link: ZoneLink) -> str:
        return self.board.chart.colour(link.line)

    def ground_notes(self) -> Iterator[Note]:
        yield from super().ground_notes()
        chart = self.board.chart
        for colour in dict.fromkeys(link.line for link in chart.links):
            line, name = chart.lines.get(colour) or LinkColour(), chart.colour(colour) or "plain"
            text = f"{name}: {length(line.metres)}, Difficulty {line.difficulty}"
            yield text, _COLOURS.get(colour, MUTED)


class PsychosocialPainter(NodePainter):
    def link_mark(self, link: ZoneLink) -> Note:
        there, back = link.path_from(link.start), link.path_from(link.end)
        return _PATHS[there] if there is back else ("mixed", WARY)

    def link_words(self, link: ZoneLink) -> str:
        there, back = link.path_from(link.start), link.path_from(link.end)
        return there if there is back else f"{there} there and {back} back"

    def way_note(self, link: ZoneLink, start: str) -> Note:
        return _PATHS[link.path_from(start)]

    def plan(self, overlay: Overlay) -> Plan:
        plan = super().plan(overlay)
        return evolve(plan, key=plan.key or _EASY_AND_HARD)

    def ground_notes(self) -> Iterator[Note]:
        space = self.board.space
        yield f"{space.terrain.label} mind", MUTED
        yield from [(f"Ruled by {space.eidolon}", STRONG)] if space.eidolon else []

    def figure_legend(self) -> list[str]:
        links = self.board.chart.links
        mixed = (ln for ln in links if ln.path_from(ln.start) is not ln.path_from(ln.end))
        return [
            *super().figure_legend(),
            *(f"Mixed: {self.in_words(link)}" for link in mixed),
            f"{_EASY_AND_HARD} Its ruler is called its Eidolon.",
        ]
