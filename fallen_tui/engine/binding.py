"""From a command's words to what they name."""

import re
import unicodedata
from contextlib import suppress
from typing import Any

from fallen_tui.engine.arguments import (
    BY_ID,
    Candidate,
    Given,
    Kind,
    choose,
    word_for,
)
from fallen_tui.engine.command import Command
from fallen_tui.engine.verb import Verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.text import printable, slug


def pick_from(kind: Kind, word: str, scene: Scene, given: Given) -> Candidate:
    return _pick_among(kind.picks(scene, given), kind, word, scene)


def _pick_among(picks: list[Candidate], kind: Kind, word: str, scene: Scene) -> Candidate:
    """A broken sheet is not passed over for the next name that fits."""
    broken = {p.file.removesuffix(".toml"): p for p in scene.problems if p.fatal and kind.character}
    broken.pop("table", None)
    known = {pick.id for pick in picks}
    unread = [Candidate(key, key, None) for key in broken if key not in known and "/" not in key]
    pick = choose(word, picks + unread, kind.hint)
    if pick.id in broken:
        raise Refusal(f"{broken[pick.id]}.")
    return pick


def _word(command: Command, name: str, kind: Kind) -> str | None:
    if name not in command.arguments:
        return None
    word = command.arguments[name]
    if kind.long and not kind.tabs:  # An indent of tabs may nest a list.
        word = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), word)
    word = unicodedata.normalize("NFC", printable(word, tabs=kind.tabs))
    word = word.strip(" \n" if kind.tabs else None)
    return word if word or kind.free else None


def given_so_far(verb: Verb, command: Command, scene: Scene) -> dict[str, Any]:
    """Return whichever arguments make sense yet, for completion and forms."""
    given: dict[str, Any] = {}
    for parameter in verb.parameters:
        kind = parameter.kind
        if (word := _word(command, parameter.name, kind)) is not None:
            with suppress(Refusal):
                read = kind.parse(word) if kind.parse else pick_from(kind, word, scene, given).value
                given[parameter.name] = read
    return given


def by_id(verb: Verb, command: Command, scene: Scene, *, shown: bool = False) -> Command:
    """Mark the ids in a command that a screen has made, so that one which has gone is refused.

    Free text, and values that will be `shown` in a form, are marked only if they would otherwise
    mean something else.
    """
    marked = Command(verb.name, dict(command.arguments))
    for parameter in verb.parameters:
        name, kind = parameter.name, parameter.kind
        if kind.options is None or not (value := marked.arguments.get(name)):
            continue
        picks = kind.picks(scene, given_so_far(verb, marked, scene))
        known = {pick.id: pick for pick in picks}
        if kind.parse or shown:
            parts = [value] if value in known else value.split(",")
            marked.arguments[name] = ",".join(
                word_for(known[part], picks) if part in known else part for part in parts
            )
        elif value in known or not value.startswith(BY_ID):
            # A term, such as a field of the sheet, may be spelt as it is in the code.
            spelt = value not in known and slug(value) in known
            marked.arguments[name] = BY_ID + (slug(value) if spelt else value)
    return marked
