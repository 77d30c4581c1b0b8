"""Rewriting a text, so that nothing of the old one goes unseen."""

from fallen_tui.commands.play import Play
from fallen_tui.model.game import GM
from fallen_tui.words.edits import from_to, quoted


def rewritten(play: Play, current: str, new: str, was: str | None) -> str:
    """`was` is the text that the writer saw. If it has changed since, both versions are kept."""
    if was is not None and current not in (was, new, ""):
        play.warn("Someone else changed that text meanwhile, so both versions were kept.")
        if was and current.startswith(was):
            return f"{new}\n{current[len(was) :].strip()}"
        return f"{new}\n\n--- written meanwhile ---\n{current}"
    if current in ("", new):
        return new
    # The old words may be what the writer meant to take back, so other players are not told them.
    if was is None and play.seat != GM:
        old = "what was there" if play.private else quoted(current)
        play.warn(f"That replaces {old}. Undo brings it back.")
    if not play.private:
        play.say(f"It is changed {from_to(current, new)}.", public="")
    return new
