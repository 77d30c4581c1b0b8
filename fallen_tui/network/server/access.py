"""Who may connect: the invitation's secret, each player's claim, and the browsers' passes.

It is all in a file, so a dashboard can manage a server that runs in another process.
"""

import hashlib
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path

from attrs import Factory, define, evolve

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER
from fallen_tui.network.shared.invitation import new_secret
from fallen_tui.network.shared.presence import server_folder

_FILE, _LOCK = "door.json", "door.lock"


def digest_of(key: str) -> str:
    """Return what the server keeps in place of a player's key."""
    return hashlib.sha256(key.encode()).hexdigest()


@define(kw_only=True)
class BrowserPass:
    """A browser trades the link for the key, so a link can be renewed without unseating it."""

    link: str = Factory(new_secret)
    key: str = Factory(new_secret)
    handed_on: list[str] = Factory(list)  # the replacements whose passes were given this key
    form: str = ""  # the digest of the one by which its character arrived


@define(kw_only=True)
class AccessList:
    secret: str = Factory(new_secret)
    port: int = 0  # the last one used, so that an invitation outlives a restart
    claims: dict[str, str] = Factory(dict)  # each claimed character's id, with its key's digest
    removed: list[str] = Factory(list)  # digests that are barred until the invitation is renewed
    absent: list[str] = Factory(list)  # held ids that are off the table, and may be brought back
    web_port: int = 0
    address: str = ""  # which of the machine's the GM has picked for the links, if any
    passes: dict[str, BrowserPass] = Factory(dict)  # by seat. The table's own is the watcher's

    @property
    def held(self) -> list[str]:
        """Return the characters that have a player, at a terminal or in a browser."""
        return [seat for seat in (*self.claims, *self.passes) if seat != WATCHER]

    @property
    def in_browsers(self) -> list[str]:
        return [seat for seat in self.passes if seat != WATCHER]

    def yet_to_follow(self, team: Mapping[str, Character]) -> list[Character]:
        """Return the replacements that the browsers of those whom they replace do not hold yet."""
        return [
            who
            for who in team.values()
            if (earlier := self.passes.get(who.replaces)) and who.replaces in team
            if who.id not in (*earlier.handed_on, *self.held)
        ]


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
        """The stamp changes whenever the list does."""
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
            access.absent = [seat for seat in access.absent if seat in access.held]
            if access != before:
                self._folder.store(_FILE, access)
        finally:
            release()

    def renew(self) -> None:
        with self.editing() as access:
            access.secret, access.removed = new_secret(), []
        self.renew_links()

    def renew_links(self) -> None:
        """Seated browsers stay. Those that only watch need the new link."""
        with self.editing() as access:
            for seat, old in access.passes.items():
                access.passes[seat] = (
                    BrowserPass() if seat == WATCHER else evolve(old, link=new_secret())
                )

    def pass_for(self, seat: str, name: str) -> BrowserPass:
        """A pass is made when it is first asked for."""
        with self.editing() as access:
            if seat in access.claims:
                raise Refusal(
                    f"{name} is played from a player's own file, so no browser can have that "
                    "seat. Free the character first."
                )
            return access.passes.setdefault(seat, BrowserPass())

    def first_pass(self, seat: str, form: str = "") -> BrowserPass:
        """Make a new arrival's pass. Whoever once held that id has no part in it."""
        with self.editing() as access:
            access.claims.pop(seat, None)
            access.absent = [one for one in access.absent if one != seat]
            made = access.passes[seat] = BrowserPass(form=form)
            return made

    def hand_on(self, team: Mapping[str, Character]) -> None:
        """A replacement's seat opens to the same browsers. It is done once, so it can be freed."""
        with self.editing() as access:
            for who in access.yet_to_follow(team):
                earlier = access.passes[who.replaces]
                earlier.handed_on.append(who.id)
                access.passes[who.id] = BrowserPass(key=earlier.key)

    def arrived_by(self, form: str) -> str | None:
        return next((seat for seat, one in self.read().passes.items() if one.form == form), None)

    def remove(self, seat: str, team: Container[str], *, free: bool) -> None:
        """Shut a player out. With `free`, someone else may then claim the character."""
        with self.editing() as access:
            if access.passes.pop(seat, None):
                return
            if seat not in access.claims:
                raise Refusal("Nobody has joined as that character.")
            # Freeing a deleted character lets its player bring the sheet as a newcomer's.
            if seat in team or not free:
                access.removed = list(dict.fromkeys([*access.removed, access.claims[seat]]))
            if free:
                del access.claims[seat]
