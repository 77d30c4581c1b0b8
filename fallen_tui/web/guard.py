"""What every request must pass, and what every response carries."""

import base64
import hashlib
import hmac
from collections.abc import Mapping, Sequence
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from fallen_tui.model.errors import Refusal, crash_report
from fallen_tui.model.game import WATCHER
from fallen_tui.network.server.access import BrowserPass, digest_of
from fallen_tui.network.server.browsers import Hosted
from fallen_tui.rules.roster import has_left, successor
from fallen_tui.storage.settings import log_crash
from fallen_tui.web import limits
from fallen_tui.web.address import Address
from fallen_tui.web.limits import Rates, Refused, Unseated
from fallen_tui.web.markup import render

COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


class Passes:
    def __init__(self, hosted: Hosted) -> None:
        self._hosted = hosted
        self._stamp: object = None
        self._passes: dict[str, BrowserPass] = {}

    def _current(self) -> dict[str, BrowserPass]:
        """Another process may have made or ended one at any moment."""
        file = self._hosted.access_file
        if (stamp := file.stamp()) != self._stamp:
            try:
                self._passes, self._stamp = file.read().passes, stamp
            except Refusal:
                raise Refused(503, "The host cannot read its list of seats. Tell the GM.") from None
        return self._passes

    def _cookie(self, seat: str) -> str:
        """Cookies ignore the port, so the name tells one table from another."""
        return f"fallen-{self._hosted.table_id}-{digest_of(seat)[:12]}"

    def held(self, cookies: Mapping[str, str]) -> list[str]:
        """A replacement has the key of the seat before it, so any of the cookies may open it."""
        ours = f"fallen-{self._hosted.table_id}-"
        keys = [value for name, value in cookies.items() if name.startswith(ours)]
        passes = self._current().items()
        return [seat for seat, one in passes if any(_same(key, one.key) for key in keys)]

    def now_played(self, seat: str) -> str:
        """Return the character whom this seat's player has gone on to, or else the seat."""
        game, passes = self._hosted.view(WATCHER).game, self._current()
        for _ in passes:
            who = game.characters.get(seat)
            heir = successor(game, who) if who and has_left(who) else None
            if (
                heir
                and {seat, heir.id} <= passes.keys()
                and passes[heir.id].key == passes[seat].key
            ):
                seat = heir.id
        return seat

    def seat_of(self, link: str) -> str | None:
        return next((seat for seat, one in self._current().items() if _same(link, one.link)), None)

    def link_of(self, seat: str) -> str:
        return f"{self._hosted.url()}/join/{one.link}" if (one := self._current().get(seat)) else ""

    def unseated(self, cookies: Mapping[str, str], seat: str) -> Unseated:
        """A cookie that no longer fits is of a seat that has been freed."""
        held, team = self.held(cookies), self._hosted.view(WATCHER).game.characters
        asked = team if seat == WATCHER else [seat]
        freed = any(self._cookie(one) in cookies and one not in held for one in asked)
        ways = [(f"Play {team[one].name}", Address(one, "sheet")) for one in held if one in team]
        if WATCHER in held:
            ways.append(("Create a character, or bring one", Address(WATCHER, "welcome")))
        ways += [("Watch the table", Address(WATCHER, "watch"))] if held else []
        return Unseated(FREED if freed else NO_SEAT, [(label, str(to)) for label, to in ways])

    def grant(self, response: web.StreamResponse, seat: str) -> None:
        if one := self._current().get(seat):
            # A Strict cookie would not follow a link that was tapped in a chat or a camera.
            response.set_cookie(
                self._cookie(seat),
                one.key,
                max_age=COOKIE_SECONDS,
                httponly=True,
                samesite="Lax",
                secure=self._hosted.secure or None,
            )


NO_SEAT = "This browser has no seat here. Ask the GM for a link, or scan the code on their screen."
FREED = (
    "The GM has freed this seat, so this browser no longer plays that character. "
    "To take it again, ask the GM for the character's code."
)
TOO_LARGE = "That is too large: the host takes a sheet or a form of up to 1 MB."
# A stranger is sent no stylesheet, so a refusal brings its own.
_STYLE = (
    ":root{color-scheme:dark light}"
    "body{font:1.15rem/1.5 system-ui,sans-serif;max-width:28em;margin:18vh auto;padding:0 1.2em}"
    "h1{font-family:Georgia,serif;font-weight:400;border-bottom:3px solid #d9622b}"
    "a{display:block;padding:.6em 1em;border:1px solid #d9622b;border-radius:.5em;color:inherit}"
)
_STYLE_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
_HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{_STYLE_HASH}'; "
        "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # With no-referrer, a form's own Origin would be withheld too.
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "fallen",
}


async def add_headers(_: web.BaseRequest, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")


def _refusal(status: int, message: str, ways: Sequence[tuple[str, str]] = ()) -> web.Response:
    ways = ways if status in (403, 421) else [("Back to the table", "/")]
    page = render("refused.html", message=message, style=_STYLE, ways=ways)
    response = web.Response(status=status, text=page, content_type="text/html")
    if status in (429, 503):
        response.headers["Retry-After"] = "1"
    return response


def _is_ours(host: str, url: str) -> bool:
    """Any other name may be a stranger's, pointed at this machine to reach it from their page."""
    with suppress(ValueError):
        name = urlsplit(f"//{host}").hostname or ""
        return name in ("localhost", urlsplit(url).hostname) or bool(ip_address(name))
    return False


class Guard:
    def __init__(self, url: str, passes: Passes) -> None:
        self._url, self._passes, self._rates = url, passes, Rates()

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            await self._admit(request)
            return await handler(request)
        except Unseated as error:
            response = _refusal(error.status, str(error), error.ways)
            response.headers["X-Unseated"] = "yes"
            return response
        except Refused as error:
            return _refusal(error.status, str(error))
        except web.HTTPRequestEntityTooLarge:
            return _refusal(413, TOO_LARGE)
        except web.HTTPClientError as error:
            return _refusal(error.status, "There is no such page at this table.")
        except ConnectionError:
            return _refusal(400, "The connection broke off part of the way through.")
        except Exception as error:
            log_crash(crash_report(error))
            cause = f"The host hit an internal error ({type(error).__name__}). Tell the GM."
            return _refusal(500, cause)

    async def _admit(self, request: web.Request) -> None:
        held = self._passes.held(request.cookies)
        rate = limits.WITH_A_LINK if held else limits.WITHOUT_A_LINK
        await self._rates.count((request.remote, *held), *rate)
        if not _is_ours(request.host, self._url):
            advice = (
                "Use the GM's link as it is. Behind a proxy, the host must be told its address."
            )
            raise Refused(421, f"The table is not served under this name. {advice}")
        if not held and request.match_info.route.name != "join":
            raise self._passes.unseated(request.cookies, request.match_info.get("seat", WATCHER))
        own = (None, self._url, f"http://{request.host}", f"https://{request.host}")
        if request.method not in ("GET", "HEAD") and request.headers.get("Origin") not in own:
            raise Refused(403, "That came from another site's page, so nothing was done.")
        if (request.content_length or 0) > limits.LARGEST_BODY:
            raise Refused(413, TOO_LARGE)
