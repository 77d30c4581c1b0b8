"""How much the site takes from a browser, and the refusal past that."""

import time

from attrs import Factory, define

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


@define
class Rates:
    """A token bucket for each sender."""

    _buckets: dict[object, tuple[float, float]] = Factory(dict)  # what was left, and when

    def count(self, sender: object, per_second: int, burst: int) -> None:
        now = time.monotonic()
        left, then = self._buckets.pop(sender, (burst, now))
        left = min(burst, left + (now - then) * per_second)
        self._buckets[sender] = left - (left >= 1), now
        if len(self._buckets) > _MOST_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        if left < 1:
            raise Refused(429, f"That is more than {per_second} requests a second. Wait a moment.")
