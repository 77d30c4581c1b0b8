"""The pages beyond the sheet and the fight: lists that lead elsewhere, the books and the log."""

from collections.abc import Iterator

from markupsafe import Markup

from fallen_tui.campaign.book import BOOKS, CHAPTERS, Book
from fallen_tui.campaign.chapter import Article, Chapter
from fallen_tui.catalogue import VERBS
from fallen_tui.engine.stamps import stamped
from fallen_tui.engine.stepping import Course
from fallen_tui.engine.steps import Ask, AskKind
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER
from fallen_tui.model.text import counted, found_in
from fallen_tui.network.server.codes import svg_of
from fallen_tui.play.words.phrases import job
from fallen_tui.rules.roster import has_left, status
from fallen_tui.text.spans import ACCENT, BOLD, MUTED, plain
from fallen_tui.web.address import Address
from fallen_tui.web.markup import picture
from fallen_tui.web.pages.parts import Card, CardRow, Hyperlink, Visit, log_picture
from fallen_tui.web.pages.sheet import trust_card
from fallen_tui.web.starts import SEARCH

_IN_THE_BOOKS = {
    "campaign": "The briefing, the Review, the quartermaster, Fronts and people.",
    "journal": "Sessions and their recaps, your entries, and the Endgame.",
}
PLACES = {"absent": "away", "fallen": "fallen", "retired": "retired"}
_WATCH = CardRow(
    "Watch the table",
    note="The battlefield and the last roll, for a television.",
    href=str(Address(WATCHER, "watch")),
)


def other_seats(visit: Visit, *, in_play: bool = False) -> list[CardRow]:
    """With `in_play`, leave out the fallen and the retired until the Endgame needs them."""
    view = visit.view
    return [
        CardRow(
            [("Play ", MUTED), (who.name, BOLD)],
            ("" if status(who) == "active" else PLACES[status(who)], MUTED),
            job(who, view),
            str(Address(key, "sheet")),
        )
        for key, who in view.game.characters.items()
        if key in visit.held and key != view.seat
        if not (in_play and has_left(who)) or view.game.campaign.endgame
    ]


def more(visit: Visit) -> Iterator[Card]:
    do, to = visit.do, visit.to
    reading = [
        CardRow("Story", note="Notes, XP, Rift, cards and looks.", href=to("story")),
        CardRow("Loyalty and secrets", note="Mind who is looking.", href=to("secrets")),
        *(
            CardRow(book.title, note=_IN_THE_BOOKS.get(book.id, ""), href=to(book.id))
            for book in BOOKS
        ),
        CardRow("Log", href=to("log")),
        CardRow("Look up a term", href=do("glossary")),
    ]
    yield Card("read", "Read", reading)
    doing = [
        CardRow("Downtime", note="Rest, repair and restock between missions.", href=do("downtime")),
        CardRow("What can I do now?", href=do("anything")),
        CardRow("Redo", note="Bring back what you undid.", href=do("redo")),
        CardRow("All actions", href=do("actions")),
        CardRow("Type a command", href=do("command")),
    ]
    yield Card("do", "Do", doing)
    files = f"{visit.address.root}/download"
    keeping = [
        CardRow(label, note=note, href=f"{files}/{name}", download=True)
        for label, note, name in (
            ("Download your sheet", "A TOML file, with your Loyalty and secrets.", "sheet.toml"),
            ("Download a copy to share", "The same, without them.", "shared.toml"),
        )
    ]
    yield Card("keep", "Keep", keeping)
    moving = CardRow("Move to another browser", note="Get your own link.", href=to("link"))
    leaving = CardRow(
        "Your place on the team", note="Miss a session, come back or retire.", href=do("roster")
    )
    seats = [*other_seats(visit), leaving, moving, _WATCH]
    if WATCHER in visit.held:
        seats.append(CardRow("Add a second character", href=str(Address(WATCHER, "welcome"))))
    text = "To play another character here too, open their link.", MUTED
    yield Card("seats", "Seats", seats, text=text)
    yield trust_card(visit)


def own_link(visit: Visit) -> Iterator[Card]:
    text = (
        "Scan the code with another phone, or copy the link into another browser. This one keeps "
        "its seat, and anything unfinished stays here. Show it to nobody else: it opens your "
        "sheet, with your Loyalty and secrets."
    )
    shown = picture("link.html", link=visit.link, code=Markup(svg_of(visit.link)))
    yield Card("link", "Your own link", picture=shown, text=text)


def welcome(visit: Visit) -> Iterator[Card]:
    if seats := other_seats(visit):
        yield Card("seats", "Your seats", seats)
    if WATCHER not in visit.held:
        yield Card("join", "Join the table", [_WATCH])
        return
    create = CardRow(
        "Create a character",
        note="Six short steps, or let the dice choose.",
        href=visit.do("create"),
    )
    text = "If your character is at the table already, ask the GM for their own code.", MUTED
    yield Card("join", "Join the table", [create, _WATCH], text=text)
    yield Card("bring", "Bring a sheet", picture=picture("upload.html", visit=visit))
    yield trust_card(visit)


def gone(visit: Visit) -> Iterator[Card]:
    text = (
        "This character is not at the table just now. "
        "Your seat is kept, and the sheet opens by itself if the GM brings them back."
    )
    yield Card("gone", "Off the table", [*other_seats(visit), _WATCH], text=text)


MOST_LINES = 200


def book_page(book: Book, visit: Visit) -> Iterator[Card]:
    """Its topic is `chapter/key`. Without one that this seat may read, it lists them all."""
    chapter_id, _, key = visit.address.topic.partition("/")
    chapter, view = CHAPTERS.get(chapter_id), visit.view
    if chapter and key and any(topic.key == key for topic in chapter.topics(view)):
        article = chapter.article(view, key)
        lead, rows, ways = _actions(visit, chapter, key, article)
        yield Card(
            "article",
            article.title,
            rows,
            [Hyperlink(f"Back to the {book.title.lower()}", visit.to(book.id))],
            picture=picture("article.html", lines=article.lines, lead=lead, ways=ways),
            wide=True,
        )
        if chapter.id == "journal":  # a private entry is in the GM's folder too
            yield trust_card(visit)
        return
    for chapter in book.chapters:
        rows = [
            CardRow(t.label, t.detail, t.note, t.key and visit.to(book.id, f"{chapter.id}/{t.key}"))
            for t in chapter.topics(view)
        ]
        if rows:
            yield Card(chapter.id, chapter.title, rows)
    advice = "Find any person, Front, mission, entry or line of the log that you know of.", MUTED
    yield Card(
        "search", "Search", text=advice, links=[Hyperlink("Search everything", visit.do(SEARCH))]
    )


def _actions(
    visit: Visit, chapter: Chapter, key: str, article: Article
) -> tuple[Hyperlink | None, list[CardRow], dict[str, str]]:
    """A plain menu is set out under the text. Any other question has one button, above it.

    An option that answers a line of the text is taken from the menu, and that line leads to it.
    """
    start = visit.address.do("topic", visit.address.topic)
    try:
        first = Course(lambda view: chapter.actions(view, key), VERBS.find).at(visit.view).now
    except Refusal as error:
        return None, [CardRow((str(error), MUTED))], {}
    if not isinstance(first, Ask):
        return Hyperlink("Go on", str(start)) if first else None, [], {}
    if first.manner is not AskKind.MENU or plain(first.text):
        asked = plain(first.title)
        says_nothing = asked in (plain(article.title), visit.who.name)
        label = "Choose what to do" if says_nothing else f"{asked}…"
        return Hyperlink(label, str(start)), [], {}
    answered, rows, ways = {line.option for line in article.lines}, [], dict[str, str]()
    for one in first.options:
        href = str(start.answered(stamped(first, one.key)))
        if lines := answered.intersection(one.aliases):
            ways |= dict.fromkeys(lines, href)
        else:
            rows.append(CardRow((plain(one.label), ACCENT), href=href))
    return None, rows, ways


def log(visit: Visit) -> Iterator[Card]:
    wanted = visit.address.topic
    lines = [line for line in visit.view.log if found_in(wanted, line.text)]
    found = counted(len(lines), "line") + (
        f", of which these are the last {MOST_LINES}" if len(lines) > MOST_LINES else ""
    )
    finder = picture("find.html", action=visit.to("log"), wanted=wanted)
    shown = finder + log_picture(lines[-MOST_LINES:], visit, wanted)
    yield Card("log", "Log", aside=(found if wanted else "", MUTED), picture=shown, wide=True)
