"""A link's QR code as a picture, and as cards to print."""

from collections.abc import Iterable
from html import escape
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from fallen_tui.model.game import WATCHER, View
from fallen_tui.model.text import printable, slug
from fallen_tui.network.server.access import AccessFile
from fallen_tui.network.shared.presence import Presence, server_folder
from fallen_tui.rules.roster import serving

if TYPE_CHECKING:
    from segno import QRCode

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Fallen Cities: seat cards</title>
<style>
body {{ margin: 0; color: #000; background: #fff; font: 10pt/1.3 Georgia, serif; }}
section {{ display: inline-block; box-sizing: border-box; width: 88mm; min-height: 118mm;
  padding: 6mm; border: 1px dashed #888; text-align: center; vertical-align: top;
  break-inside: avoid; overflow-wrap: anywhere; }}
h1 {{ margin: 0; font-size: 18pt; font-weight: 400; }}
svg {{ width: 56mm; height: 56mm; }}
p {{ margin: 2mm 0; }}
code {{ font-size: 8pt; }}
</style>
{cards}</html>
"""
_CARD = "<section><p>Fallen Cities</p><h1>{}</h1>{}<p>{}</p><p><code>{}</code></p></section>"
_FOR_A_PLAYER = (
    "Join the GM's Wi-Fi, and scan this to take your seat. Keep it to yourself: it opens your "
    "sheet, with your Loyalty and secrets."
)
_FOR_THE_TABLE = "Join the GM's Wi-Fi, and scan this to watch, create a character or bring one."


def _code(link: str) -> "QRCode":
    import segno  # A host for terminals alone shows no code.

    return segno.make(link, error="M", micro=False)


def svg_of(link: str) -> str:
    return _code(link).svg_inline(omitsize=True, light="#fff")


def _written(root: Path, name: str, raw: bytes) -> Path:
    """A code is as secret as its link, so it goes in the host's own folder, and not in exports."""
    folder = server_folder(root.resolve())
    folder.write(name, raw)
    return folder.path(name)


def write_picture(root: Path, seat: str, link: str) -> Path:
    _code(link).save(out := BytesIO(), kind="png", scale=12)
    name = "code" if seat == WATCHER else f"code-{slug(seat)}"
    return _written(root, f"{name}.png", out.getvalue())


def _cards(file: AccessFile, view: View, presence: Presence) -> Iterable[str]:
    claims = file.read().claims
    seats = [(who.id, who.name) for who in serving(view.game) if who.id not in claims]
    for seat, name in [*seats, (WATCHER, "The table")]:
        link = presence.link(file.pass_for(seat, name).link)
        advice = _FOR_THE_TABLE if seat == WATCHER else _FOR_A_PLAYER
        yield _CARD.format(escape(printable(name)), svg_of(link), advice, escape(link))


def write_cards(root: Path, view: View, presence: Presence) -> Path:
    """There is one for the table, and one for each character who has no file of their own."""
    page = _PAGE.format(cards="".join(_cards(AccessFile(root), view, presence)))
    return _written(root, "cards.html", page.encode())
