"""Running a verb: who may give it, and what its words name."""

from contextlib import nullcontext
from copy import deepcopy
from typing import Any

from fallen_tui.engine.arguments import BY_ID, Candidate, Given, Kind, bearers, matches
from fallen_tui.engine.binding import _pick_among, _word
from fallen_tui.engine.command import Command
from fallen_tui.engine.verb import Access, Verb
from fallen_tui.model.campaign import Clock
from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Marker
from fallen_tui.model.errors import Invalid, Misused, Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import GM, HOME, WATCHER, Scene, View
from fallen_tui.model.text import listed
from fallen_tui.play.context import Play
from fallen_tui.rules.campaign import current_session, in_overtime, phase_of
from fallen_tui.rules.roster import retired_notice
from fallen_tui.rules.sight import sightings
from fallen_tui.text.edits import verb_title
from fallen_tui.text.fields import field_words

_MOST_NAMED = 3
_LONGEST_KEPT = 2000  # characters of a command's arguments, in the journal


def _warn_of_namesakes(play: Play, word: str, pick: Candidate, picks: list[Candidate]) -> None:
    if others := [f"@{one.id}" for one in bearers(word, picks) if one.id != pick.id]:
        play.warn(f"{word} was taken to mean @{pick.id}. It is also the name of {listed(others)}.")


def _check_unread(play: Play, kind: Kind, word: str, picks: list[Candidate], bound: Given) -> None:
    """Refuse a name that may mean something in a file that cannot be read."""
    with play.unread.watching(play), play.unread.in_passing() as gaps:
        kind.picks(play, bound)
    # A player must not learn what is in a secret file by guessing at it.
    known = {problem.file for problem in play.seen.problems}
    nameable = (gap for gap in gaps if gap.key and gap.problem.file in known)
    ghosts = [Candidate(gap.key, gap.key, gap, aliases=gap.names) for gap in nameable]
    value = kind.parse(word) if kind.parse else word
    for one in value if isinstance(value, list) else [word]:
        found = matches(str(one), picks + ghosts)
        meant = [ghost.value for ghost in ghosts if any(pick.id == ghost.id for pick in found)]
        if suspects := meant if found or kind.parse else gaps:
            lost = f'There is no {kind.hint} called "{word[:60]}" that can be read. '
            raise Refusal(f"{'' if found else lost}{play.unread.refusal(suspects[0].problem)}")


def _to_change(play: Play, kind: Kind, pick: Candidate, bound: Given) -> Any:
    """Return the game's own counterpart of what was picked from the seat's view."""
    if isinstance(pick.value, Character):
        return play.game.characters[pick.value.id]  # Listing the choices would copy every sheet.
    key = play.own_id(pick.id) if isinstance(pick.value, Foe | Marker) else pick.id
    return next(one.value for one in kind.picks(play, bound) if one.id == key)


def _bind(verb: Verb, command: Command, play: Play, view: Scene) -> dict[str, Any]:
    """Names are looked up in the seat's view, so no match or error can give a secret away."""
    if unknown := command.arguments.keys() - {parameter.name for parameter in verb.parameters}:
        extra = f"takes no {min(unknown)}."
        raise Misused(f"`{verb.name}` {extra} Usage: {verb.usage}", f"That {extra}")
    seen: dict[str, Any] = {}
    bound: dict[str, Any] = {}
    given = {name: word for name, word in command.arguments.items() if name != "was"}
    for parameter in verb.parameters:
        name, kind = parameter.name, parameter.kind
        word = _word(command, name, kind)
        if parameter.required and not word:
            raise Misused(
                f"`{verb.name}` needs {kind.label} ({kind.hint}). Usage: {verb.usage}",
                f'Fill in "{field_words(verb.name, name).label}" first.',
            )
        if word is None:
            given.pop(name, None)  # A dialog sends an empty value where a typed line has none.
            continue
        if play.unread.gaps and kind.options:
            _check_unread(play, kind, word, kind.picks(view, seen), bound)
        if kind.parse:
            seen[name] = bound[name] = kind.parse(word)
            continue
        pick = _pick_among(picks := kind.picks(view, seen), kind, word, view)
        seen[name], given[name] = pick.value, BY_ID + pick.id
        if isinstance(pick.value, Character | Foe | Clock):
            _warn_of_namesakes(play, word, pick, picks)
        bound[name] = _to_change(play, kind, pick, bound)
    if not (verb.confidential or verb.rewinds) and len(str(given)) <= _LONGEST_KEPT:
        play.noted["arguments"] = given
    return bound


def _check_seat(verb: Verb, play: Play) -> None:
    if play.seat not in (GM, HOME, WATCHER) and play.seat not in play.game.characters:
        raise Refusal(f"The sheet {play.seat}.toml is no longer at this table.")
    if not verb.open_to(play.seat):
        whose = "a character's own player" if verb.access is Access.PRIVATE else "the GM"
        whose = "those seated at the table" if play.seat in (HOME, WATCHER) else whose
        raise Refusal(f'"{verb_title(verb.name)}" is only for {whose}.')


def _lacking(play: Play, error: Refusal | None = None) -> list[str]:
    passed = {gap.problem.file for gap in play.unread.passed}
    return [
        f"{problem.file} cannot be read, so nothing in it was used: {problem.text}."
        for problem in play.seen.problems
        if (problem.file in passed or problem in play.seen.lacking())
        and problem.file not in str(error)
    ][:_MOST_NAMED]


def _retired_among(play: Play, named: list[str]) -> list[Character]:
    """Return copies, to tell afterwards whether the command has changed one."""
    sheets = filter(None, map(play.game.characters.get, named))
    return [deepcopy(who) for who in sheets if who.retired]


def _note_overtime(play: Play, view: Scene) -> None:
    """Downtime may be taken after the closing questions, and still belongs to that evening."""
    session = current_session(view.game)
    if not (session and session.closed) or play.preparing or phase_of(play.game) == "downtime":
        return
    play.noted["overtime"] = True
    if not (isinstance(view, View) and in_overtime(view)):
        play.say(f"Session {session.number} has closed, so this will go into the next.")


def run(verb: Verb, command: Command, play: Play, view: Scene) -> None:
    _check_seat(verb, play)
    bound = _bind(verb, command, play, view)
    subject = next(iter(bound.values()), None)
    guarded = verb.access in (Access.OWN, Access.PRIVATE) and isinstance(subject, Character)
    guarded &= not (verb.at_home and play.seat == HOME)
    if guarded and subject and play.seat not in (GM, subject.id):
        also = "" if verb.access is Access.PRIVATE else " or the GM"
        raise Refusal(f"Only {subject.name}'s player{also} can do that.")
    play.private = verb.access is Access.PRIVATE
    play.about = [one.id for one in bound.values() if isinstance(one, Character)]
    play.quoted = [value for value in bound.values() if type(value) is str and play.seat != GM]
    kept = [] if verb.for_the_retired else _retired_among(play, play.about)
    try:
        if verb.rewinds:
            verb.function(play, **bound)
        else:
            with (
                nullcontext() if verb.asks else sightings(play),
                play.unread.watching(play, touches_others=verb.touches_others),
            ):
                verb.function(play, **bound)
    except Invalid as error:
        cause = str(error)
        raise Refusal(f"{cause[0].upper()}{cause[1:]}.") from None
    except Refusal as error:
        raise Refusal(play.for_seat(" ".join([str(error), *_lacking(play, error)]))) from None
    for who in kept:
        if play.game.characters.get(who.id) != who:
            raise Refusal(retired_notice(who))
    if verb.in_play or verb.rolls:
        _note_overtime(play, view)
    play.warn(*_lacking(play))
    play.warnings = list(map(play.for_seat, play.warnings))
