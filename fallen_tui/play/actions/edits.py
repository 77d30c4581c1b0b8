"""Rewriting and renaming, so that no old text or namesake goes unseen."""

from collections.abc import Iterable

from fallen_tui.engine.arguments import Candidate
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import GM
from fallen_tui.model.text import same_name
from fallen_tui.play.context import Play
from fallen_tui.text.edits import from_to, quoted


def rewritten(
    play: Play, current: str, new: str, was: str | None, *, markdown: bool = False
) -> str:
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
        play.say(f"It is changed {from_to(current, new, markdown=markdown)}.", public="")
    return new


def _namesakes(play: Play, name: str, own_id: str, other_id: str) -> str:
    news = f"The name {name} was in use already, so there are now two."
    if play.seat != GM:
        return news
    return f"{news} In a typed command, this one is @{own_id} and the other is @{other_id}."


def warn_if_taken(play: Play, name: str, picks: Iterable[Candidate], own_id: str) -> None:
    """`picks` are from the seat's view, and `own_id` is the id of what is taking the name."""
    for pick in picks:
        names = (pick.name,) if isinstance(pick.value, Foe) else (pick.name, *pick.aliases)
        if pick.id != own_id and any(same_name(name, one) for one in names):
            play.warn(_namesakes(play, name, own_id, pick.id))
            return
