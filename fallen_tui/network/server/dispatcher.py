"""The connected clients: admitting each, passing on its requests, updating it and dropping it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from attrs import evolve
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from fallen_tui.model.character import Private
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER, View
from fallen_tui.network.server import requests
from fallen_tui.network.server.access import AccessFile, AccessList, digest_of
from fallen_tui.network.server.admission import REMOVED, Admission, Deleted, TryLater
from fallen_tui.network.server.connection import IncomingConnection
from fallen_tui.network.server.updates import ConnectedClient, say_goodbye
from fallen_tui.network.shared import messages
from fallen_tui.network.shared.history import steps_in
from fallen_tui.network.shared.messages import Confide, Goodbye, Hello, Renewed, Update
from fallen_tui.storage.codec import Plain, from_plain, to_plain
from fallen_tui.storage.json_codec import Malformed
from fallen_tui.table.local import LocalTable

MOST_CLIENTS = 24

T = TypeVar("T")


class Dispatcher:
    """Use this class from the server's event loop only."""

    def __init__(self, table: LocalTable, file: AccessFile, on_change: Callable[[], None]) -> None:
        self._table, self._access_file, self._on_change = table, file, on_change
        self._admission = Admission(table, file)
        self.clients: list[ConnectedClient] = []
        self.access = AccessList()  # as last read
        self._faults: dict[str, str] = {}  # why a seat's sheet cannot be saved
        self._seen: tuple[object, ...] = (None,)  # the view, the list's stamp and the faults
        self._worker = ThreadPoolExecutor(1, "table")

    async def in_worker(self, task: Callable[..., T], *arguments: object) -> T:
        """Whatever touches the table's files is done in turn, off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self._worker, task, *arguments)

    def close(self) -> None:
        self._worker.shutdown()

    async def poll(self) -> None:
        """Notice what local terminals, editors and the GM's dashboard have done."""
        if self._table.folder.has_news():
            await self.in_worker(self._table.refresh)
            self._faults = await self.in_worker(requests.save_faults, self._table)
        now = (
            self._table.view(WATCHER),
            self._access_file.stamp(),
            self._faults,
            requests.save_failure(self._table),
        )
        if now[0] is not self._seen[0] or now[1:] != self._seen[1:]:
            self._seen = now
            with suppress(Refusal):
                await self.in_worker(self._admission.review_claims)
            self._review()

    def _review(self) -> None:
        """The table or the access list has changed: drop whoever must go, and update the rest."""
        with suppress(Refusal):
            self.access = self._access_file.read()
        for client in list(self.clients):
            if refusal := self._why_refused(client):
                self._drop(client, refusal)
            elif client.secret != self.access.secret:
                client.secret = self.access.secret
                client.send(Renewed(secret=client.secret))
        self._on_change()
        self._update_all()

    def _why_refused(self, client: ConnectedClient) -> Refusal | None:
        access, digest = self.access, client.key_digest
        if client.seat == WATCHER:
            renewed = client.secret != access.secret
            return Refusal("The GM has renewed the invitation.") if renewed else None
        if digest in access.removed or access.claims.get(client.seat) != digest:
            return Refusal(REMOVED)
        return None if client.seat in self._table.view(WATCHER).game.characters else Deleted()

    def _drop(self, client: ConnectedClient, refusal: Refusal) -> None:
        self.clients.remove(client)
        client.closing = asyncio.create_task(say_goodbye(client.connection, self._goodbye(refusal)))

    def _goodbye(self, refusal: Refusal) -> Goodbye:
        return Goodbye(
            reason=requests.without_paths(str(refusal), self._table),
            final=not isinstance(refusal, TryLater),
            deleted=isinstance(refusal, Deleted),
        )

    def _update_all(self) -> None:
        for client in self.clients:
            client.send()

    async def handle(self, connection: ServerConnection) -> None:
        """Serve one connection, from its hello to its end."""
        assert isinstance(connection, IncomingConnection)
        try:
            hello = messages.decode(await connection.recv(), Hello)
            connection.greeted = True
            digest = digest_of(hello.key) if hello.sheet is not None else ""
            if len(self.clients) - len(self._clients_of(digest)) >= MOST_CLIENTS:
                raise TryLater(f"The table is full, at {MOST_CLIENTS} connections.")
            welcome = await self.in_worker(self._admission.admit, hello)
            self._faults = await self.in_worker(requests.save_faults, self._table)
            await connection.send(messages.encode(welcome))
            await self._serve(ConnectedClient(connection, welcome.seat, digest, hello.secret))
        except Refusal as error:
            await say_goodbye(connection, self._goodbye(error))
        except Malformed:
            refusal = TryLater("The host did not understand a message.")
            await say_goodbye(connection, self._goodbye(refusal))
        except ConnectionClosed:
            pass

    def _clients_of(self, digest: str) -> list[ConnectedClient]:
        """Return one player's open connections. Watchers have no key."""
        return [client for client in self.clients if digest and client.key_digest == digest]

    async def _serve(self, client: ConnectedClient) -> None:
        for older in self._clients_of(client.key_digest):
            self._drop(older, Refusal("This sheet has been opened in another window."))
        self.clients.append(client)
        sender = asyncio.create_task(client.keep_sending(self._update_for))
        try:
            self._review()
            async for frame in client.connection:
                await client.rate.acquire()
                if client in self.clients:
                    await self._receive(client, messages.decode(frame, *messages.REQUESTS))
                    self._update_all()
        finally:
            sender.cancel()
            if client in self.clients:
                self.clients.remove(client)
            self._update_all()
            self._on_change()

    async def _receive(self, client: ConnectedClient, request: Any) -> None:
        if isinstance(request, Confide):
            checked = request.private and to_plain(from_plain(request.private, Private))
            client.confiding = Confide(to=request.to, private=checked)
        else:
            client.send(await self.in_worker(requests.answer, self._table, client.seat, request))

    def _update_for(self, client: ConnectedClient) -> Update | None:
        if client not in self.clients:
            return None
        seat, table = client.seat, self._table
        view, records = self.view_for(seat), table.recent
        faults = self._faults.get(seat, ""), requests.save_failure(table)
        steps = steps_in(reversed(records), f"{seat}.toml")
        return client.updates.next(view, faults, steps)

    def fault_for(self, seat: str) -> str:
        """Return why this seat's next change may not be saved, if there is a reason to think so."""
        return self._faults.get(seat) or requests.save_failure(self._table)

    def _relayed(self, view: View) -> dict[str, Plain]:
        """Return what connected players are confiding to this seat."""
        return {
            other.seat: other.confiding.private
            for other in list(self.clients)
            if other.confiding.private
            and (who := view.game.characters.get(other.seat))
            and other.confiding.to == view.seat == who.trust
        }

    def view_for(self, seat: str) -> View:
        """Return the seat's view, with what is confided to it. Any thread may call this."""
        view = self._table.view(seat)
        team, relayed = view.game.characters, self._relayed(view)
        # The host's file may hold secrets for a claimed character, but the player's are the truth.
        confiders = {
            key: evolve(who, private=from_plain(relayed[key], Private) if key in relayed else None)
            for key, who in team.items()
            if key in relayed or (who.private and key in self.access.claims)
        }
        if not confiders:
            return view
        return evolve(view, game=evolve(view.game, characters=team | confiders))
