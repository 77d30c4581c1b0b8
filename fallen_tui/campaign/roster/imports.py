"""Bringing a shared sheet to the table, and showing how it differs from the one that is here."""

from typing import Annotated

from attrs import evolve, fields

from fallen_tui.campaign.roster.seating import find_teammates, take_seat
from fallen_tui.engine.arguments import file_text, flag, one_of
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.character import Character, Private
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.text import listed, same_name
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import characters
from fallen_tui.play.words import outline
from fallen_tui.play.words.track import rows
from fallen_tui.rules.homebrew import sort_brought
from fallen_tui.rules.roster import retired_notice

# What is private is never compared, and an update leaves the rest of these to the table.
_NOT_COMPARED = ("id", "private", "prompts", "cast", "homebrew", "absent", "missed", "replaces")


def differences(old: Character, new: Character, scene: Scene) -> list[str]:
    content = (new.homebrew or Content()) | scene.content
    known = Scene(seat=scene.seat, game=scene.game, content=content)
    before, after = _lines(old, known), _lines(evolve(new, prompts=old.prompts), known)
    found = [
        f"{label}: {before.get(label, 'none')} -> {after.get(label, 'none')}"
        for label in before | after
        if before.get(label) != after.get(label)
    ]
    names = (field.name for field in fields(Character) if field.name not in _NOT_COMPARED)
    changed = [name for name in names if getattr(old, name) != getattr(new, name)]
    if changed and not found:
        found.append(f"Details of: {', '.join(changed)}")
    if new.homebrew != old.homebrew and (old.homebrew or content != scene.content):
        found.append("The homebrew that it brings")
    return found


def _lines(who: Character, scene: Scene) -> dict[str, str]:
    lines = [("Name", outline.heading(who, scene)), ("Track", " over ".join(rows(who)))]
    lines += [(one.label, one.text) for part in outline.sheet(who, scene) for one in part.lines]
    lines += [(f"Notes on {item.name}", item.notes) for item in who.gear.values() if item.notes]
    found: dict[str, str] = {}
    for label, value in lines:
        found[label] = f"{found[label]}; {value}" if label in found else value
    return found


Sheet = Annotated[str, file_text("a sheet's text")]
_EXAMPLE = "\"name = 'Cy'\nplaybook = 'scout'\""


Present = Annotated[Character, one_of("WHO", "character to set it against", characters)]


def _namesake(play: Play, arrival: Character) -> Character | None:
    team = play.game.characters.values()
    return next((one for one in team if same_name(one.name, arrival.name)), None)


def _merged(kept: Private | None, brought: Private | None) -> Private | None:
    """An update may add to what is private, and never takes from it or makes up a Loyalty."""
    if brought is None or brought == Private():
        return kept
    return kept.joined(brought) if kept else brought


@verb(f"compare {_EXAMPLE}", Access.GM, asks=True, at_home=True)
def compare(play: Play, sheet: Sheet, *, who: Present | None = None) -> None:
    """Show how a sheet's text differs from the character of that name."""
    arrival, _ = play.intake.read_sheet(sheet)
    present = who or _namesake(play, arrival)
    find_teammates(play, arrival, present)
    found = differences(present, arrival, play) if present else []
    play.facts |= {"name": arrival.name, "id": present and present.id, "differences": found}
    if present is None:
        play.say(f"{arrival.name} is new to this table.")
    else:
        play.say(f"{present.name} is already here, and {'differs:' if found else 'is the same.'}")


def _tell_of_homebrew(play: Play, arrival: Character) -> None:
    new, overruled = sort_brought(arrival.homebrew, play.content)
    if new:
        play.say(f"The sheet brings homebrew: {listed(new)}.")
    if overruled:
        play.warn(f"The sheet has its own {listed(overruled)}, but this table's will be used.")
    brought = arrival.homebrew.playbooks if arrival.homebrew else {}
    if arrival.playbook not in play.content.playbooks | brought:
        play.warn(f'This table has no playbook "{arrival.playbook}".')


@verb(f"import {_EXAMPLE}", Access.GM, at_home=True, sets=True, confidential=True)
def import_(
    play: Play,
    sheet: Sheet,
    *,
    update: Annotated[bool, flag("replace the character of that name")] = False,
    add: Annotated[bool, flag("add it beside the character of that name")] = False,
    who: Present | None = None,
) -> None:
    """Add a character from a sheet's text, or update one."""
    arrival, notes = play.intake.read_sheet(sheet)
    play.warn(*notes)
    if update and add:
        raise Refusal("Say `update` or `add`, not both.")
    present = None if add else who or _namesake(play, arrival)
    if present and present.retired and update:
        raise Refusal(retired_notice(present))
    if present and not update:
        raise Refusal(f"{present.name} is already at this table. Say `update` or `add`.")
    find_teammates(play, arrival, present)
    if present:
        private = _merged(present.private, arrival.private)
        arrival = arrival.with_secrets(private, present.claims | arrival.claims)
        arrival.id = present.id
        arrival.prompts, arrival.cast = present.prompts, present.cast
        arrival.absent, arrival.missed = present.absent, present.missed
        arrival.retired, arrival.replaces = False, present.replaces
        play.game.characters[present.id] = arrival
        play.say(f"{arrival.name}'s sheet is updated, keeping Loyalty and secrets.")
    else:
        take_seat(play, arrival)
        play.texts[f"{arrival.id}.toml"] = sheet
        play.say(f"{arrival.name} joins the team.")
        if arrival.private is None:
            play.warn(
                f"The sheet came without {arrival.name}'s Loyalty and secrets. Their player can "
                "set the Loyalty in the sheet's Story, or send the whole character as one file."
            )
    _tell_of_homebrew(play, arrival)
