"""The view that a client pieces together from the server's updates."""

from typing import Any

from attrs import evolve

from fallen_tui.model.character import Character, Private
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Game, LogLine
from fallen_tui.model.text import printable
from fallen_tui.network.shared.history import Step
from fallen_tui.network.shared.messages import LONGEST_LOG, Update
from fallen_tui.storage import file_kinds
from fallen_tui.storage.codec import from_plain
from fallen_tui.storage.json_codec import Malformed


class ReceivedView:
    """Documents' names are only ever keys here, never paths."""

    def __init__(self) -> None:
        self._models: dict[str, Any] = {}
        self._confided: dict[str, Private] = {}
        self.log: tuple[LogLine, ...] = ()
        self.fault = self.failure = ""
        self.steps: list[Step] = []

    def apply(self, update: Update) -> None:
        try:
            read = {
                name: plain is not None
                and from_plain(plain, file_kinds.class_of(name), key=file_kinds.key_of(name))
                for name, plain in update.documents.items()
            }
            if update.confided is not None:
                self._confided = {key: from_plain(p, Private) for key, p in update.confided.items()}
        except (Refusal, KeyError):
            raise Malformed from None
        self._models = {name: model for name, model in (self._models | read).items() if model}
        self.log = (*self.log[update.log_drop :][: update.log_keep], *update.log)[-LONGEST_LOG:]
        self.fault, self.failure = printable(update.fault[:400]), printable(update.failure[:400])
        self.steps = self.steps if update.steps is None else update.steps

    def character(self, seat: str) -> Character | None:
        found = self._models.get(f"{seat}.toml")
        return found if isinstance(found, Character) else None

    def game(self) -> Game:
        game = file_kinds.join(self._models)
        team = game.characters.items()
        game.characters = {
            k: evolve(who, private=self._confided.get(k), homebrew=None) for k, who in team
        }
        return game
