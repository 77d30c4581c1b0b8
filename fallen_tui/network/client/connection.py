"""A client's connection to the server, which reconnects by itself."""

import asyncio
import hmac
import ssl
import threading
from contextlib import suppress
from typing import Any, Protocol

from attrs import evolve
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from fallen_tui.model.errors import Refusal, crash_report
from fallen_tui.model.text import printable
from fallen_tui.network.shared import messages
from fallen_tui.network.shared.invitation import Invitation, fingerprint_of
from fallen_tui.network.shared.keepalive import MeteredConnection, websocket_options
from fallen_tui.network.shared.messages import Goodbye, Hello, Renewed, Welcome, decode, encode
from fallen_tui.storage.json_codec import Malformed
from fallen_tui.storage.settings import log_crash

FIRST_PAUSE, LONGEST_PAUSE = 0.1, 2.0


class Unreachable(Refusal):
    """Nothing answered, or the connection broke."""


class Rejected(Refusal):
    """The server has said no for good."""


class OffTheTable(Refusal):
    """The character is deleted, and the client waits for the GM to bring it back."""


class Handler(Protocol):
    """The connection calls these methods from its own thread."""

    def hello(self) -> Hello: ...

    def receive(self, message: object) -> None: ...

    def disconnected(self, cause: Refusal) -> None: ...


def unverified_tls() -> ssl.SSLContext:
    """The caller must check the fingerprint itself, before it sends anything."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


class _Socket(MeteredConnection, ClientConnection):
    pass


class _NoRedirects(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        return exc  # only the invitation says where to go


class Connection:
    def __init__(self, invitation: Invitation, handler: Handler) -> None:
        self.invitation, self._handler = invitation, handler
        self._loop = asyncio.new_event_loop()
        self._socket: _Socket | None = None
        self._traffic = 0  # bytes, apart from those received on the present socket
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._pause = FIRST_PAUSE
        self._task = self._loop.create_task(self._stay_connected())
        self._thread = threading.Thread(target=self._run, name="connection", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        self._loop.run_until_complete(asyncio.sleep(0))
        self._loop.close()

    def _soon(self, action: Any, *arguments: object) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(action, *arguments)

    @property
    def traffic(self) -> int:
        """Return the bytes sent and received so far."""
        return self._traffic + (self._socket.received if self._socket else 0)

    def send(self, message: object) -> None:
        """The message goes on the present socket only, and is lost if that breaks."""
        self._soon(self._queue, self._outbox, encode(message))

    def _queue(self, outbox: asyncio.Queue[str], frame: str) -> None:
        self._traffic += len(frame.encode())
        outbox.put_nowait(frame)

    def reconnect(self) -> None:
        """Drop the present socket, and open another."""
        if socket := self._socket:
            self._soon(socket.transport.abort)

    def close(self) -> None:
        self._soon(self._task.cancel)
        self._thread.join(3)

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._connect_and_listen()
            except Refusal as cause:
                self._handler.disconnected(cause)
                if isinstance(cause, Rejected):
                    return
            except Exception as error:
                log_crash(crash_report(error))
                self._pause = LONGEST_PAUSE
                name = type(error).__name__
                self._handler.disconnected(Refusal(f"The link hit an error ({name})."))
            await asyncio.sleep(self._pause)
            self._pause = min(LONGEST_PAUSE, self._pause * 2)

    async def _connect_and_listen(self) -> None:
        place = self.invitation.place
        try:
            async with _NoRedirects(
                f"wss://{place}/",
                ssl=unverified_tls(),
                proxy=None,
                max_size=messages.LARGEST_UPDATE,
                close_timeout=0.5,
                create_connection=_Socket,
                **websocket_options(),
            ) as socket:
                assert isinstance(socket, _Socket)
                self._check_certificate(socket)
                self._traffic = self.traffic
                self._socket, self._outbox = socket, asyncio.Queue()
                hello = evolve(self._handler.hello(), secret=self.invitation.secret)
                self._queue(self._outbox, encode(hello))
                sender = asyncio.create_task(self._keep_sending(socket, self._outbox))
                watch = asyncio.create_task(socket.drop_when_silent())
                try:
                    async for frame in socket:
                        self._receive(decode(frame, *messages.REPLIES))
                finally:
                    sender.cancel()
                    watch.cancel()
        except Malformed:
            cause = "The host sent something that this version does not understand."
            raise Refusal(cause) from None
        except (OSError, WebSocketException, EOFError, UnicodeError):
            pass
        raise Unreachable(
            f"Cannot reach the host at {place}. Is it running, and open to your network?"
        )

    def _check_certificate(self, socket: _Socket) -> None:
        tls = socket.transport.get_extra_info("ssl_object")
        certificate = tls.getpeercert(binary_form=True)
        if not hmac.compare_digest(fingerprint_of(certificate or b""), self.invitation.fingerprint):
            raise Refusal(
                f"The certificate at {self.invitation.place} is not the one in the invitation, so "
                "nothing was sent. Ask the GM for the current invitation."
            )

    def _receive(self, message: object) -> None:
        if isinstance(message, Goodbye):
            kind = Rejected if message.final else OffTheTable if message.deleted else Refusal
            raise kind(printable(message.reason[:400]))
        if isinstance(message, Welcome):
            self._pause = FIRST_PAUSE
            if message.protocol != messages.PROTOCOL:
                raise Rejected("The versions do not match. Update the older fallen.")
        if isinstance(message, Renewed):
            self.invitation = evolve(self.invitation, secret=message.secret)
        else:
            self._handler.receive(message)

    @staticmethod
    async def _keep_sending(socket: _Socket, outbox: asyncio.Queue[str]) -> None:
        with suppress(WebSocketException):
            while True:
                await socket.send(await outbox.get())
