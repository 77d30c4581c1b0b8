"""The site for browsers, which runs on the server's event loop beside the terminals' socket."""

import asyncio
import logging
import time
from socket import socket

from aiohttp import web
from aiohttp.typedefs import Handler

from fallen_tui.network.server.browsers import Hosted
from fallen_tui.web import limits
from fallen_tui.web.guard import Guard, Passes, add_headers
from fallen_tui.web.routes import Routes
from fallen_tui.web.streams import Streams

# aiohttp would print each malformed request, links and all, over the GM's screen.
_NO_LOG = logging.Logger("fallen_tui.web")
_NO_LOG.addHandler(logging.NullHandler())


class _Full(asyncio.Protocol):
    """It stands in for a connection that there is no room for."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.WriteTransport)
        text = f"The table is full, at {limits.MOST_CONNECTIONS} connections. Try again shortly."
        head = f"HTTP/1.1 503 Service Unavailable\r\nContent-Length: {len(text)}\r\n"
        transport.write(
            f"{head}Content-Type: text/plain\r\nConnection: close\r\n\r\n{text}".encode()
        )
        # Closing with the request unread would reset the connection, and lose the message.
        asyncio.get_running_loop().call_later(0.1, transport.close)


class WebSite:
    def __init__(self, hosted: Hosted) -> None:
        passes = Passes(hosted)
        self._streams = Streams(hosted)
        middlewares = [self._note_request, Guard(hosted.url(), passes).check]
        self._app = web.Application(middlewares=middlewares, client_max_size=limits.LARGEST_BODY)
        self._app.add_routes(Routes(hosted, passes, self._streams).table())
        self._app.on_response_prepare.append(add_headers)
        self._silent: dict[web.RequestHandler, float] = {}  # since when

    @property
    def seats(self) -> list[str]:
        return self._streams.seats

    async def start(self, listener: socket) -> None:
        self._runner = web.AppRunner(
            self._app,
            handler_cancellation=True,  # so that a page that closes is no longer counted as seated
            shutdown_timeout=1,
            keepalive_timeout=limits.SILENT_SECONDS,
            max_line_size=limits.LONGEST_ADDRESS + 2000,
            max_field_size=limits.LONGEST_ADDRESS + 2000,  # the Referer holds an address
            auto_decompress=False,
            access_log=None,
            logger=_NO_LOG,
        )
        await self._runner.setup()
        self._server = await asyncio.get_running_loop().create_server(self._accept, sock=listener)

    def _accept(self) -> asyncio.BaseProtocol:
        server = self._runner.server
        assert server
        if len({*server.connections, *self._silent}) >= limits.MOST_CONNECTIONS:
            return _Full()
        self._silent[connection := server()] = time.monotonic()
        return connection

    @web.middleware
    async def _note_request(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._silent.pop(request.protocol, None)
        return await handler(request)

    def poll(self) -> None:
        self._streams.poll()
        now = time.monotonic()
        for connection, since in list(self._silent.items()):
            # One that has only just been accepted has no transport yet.
            if now - since > (limits.SILENT_SECONDS if connection.transport else 1):
                connection.force_close()
                del self._silent[connection]

    async def stop(self) -> None:
        self._server.close()
        self._streams.end()
        await self._runner.cleanup()
