"""Who may connect: the invitation's secret, and each player's claim on a character.

It is all in a file, so a dashboard can manage a server that runs in another process.
"""

import hashlib
from collections.abc import Container, Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path

from attrs import Factory, define

from fallen_tui.model.errors import Refusal
from fallen_tui.network.shared.invitation import new_secret
from fallen_tui.network.shared.presence import server_folder

_FILE, _LOCK = "door.json", "door.lock"


def digest_of(key: str) -> str:
    """What the server keeps in place of a player's key."""
    return hashlib.sha256(key.encode()).hexdigest()


@define(kw_only=True)
class AccessList:
    secret: str = Factory(new_secret)
    port: int = 0  # the last one used, so that an invitation outlives a restart
    claims: dict[str, str] = Factory(dict)  # each claimed character's id, with its key's digest
    removed: list[str] = Factory(list)  # digests that are barred until the invitation is renewed
    absent: list[str] = Factory(list)  # claimed ids that are off the table, and may be brought back


class AccessFile:
    def __init__(self, root: Path) -> None:
        self._folder = server_folder(root)
        self.path = self._folder.path(_FILE)

    def read(self) -> AccessList:
        if access := self._folder.load(_FILE, AccessList):
            return access
        if self.path.exists():
            raise Refusal(f"{self.path} is damaged. Delete it, and send out the new invitation.")
        self._folder.store(_FILE, access := AccessList())
        return access

    def stamp(self) -> tuple[int, int]:
        """Changes when the list does."""
        try:
            stat = self.path.stat()
        except OSError:
            return 0, 0
        return stat.st_mtime_ns, stat.st_ino

    @contextmanager
    def editing(self) -> Iterator[AccessList]:
        self.read()  # which makes the private folder, for the lock
        if not (release := self._folder.lock(_LOCK, 5)):
            raise Refusal("Another program is holding the host's guest list. Try again.")
        try:
            before = self.read()
            yield (access := deepcopy(before))
            access.absent = [seat for seat in access.absent if seat in access.claims]
            if access != before:
                self._folder.store(_FILE, access)
        finally:
            release()

    def renew(self) -> None:
        with self.editing() as access:
            access.secret, access.removed = new_secret(), []

    def remove(self, seat: str, team: Container[str], *, free: bool) -> None:
        """Shut a player out. With `free`, someone else may then claim the character."""
        with self.editing() as access:
            if seat not in access.claims:
                raise Refusal("Nobody has joined as that character.")
            # Freeing a retired character lets its player bring the sheet as a newcomer's.
            if seat in team or not free:
                access.removed = list(dict.fromkeys([*access.removed, access.claims[seat]]))
            if free:
                del access.claims[seat]
