"""What the host does to the table for its guests: seating them, and taking in their changes."""

import hmac
from typing import Any

from attrs import evolve, frozen

from fallen_tui import __version__
from fallen_tui.model.character import Character, Private
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal, crash_report
from fallen_tui.model.game import GM, WATCHER
from fallen_tui.model.text import listed, printable
from fallen_tui.network.door import Door, GuestList, mark_of
from fallen_tui.network.merge import Conflict, arrived, merge, travelling
from fallen_tui.network.messages import (
    OVERTAKEN,
    PROTOCOL,
    Answer,
    Do,
    Hello,
    ReadLog,
    Sync,
    Welcome,
)
from fallen_tui.network.news import LONGEST_LOG
from fallen_tui.storage.codec import from_plain
from fallen_tui.storage.settings import log_crash
from fallen_tui.table import Result
from fallen_tui.table.local import LocalTable, Ticket
from fallen_tui.verbs import find_verb
from fallen_tui.verbs.command import Command
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.recruits import same_name, take_seat
from fallen_tui.verbs.registry import Access

MOST_CHARACTERS = 100
REMOVED = "The GM has removed you from the table."
_HOST = "/host"  # so that neither the player's undo nor the GM's takes back an arrival


class NotNow(Refusal):
    """Worth trying again."""


@frozen
class Seating:
    """Use from one thread only."""

    table: LocalTable
    door: Door

    def admit(self, hello: Hello) -> Welcome:
        guests = self.door.read()
        if not hmac.compare_digest(hello.secret.encode(), guests.secret.encode()):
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
        with self.door.editing() as guests:
            return self._seat(hello, from_plain(hello.sheet, Character), guests)

    def _seat(self, hello: Hello, arrival: Character, guests: GuestList) -> Welcome:
        mark = mark_of(hello.key)
        if mark in guests.removed:
            raise Refusal(REMOVED)
        self.table.refresh(thorough=True)
        view = self.table.view(GM)
        team = view.game.characters
        claimed = next((seat for seat, holder in guests.claims.items() if holder == mark), "")
        if claimed in team:
            return Welcome(seat=claimed, returning=True)
        if any(problem.fatal and problem.file == f"{claimed}.toml" for problem in view.problems):
            raise NotNow("The host's copy of your sheet cannot be read. Tell the GM.")
        guests.claims.pop(claimed, None)
        if seat := _free_namesake(arrival, team, guests):
            guests.claims[seat] = mark
            return Welcome(seat=seat)
        if len(team) >= MOST_CHARACTERS:
            raise Refusal(f"The table is full, at {MOST_CHARACTERS} characters.")
        arrival = evolve(arrival, private=None, homebrew=_additions(arrival, view.content))
        seat = self._add(arrival, hello.name)
        guests.claims[seat] = mark
        return Welcome(seat=seat, added=True)

    def _add(self, arrival: Character, name: str) -> str:
        def act(play: Play) -> None:
            take_seat(play, arrival, name)
            play.say(f"{arrival.name} joins the team.")

        try:
            seat: str = self.table.transact(_HOST, "join", act).facts["id"]
        except Refusal:
            raise NotNow("The host cannot save your sheet just now. Tell the GM.") from None
        return seat

    def free_the_retired(self) -> None:
        """Someone created later under the same id is not the claimant's."""
        view = self.table.view(GM)
        present = {*view.game.characters, *(p.file.removesuffix(".toml") for p in view.problems)}
        if self.door.read().claims.keys() - present:
            with self.door.editing() as guests:
                guests.claims = {k: mark for k, mark in guests.claims.items() if k in present}

    def serve(self, seat: str, request: Do | Sync | ReadLog) -> Answer:
        """The seat comes from the connection, never from the request."""
        if isinstance(request, ReadLog):
            log = self.table.whole_log(seat)[-LONGEST_LOG:]
            return Answer(ticket=request.ticket, log=list(log))
        try:
            result = self._carry_out(seat, request)
        except Refusal as error:
            cause = str(error).replace(str(self.table.folder.root), "the host's folder")
            return Answer(ticket=request.ticket, refused=True, message=cause)
        except Exception as error:
            # Unanswered, the request would come back for ever.
            log_crash(crash_report(error))
            cause = f"The host hit an internal error ({type(error).__name__})."
            return Answer(ticket=request.ticket, refused=True, message=cause)
        warnings = list(result.warnings)
        return Answer(
            ticket=request.ticket, message=result.message, warnings=warnings, facts=result.facts
        )

    def _carry_out(self, seat: str, request: Do | Sync) -> Result:
        ticket = Ticket(mark_of(f"{seat}/{request.ticket}")[:16], request.again)
        if isinstance(request, Sync):
            return self.table.transact(seat, "sync", lambda play: _take_in(play, request), ticket)
        verb = find_verb(request.verb)
        if verb.access is Access.PRIVATE or verb.name == "new":
            raise Refusal(f"`{verb.name}` is not done through the host.")
        return self.table.submit(Command(verb.name, request.arguments), seat, ticket)


def _free_namesake(arrival: Character, team: dict[str, Character], guests: GuestList) -> str:
    """The id of the table's own copy of this character, if it has one."""
    namesakes = [key for key, who in team.items() if same_name(who, arrival)]
    free = [key for key in namesakes if key not in guests.claims]
    if namesakes and not free:
        raise Refusal(
            f"Another player has claimed {team[namesakes[0]].name} at this table. If that "
            "was you, with another copy of the file, the GM can free the character."
        )
    return free[0] if free else ""


def _additions(arrival: Character, content: Content) -> Content | None:
    """A guest's homebrew may add to the table's, and never replaces any of it."""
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


def _take_in(play: Play, sync: Sync) -> None:
    def refuse(_: Conflict) -> None:
        raise Refusal(OVERTAKEN)

    who = play.game.characters.get(play.seat)
    if who is None:
        raise Refusal("Only a seated player has a sheet.")
    base, sheet = (travelling(arrived(plain, who)) for plain in (sync.base, sync.sheet))
    before = travelling(who)
    after = merge(base, sheet, before, refuse)
    play.game.characters[who.id] = evolve(arrived(after, who), private=who.private or Private())
    parts = [key.replace("_", " ") for key in before | after if before.get(key) != after.get(key)]
    changes = f": {listed(parts)}" if parts else ""
    play.say(f"{who.name}'s sheet catches up with their own copy{changes}.")
