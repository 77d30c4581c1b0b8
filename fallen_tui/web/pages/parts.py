"""What a page is made from, and what it is made of."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from attrs import Factory, frozen
from markupsafe import Markup

from fallen_tui.model.character import Character
from fallen_tui.model.game import LogLine, View, sitter
from fallen_tui.play.words.log import author, what_was_said
from fallen_tui.text.matches import marked
from fallen_tui.text.spans import STRONG, RichText
from fallen_tui.web.address import Address
from fallen_tui.web.markup import picture


@frozen(kw_only=True)
class Visit:
    view: View
    address: Address  # of the page, with no flow open
    held: Sequence[str]  # the browser's seats
    ticket: str = Factory(lambda: secrets.token_urlsafe(12))  # for its forms
    theme: str = ""
    secure: bool = False
    scope: str = ""  # tells this seat's drafts in the browser from any other's
    link: str = ""  # the seat's own, for the one page that shows it

    @property
    def who(self) -> Character:
        return sitter(self.view)

    def do(self, flow: str, subject: str = "") -> str:
        return str(self.address.do(flow, subject))

    def to(self, page: str, topic: str = "") -> str:
        return str(self.address.to(page, topic))


class Hyperlink(NamedTuple):
    label: RichText
    href: str
    repeats: bool = False  # each of several quick taps counts


@frozen
class CardRow:
    label: RichText
    detail: RichText = ""  # at the end of the label's line
    note: RichText = ""  # under it
    href: str = ""
    more: str = ""  # leads to the rest of what can be done, where `href` does the usual thing
    picture: Markup | str = ""
    download: bool = False


@frozen
class Card:
    id: str
    title: RichText
    rows: Sequence[CardRow] = ()
    links: Sequence[Hyperlink] = ()
    aside: RichText = ""  # beside the title
    picture: Markup | str = ""
    text: RichText = ""
    wide: bool = False  # it takes the whole width of a larger screen


def log_line(line: LogLine) -> RichText:
    return [(author(line)[0], STRONG), " ", what_was_said(line)]


def log_picture(lines: Sequence[LogLine], visit: Visit | None = None, wanted: str = "") -> Markup:
    """The newest comes first. With a visit, the seat's own lines can be mended."""

    def way(line: LogLine) -> str:
        return visit.do("mend", line.id) if visit and line.mendable_by(visit.view.seat) else ""

    said = [(marked(wanted, log_line(line)), line.warnings, way(line)) for line in reversed(lines)]
    return picture("log.html", lines=said)
