"""Where a browser is: a seat's page, and any flow that is open over it, with its answers."""

from collections.abc import Iterable
from urllib.parse import parse_qsl, quote, urlencode

from attrs import evolve, frozen

from fallen_tui.campaign.book import BOOKS
from fallen_tui.engine.steps import SEAT
from fallen_tui.model.game import WATCHER


@frozen
class Address:
    seat: str
    page: str
    topic: str = ""  # what the page is open at, or is searched for
    flow: str = ""  # a name in starts.py
    subject: str = ""  # what the flow is about, such as a Move's id
    answers: tuple[str, ...] = ()  # each after the stamp of its question
    receipt: str = ""  # of what has just been done, to tell of
    after: str = ""  # the receipt of the flow's last command, which holds what follows that

    @classmethod
    def read(cls, seat: str, page: str, query: str) -> "Address":
        pairs = parse_qsl(query)
        named = dict(pairs)
        topic, flow, subject, receipt = (named.get(k, "") for k in ("topic", "do", "of", "done"))
        answers = tuple(value for name, value in pairs if name == "a")
        return cls(seat, page, topic, flow, subject, answers, receipt, named.get("after", ""))

    @property
    def root(self) -> str:
        return "/table" if self.seat == WATCHER else f"/play/{quote(self.seat, safe='')}"

    def __str__(self) -> str:
        pairs = [("topic", self.topic), ("do", self.flow), ("of", self.subject)]
        pairs += [("after", self.after)]
        pairs += [*(("a", answer) for answer in self.answers), ("done", self.receipt)]
        query = urlencode([pair for pair in pairs if pair[1]], safe=":/", errors="replace")
        return f"{self.root}/{self.page}" + (query and f"?{query}")

    def closed(self) -> "Address":
        return Address(self.seat, self.page, self.topic)

    def to(self, page: str, topic: str = "") -> "Address":
        return Address(self.seat, page, topic)

    def turned_to(self, selected: str) -> "Address":
        """Close the flow, and open the book's topic or the sheet that it has selected."""
        if selected.startswith(SEAT):
            return Address(selected.removeprefix(SEAT), "sheet")
        name, _, key = selected.partition(":")
        for book in BOOKS:
            if key and any(chapter.id == name for chapter in book.chapters):
                return self.to(book.id, f"{name}/{key}")
        return self.closed()

    def do(self, flow: str, subject: str = "") -> "Address":
        return Address(self.seat, self.page, self.topic, flow, subject)

    def answered(self, *answers: str) -> "Address":
        return self.along((*self.answers, *answers))

    def along(self, answers: Iterable[str]) -> "Address":
        return evolve(self, answers=tuple(answers), receipt="")
