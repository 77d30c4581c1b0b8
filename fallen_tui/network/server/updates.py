"""One client as the server has it, and putting its seat's view on the wire."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from aiolimiter import AsyncLimiter
from attrs import evolve
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from fallen_tui.model.content import Content
from fallen_tui.model.game import LogLine, View
from fallen_tui.network.shared.history import Step
from fallen_tui.network.shared.keepalive import transfer_seconds
from fallen_tui.network.shared.messages import Confide, Goodbye, Update, encode
from fallen_tui.storage import file_kinds
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.storage.codec import Plain, to_plain

_HOMEBREW = "homebrew/host.toml"


def _homebrew(view: View) -> Content:
    """Return what players need of the table's own content.

    Creatures and encounters stay with the GM.
    """
    content, builtin = view.content, builtin_content()

    def own(section: str) -> dict[str, Any]:
        known = getattr(builtin, section)
        entries = getattr(content, section).items()
        return {key: entry for key, entry in entries if entry is not known.get(key)}

    field = view.encounter.field if view.encounter else ""
    grids = {key: grid for key, grid in own("grids").items() if key == field}
    whole = "playbooks moves tags items results commander_moves questions lists"
    return Content(grids=grids, **{section: own(section) for section in whole.split()})


class UpdateWriter:
    """A writer remembers what one connection has been sent."""

    def __init__(self) -> None:
        self._models: dict[str, Any] = {}
        self._confided: dict[str, Plain] = {}
        self._log: tuple[LogLine, ...] | None = None
        self._faults = "", ""
        self._steps: list[Step] = []

    def next(self, view: View, faults: tuple[str, str], steps: list[Step]) -> Update | None:
        team = view.game.characters
        bare = {key: evolve(who, private=None, homebrew=None) for key, who in team.items()}
        models = file_kinds.split(evolve(view.game, characters=bare)) | {_HOMEBREW: _homebrew(view)}
        changed = [
            name for name in self._models | models if self._models.get(name) != models.get(name)
        ]
        confided = {key: to_plain(who.private) for key, who in team.items() if who.private}
        sent = self._confided, self._log, self._faults, self._steps
        if not changed and (confided, view.log, faults, steps) == sent:
            return None
        drop, keep = _overlap(self._log or (), view.log)
        plain = {n: to_plain(models[n], brief=True) if n in models else None for n in changed}
        update = Update(
            documents=plain,
            confided=None if confided == self._confided else confided,
            fault=faults[0],
            failure=faults[1],
            steps=None if steps == self._steps else steps,
            log_drop=drop,
            log_keep=keep,
            log=list(view.log[keep:]),
        )
        self._models, self._confided, self._log = models, confided, view.log
        self._faults, self._steps = faults, steps
        return update


def _overlap(old: tuple[LogLine, ...], new: tuple[LogLine, ...]) -> tuple[int, int]:
    """Return how many old lines have scrolled away, and how many after those are unchanged."""
    drop = old.index(new[0]) if new and new[0] in old else 0
    pairs = zip(old[drop:], new, strict=False)
    same = next((index for index, (a, b) in enumerate(pairs) if a != b), None)
    return drop, min(len(old) - drop, len(new)) if same is None else same


PER_SECOND = 30
BURST = 60
SEND_SECONDS = 10.0
MOST_UNSENT = 100


async def say_goodbye(connection: ServerConnection, goodbye: Goodbye) -> None:
    with suppress(ConnectionClosed, TimeoutError):
        async with asyncio.timeout(2):
            await connection.send(encode(goodbye))
            await connection.close()
    connection.transport.abort()


class ConnectedClient:
    def __init__(
        self, connection: ServerConnection, seat: str, key_digest: str, secret: str
    ) -> None:
        self.connection, self.seat = connection, seat
        self.key_digest, self.secret = key_digest, secret
        self.updates = UpdateWriter()
        self.confiding = Confide()
        self.closing: asyncio.Task[None] | None = None
        self._unsent: list[object] = []
        self._wake = asyncio.Event()
        self.rate = AsyncLimiter(BURST, BURST / PER_SECOND)  # It delays, and drops nothing.

    def send(self, *messages: object) -> None:
        """Send any update, and after it these."""
        self._unsent += messages
        self._wake.set()
        if len(self._unsent) > MOST_UNSENT:
            self.connection.transport.abort()

    async def keep_sending(self, next_update: Callable[["ConnectedClient"], Update | None]) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            while True:
                await self._wake.wait()
                self._wake.clear()
                waiting, self._unsent = self._unsent, []
                for message in filter(None, [next_update(self), *waiting]):
                    frame = encode(message).encode()
                    async with asyncio.timeout(SEND_SECONDS + transfer_seconds(len(frame))):
                        await self.connection.send(frame, text=True)
        self.connection.transport.abort()
