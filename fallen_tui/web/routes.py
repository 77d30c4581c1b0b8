"""What is at each address."""

import asyncio
import gzip
from collections.abc import Callable
from functools import partial
from urllib.parse import quote

from aiohttp import web
from aiohttp.http import HttpProcessingError

from fallen_tui.engine.steps import File
from fallen_tui.model.game import WATCHER, View
from fallen_tui.model.text import slug
from fallen_tui.network.server.access import digest_of
from fallen_tui.network.server.browsers import Hosted
from fallen_tui.table.archive import shared_text
from fallen_tui.web import limits
from fallen_tui.web.address import Address
from fallen_tui.web.assets import assets
from fallen_tui.web.document import document, has_page
from fallen_tui.web.guard import COOKIE_SECONDS, Passes
from fallen_tui.web.limits import Refused
from fallen_tui.web.pages.parts import Visit
from fallen_tui.web.player import Player, Reply
from fallen_tui.web.streams import Streams

_THEME = "fallen-theme"
_FROM_THE_SCRIPT = "X-Live"  # it is sent the next page at once, in place of a redirect
_ONLY_IF_DONE = "X-Only-If-Done"  # the script asks what came of a form, without sending it anew


class Routes:
    def __init__(self, hosted: Hosted, passes: Passes, streams: Streams) -> None:
        self._hosted, self._passes, self._streams = hosted, passes, streams
        self._player = Player(hosted)

    def table(self) -> list[web.RouteDef]:
        routes = [
            web.get("/", self._front),
            web.get("/join/{link}", self._join, name="join"),
            web.post("/theme/{theme:dark|light}", self._theme),
            web.get("/static/{version}/{name}", self._asset),
            web.get("/play/{seat:[^/]+}/download/{what}", self._download),
        ]
        for root in ("/table", "/play/{seat:[^/]+}"):
            routes += [
                web.get(f"{root}/events", self._events, allow_head=False),
                web.get(root + "/{page}", self._get),
                web.post(root + "/{page}", self._post),
            ]
        return routes

    def _held(self, request: web.Request) -> list[str]:
        return self._passes.held(request.cookies)

    def _may_sit(self, request: web.Request, seat: str) -> bool:
        """Any player may watch."""
        held = self._held(request)
        return seat in held or (seat == WATCHER and bool(held))

    def _seat(self, request: web.Request) -> str:
        if not self._may_sit(request, seat := request.match_info.get("seat", WATCHER)):
            raise self._passes.unseated(request.cookies, seat)
        return seat

    def _address(self, request: web.Request) -> Address:
        query = request.rel_url.raw_query_string
        address = Address.read(self._seat(request), request.match_info["page"], query)
        if not has_page(address):
            raise web.HTTPNotFound
        changes = request.method == "POST" or address.flow
        if changes and address.seat not in self._held(request):
            raise Refused(403, "To add a character, ask the GM for the table's link.")
        return address

    async def _front(self, request: web.Request) -> web.Response:
        own = {self._passes.now_played(seat) for seat in self._held(request)} - {WATCHER}
        return _redirect(_first_page(own.pop() if len(own) == 1 else WATCHER))

    async def _join(self, request: web.Request) -> web.Response:
        """The redirect takes the link out of the address bar."""
        if (seat := self._passes.seat_of(request.match_info["link"])) is None:
            raise Refused(403, "That link is wrong or out of date. Ask the GM for the current one.")
        self._passes.grant(response := _redirect(_first_page(self._passes.now_played(seat))), seat)
        return response

    async def _theme(self, request: web.Request) -> web.Response:
        """Safari would end a cookie that a script had set after a week."""
        response, theme = web.Response(status=204), request.match_info["theme"]
        response.set_cookie(_THEME, theme, max_age=COOKIE_SECONDS, samesite="Lax")
        return response

    async def _asset(self, request: web.Request) -> web.Response:
        if (asset := assets().get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        response = _packed(request, asset.raw, asset.content_type, asset.gzipped)
        response.headers["Cache-Control"] = "private, max-age=31536000, immutable"
        return response

    async def _events(self, request: web.Request) -> web.StreamResponse:
        seat = self._seat(request)
        return await self._streams.serve(request, seat, partial(self._may_sit, request, seat))

    async def _download(self, request: web.Request) -> web.Response:
        seat, what = self._seat(request), request.match_info["what"]
        view, receipt = await self._view(Address(seat, "")), self._player.receipts.get(seat, what)
        file = receipt.file if receipt else None
        if what in ("sheet.toml", "shared.toml") and (who := view.game.characters.get(seat)):
            whole = what == "sheet.toml"
            name = who.id + ("-shared" if not whole else "")
            file = File(f"{name}.toml", shared_text(who, view, private=whole))
        if file is None:
            raise Refused(404, "That file is no longer on offer. Go back and ask for it again.")
        stem, _, suffix = file.name.rpartition(".")
        name = quote(f"{slug(stem) or 'fallen'}.{slug(suffix)}")
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
        return web.Response(body=file.text.encode(), headers=headers)

    async def _view(self, address: Address) -> View:
        return await self._hosted.in_worker(partial(self._player.fresh_view, address))

    async def _get(self, request: web.Request) -> web.Response:
        return await self._show(request, Reply(self._address(request)), self._held(request))

    async def _post(self, request: web.Request) -> web.Response:
        address = self._address(request)
        posted, sheet = await _form(request)
        work: Callable[[], Reply | None]
        if _ONLY_IF_DONE in request.headers:
            work = partial(self._player.done, address, posted)
        elif sheet is not None and address.seat == WATCHER:
            work = partial(self._player.upload, address, posted, sheet)
        else:
            work = partial(self._player.post, address, posted)
        self._address(request)  # the seat may have been freed while the form was on its way
        self._streams.give_head_start()
        if (reply := await self._hosted.in_worker(work)) is None:
            return web.Response(status=204)
        seat = reply.address.seat
        if address.seat != WATCHER and not self._may_sit(request, seat):
            # The replacement's seat has been freed, or is another's.
            raise self._passes.unseated(request.cookies, seat)
        if reply.status != 200 or reply.typed or _FROM_THE_SCRIPT in request.headers:
            held = list(dict.fromkeys([*self._held(request), seat]))
            response = await self._show(request, reply, held)
        else:
            response = _redirect(reply.address)
        response.headers["X-Sent"] = reply.sent
        if seat != address.seat:  # a character has arrived
            self._passes.grant(response, seat)
        return response

    async def _show(self, request: web.Request, reply: Reply, held: list[str]) -> web.Response:
        visit = Visit(
            view=await self._view(reply.address),
            address=reply.address.closed(),
            held=held,
            theme=request.cookies.get(_THEME, ""),
            secure=self._hosted.secure,
            scope=digest_of(f"{self._hosted.table_id}/{reply.address.seat}")[:12],
            link=self._passes.link_of(reply.address.seat) if reply.address.page == "link" else "",
        )
        response = _packed(request, document(visit, reply, self._player).encode(), "text/html")
        response.set_status(reply.status)
        return response


def _first_page(seat: str) -> Address:
    return Address(seat, "welcome" if seat == WATCHER else "sheet")


def _redirect(address: Address) -> web.Response:
    return web.Response(status=303, headers={"Location": str(address)})


def _packed(request: web.Request, raw: bytes, kind: str, gzipped: bytes = b"") -> web.Response:
    headers = {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        raw, headers["Content-Encoding"] = gzipped or gzip.compress(raw, 3), "gzip"
    return web.Response(body=raw, content_type=kind, charset="utf-8", headers=headers)


async def _form(request: web.Request) -> tuple[dict[str, str], bytes | None]:
    """Return its fields, and the sheet if one was uploaded."""
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            form = await request.post()
    except TimeoutError:
        raise Refused(408, "The form took too long to arrive, so nothing was done.") from None
    except (ValueError, LookupError, AssertionError, HttpProcessingError):
        raise Refused(400, "The host could not read that form, so nothing was done.") from None
    posted = {k: v.replace("\r\n", "\n") for k, v in form.items() if isinstance(v, str)}
    if not (ticket := posted.get("ticket", "")) or not ticket.isascii():
        raise Refused(400, "That form has no ticket, so nothing was done. Load the page again.")
    sheet = form.get("sheet")
    if isinstance(sheet, web.FileField):
        with sheet.file:
            return posted, sheet.file.read()
    return posted, None if sheet is None else b""
