"""The wound track in brief: its two rows, one wound, and how the character is holding up."""

from collections.abc import Iterator

from fallen_tui.model.character import Character
from fallen_tui.model.terms import Care
from fallen_tui.model.track import Box, Injury, Lasting, Mark, Part, Row
from fallen_tui.rules import track
from fallen_tui.rules.healing import obstacle
from fallen_tui.words.phrases import margin
from fallen_tui.words.roles import FAINT, GOOD, HARM, MUTED, STRESS, STRONG
from fallen_tui.words.spans import Piece, spaced

_ROLES = {Injury.HARM: HARM, Injury.STRESS: STRESS, Injury.HEALING: GOOD}


def mark_span(mark: Mark | Lasting) -> tuple[str, str]:
    return mark.symbol, _ROLES.get(mark.injury, STRONG) if isinstance(mark, Mark) else "bold"


def bare_rows(who: Character) -> list[Piece]:
    written, sections = track.cells(who.track), track.sections(who)

    def row_of(row: Row) -> Piece:
        pieces: list[Piece] = []
        for section in sections:
            pieces += [
                mark_span(written[b, row]) if (b, row) in written else (".", MUTED) for b in section
            ]
            pieces.append(("|", FAINT))
        return pieces[:-1]

    return [row_of(row) for row in Row]


def marks_of(wound: track.Wound) -> Piece:
    """A wound as it looks on the track."""
    marks = [(injury.symbol, _ROLES.get(injury, STRONG)) for injury in wound.injuries]
    return [("[", MUTED), *marks, ("]", MUTED)]


def condition(who: Character) -> Piece:
    """The penalty or the state, and how far off worse is."""
    state, distance = standing(who), margin(who).removeprefix("dying, and ").removeprefix("dead")
    return spaced([state if state[0] != "0" else "", (distance, MUTED)], (" · ", MUTED))


def standing(who: Character) -> tuple[str, str]:
    """The penalty, or the state if that is worse."""
    state, penalty = track.state(who.track), track.penalty(who.track)
    if state != "up":
        return state.upper(), f"reverse {HARM}"
    return str(penalty), HARM if penalty else MUTED


def wound_label(number: int, wound: track.Wound) -> tuple[str, str]:
    """A plus marks a wound that First Aid can treat."""
    return (str(number), MUTED) if obstacle(wound, Care.FIRST_AID) else (f"{number}+", GOOD)


def captions(who: Character) -> Iterator[tuple[list[Box], str, str]]:
    """What is written under each stretch of the track, and its role."""
    shown, kind = track.boxes(who), who.track.downtime_box
    downtime = f"DT {kind[0].upper()}" if kind else "DT"
    for part, name in {Part.RESOLVE: "RES", Part.BODY: "BOD", Part.DOWNTIME: downtime}.items():
        if boxes := [box for box in shown if box.part is part]:
            yield boxes, name, MUTED
    for section in track.PENALISED:
        if section[0] in shown:
            text = "SUIT -1" if section[0].part is Part.SUIT else "-1"
            yield section, text, HARM if track.is_hurt(who.track, section) else MUTED
