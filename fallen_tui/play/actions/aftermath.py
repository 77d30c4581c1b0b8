"""What undoing or mending an action means for whoever and whatever has come since.

Later actions stand as they were recorded, so a latecomer would keep the loans of a mission that
never began, and an entry would stay in a session that is no longer there.
"""

from collections.abc import Iterator, Sequence

from fallen_tui.model.campaign import Deed
from fallen_tui.model.character import Character, JournalEntry
from fallen_tui.model.draft import to_read
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Game
from fallen_tui.model.journal import Change, Record
from fallen_tui.model.session import Memory
from fallen_tui.model.text import next_number
from fallen_tui.play.actions.memories import this_session
from fallen_tui.play.actions.roster import bring_in, revive, take_out, take_place
from fallen_tui.play.context import Play
from fallen_tui.rules.campaign import current_mission
from fallen_tui.rules.homebrew import in_force
from fallen_tui.rules.review import equip, is_lent, on_a_mission
from fallen_tui.rules.roster import is_dead, retired_notice, status

Place = tuple[str, ...]  # a file's name, and then keys
_COMING_OR_GOING = ((), ("absent",), ("retired",))
_SCENERY = ((), ("encounter",), ("mission",), ("number",), ("issued",), ("moves",), ("review",))


def fit_what_came_since(play: Play, before: Game, action: str) -> None:
    """`before` is the game as it was until that action was undone, redone or mended."""
    first, since = changes_since(play, action)
    # With nothing in between, the table is put back exactly.
    if not (first and since):
        return
    game = to_read(play.game)
    roster = {one.document for one in since if tuple(one.path) in _COMING_OR_GOING}
    movers = [key for key in game.characters if f"{key}.toml" in roster]
    for key in {*first.about, *play.about} & {*movers} & {*before.characters}:
        was, who = before.characters[key], game.characters[key]
        if was.retired and who.retired and was != who:
            raise Refusal(retired_notice(who))
    if before.homebrew != game.homebrew:
        play.content = in_force(play.built_in, game)
    with play.unread.watching(play):
        if moved_on := any(map(_sets_the_scene, since)):
            _return_old_loans(play, before, game)
        if moved_on or play.noted.get("mends"):
            _follow_the_team(play, before, game)
        for key in movers:
            _follow_the_scene(play, before, game, key)
        _refile(play, before, game, first, since)
        if before.campaign.endgame and not game.campaign.endgame:
            for who in play.game.characters.values():
                who.declared = None


def changes_since(play: Play, action: str) -> tuple[Record | None, list[Change]]:
    """Return the action's first record, and the changes of the later actions that stand."""
    first: Record | None = None
    found: list[Change] = []
    for record, undone in play.history.backwards():
        if record.id == action:
            first = first or record
            # A correction stands where its original stood, so mending it reaches back as far.
            if not (record.mends and play.noted.get("mends")):
                break
            action = record.mends[0]
        elif not (undone or record.action == action):
            found += [*record.changes, *record.instead]
    return first, found if first else []


def _sets_the_scene(change: Change) -> bool:
    where = change.document == "table.toml" or change.document.startswith("missions/")
    return where and tuple(change.path) in _SCENERY


def _follow_the_team(play: Play, before: Game, game: Game) -> None:
    """Whoever turns out to have stayed or left gains or loses what the team was given meanwhile."""
    for key, now in game.characters.items():
        was = before.characters.get(key)
        if was and status(was) == status(now):
            continue
        who = play.game.characters[key]
        (revive if was and is_dead(was) and not is_dead(who) else bring_in)(play, who)
        if who.absent or who.retired:
            take_out(play, who)
        if who.retired:
            equip(play.content, who, None)


def _loans(game: Game) -> tuple[list[str], list[str]]:
    mission = current_mission(game)
    return (mission.issued, mission.moves) if mission and on_a_mission(game) else ([], [])


def _lent_to(who: Character) -> set[str]:
    return {*(item.source for item in who.gear.values() if is_lent(item)), *who.borrowed}


def _return_old_loans(play: Play, before: Game, game: Game) -> None:
    """A sheet does not get back what was lent for a mission that has ended since."""
    lent = {key for keys in _loans(game) for key in keys}
    for key, who in game.characters.items():
        was = before.characters.get(key)
        if _lent_to(who) - lent - (_lent_to(was) if was else set()):
            _equip(play, game, play.game.characters[key])


def _equip(play: Play, game: Game, who: Character) -> None:
    lending = status(who) == "active" and on_a_mission(game)
    equip(play.content, who, current_mission(game) if lending else None)


def _follow_the_scene(play: Play, before: Game, game: Game, key: str) -> None:
    """Someone has come or gone since, and the fight or the mission has turned out otherwise."""
    who = play.game.characters[key]
    if _loans(before) != _loans(game):
        _equip(play, game, who)
    if game.campaign.encounter in ("", before.campaign.encounter):
        return
    if who.absent or who.retired:
        take_out(play, who)
    elif not is_dead(who) and (fight := play.game.encounters.get(game.campaign.encounter)):
        take_place(play, fight, who)


def dated_entries(game: Game) -> Iterator[tuple[Place, Deed | JournalEntry]]:
    """Yield all that names its own session, with where it is kept."""
    yield from ((("table.toml", "deeds", key), one) for key, one in game.campaign.deeds.items())
    for who in game.characters.values():
        file, diary = f"{who.id}.toml", who.private.journal if who.private else {}
        yield from (((file, "journal", key), one) for key, one in who.journal.items())
        yield from (((file, "private", "journal", key), one) for key, one in diary.items())


def _refile(play: Play, before: Game, game: Game, first: Record, since: Sequence[Change]) -> None:
    """What was written in a session or a mission that never began belongs to the one before."""
    old, now = before.campaign, game.campaign
    if old.session <= now.session and old.mission <= now.mission:
        return
    added = {(one.document, *one.path) for one in since if one.before is None}

    def is_new(place: Place) -> bool:
        return any(place[:end] in added for end in range(1, len(place) + 1))

    entries: list[Deed | JournalEntry | Memory] = []
    for place, entry in dated_entries(play.game):
        if is_new(place):
            entry.session = min(entry.session, now.session)
            entries.append(entry)
    for key, session in list(play.game.sessions.items()):
        file = f"sessions/{key}.toml"
        new = [one for k, one in session.memories.items() if is_new((file, "memories", k))]
        entries += new
        if not now.session < session.number <= old.session:
            continue
        for memory in new:
            kept = this_session(play).memories
            del session.memories[memory.id]
            memory.id = next_number(kept)
            kept[memory.id] = memory
        made = any(one.document == file and not one.path for one in first.changes)
        if made and not session.memories:
            del play.game.sessions[key]
    for one in entries:
        one.mission = min(one.mission, now.mission)
