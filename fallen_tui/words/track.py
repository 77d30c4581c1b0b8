"""The wound track in brief: its two rows, one wound, and how the character is holding up."""

from fallen_tui.model.character import Character
from fallen_tui.model.track import Injury, Lasting, Mark, Row
from fallen_tui.rules import track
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
