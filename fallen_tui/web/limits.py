"""How much the site takes from a browser, and the refusal past that."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from aiolimiter import AsyncLimiter

from fallen_tui.storage.reader import LARGEST_FILE

LARGEST_BODY = LARGEST_FILE + 50_000  # a sheet, and the form around it
BODY_SECONDS = 30.0
LONGEST_ADDRESS = 30_000  # it holds the answers so far
MOST_ANSWERS = 500
LONGEST_LINE = 2000  # of an answer in the player's own words
MOST_CONNECTIONS = 150
MOST_STREAMS = 48  # one for each page that is in sight
SILENT_SECONDS = 15.0  # for a connection to make its next request in
# Requests a second, and the burst before that counts.
WITH_A_LINK, WITHOUT_A_LINK = (60, 600), (5, 60)
_MOST_REMEMBERED = 2000


class Refused(Exception):
    """The request itself is turned away, with this status. The message is for the user."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Unseated(Refused):
    """The browser has not got the seat. Each of `ways` is a label and where it may go instead."""

    def __init__(self, message: str, ways: Sequence[tuple[str, str]]) -> None:
        super().__init__(403, message)
        self.ways = ways


class Rates:
    def __init__(self) -> None:
        self._limiter = lru_cache(_MOST_REMEMBERED)(
            lambda _, per_second, burst: AsyncLimiter(burst, burst / per_second)
        )

    async def count(self, sender: Hashable, per_second: int, burst: int) -> None:
        if not (limiter := self._limiter(sender, per_second, burst)).has_capacity():
            raise Refused(429, f"That is more than {per_second} requests a second. Wait a moment.")
        await limiter.acquire()
