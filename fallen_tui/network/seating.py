"""What the host does to the table for its guests: seating them, and taking in their changes."""

import hmac
import os
import re
from typing import Any

from attrs import evolve, frozen

from fallen_tui import __version__
from fallen_tui.actions.recruits import take_seat
from fallen_tui.actions.state_changes import report, standing
from fallen_tui.catalogue import VERBS
from fallen_tui.commands.command import Command, Result
from fallen_tui.commands.play import Play
from fallen_tui.commands.verb import Access
from fallen_tui.model.character import Character, Private
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal, crash_report
from fallen_tui.model.game import GM, WATCHER
from fallen_tui.model.text import printable, same_name, slug
from fallen_tui.network import sync_log
from fallen_tui.network.additive import add_up
from fallen_tui.network.door import Door, GuestList, mark_of
from fallen_tui.network.merge import Conflict, arrived, merge, one_character, travelling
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
from fallen_tui.network.retirement import created_anew, retired_sheet
from fallen_tui.storage.codec import from_plain
from fallen_tui.storage.scan import MISSING
from fallen_tui.storage.settings import log_crash
from fallen_tui.table.local import LocalTable, Ticket

MOST_CHARACTERS = 100
REMOVED = "The GM has removed you from the table."
_HOST = "/host"  # so that neither the player's undo nor the GM's takes back an arrival


class NotNow(Refusal):
    """Worth trying again."""


class Retired(NotNow):
    def __init__(self) -> None:
        super().__init__(
            "The GM has taken your character off the table. Your file is safe, and can join "
            "again once the GM brings the character back, or frees it."
        )


class _Barred(Refusal):
    """Trying again is no use."""


@frozen
class Seating:
    """Use from one thread only."""

    table: LocalTable
    door: Door

    def admit(self, hello: Hello) -> Welcome:
        try:
            guests = self.door.read()
        except Refusal as error:
            raise NotNow(f"The host cannot seat anyone just now. Tell the GM: {error}") from None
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
        arrival = from_plain(hello.sheet, Character)
        try:
            self.table.refresh(thorough=True)
            self.review_claims()
            with self.door.editing() as guests:
                return self._seat(hello, arrival, guests)
        except (NotNow, _Barred):
            raise
        except Refusal as error:  # a fault in the host's files, which the GM can mend
            raise NotNow(f"The host cannot seat you just now. Tell the GM: {error}") from None

    def _seat(self, hello: Hello, arrival: Character, guests: GuestList) -> Welcome:
        mark = mark_of(hello.key)
        if mark in guests.removed:
            raise _Barred(REMOVED)
        view = self.table.view(GM)
        team = view.game.characters
        claimed = next((seat for seat, holder in guests.claims.items() if holder == mark), "")
        if claimed in team:
            return Welcome(seat=claimed, returning=True)
        if any(problem.fatal and problem.file == f"{claimed}.toml" for problem in view.problems):
            raise NotNow("The host's copy of your sheet cannot be read. Tell the GM.")
        retired = retired_sheet(self.table.folder.journal, claimed) if claimed else None
        if isinstance(retired, dict) and one_character(retired, travelling(arrival)):
            raise Retired
        guests.claims.pop(claimed, None)
        if seat := _free_namesake(arrival, team, guests):
            guests.claims[seat] = mark
            return Welcome(seat=seat)
        if len(team) >= MOST_CHARACTERS:
            raise _Barred(f"The table is full, at {MOST_CHARACTERS} characters.")
        arrival = evolve(arrival, private=None, homebrew=_additions(arrival, view.content))
        # A file's name that marks a sync tool's conflict copy would mark the host's as one too.
        wanted = "" if "conflict" in hello.name.lower() else hello.name
        lost = claimed if retired is None and claimed == slug(claimed) else ""
        seat = self._add(arrival, wanted, lost, [*guests.claims, claimed])
        guests.claims[seat] = mark
        guests.absent = [one for one in guests.absent if one != seat]
        return Welcome(seat=seat, added=True)

    def _add(self, arrival: Character, wanted: str, lost: str, reserved: list[str]) -> str:
        """A sheet that the host has lost gets its own id back, and with it the others' Hx."""

        def act(play: Play) -> None:
            if lost and f"{lost}.toml" not in play.files:
                arrival.id = play.facts["id"] = lost
                play.game.characters[lost] = arrival
            else:
                play.files |= {f"{seat}.toml" for seat in reserved}
                take_seat(play, arrival, wanted)
            play.say(f"{arrival.name} joins the team.")

        seat: str = self.table.transact(_HOST, "join", act).facts["id"]
        return seat

    def review_claims(self) -> None:
        """A claim waits for its character to be brought back, and never passes to another."""
        team, known = self.table.view(GM).game.characters, self.door.read()
        if known.claims.keys() - team.keys() == set(known.absent):
            return
        with self.door.editing() as guests:
            for seat in guests.absent:
                if seat in team and created_anew(self.table.folder.journal, seat):
                    guests.claims.pop(seat, None)
            guests.absent = [seat for seat in guests.claims if seat not in team]

    def faults(self) -> dict[str, str]:
        """For each seat whose sheet the host cannot save, why not."""
        folder, found = self.table.folder, {}
        for seat in self.table.view(GM).game.characters:
            if (file := folder.scan.files.get(f"{seat}.toml")) is None:
                continue
            paths = folder.root, folder.root / file.path
            if file.fault:
                found[seat] = "has gone" if file.fault == MISSING else "cannot be read"
            elif any(not os.access(path, os.W_OK) and os.access(path, os.F_OK) for path in paths):
                found[seat] = "is read-only"
        return {seat: f"The host's copy of your sheet {cause}." for seat, cause in found.items()}

    def without_paths(self, text: str) -> str:
        """Players have no use for where the GM keeps things."""
        root = rf"(?<![\w./\\-]){re.escape(str(self.table.folder.root))}"
        text = re.sub(rf"{root}[/\\]", "the host's ", text)
        return re.sub(rf"{root}(?![\w-]|\.\w)", "the host's folder", text)

    def serve(self, seat: str, request: Do | Sync | ReadLog) -> Answer:
        """The seat comes from the connection, never from the request."""
        if isinstance(request, ReadLog):
            log = self.table.whole_log(seat)[-LONGEST_LOG:]
            return Answer(ticket=request.ticket, log=list(log))
        try:
            result = self._carry_out(seat, request)
        except Refusal as error:
            cause = self.without_paths(str(error))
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
        verb = VERBS.find(request.verb)
        if verb.access is Access.PRIVATE or verb.name == "new":
            raise Refusal(f"`{verb.name}` is not done through the host.")
        return self.table.submit(Command(verb.name, request.arguments), seat, ticket)


def _free_namesake(arrival: Character, team: dict[str, Character], guests: GuestList) -> str:
    """The id of the table's own copy of this character, if it has one."""
    namesakes = [key for key, who in team.items() if same_name(who.name, arrival.name)]
    free = [key for key in namesakes if key not in guests.claims]
    if namesakes and not free:
        raise _Barred(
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
    # Sums are made on the player's side, which then tells the player of them.
    if add_up(base, sheet, before, play.content)[2]:
        raise Refusal(OVERTAKEN)
    after = arrived(merge(base, sheet, before, refuse), who)
    play.game.characters[who.id] = evolve(after, private=who.private or Private())
    play.say(sync_log.caught_up(who, after, play))
    if kept := sync_log.both_kept(sync.summed):
        play.say(kept)
    report(play, play.game.characters[who.id], standing(who))
