"""Taking back one action, or doing it differently, while all that came after it stands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.arguments import BY_ID
from fallen_tui.engine.binding import given_so_far
from fallen_tui.engine.command import Command
from fallen_tui.merging.rebase import Rebase, Step
from fallen_tui.model.character import Character
from fallen_tui.model.draft import copy_of, draft_of, to_read
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import GM, WATCHER, Game, Scene
from fallen_tui.model.journal import Change, Record, Roll
from fallen_tui.model.terms import Option
from fallen_tui.model.text import shared_start
from fallen_tui.play.actions.aftermath import fit_what_came_since
from fallen_tui.play.context import Play
from fallen_tui.play.words.changes import what_changes
from fallen_tui.rules.homebrew import in_force
from fallen_tui.rules.sight import keep_numbers, public_ids
from fallen_tui.seats.secrecy import text_for
from fallen_tui.storage import file_kinds
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.storage.changes import difference, overlapping
from fallen_tui.storage.codec import to_plain
from fallen_tui.storage.journal import Journal
from fallen_tui.table.follow_ups import FollowUps
from fallen_tui.table.log import REWINDS, gist, is_confided, is_retracted, with_standing
from fallen_tui.table.loose_ends import run_and_tie_up
from fallen_tui.table.past import Past, records_since, step_of
from fallen_tui.table.runner import as_seen, changed_documents

_BOOKKEEPING = (["spotlight"], ["gm_clock"], ["memories"], ["copies"])
_NEW = "/new"  # the id of the record that is yet to be written


class _Outcome(NamedTuple):
    game: Game
    leaning: list[Record]
    record: Record  # as far as mending decides it
    plays: list[Play]  # of what is done instead


def _find(play: Play, journal: Journal, line: str) -> Record:
    for record, undone in with_standing(journal.backwards()):
        latest = record.seat == play.seat and not undone and record.verb not in REWINDS
        if not (latest if line == "last" else record.id == line):
            continue
        # A line that has left a seat's log is one of which it knows nothing.
        retracted = undone and is_retracted(record) and play.seat not in (GM, record.seat)
        if retracted or not text_for(play.seat, record):
            break
        if play.seat not in (GM, record.seat):
            raise Refusal(
                f"Only {record.who} or the GM can mend that."
                if record.seat != GM
                else "Only the GM can mend that."
            )
        if record.verb in REWINDS:
            raise Refusal("That line only tells of undoing or redoing. Mend the action itself.")
        if undone:
            raise Refusal("That has been taken back already.")
        if record.verb == "restore" and not record.changes:
            raise Refusal("That cannot be taken back here. The backups have the file as it was.")
        return record
    raise Refusal(
        "There is nothing to take back." if line == "last" else "The log has no such line."
    )


class Mending:
    def __init__(self, play: Play, journal: Journal, line: str) -> None:
        self.play, self.first = play, _find(play, journal, line)
        records = records_since(journal.backwards(), self.first.id)
        self.past = Past(play.game, play.content, records)
        self.steps = self.past.standing(self.past.steps)
        # The choices that went on from a roll go with it.
        action, since = self.first.action or self.first.id, records[: records.index(self.first) + 1]
        self.taken = [
            record
            for record, undone in with_standing(since)
            if action in (record.id, record.action) and not undone and record.verb not in REWINDS
        ][::-1]
        self._masked = play.uses(Option.MASK_FOES)
        self.verb = VERBS.get(self.first.instead_verb or self.first.verb)

    def _read(self, record: Record) -> str:
        return text_for(self.play.seat, record, masked=self._masked)

    def _then(self) -> Game:
        """Return the game as that action found it."""
        ids = [step.id for step in self.steps]
        earlier = self.steps[: ids.index(self.first.id)]
        files = self.past.played(earlier, self.past.names)[0].files
        return copy_of(self.past.game(files, self.past.names))

    def _play_on(self, game: Game, luck: Mapping[str, Sequence[int]] | None = None) -> Play:
        now = self.play
        content = in_force(builtin_content(), copy_of(game))
        seen = as_seen(Scene(seat=now.seat, game=copy_of(game), content=content))
        return Play(
            seat=now.seat, game=game, content=content, seen=seen, built_in=now.built_in,
            unread=now.unread,
            dice=now.dice.again(luck or {}), today=now.today, history=now.history,
            intake=now.intake,
            files=now.files - (self.past.names - {*file_kinds.split(game)}),
        )  # fmt: skip

    def _arguments(self, record: Record, game: Game) -> dict[str, str]:
        """Return them as this seat would give them, with the dice that fell."""
        arguments = dict(record.arguments)
        verb = VERBS.find(record.instead_verb or record.verb)
        if record.seat != self.play.seat:
            whole = Scene(seat=GM, game=game, content=self.play.content)
            own = {
                BY_ID + seen: BY_ID + key
                for key, seen in public_ids(whole, whole.encounter).items()
            }
            arguments = {name: own.get(word, word) for name, word in arguments.items()}
        thrown = record.roll and not arguments.get("total")
        if record.roll and thrown and any(one.name == "dice" for one in verb.parameters):
            arguments["dice"] = ",".join(map(str, record.roll.dice))
        return arguments

    @property
    def _can_differ(self) -> bool:
        return bool(self.verb and self.first.arguments and self.verb.can_differ)

    def _do_again(self, instead: Mapping[str, str]) -> tuple[list[Play], list[Change]]:
        if not self._can_differ:
            raise Refusal("That has no answers to change. Take it back, and do it afresh.")
        game = self._then()
        before, was = copy_of(game), self._arguments(self.first, game)
        swapped = {
            was[name]: word for name, word in instead.items() if was.get(name, "")[:1] == BY_ID
        }
        plays: list[Play] = []
        for record in self.taken:
            arguments = self._arguments(record, game)
            if plays:
                arguments = {name: swapped.get(word, word) for name, word in arguments.items()}
            else:
                arguments = {**was, **instead}
            # Emptying the dice asks for new ones.
            afresh = not plays and was.get("dice") and not arguments.get("dice")
            play = self._play_on(game, {} if afresh else record.luck)
            verb = VERBS.find(record.instead_verb or record.verb)
            found = Scene(seat=GM, game=copy_of(game), content=play.content)
            run_and_tie_up(verb, Command(verb.name, arguments), play, found)
            plays.append(play)
            # Another result has other choices, which the player has to make afresh.
            if _result(play.roll) != _result(record.roll):
                break
        old = file_kinds.split(before)
        changed = changed_documents(before, game).items()
        return plays, [c for k, new in changed for c in difference(k, old.get(k), new, whole=True)]

    def _outcome(self, instead: Mapping[str, str] | None) -> _Outcome:
        record = Record(id=_NEW, seat=self.play.seat, mends=[one.id for one in self.taken])
        plays: list[Play] = []
        if instead is not None:
            plays, record.instead = self._do_again(instead)
            record.instead_verb = self.first.instead_verb or self.first.verb
            record.roll, record.arguments = plays[0].roll, plays[0].noted.get("arguments", {})
            record.spilt = {k: n for one in plays for k, n in one.noted.get("spilt", {}).items()}
        steps = self.past.standing([*self.past.steps, step_of(record, [])])
        ids = {step.id for step in self.steps} ^ {step.id for step in steps}
        own = [c for step in (*self.steps, *steps) if step.id in ids for c in step.changes]
        self.play.need_private_files(c for one in self.taken for c in one.changes)
        names = self._to_play_again(reached := {change.document for change in own})
        sheets = {name for name in reached if file_kinds.class_of(name) is Character}
        was, now = (FollowUps(self.past, self.play.content, names, sheets) for _ in range(2))
        try:
            old, known_misfits = self.past.played(self.steps, names, was)
            new, misfits = self.past.played(steps, names, now)
            in_the_way = [step.record for step in misfits if step not in known_misfits]
            game = None if in_the_way else self._merged(old, new, names)
        except Refusal:  # The files would hold something that makes no sense.
            game, in_the_way = None, [None]
        if game is None:
            raise self._refusal(in_the_way[0])
        alike = shared_start(self.steps, steps)
        leaning = [
            step.record
            for step in steps[alike:]
            if step.record and step.id not in ids
            if _leans(step, own) or was.footing.get(step.id) != now.footing.get(step.id)
        ]
        return _Outcome(game, leaning, record, plays)

    def _to_play_again(self, reached: set[str]) -> set[str]:
        """Return every file that has changed since, and the one that the recap may now need."""
        session = f"sessions/session-{self.first.session or self.play.game.campaign.session}.toml"
        names = {*reached, *self.past.names, file_kinds.CAMPAIGN}
        for name in sorted(names):
            self.play.need_file(name)
        return names if session in self.play.files else {*names, session}

    def _merged(self, old: Rebase, new: Rebase, names: set[str]) -> Game:
        """Bring along whatever the present has that no record accounts for."""
        now = {
            k: to_plain(x)
            for k, x in file_kinds.split(to_read(self.play.game)).items()
            if k in names
        }
        rest = [
            Change(document=k, before=old.files.get(k), after=now.get(k)) for k in sorted(names)
        ]
        new.play(Step("", rest, sets=False))
        game = self.past.game(new.files, names)
        keep_numbers(self.play.game, game)
        return game

    def _refusal(self, record: Record | None) -> Refusal:
        refused = f'"{gist(self._read(self.first))}" cannot be mended, because'
        if record and (text := self._read(record)):
            advice = (
                "Take that back first." if self.play.seat in (GM, record.seat) else "Ask the GM."
            )
            return Refusal(f'{refused} a later action needs it: "{gist(text)}" {advice}')
        return Refusal(f"{refused} a later change needs it, perhaps one made in a file.")

    def _tell(self, outcome: _Outcome) -> None:
        play, first = self.play, self.first
        public = text_for(WATCHER, first)
        if public and is_retracted(first):
            public, masked = "Taken back: an earlier line, which is no longer shown.", ""
        else:
            public = public and f"Taken back: {gist(public)}"
            masked = first.masked and f"Taken back: {gist(first.masked)}"
        told = public if is_confided(first) else f"Taken back: {gist(text_for(play.seat, first))}"
        play.say(told, public=public, masked=masked)
        for number, again in enumerate(outcome.plays):
            lead = "" if number else "Instead: "
            seen, veiled = again.public_text(), again.public_text(masked=True)
            lead_seen = lead if public and seen else ""
            play.say(lead + again.text(), public=lead_seen + seen, masked=lead_seen + veiled)
            play.warn(*again.warnings)

    def _take_up(self, outcome: _Outcome) -> None:
        play, before = self.play, to_read(self.play.game)
        play.game = draft_of(outcome.game)
        play.dice = outcome.plays[0].dice if outcome.plays else play.dice
        play.about = outcome.plays[0].about if outcome.plays else self.first.about
        noted = ("mends", "instead_verb", "instead", "arguments", "spilt")
        play.noted |= {name: getattr(outcome.record, name) for name in noted}
        fit_what_came_since(play, before, self.first.id)

    def carry_out(self, instead: Mapping[str, str] | None) -> None:
        play, outcome = self.play, self._outcome(instead)
        self._tell(outcome)
        self._take_up(outcome)
        play.private, play.roll = self.first.private, outcome.record.roll

    def describe(self, instead: Mapping[str, str] | None) -> None:
        """Give a front end all that it needs to ask about the line."""
        play = self.play
        play.facts |= {
            "line": self._read(self.first),
            "id": self.first.id,
            "verb": "",
            "targets": [],
        }
        if self.verb and self._can_differ and instead is None:
            arguments = self._arguments(self.first, then := self._then())
            play.facts |= {"verb": self.verb.name, "arguments": arguments}
            play.facts |= self._aim(arguments, self._play_on(then).seen)
        try:
            self._take_up(outcome := self._outcome(instead))
        except Refusal as error:
            if instead is not None:
                raise
            play.facts["obstacle"] = str(error)
            play.say(str(error))
            return
        game = to_read(play.game)
        after = as_seen(Scene(seat=play.seat, game=game, content=in_force(builtin_content(), game)))
        masked = play.seat != GM and self._masked
        told = [
            one.text() if play.seat == GM or one.private else one.public_text(masked=masked)
            for one in outcome.plays
        ]
        changes = list(what_changes(play.seen, after))
        leaning = [gist(text) for record in outcome.leaning if (text := self._read(record))]
        play.facts["answers"] = instead and urlencode(instead)
        play.facts |= {"instead": " ".join(told), "changes": changes, "leaning": leaning}
        play.warn(*(text for one in outcome.plays for text in one.warnings))
        play.say(" ".join(changes) or "Only the log would change.")
        if leaning:
            play.say(f"These came later, leaned on it and would stand: {' '.join(leaning)}")

    def _aim(self, arguments: dict[str, str], scene: Scene) -> dict[str, object]:
        """Name its target, and list the others possible: an argument, its word and a name."""
        assert self.verb
        given = given_so_far(self.verb, Command(self.verb.name, arguments), scene)
        aimed = [p for p in self.verb.parameters if isinstance(given.get(p.name), Character | Foe)]
        # A player cannot act for anyone else, so their own name is no target.
        if not aimed or (
            self.play.seat != GM
            and arguments[aimed[-1].name] == BY_ID + self.play.seat
            and len(aimed) == 1
        ):
            return {}
        name, named = aimed[-1].name, [given[one.name] for one in aimed]
        picks = aimed[-1].kind.picks(scene, given)
        others = [pick for pick in picks if pick.value not in named]
        alike = [pick for pick in others if type(pick.value) is type(named[-1])]
        # A roll is made at a foe or for an ally, and neither can stand in for the other.
        rest = [] if self.verb.rolls else [pick for pick in others if pick not in alike]
        targets = [[name, BY_ID + pick.id, pick.name] for pick in (*alike, *rest)]
        return {"target": named[-1].name, "targets": targets}


def _result(roll: Roll | None) -> object:
    return roll and (roll.what, roll.band)


def _leans(step: Step, mended: list[Change]) -> bool:
    telling = [one for one in step.changes if one.path[:1] not in _BOOKKEEPING]
    return any(overlapping(telling, [one for one in mended if one.path[:1] not in _BOOKKEEPING]))
