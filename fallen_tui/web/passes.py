"""Which seats a browser holds. It trades a link for a cookie, and has one cookie for each seat."""

import hmac
from collections.abc import Mapping

from aiohttp import web

from fallen_tui.model.errors import Refusal
from fallen_tui.network.server.access import BrowserPass, digest_of
from fallen_tui.network.server.browsers import Hosted
from fallen_tui.web.limits import Refused

_COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow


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
        return [
            seat
            for seat, one in self._current().items()
            if _same(cookies.get(self._cookie(seat), ""), one.key)
        ]

    def seat_of(self, link: str) -> str | None:
        return next((seat for seat, one in self._current().items() if _same(link, one.link)), None)

    def grant(self, response: web.StreamResponse, seat: str) -> None:
        if one := self._current().get(seat):
            # A Strict cookie would not follow a link that was tapped in a chat or a camera.
            response.set_cookie(
                self._cookie(seat),
                one.key,
                max_age=_COOKIE_SECONDS,
                httponly=True,
                samesite="Lax",
                secure=self._hosted.url.startswith("https:") or None,
            )
