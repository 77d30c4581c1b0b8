"""The table as it was since some action, and as it would be if that action had gone otherwise."""

import copy
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from attrs import evolve

from fallen_tui.catalogue import VERBS
from fallen_tui.merging import tracks
from fallen_tui.merging.rebase import Rebase, Step, put, track_of, value_at
from fallen_tui.model.content import Content
from fallen_tui.model.draft import to_read
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Game
from fallen_tui.model.journal import Change, Record
from fallen_tui.model.track import Track
from fallen_tui.storage import changes, file_kinds
from fallen_tui.storage.codec import Plain, from_plain, to_plain
from fallen_tui.table.log import REWINDS, with_standing

# Given the files just after a step, and the tracks that it found.
FollowUp = Callable[[Rebase, Step, Plain], None]


def records_since(newest_first: Iterable[Record], first: str) -> list[Record]:
    """Go back to that record, and on to any that those after it continue, undo or mend."""
    found, wanted = [], {first}
    for record in newest_first:
        found.append(record)
        # A take-back is itself taken back as a plain step, so all that it tidied goes with it.
        mends = record.mends if record.instead_verb or record.id != first else []
        wanted = (wanted | {record.action, *mends}) - {"", record.id}
        if not wanted:
            break
    return found


def step_of(record: Record, made: list[Change]) -> Step:
    verb = VERBS.get(record.instead_verb or record.verb)
    return Step(record.id, made, record, sets=bool(verb and (verb.sets or verb.edits)))


class Past:
    def __init__(self, game: Game, content: Content, newest_first: Sequence[Record]) -> None:
        self._models, self._content = file_kinds.split(to_read(game)), content
        self.names = {one.document for record in newest_first for one in record.changes}
        if not all(map(file_kinds.is_document, self.names)):
            raise Refusal("The journal's record of what has happened since is damaged.")
        self._start = {name: to_plain(self._models[name]) for name in self.names & {*self._models}}
        self._known = copy.deepcopy(self._start)
        self.steps = [step for record in newest_first for step in self._rewind(record)][::-1]
        self._labels: dict[str, dict[str, tracks.Labels]] = {}
        self._label_tracks()

    def _rewind(self, record: Record) -> list[Step]:
        """Return its step, after one for whatever was edited by hand since it wrote there."""
        made, by_hand = [], []
        for change in reversed(record.changes):
            *route, key = path = (change.document, *change.path)
            now, section = value_at(self._start, path), value_at(self._start, tuple(route))
            back = changes.restated(copy.deepcopy(changes.inverse(change)), self._start)
            if not isinstance(section, dict) or back.before is changes.NO_VALUE:
                continue
            whole = Change(document=change.document, path=change.path)
            if now != back.before:
                by_hand.append(evolve(whole, before=back.before, after=copy.deepcopy(now)))
            made.append(evolve(whole, before=back.after, after=back.before))
            put(section, key, back.after, change.index)
            if not change.path and back.before:
                self._known.setdefault(key, back.before)
        edits = [Step(f"after-{record.id}", by_hand)] if by_hand else []
        return [*edits, step_of(record, made[::-1])]

    def _label_tracks(self) -> None:
        """Note which change made each mark that each step found."""
        labels: dict[str, tracks.Labels] = {}
        for index, step in enumerate(self.steps):
            for change in (change for change in step.changes if change.path == ["track"]):
                name, before, after = (
                    change.document,
                    track_of(change.before),
                    track_of(change.after),
                )
                found = labels.get(name) or tracks.relabelled({}, Track(), before, "")
                self._labels.setdefault(step.id, {})[name] = found
                labels[name] = tracks.relabelled(found, before, after, step.id)
                if _rewinds(step):
                    until_now = self.standing(self.steps[: index + 1])
                    labels[name] = self.played(until_now, {name})[0].labels.get(name, {})

    def standing(self, steps: Sequence[Step]) -> list[Step]:
        """Return the steps that stand, with each correction in the place of what it corrects."""
        records = [step.record for step in reversed(steps) if step.record]
        gone = {record.id for record, undone in with_standing(records) if undone}
        places: dict[str, int] = {}
        kept = []
        for index, step in enumerate(steps):
            record, places[step.id] = step.record, index
            if record and record.instead_verb and record.mends[0] in places:
                places[step.id] = places[record.mends[0]]
                step = step_of(record, record.instead)
            elif record and _rewinds(step) and {record.action, *record.mends} & places.keys():
                continue
            if step.id not in gone:
                kept.append(step)
        return sorted(kept, key=lambda step: places[step.id])

    def played(
        self, steps: Sequence[Step], names: Collection[str], follow_up: FollowUp | None = None
    ) -> tuple[Rebase, list[Step]]:
        """Return these files after those steps, and the steps that did not fit."""
        untouched = {
            name: to_plain(self._models[name]) for name in {*names} - self.names & {*self._models}
        }
        files = {name: copy.deepcopy(data) for name, data in self._start.items() if name in names}
        rebase, misfits = Rebase(files | untouched, self._content, self._known), []
        for whole in steps:
            step = whole._replace(changes=[c for c in whole.changes if c.document in names])
            found = {name: data.get("track") for name, data in rebase.files.items()}
            corrects = step.record and step.record.instead_verb
            if not rebase.play(step, None if corrects else self._labels.get(step.id)):
                misfits.append(whole)
            if follow_up:
                follow_up(rebase, whole, found)
        return rebase, misfits

    def game(self, files: Plain, names: Collection[str]) -> Game:
        """Return the present game, with these files in place of those of such names."""
        models: dict[str, Any] = {k: v for k, v in self._models.items() if k not in names}
        for name, data in files.items():
            models[name] = from_plain(data, file_kinds.class_of(name), key=file_kinds.key_of(name))
        return file_kinds.join(models)


def _rewinds(step: Step) -> bool:
    return bool(step.record and (step.record.verb in REWINDS or step.record.mends))
