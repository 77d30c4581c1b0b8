"""Running one command on a draft, and writing up what it did. Shared by every kind of table."""

import os
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from random import Random
from typing import Any

from attrs import evolve, frozen

from fallen_tui.model.draft import draft_of, to_read
from fallen_tui.model.game import GM, HOME, Game, Gap, Scene
from fallen_tui.model.journal import Record
from fallen_tui.play.context import Intake, Play, Rewinder
from fallen_tui.play.luck import Luck
from fallen_tui.play.unread import Unread
from fallen_tui.rules.campaign import phase_of
from fallen_tui.seats.secrecy import content_for, game_for, problems_for
from fallen_tui.storage import file_kinds
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.storage.changes import difference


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
        seen: Scene | None = None,
        gaps: Sequence[Gap] = (),
    ) -> Play:
        return Play(
            seat=scene.seat,
            game=draft_of(scene.game),
            content=scene.content,
            problems=scene.problems,
            built_in=builtin_content(),
            seen=seen or scene,
            unread=Unread(seen or scene, gaps),
            dice=Luck(self.dice),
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
        text, public = play.text(), play.public_text()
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
            changes=[
                c
                for name, m in changed.items()
                for c in difference(name, file_kinds.model_in(before, name), m)
            ],
            action=play.action,
            about=play.about,
            roll=play.roll,
            luck=play.dice.drawn if play.noted.get("arguments") else {},
            session=play.game.campaign.session,
            mission=play.game.campaign.mission,
            phase=phase_of(play.game),
            **play.noted,
        )


def as_seen(scene: Scene, earlier: tuple[Game, Game] | None = None) -> Scene:
    """The scene with only what its seat may know."""
    seat = scene.seat
    game, problems = game_for(seat, scene.game, earlier, scene.content), problems_for(seat, scene)
    built_in = builtin_content()
    content = content_for(seat, scene.content, scene.game, built_in)
    return Scene(seat=seat, game=game, content=content, problems=problems, built_in=built_in)


def changed_documents(before: Game, after: Game) -> dict[str, Any]:
    """Map each file that differs to its new model, or to None if it has gone."""
    changed: dict[str, Any] = {}
    after = to_read(after)
    if before.campaign != after.campaign:
        changed[file_kinds.CAMPAIGN] = after.campaign
    for kind in file_kinds.KINDS:
        old, new = getattr(before, kind.part), getattr(after, kind.part)
        for key in old | new if old != new else ():
            if (model := new.get(key)) is not old.get(key) and model != old.get(key):
                changed[kind.name_for(key)] = model
    return changed
