"""Bringing a shared sheet to the table."""

from typing import Annotated

from fallen_tui.model.character import Character, Private
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import slug
from fallen_tui.report.outline import differences
from fallen_tui.verbs.kinds import Kind, flag
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.recruits import TOPIC, take_seat
from fallen_tui.verbs.registry import Access, verb

Sheet = Annotated[str, Kind("TOML", "a sheet's text", str, wide=True, free=True, long=True)]
_EXAMPLE = "\"name = 'Cy'\nplaybook = 'scout'\""


def _namesake(play: Play, arrival: Character) -> Character | None:
    def key(one: Character) -> str:
        return slug(one.name) or one.name

    return next((one for one in play.game.characters.values() if key(one) == key(arrival)), None)


def _merged(kept: Private | None, brought: Private | None) -> Private | None:
    """An update may add to what is private, and never takes from it."""
    if kept is None or brought is None:
        return kept
    if (
        len(brought.history) > len(kept.history)
        and brought.history[: len(kept.history)] == kept.history
    ):
        kept.loyalty, kept.history = brought.loyalty, brought.history
    kept.secrets = list(dict.fromkeys(kept.secrets + brought.secrets))
    return kept


@verb(TOPIC, f"compare {_EXAMPLE}", Access.GM, asks=True)
def compare(play: Play, sheet: Sheet) -> None:
    """Show how a sheet's text differs from the character of that name."""
    arrival, _ = play.intake.read_sheet(sheet)
    present = _namesake(play, arrival)
    found = differences(present, arrival, play) if present else []
    play.facts |= {"name": arrival.name, "id": present and present.id, "differences": found}
    if present is None:
        play.say(f"{arrival.name} is new to this table.")
    else:
        play.say(
            f"{present.name} is already here, and " + ("differs:" if found else "is the same.")
        )


@verb(TOPIC, f"import {_EXAMPLE}", Access.GM)
def import_(
    play: Play,
    sheet: Sheet,
    *,
    update: Annotated[bool, flag("replace the character of that name")] = False,
    add: Annotated[bool, flag("add it beside the character of that name")] = False,
) -> None:
    """Add a character from a sheet's text, or update one."""
    arrival, notes = play.intake.read_sheet(sheet)
    play.warn(*notes)
    present = None if add else _namesake(play, arrival)
    if present and not update:
        raise Refusal(f"{present.name} is already at this table. Say `update` or `add`.")
    if present:
        arrival.id, arrival.private = present.id, _merged(present.private, arrival.private)
        play.game.characters[present.id] = arrival
        play.say(f"{arrival.name}'s sheet is updated.")
    else:
        take_seat(play, arrival)
        play.texts[f"{arrival.id}.toml"] = sheet
        play.say(f"{arrival.name} joins the team.")
