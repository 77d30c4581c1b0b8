"""The lines under a map of skirmish zones or rated zones."""

from collections.abc import Iterator

from fallen_tui.model.skirmish import Stance
from fallen_tui.rules.zones import objectives, turns
from fallen_tui.rules.zones.rated import RatedField, ratings
from fallen_tui.rules.zones.skirmish import SkirmishField
from fallen_tui.ui.field.boxes import Note
from fallen_tui.ui.field.captioned import badges
from fallen_tui.ui.field.zones.marks import zone_text
from fallen_tui.words.roles import BAD, GOOD, MUTED, PICKED, STRONG, WARY


def has_ratings(board: RatedField) -> bool:
    chart = board.chart
    rated = any(map(ratings, chart.zones.values())) or any(link.border for link in chart.links)
    return rated or not isinstance(board, SkirmishField)


def notes(board: RatedField) -> list[Note]:
    badge, found = badges(board.scene), list[Note]()
    owing = (f"{badge[key]} x{len(board.owed(key))}" for key in badge if board.owed(key))
    if owed := " ".join(owing):
        found.append((f" Threat rolls owed: {owed} (k, d) ", PICKED))
    if isinstance(board, SkirmishField):
        found += _skirmish(board, badge)
    if has_ratings(board):
        found.append((f"{board.chart.scale.label} scale", MUTED))
        found.append((f"{board.duration(board.journey.time)} gone", STRONG))
        for key, record in board.journey.travellers.items():
            if record.margin and key in badge:
                found.append((f"{badge[key]} running +{record.margin}", GOOD))
    return found


def _skirmish(board: SkirmishField, badge: dict[str, str]) -> Iterator[Note]:
    name, skirmish = board.scene.name_of, board.skirmish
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
            held = f"{badge[key]} {posture.stance.upper()}{plan and ': '}{plan}"
            yield (f"{held} (spent)", MUTED) if posture.reacted else (held, WARY)
    for one in skirmish.objectives.values():
        style = {"open": "", "won": GOOD, "lost": BAD}[objectives.outcome(board, one)]
        yield f"* {one.name}: {objectives.standing(board, one)}", style


def about(board: RatedField, token: str) -> str:
    zone, badge = board.zone_of(token), badges(board.scene)
    if zone is None or token not in badge:
        return ""
    if not isinstance(board, SkirmishField) or not board.enemies(token):
        return zone_text(board, zone)
    shots = []
    for enemy in board.enemies(token):
        distance, difficulty = board.distance(token, enemy), board.difficulty(token, enemy)
        shots.append(f"{badge[enemy]} {distance.upper()} {difficulty.total}")
    return f"Difficulty for {badge[token]} to shoot: {', '.join(shots)}"
