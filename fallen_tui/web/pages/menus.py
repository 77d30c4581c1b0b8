"""The pages that lead elsewhere: a player's list of everything else, and a newcomer's welcome."""

from collections.abc import Iterator

from fallen_tui.campaign.book import BOOKS
from fallen_tui.model.game import WATCHER
from fallen_tui.play.words.phrases import job
from fallen_tui.text.spans import BOLD, MUTED
from fallen_tui.web.address import Address
from fallen_tui.web.markup import picture
from fallen_tui.web.pages.parts import Card, CardRow, Visit
from fallen_tui.web.pages.sheet import trust_card

_IN_THE_BOOKS = {
    "campaign": "The briefing, the Review, the quartermaster, Fronts and people.",
    "journal": "Sessions and their recaps, your entries, and the Endgame.",
}
_WATCH = CardRow(
    "Watch the table",
    note="The battlefield and the last roll, for a television.",
    href=str(Address(WATCHER, "watch")),
)


def other_seats(visit: Visit) -> list[CardRow]:
    view = visit.view
    return [
        CardRow(
            [("Play ", MUTED), (who.name, BOLD)],
            note=job(who, view),
            href=str(Address(key, "sheet")),
        )
        for key, who in view.game.characters.items()
        if key in visit.held and key != view.seat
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
        CardRow(
            "Download your sheet",
            note="A TOML file, with your Loyalty and secrets.",
            href=f"{files}/sheet.toml",
            download=True,
        ),
        CardRow(
            "Download a copy to share",
            note="The same, without them.",
            href=f"{files}/shared.toml",
            download=True,
        ),
    ]
    yield Card("keep", "Keep", keeping)
    seats = [*other_seats(visit), _WATCH]
    if WATCHER in visit.held:
        seats.append(CardRow("Add a second character", href=str(Address(WATCHER, "welcome"))))
    text = "To play another character here too, open their link.", MUTED
    yield Card("seats", "Seats", seats, text=text)
    yield trust_card(visit)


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
