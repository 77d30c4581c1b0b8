"""Where the campaign stands: its mission, its session and its clocks."""

from collections.abc import Iterator

from fallen_tui.model.campaign import Clock, Tally
from fallen_tui.model.front import Front
from fallen_tui.model.game import Game, LogLine, View
from fallen_tui.model.journal import Phase
from fallen_tui.model.mission import Mission
from fallen_tui.model.session import Session


def mission_numbered(game: Game, number: int) -> Mission | None:
    """A mission that was begun without a name has no file, and is not found."""
    return next((one for one in game.missions.values() if one.number == number), None)


def current_mission(game: Game) -> Mission | None:
    return mission_numbered(game, game.campaign.mission)


def session_numbered(game: Game, number: int) -> Session | None:
    return next((one for one in game.sessions.values() if one.number == number), None)


def current_session(game: Game) -> Session | None:
    return session_numbered(game, game.campaign.session)


def in_overtime(view: View) -> bool:
    """Say whether play has gone on since the session closed."""
    return any(overtime_lines(view))


def overtime_lines(view: View) -> Iterator[LogLine]:
    """Yield the lines of play since the session closed, newest first."""
    session = current_session(view.game)
    for line in reversed(view.log) if session and session.closed else ():
        if line.verb == "close-session" and not line.undone:
            return
        if line.overtime and not line.undone:
            yield line


def fronts_to_move(game: Game) -> list[Front]:
    """Between missions, these are the Fronts that the GM has yet to be asked about."""
    if not in_downtime(game) or game.campaign.endgame:
        return []
    return [one for one in game.fronts.values() if one.moved_after < game.campaign.mission]


def in_downtime(game: Game) -> bool:
    """Downtime runs from a Review until the next mission begins."""
    mission = current_mission(game)
    return mission is not None and mission.review is not None


def phase_of(game: Game) -> Phase:
    return "fight" if game.campaign.encounter else "downtime" if in_downtime(game) else "mission"


def miasma_held(game: Game) -> int:
    """All that the team has not spent or handed in counts towards the quota."""
    return game.campaign.total(Tally.MIASMA)


def all_clocks(game: Game) -> dict[str, Clock]:
    """Give each clock a key of its own. The table's come first, then the current mission's."""
    missions = sorted(game.missions.values(), key=lambda one: one.number != game.campaign.mission)
    owned: list[tuple[str, Clock]] = [(m.id, c) for m in missions for c in m.objectives.values()]
    owned += [(front.id, c) for front in game.fronts.values() for c in front.clocks.values()]
    found = dict(game.campaign.clocks)
    for owner, clock in owned:
        found[f"{owner}-{clock.id}" if clock.id in found else clock.id] = clock
    return found


def owner_of(game: Game, clock: Clock) -> Mission | Front | None:
    for mission in game.missions.values():
        if mission.objectives.get(clock.id) is clock:
            return mission
    return next((one for one in game.fronts.values() if one.clocks.get(clock.id) is clock), None)


def has_begun(game: Game, mission: Mission) -> bool:
    return 0 < mission.number <= game.campaign.mission


def is_untouched(game: Game) -> bool:
    """Nothing has been played yet, so the first mission to be named is number 1."""
    played = game.campaign.deeds or any(one.ended for one in game.encounters.values())
    return game.campaign.mission == 1 and not played and current_mission(game) is None


def is_running(game: Game, mission: Mission) -> bool:
    return mission.number == game.campaign.mission and mission.review is None


def is_secret(game: Game, clock: Clock) -> bool:
    owner = owner_of(game, clock)
    return clock.hidden or (isinstance(owner, Mission) and not has_begun(game, owner))


def clocks_in_play(game: Game) -> dict[str, Clock]:
    """A fight shows the table's clocks, the mission's, and any that players see."""
    mission = None if in_downtime(game) else current_mission(game)
    at_hand: list[Clock] = list(game.campaign.clocks.values())
    at_hand += mission.objectives.values() if mission else ()
    for front in game.fronts.values():
        pressing = mission is not None and mission.front == front.id
        at_hand += (clock for clock in front.clocks.values() if pressing or not clock.hidden)
    wanted = set(map(id, at_hand))
    return {key: clock for key, clock in all_clocks(game).items() if id(clock) in wanted}
