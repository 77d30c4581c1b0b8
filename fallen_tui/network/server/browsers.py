"""What the server needs of a site for browsers, and what it gives one. `web` supplies the site."""

from collections.abc import Awaitable, Callable
from socket import socket
from typing import Protocol, TypeVar

from attrs import frozen

from fallen_tui.model.game import View
from fallen_tui.network.server.access import AccessFile
from fallen_tui.table.local import LocalTable

T = TypeVar("T")


class Worker(Protocol):
    def __call__(self, task: Callable[[], T], /) -> Awaitable[T]: ...


@frozen(kw_only=True)
class Hosted:
    table: LocalTable
    view: Callable[[str], View]  # a seat's, with what players at terminals confide to it
    fault: Callable[[str], str]  # why the host may not be able to save a seat's changes
    access_file: AccessFile
    in_worker: Worker  # whatever touches the table's files goes through it, in turn
    announce: Callable[[], None]  # to call when a browser comes or goes
    url: Callable[[], str]  # the site's address, as it stands in links
    table_id: str  # tells this table from others at the same address

    @property
    def secure(self) -> bool:
        return self.url().startswith("https:")


class Site(Protocol):
    """A site is used from the server's event loop only."""

    @property
    def seats(self) -> list[str]:
        """List a seat for each page that is open."""

    async def start(self, listener: socket) -> None: ...

    def poll(self) -> None:
        """Tell the open pages of whatever has changed."""

    async def stop(self) -> None: ...


MakeSite = Callable[[Hosted], Site]
