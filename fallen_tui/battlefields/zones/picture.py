"""A map of rated zones or skirmish zones, and the lines under it."""

from collections.abc import Iterator

from attrs import evolve

from fallen_tui.battlefields.shared.picture.chart import ChartPainter
from fallen_tui.battlefields.shared.state import ZoneLink
from fallen_tui.battlefields.zones.rules import objectives
from fallen_tui.battlefields.zones.rules import skirmish as turns
from fallen_tui.battlefields.zones.rules.rated import RatedField
from fallen_tui.battlefields.zones.rules.skirmish import SkirmishField
from fallen_tui.battlefields.zones.state import Stance
from fallen_tui.play.words.tokens import badges
from fallen_tui.text.drawing.tokens import Note, Overlay, Token
from fallen_tui.text.spans import BAD, GOOD, MUTED, PICKED, STRONG, WARY

_STANCES = {Stance.OVERWATCH: "OW", Stance.BRACED: "BR", Stance.PREPARED: "PR"}


class RatedPainter(ChartPainter):
    board: RatedField
    KEY = "T is Terrain, R Resources, ! Threat and B a Border."

    def link_mark(self, link: ZoneLink, first: str) -> Note:
        return (f"B{link.border}", WARY) if link.border else ("", MUTED)

    def notes(self) -> list[Note]:
        board, badge, found = self.board, badges(self.scene), list[Note]()
        owing = (f"{badge[key]} x{len(board.owed(key))}" for key in badge if board.owed(key))
        if owed := " ".join(owing):
            found.append((f" Threat rolls owed: {owed} (k, d) ", PICKED))
        found += self._fight_notes(badge)
        if board.has_ratings():
            found.append((f"{board.chart.scale.label} scale", MUTED))
            found.append((f"{board.duration(board.journey.time)} gone", STRONG))
            for key, record in board.journey.travellers.items():
                if record.margin and key in badge:
                    found.append((f"{badge[key]} running +{record.margin}", GOOD))
        return found

    def _fight_notes(self, badge: dict[str, str]) -> Iterator[Note]:
        yield from ()

    def about(self, token: str) -> str:
        zone = self.board.zone_of(token)
        return self.zone_text(zone) if zone and token in badges(self.scene) else ""


class SkirmishPainter(RatedPainter):
    board: SkirmishField
    KEY = (
        "Walls of # are hard cover, and of ~ soft. After a name, x is contact, OW OVERWATCH, "
        f"BR BRACED and PR PREPARED. {RatedPainter.KEY}"
    )

    def tokens(self, overlay: Overlay) -> list[Token]:
        def flag(token: Token) -> str:
            contact = "x" if self.board.contacts(token.id) else ""
            stance = _STANCES.get(self.board.posture(token.id).stance, "")
            return " ".join(filter(None, [token.flag, contact, stance]))

        return [evolve(token, flag=flag(token)) for token in super().tokens(overlay)]

    def _fight_notes(self, badge: dict[str, str]) -> Iterator[Note]:
        board, name, skirmish = self.board, self.scene.name_of, self.board.skirmish
        postures = {key: board.posture(key) for key in badge if board.standing(key)}
        for key, posture in postures.items():
            if posture.sights:
                yield f" OVERWATCH: {name(key)} shoots {name(posture.sights)} (k, r) ", PICKED
        yield f"Round {board.encounter.round}", MUTED
        if skirmish.turn:
            yield f"{name(skirmish.turn.who)}: {turns.left(skirmish.turn)} left", STRONG
            yield f"next {''.join(badge[key] for key in board.up_next())}", MUTED
        for pair in skirmish.contacts:
            if pair.other in board.contacts(pair.one) and board.standing(pair.one):
                yield f"{badge[pair.one]}x{badge[pair.other]}", BAD
        for key, posture in postures.items():
            if posture.stance is not Stance.NONE:
                plan = " > ".join(filter(None, [posture.trigger, posture.action]))
                held = f"{badge[key]} {posture.stance.upper()}" + (f": {plan}" if plan else "")
                yield (f"{held} (spent)", MUTED) if posture.reacted else (held, WARY)
        for one in skirmish.objectives.values():
            style = {"open": "", "won": GOOD, "lost": BAD}[objectives.outcome(board, one)]
            yield f"* {one.name}: {objectives.standing(board, one)}", style

    def about(self, token: str) -> str:
        board, badge, shots = self.board, badges(self.scene), []
        if not board.zone_of(token) or token not in badge or not board.enemies(token):
            return super().about(token)
        for enemy in board.enemies(token):
            distance, difficulty = board.distance(token, enemy), board.difficulty(token, enemy)
            shots.append(f"{badge[enemy]} {distance.upper()} {difficulty.total}")
        return f"Difficulty for {badge[token]} to shoot: {', '.join(shots)}"
