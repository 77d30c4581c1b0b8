"""The character's own pages: wounds and traits, Moves, gear and story."""

from collections.abc import Iterator

from markupsafe import Markup

from fallen_tui.campaign.endgame.words import endgame_topics
from fallen_tui.campaign.missions.words import standing
from fallen_tui.play.words.fight.foes import DOT
from fallen_tui.play.words.phrases import first_aid
from fallen_tui.play.words.sheet.conditions import condition_entries, how_it_ends
from fallen_tui.play.words.sheet.gear import item_rows, supply_rows
from fallen_tui.play.words.sheet.moves import move_rows, trait_rows
from fallen_tui.play.words.sheet.status import silent_penalties, supply_figures
from fallen_tui.play.words.sheet.story import story_rows
from fallen_tui.play.words.track import condition
from fallen_tui.rules.campaign import current_mission
from fallen_tui.text.spans import MUTED, Entry, plain, spaced
from fallen_tui.web.markup import picture
from fallen_tui.web.pages.parts import Card, CardRow, Hyperlink, Visit
from fallen_tui.web.pictures.track import track_picture

_WHERE_SECRETS_LIVE = (
    "Your sheet is kept in the GM's folder, as at a shared table. No screen of the GM's shows "
    "your Loyalty, secrets or private entries, but whoever opens that folder, or your link, "
    "can read them."
)


def trait_tiles(visit: Visit) -> Markup:
    rows = [(e, visit.do("trait", e.key)) for e in trait_rows(visit.view, visit.who)]
    return picture("traits.html", traits=rows)


def sheet(visit: Visit) -> Iterator[Card]:
    view, who, do = visit.view, visit.who, visit.do
    yield Card(
        "wounds",
        "Wounds",
        aside=condition(who),
        picture=track_picture(who),
        text=(first_aid(who), MUTED),
        links=[Hyperlink("Treat, trade or correct a box", do("box"))],
    )
    yield Card(
        "traits",
        "Traits",
        aside=("tap one to roll it", MUTED),
        picture=trait_tiles(visit),
        links=[Hyperlink("Plain dice", do("dice")), Hyperlink("Change a trait", do("traits"))],
    )
    rows = [CardRow(penalty) for penalty in silent_penalties(view, who)]
    rows += [
        CardRow(one.label, note=how_it_ends(view, who, one.key), href=do("condition", one.key))
        for one in condition_entries(view, who)
    ]
    yield Card(
        "conditions",
        "Conditions",
        rows,
        text=("Nothing is affecting you." if not rows else "", MUTED),
        links=[
            Hyperlink("Add a condition", do("add-condition")),
            Hyperlink("Forward", do("forward")),
        ],
    )
    yield Card(
        "supplies",
        "Supplies",
        picture=picture("figures.html", figures=supply_figures(who), href=visit.to("gear")),
    )
    yield from _mission(visit)


def _mission(visit: Visit) -> Iterator[Card]:
    view = visit.view
    if view.game.campaign.endgame:
        rows = [
            CardRow(one.label, one.detail, href=visit.to("journal", f"endgame/{one.key}"))
            for one in endgame_topics(view)
        ]
        yield Card("mission", "The Endgame", rows, wide=True)
    elif mission := current_mission(view.game):
        about = "Read the Review." if mission.review else "Read the briefing and the objectives."
        page = visit.to("campaign", f"missions/{mission.id}")
        row = CardRow(mission.name, standing(view, mission), about, page)
        yield Card("mission", "The mission", [row], wide=True)


def moves(visit: Visit) -> Iterator[Card]:
    own_rows, common = list[CardRow](), list[CardRow]()
    for one in move_rows(visit.view, visit.who):
        own = one.value is None or one.value.playbook or one.key in visit.who.moves
        make, read = visit.do("make", one.key), visit.do("move", one.key)
        # A Move that is used acts at once, so it shows its text first.
        href, more = (make, read) if one.value and one.value.trait else (read, "")
        row = CardRow(one.label, (plain(one.detail), MUTED), one.note, href, more)
        (own_rows if own else common).append(row)
    yield Card(
        "own", "Your Moves", own_rows, [Hyperlink("Learn or write a Move", visit.do("add-move"))]
    )
    yield Card("common", "Everyone's Moves", common)


def gear(visit: Visit) -> Iterator[Card]:
    view, who, do = visit.view, visit.who, visit.do
    items = [CardRow(e.label, note=e.detail, href=do("gear", e.key)) for e in item_rows(view, who)]
    armour, *_, load = supply_figures(who)
    adding = [Hyperlink("Add an item", do("add-item"))]
    yield Card("items", "Gear", items, adding, aside=spaced([armour, load], DOT))
    supplies = [CardRow(e.label, e.detail, href=do("gear", e.key)) for e in supply_rows(who)]
    yield Card("supplies", "Supplies", supplies)


def _story_row(entry: Entry, href: str) -> CardRow:
    return CardRow([entry.label, "\n", entry.detail], href=href)


def story(visit: Visit) -> Iterator[Card]:
    entries = story_rows(visit.view, visit.who, unmasked=False)
    rows = [(e.key, _story_row(e, visit.do("story", e.key))) for e in entries]
    own = [row for key, row in rows if not key.startswith(("set:", "mask:", "notes:"))]
    masked = CardRow(
        "Loyalty and secrets", ("hidden", MUTED), "Tap to show them.", visit.to("secrets")
    )
    adding = [Hyperlink("Add a note, card, advance or secret", visit.do("add-story"))]
    yield Card("story", "Story", [masked, *own], adding)
    notes = visit.who.notes or ("There are none yet.", MUTED)
    writing = [Hyperlink("Write in your notes", visit.do("notes"))]
    yield Card("notes", "Notes", links=writing, text=notes)
    yield Card("looks", "Looks and rank", [row for key, row in rows if key.startswith("set:")])


def secrets(visit: Visit) -> Iterator[Card]:
    """No other page holds them, so nothing is hidden merely by its styling."""
    view, who = visit.view, visit.who
    public = [*story_rows(view, who, unmasked=False)]
    rows = [
        _story_row(entry, visit.do("private", entry.key))
        for entry in story_rows(view, who, unmasked=True)
        if entry not in public
    ]
    links = [
        Hyperlink("Hide them again", visit.to("story")),
        Hyperlink("Add or confide", visit.do("add-story")),
    ]
    yield Card("secrets", "Loyalty and secrets", rows, links)
    yield trust_card(visit)


def trust_card(visit: Visit) -> Card:
    plain_http = " This page is not encrypted, which suits a network that you trust."
    text = _WHERE_SECRETS_LIVE + ("" if visit.secure else plain_http)
    return Card("trust", "Who can see what", text=(text, MUTED))
