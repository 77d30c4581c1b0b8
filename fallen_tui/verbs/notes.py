"""Notes: a character's, and the GM's."""

from fallen_tui.actions.notes import rewritten
from fallen_tui.commands.play import Play
from fallen_tui.commands.subjects import LongText, Was, Who
from fallen_tui.commands.verb import values_of, verb


@verb("note ash Owes the quartermaster a favour")
def note(play: Play, who: Who, text: LongText) -> None:
    """Add a line to a character's notes."""
    who.notes = f"{who.notes}\n{text}".strip()
    play.say(f"{who.name} makes a note.")


@verb("notes ash A clean page", sets=True, edits=values_of("who", lambda who: {"text": who.notes}))
def notes(play: Play, who: Who, text: LongText = "", *, was: Was | None = None) -> None:
    """Replace a character's notes."""
    play.say(f"{who.name}'s notes are rewritten.")
    who.notes = rewritten(play, who.notes, text, was).strip()
