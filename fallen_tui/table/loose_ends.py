"""Ids that name nothing: finding them, and seeing that no command leaves any."""

from collections.abc import Iterator

from fallen_tui.engine.command import Command
from fallen_tui.engine.verb import Verb
from fallen_tui.model.campaign import Campaign
from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.draft import to_read
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Refusal
from fallen_tui.model.front import Front
from fallen_tui.model.game import GM, Game, Problem, Scene
from fallen_tui.model.journal import Change
from fallen_tui.model.mission import Mission
from fallen_tui.model.session import Session
from fallen_tui.model.text import iso_date
from fallen_tui.play.context import Play
from fallen_tui.play.running import run
from fallen_tui.rules.battlefield import battlefield, field_names
from fallen_tui.rules.homebrew import dangling, in_force, missing_from, namesakes, needed_by
from fallen_tui.rules.memories import settle_what_has_gone
from fallen_tui.rules.references import drop_references, ids_in
from fallen_tui.storage import file_kinds
from fallen_tui.storage.builtin import builtin_content


def run_and_tie_up(verb: Verb, command: Command, play: Play, before: Scene) -> None:
    run(verb, command, play, play.seen)
    if not verb.asks:
        _tie_up(play, before, rewinding=verb.rewinds)
        settle_what_has_gone(before.game, play.game)
    if verb.rewinds and not verb.asks:
        _check_it_still_fits(play, before)


def _tie_up(play: Play, before: Scene, *, rewinding: bool) -> None:
    """After a command, whatever named something that has gone names it no longer."""
    game, old = play.game, before.game
    read = to_read(game)
    parts = ("characters", "encounters", "fronts", "npcs")
    if (
        read.homebrew == old.homebrew
        and _brought(read) == _brought(old)
        and all(getattr(old, part).keys() <= getattr(game, part).keys() for part in parts)
    ):
        return
    adopt_homebrew(game, before.content, *_brought(old))
    now = Scene(seat=GM, game=game, content=in_force(builtin_content(), game))
    had, has = ids_in(old, before.content), ids_in(game, now.content)
    with play.unread.watching(play):
        drop_references(game, {part: had[part] - has[part] for part in had})
    gone = any(had[part] - has[part] for part in had)
    if gone and (left := _all_loose_ends(now) - _all_loose_ends(before)):
        problem = min(map(str, left)) if play.seat == GM else "ask the GM"
        cause = (
            "That cannot be taken back, since a later change builds on it"
            if rewinding
            else "That would leave a fault in the table"
        )
        raise Refusal(f"{cause}: {problem}. Nothing was changed.")


def _check_it_still_fits(play: Play, before: Scene) -> None:
    """What is put back may name something that has been deleted since, or share a number."""
    from fallen_tui.play.actions.aftermath import changes_since

    _, since = changes_since(play, next(iter(play.noted.get("mends", ())), play.action))
    if not any(map(_makes_or_deletes, since)):
        return
    game = to_read(play.game)
    now = Scene(seat=GM, game=game, content=in_force(builtin_content(), game))
    if left := _all_loose_ends(now) - _all_loose_ends(before):
        problem = min(map(str, left)) if play.seat == GM else "ask the GM"
        raise Refusal(
            f"That does not fit what was made or deleted since: {problem}. Nothing was changed."
        )


def _makes_or_deletes(change: Change) -> bool:
    depth = 2 if change.document.startswith("homebrew/") else 0
    return len(change.path) <= depth or change.path == ["number"]


def _brought(game: Game) -> list[Content]:
    return [who.homebrew for who in game.characters.values() if who.homebrew]


def adopt_homebrew(game: Game, before: Content, *sources: Content) -> None:
    """What a character has taken up from these sources stays on their sheet if it has gone."""
    builtin = builtin_content()
    lost = {one for source in sources for one in source.ids()} - in_force(builtin, game).ids()
    for who in game.characters.values() if lost else ():
        if (needed := needed_by(who, before, builtin)) and needed.ids() & lost:
            who.homebrew = needed | (who.homebrew or Content())


def _all_loose_ends(scene: Scene) -> set[Problem]:
    models = file_kinds.split(scene.game).items()
    return {one for name, model in models for one in loose_ends(name, model, scene)}


def _unordered_dates(model: object) -> Iterator[str]:
    """A private entry is not named, since even its key may be a secret."""
    dates: list[tuple[str, str]] = []
    if isinstance(model, Session):
        dates += [("date", model.date)]
        dates += ((f"memories.{key}.date", one.date) for key, one in model.memories.items())
    elif isinstance(model, Character):
        diary = model.private.journal.values() if model.private else ()
        dates += ((f"journal.{key}.date", one.date) for key, one in model.journal.items())
        dates += (("private.journal.(a key).date", one.date) for one in diary)
    for where in dict.fromkeys(where for where, date in dates if date and not iso_date(date)):
        yield f"{where}: cannot be put in order; write the year first, as in 2031-03-14"


def loose_ends(name: str, model: object, scene: Scene) -> Iterator[Problem]:
    """Find ids that name nothing. In homebrew that is an error; elsewhere they are kept."""
    content, notes = scene.content, list[str]()
    if isinstance(model, Content):
        yield from (Problem(name, text) for text in dangling(model, content | model))
        notes += namesakes(model, content | model)
        whole = Scene(seat=GM, game=scene.game, content=content | model)
        for section in ("missions", "fronts"):
            for key, story in getattr(model, section).items():
                notes += (f"{section}.{key}.{note}" for note in missing_from(story, whole))
    elif isinstance(model, Mission | Front):
        notes += missing_from(model, scene)
    elif isinstance(model, Campaign):
        if model.commander and model.commander not in scene.game.npcs:
            notes.append(f"commander: there is no person {model.commander}")
        if model.encounter and model.encounter not in scene.game.encounters:
            notes.append(f"encounter: there is no encounter {model.encounter}")
    elif isinstance(model, Character):
        content |= model.homebrew or Content()
        if model.playbook not in content.playbooks:
            known = ", ".join(content.playbooks)
            notes.append(f'playbook: "{model.playbook}" is not one of {known}')
        notes += [f'moves: "{key}" is missing' for key in model.moves if key not in content.moves]
        # A sheet that is away from its team cannot be expected to find them.
        team = scene.game.characters
        dangles = model.trust not in (None, *team, *model.teammates)
        if dangles and model.id in team and len(team) > 1:
            notes.append(f"trust: there is no character {model.trust}")
    elif isinstance(model, Encounter):
        if model.field not in field_names(scene):
            notes.append(f'field: "{model.field}" is not one of {", ".join(field_names(scene))}')
        places = battlefield(scene, model).places()
        lost = {token: at for token, at in model.positions.items() if places and at not in places}
        notes += [f'positions.{token}: there is no place "{at}"' for token, at in lost.items()]
    if isinstance(model, Mission | Session) and model.number:
        kept = scene.game.missions if isinstance(model, Mission) else scene.game.sessions
        twins = [k for k, one in kept.items() if one.number == model.number and k != model.id]
        notes += [f"number: {twin}.toml has the same one" for twin in twins]
    notes += _unordered_dates(model)
    yield from (Problem(name, note, fatal=False) for note in notes)
