"""A seat's view on the wire: the host sends what has changed, and the player pieces it together."""

from collections.abc import Container
from typing import Any

from attrs import evolve

from fallen_tui.model.character import Character, Private
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Game, LogLine, View
from fallen_tui.model.text import printable
from fallen_tui.network.messages import Malformed, News, Plain
from fallen_tui.storage import file_kinds
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.storage.codec import from_plain, to_plain

HOMEBREW = "homebrew/host.toml"
LONGEST_LOG = 2000


def _homebrew(view: View) -> Content:
    """What players need of the table's own content. Creatures and encounters stay with the GM."""
    content, builtin = view.content, builtin_content()

    def own(section: str) -> dict[str, Any]:
        known = getattr(builtin, section)
        entries = getattr(content, section).items()
        return {key: entry for key, entry in entries if entry is not known.get(key)}

    field = view.encounter.field if view.encounter else ""
    grids = {key: grid for key, grid in own("grids").items() if key == field}
    whole = ("playbooks", "moves", "tags", "items", "lists")
    return Content(grids=grids, **{section: own(section) for section in whole})


class Teller:
    """The host's end of one connection."""

    def __init__(self) -> None:
        self._models: dict[str, Any] = {}
        self._confided: dict[str, Plain] = {}
        self._log: tuple[LogLine, ...] | None = None
        self._fault = ""

    def news(
        self, view: View, relayed: dict[str, Plain], claimed: Container[str], fault: str
    ) -> News | None:
        team = view.game.characters
        bare = {key: evolve(who, private=None, homebrew=None) for key, who in team.items()}
        models = file_kinds.split(evolve(view.game, characters=bare)) | {HOMEBREW: _homebrew(view)}
        changed = [
            name for name in self._models | models if self._models.get(name) != models.get(name)
        ]
        # The host's file may hold secrets for a claimed character, but the player's are the truth.
        confided = {
            k: to_plain(who.private) for k, who in team.items() if who.private and k not in claimed
        }
        confided |= relayed
        if not changed and (confided, view.log, fault) == (self._confided, self._log, self._fault):
            return None
        drop, keep = _overlap(self._log or (), view.log)
        news = News(
            documents={
                n: to_plain(models[n], brief=True) if n in models else None for n in changed
            },
            confided=None if confided == self._confided else confided,
            fault=fault,
            log_drop=drop,
            log_keep=keep,
            log=list(view.log[keep:]),
        )
        self._models, self._confided, self._log, self._fault = models, confided, view.log, fault
        return news


def _overlap(old: tuple[LogLine, ...], new: tuple[LogLine, ...]) -> tuple[int, int]:
    """How many old lines have scrolled away, and how many after those are unchanged."""
    drop = old.index(new[0]) if new and new[0] in old else 0
    pairs = zip(old[drop:], new, strict=False)
    same = next((index for index, (a, b) in enumerate(pairs) if a != b), None)
    return drop, min(len(old) - drop, len(new)) if same is None else same


class Listener:
    """The player's end. Documents' names are only ever keys here, never paths."""

    def __init__(self) -> None:
        self._models: dict[str, Any] = {}
        self._confided: dict[str, Private] = {}
        self.log: tuple[LogLine, ...] = ()
        self.fault = ""

    def hear(self, news: News) -> None:
        try:
            read = {
                name: plain is not None
                and from_plain(plain, file_kinds.class_of(name), key=file_kinds.key_of(name))
                for name, plain in news.documents.items()
            }
            if news.confided is not None:
                self._confided = {key: from_plain(p, Private) for key, p in news.confided.items()}
        except (Refusal, KeyError):
            raise Malformed from None
        self._models = {name: model for name, model in (self._models | read).items() if model}
        self.log = (*self.log[news.log_drop :][: news.log_keep], *news.log)[-LONGEST_LOG:]
        self.fault = printable(news.fault[:400])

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
