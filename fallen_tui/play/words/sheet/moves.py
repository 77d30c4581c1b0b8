"""What a character can roll or call on: the traits and the Moves."""

from collections.abc import Iterator, Mapping

from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.move import Move, Outcome
from fallen_tui.model.terms import Band, Origin, Trait
from fallen_tui.model.text import signed
from fallen_tui.play.words.phrases import (
    BANDS,
    MISSING,
    book_part,
    choice_text,
    move_heading,
    rolled_with,
)
from fallen_tui.rules import attempt, dice
from fallen_tui.text.spans import ACCENT, BAD, BOLD, GOOD, MUTED, STRONG, WARY, Entry, spaced


def trait_rows(view: View, who: Character) -> Iterator[Entry]:
    """Each detail is three spans: the score, the modifier as things stand, and the odds of 7+."""
    for trait in Trait:
        score = who.traits[trait]
        now = attempt.total(view, attempt.Attempt(who=who, trait=trait)).modifier
        hit = 1 - dice.odds(attempt.throw(view, who, now))[Band.MISS]
        figures = [
            (signed(score), BOLD if score else MUTED),
            (signed(now), BAD if now < score else GOOD if now > score else ""),
            (dice.percent(hit), MUTED),
        ]
        yield Entry(trait, trait.label, figures, trait, (trait,))


def move_rows(view: View, who: Character) -> Iterator[Entry]:
    def rank(move: Move) -> tuple[bool, ...]:
        return not move.trait, not move.use, move.basic and move.id not in who.moves

    for move in sorted(attempt.known_moves(view, who), key=rank):
        name = move.name, ACCENT if move.playbook or move.id in who.moves else ""
        how = rolled_with(move) or ("use" if move.use else "always")
        terms = (move.trait,) if move.trait else ()
        yield Entry(move.id, name, how, move, terms, (move.in_short, MUTED))
    missing = (key for key in who.moves if key not in view.content.moves)
    yield from (Entry(key, key, (MISSING, WARY)) for key in missing)


def move_title(move: Move) -> str:
    house = "partly a house rule" if book_part(move) else "a house rule"
    origin = house if move.origin is Origin.HOUSE else move.origin
    return f"{move_heading(move)} · {origin}"


def move_text(move: Move, chances: Mapping[str, str] | None = None) -> list[Entry]:
    """A result's value lists its choices. `chances` has the odds of each, by its label."""
    results = [(label, getattr(move, band)) for band, label in BANDS.items() if move.trait]
    results += [("Hold", Outcome(text="Spend 1 to:", choices=move.spend))] if move.spend else []
    results += [("Use", Outcome(text=choice_text(move.use)))] if move.use and move.use.text else []
    entries = [Entry("", "", move.text or move.summary, [])]
    for band, it in results:
        text = spaced([((chances or {}).get(band, ""), MUTED), choice_text(it)], " ")
        entries.append(Entry("", (band, STRONG), text, [*map(choice_text, it.choices)]))
    return entries + ([Entry("", "", (book_part(move), MUTED), [])] if book_part(move) else [])
