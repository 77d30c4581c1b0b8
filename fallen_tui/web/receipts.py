"""What each recent form came to, so that sending it again does nothing twice."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from attrs import Factory, define, frozen

from fallen_tui.flows.steps import File, Start
from fallen_tui.web.address import Address

KEPT = 40  # for each seat


class Notice(NamedTuple):
    text: str
    kind: Literal["said", "warning", "error"] = "said"


@frozen
class Receipt:
    address: Address  # where the browser goes next
    notices: Sequence[Notice] = ()
    then: Start | None = None  # a function, so it cannot travel in the address as answers do
    file: File | None = None


@define
class Receipts:
    """They end with the host. The journal has the tickets too, and a sheet what waits on it."""

    _kept: dict[str, dict[str, Receipt]] = Factory(dict)

    def get(self, seat: str, key: str) -> Receipt | None:
        return self._kept.get(seat, {}).get(key)

    def put(self, seat: str, key: str, receipt: Receipt) -> None:
        own = self._kept.setdefault(seat, {})
        own[key] = receipt
        if len(own) > KEPT:
            del own[next(iter(own))]
