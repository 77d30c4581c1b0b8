"""Getting across rated zones: at an easy pace, in a hurry, or over a Border in a conflict."""

from typing import Annotated

from fallen_tui.battlefields.shared.acting import (
    Anyone,
    AZone,
    acting,
    board_of,
    restate_threats,
    say,
)
from fallen_tui.battlefields.shared.rules.chart import border_of, terrain_of
from fallen_tui.battlefields.shared.state import Zone, ZoneLink
from fallen_tui.battlefields.zones.acting import RATED, Ability, Bonus, Dice, contest
from fallen_tui.battlefields.zones.rules import routes
from fallen_tui.battlefields.zones.rules.rated import RatedField, crossing_time, travel_time
from fallen_tui.engine.arguments import flag, number
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.model.text import listed
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Fighter
from fallen_tui.rules.battlefield import Event


def _zone_of(board: RatedField, who: Anyone, bound_for: str) -> Zone:
    here = board.zone_of(who.id)
    assert here
    if here.id == bound_for:
        raise Refusal(f"{who.name} is in {here.name} already.")
    return here


def _next_door(board: RatedField, who: Anyone, zone: str) -> tuple[Zone, ZoneLink]:
    here = _zone_of(board, who, zone)
    if (link := board.chart.link(here.id, zone)) is None:
        raise Refusal(
            f"No link joins {here.name} to {board.places()[zone]}. Route finds a way there."
        )
    return here, link


def _routes(board: RatedField, start: str, end: str) -> tuple[routes.Route, routes.Route]:
    if (planned := routes.plan(board, start, end)) is None:
        raise Refusal(f"No links lead from {board.places()[start]} to {board.places()[end]}.")
    return planned


@verb("route paths plain", Access.ANYONE, asks=True, on=RATED)
def route(play: Play, start: AZone, end: AZone) -> None:
    """Show the quickest route, the safest and the dash, with their times, rolls and Threats."""
    board = board_of(play, RatedField)
    quick, safe = _routes(board, start, end)
    if quick == safe:
        play.say(f"Quickest and safest: {routes.describe(board, quick)}")
    else:
        play.say(f"Quickest: {routes.describe(board, quick)}")
        play.say(f"Safest: {routes.describe(board, safe)}")
    dash = routes.dash(board, start, end)
    if dash.rolls:
        play.say(f"Dash: {routes.describe_dash(board, dash)}")
    play.facts |= {"places": quick.places, "time": quick.time}
    play.facts["safest"] = {"places": safe.places, "time": safe.time}
    play.facts["dash"] = {"places": dash.places, "time": len(dash.legs)}


def _after_travel(play: Play, board: RatedField, who: Anyone, news: list[Event], time: int) -> None:
    if spare := board.spare(who.id):
        ahead = f"Others have been on the move for longer, so {who.name} has"
        say(play, f"{ahead} {board.duration(spare)} to spare.", who)
    play.announce(news)
    restate_threats(play)
    play.facts["time"] = time


@verb("travel ash plain safest party", touches_others=True, on=RATED)
def travel(
    play: Play,
    who: Fighter,
    zone: AZone,
    *,
    safest: Annotated[bool, flag("by the safest route, not the quickest")] = False,
    party: Annotated[bool, flag("with all of their side who are in the same zone")] = False,
) -> None:
    """Go to a zone at an easy pace. Time passes, under the Threat of each zone left."""
    play.unread.need("characters")  # Time passes for everyone.
    board = acting(play, RatedField, who)
    if party and play.seat != GM:
        raise Refusal(
            "Only the GM moves the whole party. Travel one by one, and it takes no longer."
        )
    here = _zone_of(board, who, zone)
    quick, safe = _routes(board, here.id, zone)
    way = safe if safest else quick
    beside = (t for t in board.fighters() if board.position(t) == here.id and t != who.id)
    friends = (t for t in beside if not board.hostile(who.id, t) and not board.hidden(t))
    group = [who.id, *friends] if party else [who.id]
    stages = [(to, travel_time(*leg)) for to, leg in zip(way.places[1:], way.legs, strict=True)]
    news = board.travel(group, stages)
    names = board.places()
    via = listed(names[place] for place in way.places[1:-1])
    travel = "travel" if group[1:] else "travels"
    goes = f"{listed(map(play.name_of, group))} {travel} to {names[zone]}"
    goes += f" by way of {via}" if via else ""
    say(play, f"{goes}, in {board.duration(way.time)}.", who)
    _after_travel(play, board, who, news, way.time)


def _border_roll(play: Play, who: Anyone, link: ZoneLink, dice: int | None, **parts: int) -> bool:
    margin, working = contest(play, dice, link.border, **parts)
    result = "clears" if margin >= 0 else "fails at"
    say(play, f"{who.name} {result} {border_of(link)}: {working}.", who)
    return margin >= 0


@verb("hurry ash keep agility=2 running", touches_others=True, on=RATED)
def hurry(
    play: Play,
    who: Fighter,
    zone: AZone,
    *,
    agility: Ability = 0,
    bonus: Bonus = 0,
    dice: Dice | None = None,
    running: Annotated[bool, flag("add what this is won by to the next zone's roll")] = False,
    rush: Annotated[bool, flag("roll for the Border too, and not wait at it")] = False,
    border_dice: Annotated[int, number(-4, 4, "the same dice, for a rushed Border")] | None = None,
    border_bonus: Annotated[int, number(-99, 99, "the bonus for a rushed Border")] = 0,
) -> None:
    """Roll against the Terrain to reach the next zone sooner."""
    play.unread.need("characters")
    board = acting(play, RatedField, who)
    (here, link), record = _next_door(board, who, zone), board.traveller(who.id)
    margin, working = contest(
        play, dice, here.terrain, Agility=agility, bonus=bonus, running=record.margin
    )
    lead = max(0, margin) if running else 0
    say(play, f"{who.name} hurries against {terrain_of(here)}: {working}.", who)
    steps, end = crossing_time(here, margin) + (0 if rush else link.border), zone
    helps = {"Agility": agility, "bonus": border_bonus}
    if rush and link.border and not _border_roll(play, who, link, border_dice, **helps):
        end, lead = here.id, 0
    news = board.travel([who.id], [(end, steps)])
    record.margin = lead
    carried = f", with +{lead} for the next roll" if lead else ""
    place = f"{'reaches' if end == zone else 'is still in'} {board.places()[end]}"
    say(play, f"After {board.duration(steps)}, {who.name} {place}{carried}.", who)
    _after_travel(play, board, who, news, steps)


@verb("cross ash street agility=2 bonus=4", touches_others=True, on=RATED)
def cross(
    play: Play,
    who: Fighter,
    zone: AZone,
    *,
    agility: Ability = 0,
    bonus: Bonus = 0,
    dice: Dice | None = None,
) -> None:
    """Cross a Border in a conflict: roll against it, and on a failure stay put."""
    board = acting(play, RatedField, who)
    _, link = _next_door(board, who, zone)
    if link.border and not _border_roll(play, who, link, dice, Agility=agility, bonus=bonus):
        return
    play.warn(*board.objections(who.id, zone, crossing=True))
    say(play, f"{who.name} crosses into {board.places()[zone]}.", who)
    step = board.reached(who.id)
    play.announce(board.move(who.id, zone))
    play.announce(board.arrive(who.id, step))
    restate_threats(play)
