"""The wound track as marks and in sentences."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import chain, groupby

from fallen_tui.model.character import Character
from fallen_tui.model.terms import Care
from fallen_tui.model.text import counted, listed
from fallen_tui.model.track import Box, Injury, Lasting, Mark, Part, Row
from fallen_tui.play.words.phrases import distance_to_worse, injuries_text, margin, wound_text
from fallen_tui.rules import track
from fallen_tui.rules.healing import heal, obstacle
from fallen_tui.rules.track import row_text
from fallen_tui.text.marks import ForTerminal, TrackRow
from fallen_tui.text.spans import (
    ALARM,
    GOOD,
    HARM,
    MUTED,
    STRESS,
    STRONG,
    WARY,
    RichText,
    spaced,
)

LEGEND = "X Harm, / Stress, O healing, . empty"
_ROLES = {Injury.HARM: HARM, Injury.STRESS: STRESS, Injury.HEALING: GOOD}
SHORT_LEGEND: RichText = spaced(
    [[(one.symbol, role), (f" {one.label}", MUTED)] for one, role in _ROLES.items()], (", ", MUTED)
)


def mark_span(mark: Mark | Lasting) -> tuple[str, str]:
    return mark.symbol, _ROLES.get(mark.injury, STRONG) if isinstance(mark, Mark) else "bold"


def bare_rows(who: Character) -> list[RichText]:
    marks = {spot: mark_span(mark) for spot, mark in track.cells(who.track).items()}
    sections = track.sections(who)
    return [TrackRow([[marks.get((box, row)) for box in one] for one in sections]) for row in Row]


def rows_with_legend(who: Character, lead: str = "") -> list[RichText]:
    top, bottom = bare_rows(who)
    return [[top, ForTerminal((f"  {lead}{LEGEND}", MUTED))], bottom]


def marks_of(wound: track.Wound) -> RichText:
    marks = [(injury.symbol, _ROLES.get(injury, STRONG)) for injury in wound.injuries]
    return [("[", MUTED), *marks, ("]", MUTED)]


def condition(who: Character) -> RichText:
    return spaced([standing(who), (distance_to_worse(who), MUTED)], (" · ", MUTED))


def standing(who: Character, after_penalty: str = "") -> RichText:
    """Give the penalty, or the state if that is worse. It is empty if there is neither."""
    state, penalty = track.state(who.track), track.penalty(who.track)
    if state != "up":
        return state.upper(), f"{ALARM} {HARM}"
    return (f"{penalty}{after_penalty}", HARM) if penalty else ""


def relief(who: Character, wound: track.Wound) -> str:
    """Return what healing the whole wound would do for the character's penalty, if anything."""
    after = deepcopy(who.track)
    heal(after, wound.boxes, wound.size)
    before, left = track.penalty(who.track), track.penalty(after)
    if left == before:
        return ""
    return f"eases {before} to {left}" if left else f"lifts the {before}"


def wound_line(who: Character, number: int, wound: track.Wound, care: Care) -> RichText:
    why = obstacle(wound, care)
    can = f"cannot: {why}" if why else "can treat this"
    verdict = f"{care.label} {can}", WARY if why else MUTED
    name = [f"wound {number} ", marks_of(wound), f" {wound_text(wound)}"]
    return spaced([name, (relief(who, wound), GOOD), verdict], (" · ", MUTED))


def captions(who: Character) -> Iterator[tuple[list[Box], list[str], str]]:
    """Return each stretch of the track, its caption in ever fewer words, and its role."""
    shown, kind = track.boxes(who), who.track.downtime_box
    if boxes := [box for box in shown if box.part in (Part.RESOLVE, Part.BODY)]:
        names = dict.fromkeys("Body" if box.part is Part.BODY else "Resolve" for box in boxes)
        yield boxes, [" ".join(names), "traits"], MUTED
    penalised = (section for section in track.PENALISED if section[0] in shown)
    # Neighbours that are alike share a caption, since each alone has no room for words.
    for (suit, hurt), run in groupby(
        penalised, lambda section: (section[0].part is Part.SUIT, track.is_hurt(who.track, section))
    ):
        sections = list(run)
        if suit:
            texts = ["suit: -1 now", "suit: -1"] if hurt else ["suit: -1 if hurt", "suit OK"]
        elif hurt:
            texts = [f"-{len(sections)} to rolls", f"-{len(sections)} now", f"-{len(sections)}"]
        elif sections[1:]:
            texts = ["-1 each if hurt", "-1 each"]
        else:
            texts = ["-1 if hurt", "then -2" if track.penalty(who.track) == -1 else "-1 more"]
        yield list(chain(*sections)), [*texts, "-1"], HARM if hurt else MUTED
    if boxes := [box for box in shown if box.part is Part.DOWNTIME]:
        texts = [f"Downtime {kind.label}", kind.label] if kind else ["Downtime", "extra"]
        yield boxes, texts, MUTED


def rows(who: Character) -> list[str]:
    return [row_text(who, row) for row in Row]


def sentence(who: Character) -> str:
    wounds = [
        f"Wound {number} is {wound_text(wound)}"
        + (f", in {listed(box.label for box in wound.boxes)}." if wound.boxes else ".")
        for number, wound in enumerate(track.wounds(who.track), 1)
    ]
    marks = [(box, mark) for box in track.boxes(who) if (mark := who.track.mark_at(box))]
    healing = [box.label for box, mark in marks if not mark.live]
    dents = [box for box, mark in marks if mark.live and box.part is Part.SUIT]
    parts = [
        brief(who),
        *wounds,
        f"Healing in {listed(healing)}." if healing else "",
        f"The suit has {counted(len(dents), 'mark')}." if dents else "",
        *footnotes(who),
    ]
    return " ".join(filter(None, parts))


def brief(who: Character) -> str:
    count, penalty = len(track.wounds(who.track)), track.penalty(who.track)
    wounds = counted(count, "wound") if count else "no wounds"
    rolls = f", rolls at minus {-penalty}" if penalty else ""
    return f"{who.name}: {wounds}{rolls}, {margin(who)}."


def footnotes(who: Character) -> list[str]:
    notes = [
        f"Box {box.number} holds {'an' if mark.label[0] in 'AEIOU' else 'a'} {mark.label}."
        for box, mark in who.track.lasting().items()
    ]
    if overflow := who.track.overflow:
        notes.append(f"{injuries_text(overflow)} ran past the end, and back along the track.")
    if kind := who.track.downtime_box:
        notes.append(f"The last box is from Downtime, and takes {kind.label}.")
    if spare := who.track.one_use_stress:
        notes.append(f"{spare} one-use Stress {'box is' if spare == 1 else 'boxes are'} left.")
    return notes


def lettered(who: Character) -> str:
    marked = (getattr(mark, "injury", None) for mark in track.cells(who.track).values())
    usual = (None, Injury.HARM, Injury.STRESS, Injury.HEALING)
    kinds = dict.fromkeys(kind for kind in marked if kind not in usual)
    return " ".join(f"{kind.symbol} is {kind.label}." for kind in kinds if kind)
