"""Telling open pages that the table has changed. Each then fetches itself again."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web
from attrs import Factory, define

from fallen_tui.model.game import View
from fallen_tui.network.server.browsers import Hosted
from fallen_tui.web import limits
from fallen_tui.web.limits import Refused

BEAT_SECONDS = 5.0  # live.js takes a longer silence for a lost link
_HEAD_START = 0.07  # seconds


@define(eq=False)
class _Stream:
    seat: str
    allowed: Callable[[], bool]
    seen: View
    fault: str = ""
    ended: bool = False
    wake: asyncio.Event = Factory(asyncio.Event)


class Streams:
    def __init__(self, hosted: Hosted) -> None:
        self._hosted = hosted
        self._open: list[_Stream] = []
        self._access: object = None
        self._quiet = False

    @property
    def seats(self) -> list[str]:
        return [stream.seat for stream in self._open]

    async def serve(
        self, request: web.Request, seat: str, allowed: Callable[[], bool]
    ) -> web.StreamResponse:
        if len(self._open) >= limits.MOST_STREAMS:
            raise Refused(503, f"The table is full, at {limits.MOST_STREAMS} open pages.")
        headers = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
        response = web.StreamResponse(headers=headers)
        self._open.append(stream := _Stream(seat, allowed, self._hosted.view(seat)))
        try:
            self._hosted.announce()
            await response.prepare(request)
            # The table may have changed since the page was made.
            stream.wake.set()
            while not stream.ended:
                await response.write(await _next_event(stream))
        except ConnectionError:
            pass
        finally:
            self._open.remove(stream)
            self._hosted.announce()
        return response

    def give_head_start(self) -> None:
        """The page that was tapped goes first, or its answer would queue behind the others'."""
        if not self._quiet:
            self._quiet = True
            asyncio.get_running_loop().call_later(_HEAD_START, self._end_head_start)

    def _end_head_start(self) -> None:
        self._quiet = False
        self.poll()

    def poll(self) -> None:
        """A change that a seat may not know of does not stir its page."""
        if self._quiet:
            return
        access = self._hosted.access_file.stamp()
        recheck, self._access = access != self._access, access
        for stream in self._open:
            with suppress(Refused):
                stream.ended |= recheck and not stream.allowed()
            view = self._hosted.view(stream.seat)
            if stream.ended or (view is not stream.seen and view != stream.seen):
                stream.wake.set()
            if (fault := self._hosted.fault(stream.seat)) != stream.fault:
                stream.wake.set()
            stream.seen, stream.fault = view, fault

    def end(self) -> None:
        for stream in self._open:
            stream.ended = True
            stream.wake.set()


async def _next_event(stream: _Stream) -> bytes:
    try:
        async with asyncio.timeout(BEAT_SECONDS):
            await stream.wake.wait()
    except TimeoutError:
        return b"data: beat\n\n"
    stream.wake.clear()
    return b"data: change\n\n"
