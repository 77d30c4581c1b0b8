"""Undo and redo, by playing the journal's differences. No verb needs an inverse."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from attrs import evolve, frozen

from fallen_tui.model.draft import draft_of, to_read
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER
from fallen_tui.model.journal import Change, Record
from fallen_tui.model.terms import Option
from fallen_tui.play.context import Play
from fallen_tui.seats.secrecy import problems_for, text_for
from fallen_tui.storage import changes, file_kinds
from fallen_tui.storage.changes import overlapping
from fallen_tui.storage.codec import Plain, from_plain, to_plain
from fallen_tui.storage.journal import Journal
from fallen_tui.table.log import REWINDS, as_filed, gist, is_retracted, with_standing


@frozen
class JournalRewinder:
    journal: Journal

    def undo(self, play: Play, whose: str | None) -> None:
        """Take back the last action of that seat, or with None of any seat."""
        mended: set[str] = set()
        for record, undone in with_standing(self.journal.backwards()):
            mended.update(() if undone else record.mends)
            theirs = whose in (None, record.seat) and text_for(play.seat, record)
            if theirs and not undone and record.verb not in REWINDS:
                action = self._action(record.action or record.id)
                if mended & {step.id for step in action}:
                    raise Refusal("That has been corrected since. Take it back from the log.")
                made = [change for step in reversed(action) for change in _added_first(step)]
                self._play(play, action, [changes.inverse(c) for c in made], "Undone")
                return
        raise Refusal("There is nothing to undo.")

    def redo(self, play: Play) -> None:
        for record, undone in with_standing(self.journal.backwards()):
            if record.seat != play.seat:
                continue
            if record.verb == "undo" and undone:
                action = self._action(record.action)
                self._play(
                    play, action, [changes.inverse(c) for c in _added_first(record)], "Redone"
                )
                return
            if record.verb not in REWINDS:
                break
        raise Refusal("There is nothing to redo.")

    def mend(
        self, play: Play, line: str, instead: Mapping[str, str] | None, *, trial: bool
    ) -> None:
        from fallen_tui.table.mending import Mending  # Few commands need all of that.

        mending = Mending(play, self.journal, line)
        (mending.describe if trial else mending.carry_out)(instead)

    def backwards(self) -> Iterator[tuple[Record, bool]]:
        return as_filed(with_standing(self.journal.backwards()))

    def continued(self, seat: str, document: str, path: Sequence[str]) -> str:
        """The seat's last action, if that was what wrote this value."""
        for record, undone in with_standing(reversed(self.journal.recent)):
            if record.seat == seat and not undone and record.verb not in REWINDS:
                action = self._action(record.action or record.id)
                wrote = (c for step in action for c in step.changes if c.document == document)
                return action[0].id if any(c.path[: len(path)] == [*path] for c in wrote) else ""
        return ""

    def _action(self, first: str) -> list[Record]:
        """A record and those that continue it, oldest first."""
        found = []
        for record in self.journal.backwards():
            if first in (record.id, record.action) and record.verb not in REWINDS:
                found.append(record)
            if record.id == first:
                return found[::-1]
        raise Refusal("The journal no longer holds all of that action.")

    def _play(self, play: Play, action: list[Record], steps: list[Change], done: str) -> None:
        models = file_kinds.split(before := to_read(play.game))
        names = {step.document for step in steps}
        self._check_playable(play, action, names)
        play.need_private_files(steps)
        files = {name: to_plain(models[name]) for name in names if name in models}
        for step in (part for whole in steps for part in _own_memories(whole, files)):
            if not changes.apply(changes.restated(copy.deepcopy(step), files), files):
                raise Refusal(self._conflict(play, action, step, done))
        for name in names:
            models.pop(name, None)
        for name, data in files.items():
            try:
                models[name] = from_plain(
                    data, file_kinds.class_of(name), key=file_kinds.key_of(name)
                )
            except Refusal:
                raise Refusal(
                    f"That cannot be {done.lower()}: a later change builds on it."
                ) from None
        play.game = draft_of(file_kinds.join(models))
        first = action[0]
        public = (
            ""
            if done == "Undone" and play.seat == GM and is_retracted(first)
            else text_for(WATCHER, first)
        )
        play.say(
            f"{done}: {gist(text_for(play.seat, first))}",
            public=public and f"{done}: {gist(public)}",
            masked=first.masked and f"{done}: {gist(first.masked)}",
        )
        play.action, play.private = first.id, first.private
        from fallen_tui.play.actions.aftermath import fit_what_came_since

        fit_what_came_since(play, before, first.id)

    def _check_playable(self, play: Play, action: list[Record], names: set[str]) -> None:
        if not all(map(file_kinds.is_document, names)):
            raise Refusal("The journal's record of that action is damaged.")
        if action[0].verb == "restore" and not names:
            raise Refusal("That cannot be undone here. The file can be restored from its backups.")
        for problem in problems_for(play.seat, play):
            if problem.fatal and problem.file in names:
                raise Refusal(f"{problem}. Nothing was changed.")

    def _conflict(self, play: Play, action: list[Record], step: Change, done: str) -> str:
        seat = play.seat
        read = partial(text_for, seat, masked=play.uses(Option.MASK_FOES))
        refused = f'"{gist(read(action[0]))}" cannot be {done.lower()}, because'
        for record, undone in with_standing(self.journal.backwards()):
            if record.id == action[-1].id:
                break
            stands = not undone and record.verb != "undo"
            if not stands or not any(overlapping(record.changes, [step])):
                continue
            if text := read(record):
                return (
                    f'{refused} {record.who} has changed the same thing since: "{gist(text)}" '
                    "It can still be taken back by itself, from its line in the log."
                )
        return f"{refused} the same thing has been changed since, perhaps in the file."


def _own_memories(step: Change, files: dict[str, Plain]) -> list[Change]:
    """A session's file comes with its first memory, and must stay if others have followed."""
    present = files.get(step.document)
    if step.path or step.after or present is None or not step.document.startswith("sessions/"):
        return [step]
    own = step.before.get("memories") if isinstance(step.before, dict) else None
    if not isinstance(own, dict) or not own or present == step.before:
        return [step]
    return [evolve(step, path=["memories", key], before=memory) for key, memory in own.items()]


def _added_first(record: Record) -> list[Change]:
    """What it added must go before what it removed can find its old place."""
    return sorted(record.changes, key=lambda change: change.before is not None)
