"""Notes: a character's, and the GM's."""

from typing import Annotated

from fallen_tui.verbs.kinds import flag, text
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import Access, verb
from fallen_tui.verbs.subjects import Who

Was = Annotated[str, text("the text that was edited, so that no other edit is lost", long=True)]
LongText = Annotated[str, text("the text", long=True)]


def _rewritten(play: Play, current: str, new: str, was: str | None) -> str:
    """If the text changed while it was being edited, both versions are kept."""
    if was is None or current in (was, new, ""):
        return new
    play.warn("Someone else changed that text meanwhile, so both versions were kept.")
    if was and current.startswith(was):
        return f"{new}\n{current[len(was) :].strip()}"
    return f"{new}\n\n--- written meanwhile ---\n{current}"


@verb("note ash Owes the quartermaster a favour")
def note(play: Play, who: Who, text: LongText) -> None:
    """Add a line to a character's notes."""
    who.notes = f"{who.notes}\n{text}".strip()
    play.say(f"{who.name} makes a note.")


@verb("notes ash A clean page")
def notes(play: Play, who: Who, text: LongText = "", *, was: Was | None = None) -> None:
    """Replace a character's notes."""
    who.notes = _rewritten(play, who.notes, text, was).strip()
    play.say(f"{who.name}'s notes are rewritten.")


@verb("gm-notes The bridge is mined", Access.GM)
def gm_notes(
    play: Play,
    text: LongText = "",
    *,
    table: Annotated[bool, flag("the table's notes, not the encounter's")] = False,
    was: Was | None = None,
) -> None:
    """Replace the GM's notes, which no player sees."""
    holder = play.game.campaign if table or play.encounter is None else play.encounter
    holder.notes = _rewritten(play, holder.notes, text, was).strip()
    play.say("The GM's notes are rewritten.", public="")
