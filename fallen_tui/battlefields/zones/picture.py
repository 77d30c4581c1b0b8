"""A map of rated zones or skirmish zones, and the lines under it."""

from collections import defaultdict
from collections.abc import Iterator

from attrs import evolve

from fallen_tui.battlefields.shared.picture.captioned import as_many_as_fit
from fallen_tui.battlefields.shared.picture.chart import ChartPainter
from fallen_tui.battlefields.shared.picture.plan import Plan
from fallen_tui.battlefields.shared.rules.chart import border_of
from fallen_tui.battlefields.shared.state import ZoneLink
from fallen_tui.battlefields.zones.rules import objectives
from fallen_tui.battlefields.zones.rules import skirmish as turns
from fallen_tui.battlefields.zones.rules.rated import AREAS, TIME_STEPS, RatedField
from fallen_tui.battlefields.zones.rules.skirmish import SkirmishField
from fallen_tui.battlefields.zones.state import Stance
from fallen_tui.model.text import counted, listed
from fallen_tui.play.words.tokens import badges
from fallen_tui.text.drawing.tokens import Note, Overlay
from fallen_tui.text.spans import BAD, GOOD, MUTED, PICKED, STRONG, WARY

_RATINGS = (
    "Terrain is how long a zone takes to cross, Threat how dangerous it is to be there, and "
    "Resources how hard it is to search. A Border is how hard it is to get into the next zone."
)
_SKIRMISH = (
    "Walls of # are hard cover, and walls of ~ are soft cover. Two in contact are Engaged, two in "
    "the same or linked zones are Near, and any others are Far. Each point of Difficulty is -1 on "
    "an attack roll."
)


class RatedPainter(ChartPainter):
    board: RatedField

    def link_mark(self, link: ZoneLink) -> Note:
        return (f"B{link.border}", WARY) if link.border else ("", MUTED)

    def link_words(self, link: ZoneLink) -> str:
        return border_of(link) if link.border else ""

    def notes(self) -> list[Note]:
        board, name, tokens = self.board, self.scene.name_of, list(badges(self.scene))
        owing: dict[int, list[str]] = defaultdict(list)
        for token in filter(board.owed, tokens):
            owing[len(board.owed(token))].append(name(token))
        debts = [f"{counted(n, 'roll')} for {listed(names)}" for n, names in owing.items()]
        found = [(f" Defend against Threats: {', '.join(debts)} ", PICKED)] if debts else []
        found += self._fight_notes(tokens)
        if board.has_ratings():
            found.append((f"{board.duration(board.journey.time)} gone", STRONG))
            for key, record in board.journey.travellers.items():
                if record.margin and key in tokens:
                    found.append((f"{name(key)} is running: +{record.margin} to hurry", GOOD))
        return found

    def drawing_notes(self) -> list[Note]:
        border = next((link.border for link in self.board.chart.links if link.border), 0)
        return [(f"B{border} marks Border {border}", MUTED)] if border else []

    def plan(self, overlay: Overlay) -> Plan:
        plan = super().plan(overlay)
        return evolve(plan, key=plan.key or (_RATINGS if self.board.has_ratings() else ""))

    def _fight_notes(self, tokens: list[str]) -> Iterator[Note]:
        yield from ()

    def about(self, token: str, width: int) -> str:
        zone = self.board.zone_of(token)
        if zone is None or token not in badges(self.scene):
            return ""
        return as_many_as_fit(zone.name, self.zone_facts(zone), width)

    def figure_legend(self) -> list[str]:
        scale = self.board.chart.scale
        size = f"Each zone is {AREAS[scale]}, and time passes by the {TIME_STEPS[scale]}."
        return [*super().figure_legend(), *([size, _RATINGS] if self.board.has_ratings() else [])]


class SkirmishPainter(RatedPainter):
    board: SkirmishField

    def plan(self, overlay: Overlay) -> Plan:
        states = {token: list(self._states(token)) for token in self.board.fighters()}
        return evolve(super().plan(overlay), states=states)

    def _states(self, token: str) -> Iterator[str]:
        board = self.board
        if board.contacts(token):
            yield "Engaged" if board.engaged_with(token) else "in contact"
        if (stance := board.posture(token).stance) is not Stance.NONE:
            yield stance.label

    def _up_next(self) -> str:
        due = self.board.up_next()
        foes = [token for token in due if token in self.board.encounter.foes]
        if len(due) == 1:
            return self.scene.name_of(due[0])
        return "a foe" if foes == due else "anyone" if foes else "the team"

    def _fight_notes(self, tokens: list[str]) -> Iterator[Note]:
        board, name, skirmish = self.board, self.scene.name_of, self.board.skirmish
        postures = {key: board.posture(key) for key in tokens if board.standing(key)}
        for key, posture in postures.items():
            if posture.sights:
                shot = f"{name(key)} shoots {name(posture.sights)}"
                yield f" Overwatch: {shot}. The GM settles it with React ", PICKED
        yield f"Round {board.encounter.round}", MUTED
        if skirmish.turn:
            yield f"{name(skirmish.turn.who)} has {turns.left(skirmish.turn)}", STRONG
            yield from [(f"Next: {self._up_next()}", MUTED)] if board.up_next() else []
        for pair in skirmish.contacts:
            if pair.other in board.contacts(pair.one) and board.standing(pair.one):
                yield f"{name(pair.one)} is in contact with {name(pair.other)}", BAD
        for key, posture in postures.items():
            if posture.stance is not Stance.NONE:
                held = f"{name(key)} {turns.stance_words(posture)}"
                yield (f"{held}, and has reacted", MUTED) if posture.reacted else (held, WARY)
        for one in skirmish.objectives.values():
            style = {"open": "", "won": GOOD, "lost": BAD}[objectives.outcome(board, one)]
            yield f"Objective: {one.name} ({objectives.standing(board, one)})", style

    def about(self, token: str, width: int) -> str:
        board, name = self.board, self.scene.name_of
        if not board.zone_of(token) or token not in badges(self.scene) or not board.enemies(token):
            return super().about(token, width)
        shots = [
            f"{board.difficulty(token, enemy).total} at {name(enemy)} "
            f"({board.distance(token, enemy).label})"
            for enemy in board.enemies(token)
        ]
        return as_many_as_fit(f"Difficulty of {name(token)}'s shots", shots, width)

    def figure_legend(self) -> list[str]:
        return [*super().figure_legend(), _SKIRMISH]
