"""The battlefield, the foes and the team, for a player and for the table's own screen."""

from collections.abc import Iterator

from fallen_tui.battlefields.controls import controls_for
from fallen_tui.campaign.endgame.words import endgame_article
from fallen_tui.campaign.missions.words import mission_article
from fallen_tui.model.game import WATCHER, View
from fallen_tui.play.flows.miasma import harvest_label
from fallen_tui.play.words.fight.clocks import campaign_entries
from fallen_tui.play.words.fight.foes import DOT, FoeEntry, foe_entries, folded_text, marker_line
from fallen_tui.play.words.fight.party import state_words
from fallen_tui.play.words.log import last_roll, roll_result
from fallen_tui.play.words.sheet.party import hx_reasons, hx_table, team_record, teammate_rows
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.campaign import clocks_in_play, current_mission
from fallen_tui.rules.miasma import to_harvest
from fallen_tui.rules.roster import party
from fallen_tui.text.marks import Gauge
from fallen_tui.text.spans import BOLD, MUTED, spaced
from fallen_tui.web.markup import as_html, picture
from fallen_tui.web.pages.parts import Card, CardRow, Hyperlink, Visit
from fallen_tui.web.pictures.field import field_picture
from fallen_tui.web.pictures.track import small_track

_MOST_PLACES = 24  # Any more are squares, which are small, so arrows are offered too.
_LONGEST_GAUGE = 14


def _links(visit: Visit) -> dict[str, str]:
    view, board = visit.view, battlefield(visit.view)
    assert view.encounter
    here = board.position(view.seat)
    links = {f"place:{key}": visit.do("place", key) for key in board.places() if key != here}
    return links | {f"token:{key}": visit.do("foe", key) for key in view.encounter.foes}


def fight(visit: Visit) -> Iterator[Card]:
    view, do = visit.view, visit.do
    if view.encounter is None:
        text = "No encounter is running. It appears here when the GM starts one.", MUTED
        yield Card("field", "Battlefield", text=text, links=[Hyperlink("Downtime", do("downtime"))])
    else:
        controls = controls_for(view, view.seat)
        places = len(controls.board.places())
        steps = [
            Hyperlink("Step in", do("closer"), repeats=True),
            Hyperlink("Step out", do("away"), repeats=True),
        ]
        links = [
            *(steps if places else []),
            *([Hyperlink("Move anywhere", do("go"))] if places > _MOST_PLACES else []),
            *([Hyperlink("This battlefield's controls", do("tools"))] if controls.usable() else []),
            Hyperlink("More", do("field")),
        ]
        yield Card(
            "field",
            view.encounter.name,
            aside=("tap a place to go there" if places else "", MUTED),
            picture=field_picture(view, links=_links(visit)),
            links=links,
            wide=True,
        )
        yield _foes(visit)
    yield from _clocks(view)


def _foe_row(entry: FoeEntry, href: str) -> CardRow:
    foe = entry.foe
    boxes = "" if foe.masked_as else Gauge(foe.damage, foe.boxes, _LONGEST_GAUGE)
    return CardRow(
        [entry.number, " ", (foe.name, BOLD)],
        [boxes, " ", entry.damage],
        spaced([*entry.urgent, *entry.usual], DOT),
        href,
    )


def _foes(visit: Visit) -> Card:
    view, entries = visit.view, foe_entries(visit.view)
    assert view.encounter
    rows = [
        _foe_row(entry, visit.do("foe", entry.foe.id) if view.seat != WATCHER else "")
        for entry in entries
        if entry.foe.state == "up"
    ]
    rows += [CardRow(marker_line(view, marker)) for marker in view.encounter.markers.values()]
    fallen = [entry.foe for entry in entries if entry.foe.state != "up"]
    text = folded_text(view, fallen) if fallen else ("No foes in sight." if not rows else "")
    spoils = view.seat != WATCHER and to_harvest(view)
    links = [Hyperlink(harvest_label(view), visit.do("harvest"))] if spoils else []
    return Card("foes", "Foes", rows, links, text=(text, MUTED))


def _clocks(view: View) -> Iterator[Card]:
    rows = [
        CardRow(
            clock.name,
            f"{clock.filled} of {clock.segments}",
            picture=as_html(Gauge(clock.filled, clock.segments, clock.segments)),
        )
        for clock in clocks_in_play(view.game).values()
    ]
    rows += [
        CardRow(e.label) for e in campaign_entries(view) if e.key.startswith(("wind:", "round:"))
    ]
    if rows:
        yield Card("clocks", "Clocks", rows)


def team(visit: Visit) -> Iterator[Card]:
    view, do = visit.view, visit.do
    rows = [
        CardRow(
            one.label, one.detail, one.note, do("teammate", one.key), picture=small_track(one.value)
        )
        for one in teammate_rows(view, visit.who)
    ]
    if not rows:
        yield Card("team", "The team", text=("Nobody else is at the table yet.", MUTED))
        return
    steps = [Hyperlink("Meet the team: Hx, Trust and three questions", do("team-steps"))]
    yield Card("team", "The team", rows, steps, text=team_record(view))
    table = picture("hx.html", team=list(hx_table(view)))
    yield Card("hx", "Everyone's Hx", picture=table, text=spaced(hx_reasons(view), "\n"))


def _between_fights(view: View) -> Iterator[Card]:
    if view.game.campaign.endgame:
        article = endgame_article(view, "loyalties")
    elif mission := current_mission(view.game):
        article = mission_article(view, mission)
    else:
        return
    if article.lines:
        shown = picture("article.html", lines=article.lines, lead=None, ways={})
        yield Card("article", article.title, picture=shown)


def watch(visit: Visit) -> Iterator[Card]:
    view = visit.view
    if view.encounter:
        yield Card("field", view.encounter.name, picture=field_picture(view))
    else:
        yield from _between_fights(view)
    line = last_roll(view)
    result = line and line.roll and roll_result(line.roll.total, line.roll.band)
    yield Card("roll", "The last roll", picture=picture("last_roll.html", line=line, result=result))
    rows = [
        CardRow((one.name, BOLD), spaced(state_words(view, one), DOT), picture=small_track(one))
        for one in party(view)
    ]
    yield Card("party", "The team", rows, text=team_record(view))
    if view.encounter:
        yield _foes(visit)
    yield from _clocks(view)
