"""What each kind of zone map writes on its zones, links and tokens."""

from attrs import evolve

from fallen_tui.model.skirmish import Stance
from fallen_tui.model.zones import Cover, Link, Path, Zone
from fallen_tui.rules.t13.nodes import NodeField, PsychosocialField
from fallen_tui.rules.zones.chart import ChartField
from fallen_tui.rules.zones.rated import rating, ratings
from fallen_tui.rules.zones.skirmish import SkirmishField
from fallen_tui.ui.field.boxes import Note
from fallen_tui.words.roles import ACCENT, BAD, GOOD, MUTED, WARY
from fallen_tui.words.tokens import Overlay, Token, tokens_of

WALLS = {Cover.NONE: "-|", Cover.SOFT: "~:", Cover.HARD: "##"}
_STANCES = {Stance.OVERWATCH: "OW", Stance.BRACED: "BR", Stance.PREPARED: "PR"}
_PATHS = {Path.ASSISTED: ("+", GOOD), Path.NEUTRAL: ("o", MUTED), Path.OPPOSED: ("x", BAD)}
_COLOURS = {"red": BAD, "green": GOOD, "yellow": WARY, "orange": ACCENT, "blue": "#4f94d4"}


def line_style(colour: str) -> str:
    return _COLOURS.get(colour, MUTED)


def footer(zone: Zone, room: int) -> Note:
    """The zone's cover and ratings, as fully as they fit on its lower edge."""
    values = zone.terrain, zone.resources, zone.threat
    forms = []
    for names, cover in (
        (("Terrain ", "Resources ", "Threat "), f"{zone.cover} cover"),
        (("Ter ", "Res ", "Threat "), zone.cover),
        (("T", "R", "!"), zone.cover),
    ):
        parts = [f"{name}{value}" for name, value in zip(names, values, strict=True) if value]
        forms.append(" ".join([cover] * (zone.cover is not Cover.NONE) + parts))
    text = next((form for form in forms if len(form) + 2 <= room), forms[-1])
    return text, BAD if zone.threat else MUTED


def inscriptions(zone: Zone) -> list[Note]:
    specialties = [(zone.threat_is, BAD), (zone.terrain_is, MUTED), (zone.resources_is, GOOD)]
    aspects = [(aspect, f"italic {MUTED}") for aspect in zone.aspects]
    return [note for note in (*aspects[:1], *specialties, *aspects[1:]) if note[0]]


def link_mark(board: ChartField, link: Link, first: str) -> Note:
    """`first` is the end that is drawn to the left, or above."""
    if isinstance(board, PsychosocialField):
        second = link.end if first == link.start else link.start
        (there, style), (back, _) = _PATHS[link.path_from(first)], _PATHS[link.path_from(second)]
        return (there * 2, style) if there == back else (f"{there}><{back}", WARY)
    if isinstance(board, NodeField):
        return board.chart.colour(link.line), line_style(link.line)
    return (f"B{link.border}", WARY) if link.border else ("", MUTED)


def flagged(board: ChartField, overlay: Overlay) -> list[Token]:
    tokens = tokens_of(board.scene, overlay)
    if not isinstance(board, SkirmishField):
        return tokens

    def flag(token: Token) -> str:
        stance = _STANCES.get(board.posture(token.id).stance, "")
        return " ".join(filter(None, [token.flag, "x" * bool(board.contacts(token.id)), stance]))

    return [evolve(token, flag=flag(token)) for token in tokens]


def zone_text(board: ChartField, zone: Zone) -> str:
    cover = [f"{zone.cover} cover"] * (zone.cover is not Cover.NONE)
    borders = [
        f"{rating('Border', link.border, link.border_is)} to {board.places()[to]}"
        for to, link in board.chart.exits(zone.id).items()
        if link.border or link.border_is
    ]
    features = [*zone.aspects, *cover, *ratings(zone), *borders]
    return f"{zone.name}: {', '.join(features) or 'nothing of note'}"


def key(board: ChartField) -> str:
    if isinstance(board, PsychosocialField):
        return (
            "A path marked + is assisted, o neutral and x opposed. Where the two ways differ, the "
            "first mark is for going right or down."
        )
    if isinstance(board, NodeField):
        return "Each colour of line has its own length and Difficulty."
    ratings_key = "T is Terrain, R Resources, ! Threat and B a Border."
    if not isinstance(board, SkirmishField):
        return ratings_key
    return (
        "Walls of # are hard cover, and of ~ soft. After a name, x is contact, OW OVERWATCH, "
        f"BR BRACED and PR PREPARED. {ratings_key}"
    )
