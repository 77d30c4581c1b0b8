"""Every message, each one JSON object in a text frame. Whatever arrives is checked here."""

import json
import logging
from functools import cache
from typing import Any, TypeVar

from attrs import Factory, asdict, define
from cattrs import BaseValidationError, Converter

from fallen_tui import __version__
from fallen_tui.model.game import LogLine
from fallen_tui.storage.reader import LARGEST_FILE

PROTOCOL = 1
# A Sync holds two sheets, and a file in an 8-bit encoding can triple in UTF-8.
LARGEST_REQUEST = 8 * LARGEST_FILE
LARGEST_NEWS = 400 * LARGEST_FILE  # the first holds every sheet at the table
OVERTAKEN = "The host's copy has changed meanwhile."  # why a Sync may be refused and sent anew
# For the websockets library, whose log can quote frames, and so what was confided.
SILENT = logging.Logger("fallen_tui.network", logging.CRITICAL + 1)

T = TypeVar("T")
Plain = dict[str, Any]


class Malformed(Exception):
    """The other side sent something that this protocol does not have."""


# From a player to the host.


@define(kw_only=True)
class Hello:
    protocol: int = PROTOCOL
    version: str = __version__
    secret: str = ""
    key: str = ""  # the player's own secret, which holds their claim; empty for a watcher
    name: str = ""  # the stem of the player's file, as a suggestion for an id
    sheet: Plain | None = None


@define(kw_only=True)
class Do:
    ticket: str
    again: bool = False
    verb: str
    arguments: dict[str, str] = Factory(dict)


@define(kw_only=True)
class Sync:
    """The sheet has changed on the player's side, from `base`."""

    ticket: str
    again: bool = False
    base: Plain
    sheet: Plain
    summed: list[str] = Factory(list)  # fields in which a change on each side was added up


@define(kw_only=True)
class ReadLog:
    ticket: str


@define(kw_only=True)
class Confide:
    """Loyalty and secrets for the trusted seat. The host keeps them in memory, to relay."""

    to: str = ""
    private: Plain | None = None


# From the host to a player.


@define(kw_only=True)
class Welcome:
    protocol: int = PROTOCOL
    seat: str
    returning: bool = False  # the player's claim on this character was already known
    added: bool = False  # the host has just taken the sheet as it came


@define(kw_only=True)
class Goodbye:
    reason: str
    final: bool = True  # coming back is no use
    retired: bool = False  # the character is off the table, until the GM brings it back


@define(kw_only=True)
class News:
    """How the seat's view differs from the last one sent on this connection."""

    documents: dict[str, Plain | None] = Factory(dict)
    confided: dict[str, Plain] | None = None
    fault: str = ""  # why the host cannot save this seat's sheet at present
    log_drop: int = 0
    log_keep: int = 0
    log: list[LogLine] = Factory(list)


@define(kw_only=True)
class Answer:
    ticket: str
    refused: bool = False
    message: str = ""
    warnings: list[str] = Factory(list)
    facts: Plain = Factory(dict)
    log: list[LogLine] = Factory(list)


@define(kw_only=True)
class Renewed:
    secret: str


REQUESTS = (Do, Sync, ReadLog, Confide)
REPLIES = (Welcome, Goodbye, News, Answer, Renewed)


def _exactly(value: object, kind: type) -> object:
    if type(value) is not kind:
        raise TypeError
    return value


def _object(value: object, _: object) -> object:
    return _exactly(value, dict)


@cache
def _converter() -> Converter:
    converter = Converter()
    for kind in (str, int, bool):
        converter.register_structure_hook(kind, _exactly)
    converter.register_structure_hook_func(lambda kind: kind == Plain, _object)
    return converter


def encode(message: Any) -> str:
    data = {"kind": type(message).__name__.lower()} | asdict(message)
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    return text.encode(errors="replace").decode()  # a file's name may hold a lone surrogate


def decode(frame: str | bytes, *expected: type[T]) -> T:
    """Unknown keys are passed over, so that a later version can add some."""
    try:
        data = json.loads(_exactly(frame, str))  # type: ignore[arg-type]
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()  # no lone surrogates
        kind = next(cls for cls in expected if cls.__name__.lower() == data["kind"])
        return _converter().structure(data, kind)
    except (ValueError, TypeError, KeyError, StopIteration, RecursionError, BaseValidationError):
        raise Malformed from None
