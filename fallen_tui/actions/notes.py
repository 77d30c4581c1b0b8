"""Rewriting a text that someone else may have changed meanwhile."""

from fallen_tui.commands.play import Play


def rewritten(play: Play, current: str, new: str, was: str | None) -> str:
    """If the text changed while it was being edited, both versions are kept."""
    if was is None or current in (was, new, ""):
        return new
    play.warn("Someone else changed that text meanwhile, so both versions were kept.")
    if was and current.startswith(was):
        return f"{new}\n{current[len(was) :].strip()}"
    return f"{new}\n\n--- written meanwhile ---\n{current}"
