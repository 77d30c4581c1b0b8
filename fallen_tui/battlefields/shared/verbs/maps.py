"""Building the zone map: zones, links, and a node map's colours of line."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Annotated

from attrs import evolve

from fallen_tui.battlefields.shared.acting import (
    AZone,
    board_of,
    fields_of,
    restate_threats,
    with_detail,
)
from fallen_tui.battlefields.shared.rules.chart import (
    ChartField,
    LinedField,
    border_of,
    features,
)
from fallen_tui.battlefields.shared.rules.measures import length
from fallen_tui.battlefields.shared.state import (
    HIGHEST_RATING,
    LONGEST_DISTANCE,
    MOST_ZONES,
    Cover,
    LinkColour,
    Path,
    Zone,
    ZoneLink,
    ZoneMap,
)
from fallen_tui.engine.arguments import (
    BY_ID,
    Candidate,
    Given,
    any_name,
    as_phrases,
    assign,
    named,
    number,
    phrases,
    terms,
    text,
)
from fallen_tui.engine.verb import Access, Values, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.text import Ref, fresh_id, listed
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Name, places
from fallen_tui.rules.battlefield import on_the_board
from fallen_tui.rules.sight import id_betrays_nothing, replace_ids
from fallen_tui.text.edits import changed

MAPS = fields_of(ChartField)


def _chart(scene: Scene) -> ZoneMap:
    return (scene.encounter and scene.encounter.section(ZoneMap)) or ZoneMap()


def _colours(chart: ZoneMap) -> dict[str, str]:
    return {key: chart.colour(key) for key in chart.lines}


def _lines(scene: Scene, _: Given) -> list[Candidate]:
    return [Candidate(key, name, key) for key, name in _colours(_chart(scene)).items()]


Specialty = Annotated[str, text("a few words on what it is, such as Rubble")]
APath = Annotated[Path, terms("assisted|neutral|opposed", "kind of psychosocial path", Path)]


def _spelling(name: str) -> str:
    """Fold case and spacing. Unlike a slug this keeps every sign, so C+ is not C#."""
    return re.sub(r"[\s-]+", "-", unicodedata.normalize("NFC", name.strip().casefold()))


def _bearer(name: str, names: Mapping[str, str]) -> str | None:
    return next((key for key in names if _spelling(names[key]) == _spelling(name)), None)


def _meant(word: str, names: Mapping[str, str], noun: str) -> str | None:
    """Find an id by its name, or else exactly. An id left over from an old name is free again."""
    if word.startswith(BY_ID):
        pick = named(word, [Candidate(key, name, key) for key, name in names.items()])
        return pick and pick.id
    stem = re.escape(fresh_id(names[word], (), noun)) if word in names else None
    current = stem and re.fullmatch(rf"{stem}(-\d+)?", word)
    return _bearer(word, names) or (word if current else None)


def _add(play: Play, board: ChartField, name: str) -> Zone:
    zones = board.chart.zones
    if len(zones) == MOST_ZONES:
        raise Refusal(f"A map holds {MOST_ZONES} zones at most.")
    arrivals = [] if zones else on_the_board(play, board.encounter)
    added = Zone(id=fresh_id(name, zones, "zone"), name=name)
    zones[added.id] = added
    for token in arrivals:
        board.place(token)
    return added


def _zone_values(zone: Zone) -> Values:
    plain = ("cover", "terrain", "terrain_is", "resources", "resources_is", "threat", "threat_is")
    named = {"rename": zone.name, "aspects": as_phrases(zone.aspects)}
    return named | {name: getattr(zone, name) for name in plain}


def _zone_now(scene: Scene, given: Given) -> Values:
    zones = _chart(scene).zones
    known = _meant(given.get("name", ""), {key: one.name for key, one in zones.items()}, "zone")
    return _zone_values(zones[known]) if known else {}


@verb("zone Gantry cover=hard threat=2 threat-is=Steam", Access.GM, on=MAPS, edits=_zone_now)
def zone(
    play: Play,
    name: Annotated[str, any_name("a new zone, or one to change", places)],
    *,
    cover: Annotated[Cover, terms("none|soft|hard", "kind of cover", Cover)] | None = None,
    aspects: Annotated[Sequence[str], phrases("what the place is like, the main thing first")]
    | None = None,
    terrain: Annotated[int, number(0, HIGHEST_RATING, "steps of time to cross it")] | None = None,
    terrain_is: Specialty | None = None,
    resources: Annotated[int, number(0, HIGHEST_RATING, "how hard a search is")] | None = None,
    resources_is: Specialty | None = None,
    threat: Annotated[int, number(0, HIGHEST_RATING, "how hard it attacks whoever stays there")]
    | None = None,
    threat_is: Specialty | None = None,
    rename: Name | None = None,
) -> None:
    """Add a zone to the map, or change one."""
    board = board_of(play, ChartField)
    known = _meant(name, board.places(), "zone")
    found = board.chart.zones[known] if known else _add(play, board, name)
    if rename and _bearer(rename, board.places()) not in (None, found.id):
        raise Refusal(f"There is a zone called {rename} already.")
    before = evolve(found)
    assign(
        found,
        name=rename or None,
        cover=cover,
        aspects=aspects,
        terrain=terrain,
        terrain_is=terrain_is,
        resources=resources,
        resources_is=resources_is,
        threat=threat,
        threat_is=threat_is,
    )
    if rename and play.preparing and not id_betrays_nothing(found.id, rename):
        # The players have not seen the old name, and must not read it in the id.
        key, field = fresh_id(rename, board.chart.zones, "zone"), board.encounter.field
        replace_ids(board.encounter, {found.id: key}, Ref)
        found.id, board.encounter.field = key, field
    restate_threats(play)
    play.warn(*board.size_objections(terrain or 0))
    if known and found == before:
        play.warn(f"There is a zone called {found.name} already, and it stays as it was.")
    if known and found != before:
        play.say(f"{found.name} {changed(_zone_values(before), _zone_values(found))}.")
    else:
        play.say(with_detail(f"{found.name} is on the map", listed(features(found))))


@verb("unzone gantry", Access.GM, on=MAPS)
def unzone(play: Play, zone: AZone) -> None:
    """Take a zone off the map. Whoever stood there goes to a zone next to it."""
    board = board_of(play, ChartField)
    chart, fight = board.chart, board.encounter
    refuge = next(iter(chart.exits(zone)), None)
    play.say(f"{chart.zones.pop(zone).name} is off the map.")
    chart.links = [link for link in chart.links if zone not in (link.start, link.end)]
    for token in [token for token, at in fight.positions.items() if at == zone]:
        del fight.positions[token]
        board.place(token, refuge)
    restate_threats(play)
    for section in fight.sections.values():
        play.warn(*section.objections_to_losing(zone))


def _link_now(scene: Scene, given: Given) -> Values:
    chart, start, end = _chart(scene), given.get("start", ""), given.get("end", "")
    if (link := chart.link(start, end)) is None:
        return {}
    return {
        "border": link.border,
        "border_is": link.border_is,
        "line": chart.colour(link.line),
        "path": link.path_from(start),
        "back": link.back and link.path_from(end),
    }


@verb("link floor gantry border=2", Access.GM, on=MAPS, edits=_link_now)
def link(
    play: Play,
    start: AZone,
    end: AZone,
    *,
    border: Annotated[int, number(0, HIGHEST_RATING, "how hard it is to cross")] | None = None,
    border_is: Specialty | None = None,
    line: Annotated[str, text("its colour on a node map", _lines, "COLOUR")] | None = None,
    path: APath | None = None,
    back: APath | None = None,
) -> None:
    """Join two zones, or change what lies between them."""
    board = board_of(play, ChartField)
    chart = board.chart
    if start == end:
        raise Refusal("A link needs two different zones.")
    before = _link_now(play, ends := {"start": start, "end": end})
    if (found := chart.link(start, end)) is None:
        found = ZoneLink(start=start, end=end, path=board.usual_path())
        chart.links.append(found)
    out, home = path or found.path_from(start), back or path or found.path_from(end)
    if path or back:
        found.start, found.end = start, end
        found.path, found.back = out, None if home is out else home
    assign(found, border=border, border_is=border_is, line=line and _line(chart, line).id)
    rated = found.border or found.border_is
    notes = [border_of(found)] if rated else []
    if board.HAS_PATHS:
        notes.append(out if home is out else f"{out} there and {home} back")
    notes += [f"a {chart.colour(found.line)} line"] if found.line else []
    between = f"{chart.zones[start].name} and {chart.zones[end].name}"
    play.say(with_detail(f"{between} are linked", ", ".join(notes)))
    if before:
        play.say(f"The link {changed(before, _link_now(play, ends))}.")


@verb("unlink floor gantry", Access.GM, on=MAPS)
def unlink(play: Play, start: AZone, end: AZone) -> None:
    """Take away the link between two zones."""
    chart = board_of(play, ChartField).chart
    between = f"{chart.zones[start].name} and {chart.zones[end].name}"
    if (found := chart.link(start, end)) is None:
        raise Refusal(f"{between} are not linked.")
    chart.links.remove(found)
    play.say(f"{between} are no longer linked.")


def _line(chart: ZoneMap, colour: str) -> LinkColour:
    """Return the line of that colour, made if need be."""
    if known := _meant(colour, _colours(chart), "line"):
        return chart.lines[known]
    key = fresh_id(colour, chart.lines, "line")
    chart.lines[key] = LinkColour(id=key, name="" if key == colour.lower() else colour)
    return chart.lines[key]


def _line_now(scene: Scene, given: Given) -> Values:
    chart = _chart(scene)
    known = _meant(given.get("colour", ""), _colours(chart), "line")
    line = chart.lines[known] if known else LinkColour()
    return {"metres": line.metres, "difficulty": line.difficulty}


@verb("line red metres=30 difficulty=6", Access.GM, on=fields_of(LinedField), edits=_line_now)
def line(
    play: Play,
    colour: Annotated[str, any_name("a colour of line", _lines)],
    *,
    metres: Annotated[int, number(0, LONGEST_DISTANCE, "its length")] | None = None,
    difficulty: Annotated[int, number(0, 999, "to go along it")] | None = None,
) -> None:
    """Give a colour of line its length and Difficulty."""
    chart = board_of(play, LinedField).chart
    known = set(chart.lines)
    found = _line(chart, colour)
    before = f"{length(found.metres)} long, at Difficulty {found.difficulty}"
    assign(found, metres=metres, difficulty=difficulty)
    now = f"{length(found.metres)} long, at Difficulty {found.difficulty}"
    play.say(f"Each {chart.colour(found.id)} line is {now}.")
    if found.id in known:
        play.say("It was so already." if now == before else f"Before, it was {before}.")
