"""Who may come in: the invitation's secret, and each player's claim on a character.

It is all in files, so a dashboard can manage a host that runs in another process.
"""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from attrs import Factory, asdict, define
from cattrs import BaseValidationError, structure

from fallen_tui.model.errors import Refusal
from fallen_tui.network.invitation import letters
from fallen_tui.network.vault import Vault
from fallen_tui.storage import lock

LIST, PRESENCE = "door.json", "seated.json"


def new_secret() -> str:
    return letters(secrets.token_bytes(20))


def mark_of(key: str) -> str:
    """What the host keeps in place of a player's key."""
    return hashlib.sha256(key.encode()).hexdigest()


@define(kw_only=True)
class GuestList:
    secret: str = Factory(new_secret)
    port: int = 0  # the last one used, so that an invitation outlives a restart
    claims: dict[str, str] = Factory(dict)  # each claimed character's id, with its player's mark
    removed: list[str] = Factory(list)  # marks that are barred until the invitation is renewed
    absent: list[str] = Factory(list)  # claimed ids that are off the table, and may be brought back


@define(kw_only=True)
class Presence:
    invitation: str = ""
    open_to_network: bool = False
    seated: list[str] = Factory(list)
    watching: int = 0


class Door:
    def __init__(self, root: Path) -> None:
        self.vault = Vault(root / ".fallen", "host")

    def read(self) -> GuestList:
        if not (stored := self.vault.load(LIST)):
            if self.vault.path(LIST).exists():
                raise self._damaged()
            self.vault.store(LIST, asdict(guests := GuestList()))
            return guests
        try:
            return structure(stored, GuestList)
        except BaseValidationError:
            raise self._damaged() from None

    def _damaged(self) -> Refusal:
        return Refusal(
            f"{self.vault.path(LIST)} is damaged. Delete it, and send out the new invitation."
        )

    def stamp(self) -> tuple[int, int]:
        """Changes when the list does."""
        try:
            stat = self.vault.path(LIST).stat()
        except OSError:
            return 0, 0
        return stat.st_mtime_ns, stat.st_ino

    @contextmanager
    def editing(self) -> Iterator[GuestList]:
        self.read()
        if not (release := self._lock("door.lock", 5)):
            raise Refusal("Another program is holding the host's guest list. Try again.")
        try:
            guests = self.read()
            before = asdict(guests)
            yield guests
            guests.absent = [seat for seat in guests.absent if seat in guests.claims]
            if asdict(guests) != before:
                self.vault.store(LIST, asdict(guests))
        finally:
            release()

    def _lock(self, file: str, seconds: float) -> lock.Release | None:
        path = self.vault.path(file)
        try:
            return lock.acquire(path, seconds, private=True)
        except OSError as error:
            raise Refusal(f"Cannot lock {path}: {error.strerror}.") from None

    def renew(self) -> None:
        with self.editing() as guests:
            guests.secret, guests.removed = new_secret(), []

    def remove(self, seat: str, *, free: bool = False, retired: bool = False) -> None:
        """Show a player out. With `free`, someone else may then claim the character."""
        with self.editing() as guests:
            if seat not in guests.claims:
                raise Refusal("Nobody has joined as that character.")
            # Freeing a retired character lets its player bring the sheet as a newcomer's.
            if not (free and retired):
                guests.removed = list(dict.fromkeys([*guests.removed, guests.claims[seat]]))
            if free:
                del guests.claims[seat]

    def lock_for_hosting(self) -> lock.Release:
        """Held for as long as a host runs."""
        if not (release := self._lock("host.lock", 0.2)):
            raise Refusal("This table is being hosted already, by another program.")
        return release

    def announce(self, presence: Presence) -> None:
        self.vault.store(PRESENCE, asdict(presence))

    def presence(self) -> Presence | None:
        """None unless a host is running, in this process or another."""
        if not self.vault.path(PRESENCE).exists():
            return None
        if release := self._lock("host.lock", 0):
            release()
            return None
        return structure(self.vault.load(PRESENCE), Presence)
