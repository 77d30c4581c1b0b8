"""Carrying out a seated client's requests at the table."""

import os
import re
from functools import partial

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.command import Command, Result
from fallen_tui.engine.verb import Access
from fallen_tui.model.errors import Refusal, crash_report
from fallen_tui.model.game import GM
from fallen_tui.network.server.access import digest_of
from fallen_tui.network.shared import sync_log
from fallen_tui.network.shared.additive import merge_with_sums
from fallen_tui.network.shared.merge import Conflict, public_data, sheet_from
from fallen_tui.network.shared.messages import LONGEST_LOG, Answer, Do, ReadLog, Sync
from fallen_tui.play.actions.state_changes import report, standing
from fallen_tui.play.context import Play
from fallen_tui.storage.folder import CannotSave
from fallen_tui.storage.settings import log_crash
from fallen_tui.table.local import LocalTable, Ticket


class _Outdated(Refusal):
    """The host's copy has changed since the client merged with it."""


def answer(table: LocalTable, seat: str, request: Do | Sync | ReadLog) -> Answer:
    """The seat comes from the connection, never from the request."""
    reply = partial(Answer, ticket=request.ticket)
    if isinstance(request, ReadLog):
        return reply(log=list(table.whole_log(seat)[-LONGEST_LOG:]))
    try:
        result = _carry_out(table, seat, request)
    except _Outdated:
        return reply(refused=True, outdated=True)
    except Refusal as error:
        unsaved = isinstance(error, CannotSave)
        return reply(refused=True, unsaved=unsaved, message=without_paths(str(error), table))
    except Exception as error:
        # Unanswered, the request would come back for ever.
        log_crash(crash_report(error))
        cause = f"The host hit an internal error ({type(error).__name__})."
        return reply(refused=True, message=cause)
    return reply(message=result.message, warnings=list(result.warnings), facts=result.facts)


def _carry_out(table: LocalTable, seat: str, request: Do | Sync) -> Result:
    ticket = Ticket(digest_of(f"{seat}/{request.ticket}")[:16], request.again)
    if isinstance(request, Sync):
        return table.transact(seat, "sync", lambda play: _apply_sync(play, request), ticket)
    verb = VERBS.find(request.verb)
    if verb.access is Access.PRIVATE or verb.seats:
        raise Refusal(f"`{verb.name}` is not done through the host.")
    return table.submit(Command(verb.name, request.arguments), seat, ticket)


def _apply_sync(play: Play, sync: Sync) -> None:
    def refuse(_: Conflict) -> None:
        raise _Outdated

    who = play.game.characters.get(play.seat)
    if who is None:
        raise Refusal("Only a seated player has a sheet.")
    base, sheet = (public_data(sheet_from(plain, who)) for plain in (sync.base, sync.sheet))
    merged, summed = merge_with_sums(base, sheet, public_data(who), play.content, refuse)
    if summed:  # sums are made by the client, which then tells the player of them
        raise _Outdated
    after = play.game.characters[who.id] = sheet_from(merged, who)
    play.say(sync_log.caught_up(who, after, play))
    if kept := sync_log.both_kept(sync.summed):
        play.say(kept)
    report(play, play.game.characters[who.id], standing(who))


def save_faults(table: LocalTable) -> dict[str, str]:
    """Say why the server cannot save a seat's sheet, for each seat where that is so."""
    folder, found = table.folder, {}
    for seat in table.view(GM).game.characters:
        if (file := folder.scan.files.get(f"{seat}.toml")) is None:
            continue
        paths = folder.root, folder.root / file.path, folder.own, folder.own / "lock"
        if file.fault:
            found[seat] = "has gone" if file.gone else "cannot be read"
        elif any(not os.access(path, os.W_OK) and os.access(path, os.F_OK) for path in paths):
            found[seat] = "is read-only"
    return {seat: f"The host's copy of your sheet {cause}." for seat, cause in found.items()}


def save_failure(table: LocalTable) -> str:
    cause = table.folder.failure
    return cause and f"The host cannot save: {cause}."


def without_paths(text: str, table: LocalTable) -> str:
    """Players have no use for where the GM keeps things."""
    root = rf"(?<![\w./\\-]){re.escape(str(table.folder.root))}"
    text = re.sub(rf"{root}[/\\]", "the host's ", text)
    return re.sub(rf"{root}(?![\w-]|\.\w)", "the host's folder", text)
