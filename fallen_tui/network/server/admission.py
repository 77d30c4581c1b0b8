"""Giving a client its seat: checking its credentials, its claim and the sheet that it brings."""

import hmac
from typing import Any

from attrs import evolve, frozen

from fallen_tui import __version__
from fallen_tui.campaign.roster.seating import find_teammates, in_whose_place, take_seat
from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER
from fallen_tui.model.text import printable, same_name, slug
from fallen_tui.network.server.access import AccessFile, AccessList, digest_of
from fallen_tui.network.shared.history import created_anew, deleted_sheet
from fallen_tui.network.shared.merge import public_data, same_character
from fallen_tui.network.shared.messages import PROTOCOL, Hello, Welcome
from fallen_tui.play.context import Play
from fallen_tui.storage.codec import from_plain
from fallen_tui.table.local import LocalTable

MOST_CHARACTERS = 100
REMOVED = "The GM has removed you from the table."
SERVER_SEAT = "/host"  # so that neither the player's undo nor the GM's takes back an arrival


class TryLater(Refusal):
    """The client may be admitted if it tries again."""


class Deleted(TryLater):
    def __init__(self) -> None:
        super().__init__(
            "The GM has taken your character off the table. Your file is safe, and can join "
            "again once the GM brings the character back, or frees it."
        )


class _Final(Refusal):
    """Trying again is no use."""


@frozen
class Admission:
    """Use this class from one thread only."""

    table: LocalTable
    access_file: AccessFile

    def admit(self, hello: Hello) -> Welcome:
        try:
            access = self.access_file.read()
        except Refusal as error:
            raise TryLater(f"The host cannot seat anyone just now. Tell the GM: {error}") from None
        if not hmac.compare_digest(hello.secret.encode(), access.secret.encode()):
            raise Refusal(
                "That invitation is wrong or out of date. Ask the GM for the current one."
            )
        if hello.protocol != PROTOCOL:
            raise Refusal(
                f"The versions do not match: the host has fallen {__version__} (protocol "
                f"{PROTOCOL}), and you have {printable(hello.version[:20])} (protocol "
                f"{hello.protocol}). Update the older."
            )
        if hello.sheet is None:
            return Welcome(seat=WATCHER)
        if len(hello.key) < 32:
            raise Refusal("A player needs a key of their own to hold a seat.")
        arrival = from_plain(hello.sheet, Character)
        try:
            self.table.refresh(thorough=True)
            self.review_claims()
            with self.access_file.editing() as access:
                return self._seat(hello, arrival, access)
        except (TryLater, _Final):
            raise
        except Refusal as error:  # a fault in the host's files, which the GM can mend
            raise TryLater(f"The host cannot seat you just now. Tell the GM: {error}") from None

    def _seat(self, hello: Hello, arrival: Character, access: AccessList) -> Welcome:
        digest = digest_of(hello.key)
        if digest in access.removed:
            raise _Final(REMOVED)
        view = self.table.view(GM)
        team = view.game.characters
        claimed = next((seat for seat, holder in access.claims.items() if holder == digest), "")
        if claimed in team:
            return Welcome(seat=claimed, returning=True)
        if any(problem.fatal and problem.file == f"{claimed}.toml" for problem in view.problems):
            raise TryLater("The host's copy of your sheet cannot be read. Tell the GM.")
        deleted = deleted_sheet(self.table.folder.journal, claimed) if claimed else None
        if isinstance(deleted, dict) and same_character(deleted, public_data(arrival)):
            raise Deleted
        access.claims.pop(claimed, None)
        if seat := _free_namesake(arrival, team, access):
            access.claims[seat] = digest
            return Welcome(seat=seat)
        if len(team) >= MOST_CHARACTERS:
            raise _Final(f"The table is full, at {MOST_CHARACTERS} characters.")
        arrival = evolve(arrival, private=None, homebrew=additions(arrival, view.content))
        # A file's name that marks a sync tool's conflict copy would mark the host's as one too.
        wanted = "" if "conflict" in hello.name.lower() else hello.name
        lost = claimed if deleted is None and claimed == slug(claimed) else ""
        seat = self._add(arrival, wanted, lost, [*access.held, claimed])
        access.claims[seat] = digest
        access.absent = [one for one in access.absent if one != seat]
        return Welcome(seat=seat, added=True)

    def _add(self, arrival: Character, wanted: str, lost: str, reserved: list[str]) -> str:
        """A sheet that the host has lost gets its own id back, and with it the others' Hx."""

        def act(play: Play) -> None:
            place = ""
            if lost and f"{lost}.toml" not in play.files:
                arrival.id = play.facts["id"] = lost
                play.game.characters[lost] = arrival
            else:
                play.files |= {f"{seat}.toml" for seat in reserved}
                arrival.id = wanted
                find_teammates(play, arrival)
                take_seat(play, arrival, own_seat=True)
                place = in_whose_place(play, arrival)
            play.say(f"{arrival.name} joins the team{place}.")

        seat: str = self.table.transact(SERVER_SEAT, "join", act).facts["id"]
        return seat

    def review_claims(self) -> None:
        """A claim waits for its character to be brought back, and never passes to another."""
        team, known = self.table.view(GM).game.characters, self.access_file.read()
        if known.yet_to_follow(team):
            self.access_file.hand_on(team)
        if set(known.held) - team.keys() == set(known.absent):
            return
        with self.access_file.editing() as access:
            for seat in access.absent:
                if seat in team and created_anew(self.table.folder.journal, seat):
                    access.claims.pop(seat, None)
                    access.passes.pop(seat, None)
            access.absent = [seat for seat in access.held if seat not in team]


def _free_namesake(arrival: Character, team: dict[str, Character], access: AccessList) -> str:
    """Return the id of the table's own copy of this character, if it has one."""
    namesakes = [key for key, who in team.items() if same_name(who.name, arrival.name)]
    free = [key for key in namesakes if key not in access.held]
    if namesakes and not free and namesakes[0] in access.passes:
        raise _Final(
            f"{team[namesakes[0]].name} has a seat in a browser at this table. To play from "
            "your own file, ask the GM to free the character."
        )
    if namesakes and not free:
        raise _Final(
            f"Another player has claimed {team[namesakes[0]].name} at this table. If that "
            "was you, with another copy of the file, the GM can free the character."
        )
    return free[0] if free else ""


def additions(arrival: Character, content: Content) -> Content | None:
    """A player's homebrew may add to the table's, and never replaces any of it."""
    brought = arrival.homebrew or Content()

    def fresh(section: str) -> dict[str, Any]:
        return {
            k: v for k, v in getattr(brought, section).items() if k not in getattr(content, section)
        }

    own = {key: move for key, move in fresh("moves").items() if move.playbook}
    added = Content(
        playbooks=fresh("playbooks"), moves=own, tags=fresh("tags"), items=fresh("items")
    )
    return None if added == Content() else added
