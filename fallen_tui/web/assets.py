"""The stylesheets, script and drawings in static/. Nothing is fetched from anywhere else."""

import gzip
import hashlib
from functools import cache
from importlib.resources import files
from typing import NamedTuple

_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


class Asset(NamedTuple):
    content_type: str
    raw: bytes
    gzipped: bytes


@cache
def assets() -> dict[str, Asset]:
    found = {}
    for file in files("fallen_tui.web").joinpath("static").iterdir():
        if kind := _TYPES.get(file.name.rpartition(".")[2]):
            found[file.name] = Asset(kind, raw := file.read_bytes(), gzip.compress(raw))
    return found


@cache
def address_of(name: str) -> str:
    """It changes whenever any asset does, so a browser can keep them all for good."""
    every = b"".join(one.raw for _, one in sorted(assets().items()))
    return f"/static/{hashlib.sha256(every).hexdigest()[:8]}/{name}"
