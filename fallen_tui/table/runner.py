"""Running one command on a draft, and writing up what it did. Shared by every kind of table."""

import os
import pickle
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from random import Random
from typing import Any

from attrs import evolve, frozen

from fallen_tui.commands.play import Intake, Play, Rewinder
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, HOME, Game, Problem, Scene
from fallen_tui.model.journal import Record
from fallen_tui.seats.secrecy import content_for, game_for, problems_for
from fallen_tui.storage import file_kinds
from fallen_tui.storage.changes import difference

_MOST_NAMED = 3


@frozen
class Runner:
    """Everything that a verb is given apart from the game."""

    dice: Random
    clock: Callable[[], datetime]
    history: Rewinder
    intake: Intake
    former_files: Callable[[], Iterable[str]] = tuple

    def begin(
        self,
        scene: Scene,
        files: Iterable[str],
        draft: Game | None = None,
        seen: Scene | None = None,
    ) -> Play:
        return Play(
            seat=scene.seat,
            game=draft or draft_of(scene.game),
            content=scene.content,
            problems=scene.problems,
            seen=seen or scene,
            dice=self.dice,
            today=f"{self.clock():%Y-%m-%d}",
            files={file_kinds.CAMPAIGN, *files},
            former_files=self.former_files,
            history=self.history,
            intake=self.intake,
        )

    def blank_record(self, seat: str, game: Game) -> Record:
        sitter = game.characters.get(seat)
        who = sitter.name if sitter else "Table" if seat == HOME else "GM"
        at = self.clock().astimezone().isoformat(timespec="seconds")
        return Record(id=os.urandom(8).hex(), at=at, seat=seat, who=who)

    def write_up(self, verb: str, play: Play, before: Game, changed: dict[str, Any]) -> Record:
        old, text, public = file_kinds.split(before), play.text(), play.public_text()
        if play.preparing and f"encounters/{play.game.campaign.preparing}.toml" in changed:
            public = ""
        record, masked = self.blank_record(play.seat, before), play.public_text(masked=True)
        if play.seat != GM and play.seat not in before.characters:
            # Home and the host are nobody's seats, so a character who arrives speaks for itself.
            arrival = play.game.characters.get(play.facts.get("id", ""))
            record.who = arrival.name if arrival else record.who
        return evolve(
            record,
            verb=verb,
            text=text,
            public=None if public == text else public,
            masked="" if masked == public or not public else masked,
            private=play.private,
            warnings=list(play.warnings),
            changes=[c for name, m in changed.items() for c in difference(name, old.get(name), m)],
            action=play.action,
        )


def draft_of(game: Game) -> Game:
    draft: Game = pickle.loads(pickle.dumps(game))  # several times quicker than deepcopy
    return draft


def as_seen(scene: Scene, earlier: tuple[Game, Game] | None = None) -> Scene:
    """The scene with only what its seat may know."""
    seat = scene.seat
    game, problems = game_for(seat, scene.game, earlier, scene.content), problems_for(seat, scene)
    content = content_for(seat, scene.content)
    return Scene(seat=seat, game=game, content=content, problems=problems)


def changed_documents(before: Game, after: Game) -> dict[str, Any]:
    """Each file that differs, with its new model, or None if it has gone."""
    old, new = file_kinds.split(before), file_kinds.split(after)
    return {name: new.get(name) for name in old | new if old.get(name) != new.get(name)}


@contextmanager
def naming_broken_files(play: Play, seen: Scene, *, whole_team: bool) -> Iterator[None]:
    """Around a command, whose answer may be what it is only because a file cannot be read."""

    def note(problem: Problem) -> str:
        return f"{problem.file} cannot be read, so nothing in it was used: {problem.text}."

    try:
        yield
    except Refusal as error:
        # The GM may have named an encounter that is not running.
        suspects = [
            one for one in seen.problems if one.absent and one.file.startswith("encounters/")
        ]
        notes = [
            note(p) for p in dict.fromkeys([*seen.lacking(), *suspects]) if p.file not in str(error)
        ]
        raise Refusal(" ".join([str(error), *notes[:_MOST_NAMED]])) from None
    sheets = [one for one in seen.problems if whole_team and one.absent and "/" not in one.file]
    play.warn(*map(note, [*seen.lacking(), *sheets][:_MOST_NAMED]))
