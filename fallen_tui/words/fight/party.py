"""A character as the GM sees them: in a row, and in more detail."""

from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.terms import Option, Trait
from fallen_tui.model.text import counted, signed
from fallen_tui.rules import tags, track
from fallen_tui.rules.damage import armour
from fallen_tui.rules.spotlight import longest_waiting, moves_made
from fallen_tui.words.roles import ACCENT, MUTED, WARY
from fallen_tui.words.sheet.conditions import condition_entries
from fallen_tui.words.spans import Piece, spaced
from fallen_tui.words.track import condition, standing


def left_out(view: View) -> Piece:
    waiting = longest_waiting(view)
    return (f"{waiting.name} has waited longest", MUTED) if waiting else ""


def moves_text(view: View, who: Character) -> str:
    return counted(moves_made(view, who), "Move") if view.encounter else ""


def state_words(view: View, who: Character) -> list[Piece]:
    """In a word each, the most pressing first."""
    content, penalty = view.content, standing(who)
    borne = ["AA" if t.name == tags.ATTENTION else tags.label(t.name, content) for t in who.tags]
    borne.sort(key=lambda word: word not in ("AA", "Reckless"))
    busy = tags.why_busy(who, content) not in ("", "Busy") and track.state(who.track) == "up"
    return [
        penalty if penalty[0] != "0" else "",
        *((word, WARY) for word in ["Busy"] * busy + borne),
        ("choosing" if who.prompts or who.cast else "", ACCENT),
        (counted(who.tokens, "token") if who.tokens and view.uses(Option.ROUNDS) else "", MUTED),
        (f"Hold {sum(who.hold.values())}" if who.hold else "", MUTED),
    ]


def character_lines(view: View, who: Character) -> list[Piece]:
    """All that a row has no room for."""
    figures = f"Armour {armour(who)}, Ammo {who.ammo}, Resources {who.resources}"
    scores = ", ".join(f"{t.label} {signed(who.traits[t])}" for t in Trait if who.traits[t])
    return [
        condition(who),
        spaced([(scores, MUTED), (figures, MUTED)], ("; ", MUTED)),
        *(entry.label for entry in condition_entries(view, who)),
        *([("To answer: ", ACCENT), prompt.text] for prompt in who.prompts.values()),
    ]
