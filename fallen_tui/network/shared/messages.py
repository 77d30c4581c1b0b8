"""Every message, each one JSON object in a text frame. Whatever arrives is checked here."""

import json
from typing import TypeVar

from attrs import Factory, define

from fallen_tui import __version__
from fallen_tui.model.game import LogLine
from fallen_tui.network.shared.history import Step
from fallen_tui.storage.codec import Plain
from fallen_tui.storage.json_codec import Malformed, from_json, to_json
from fallen_tui.storage.reader import LARGEST_FILE

PROTOCOL = 2
# A Sync holds two sheets, and a file in an 8-bit encoding can triple in UTF-8.
LARGEST_REQUEST = 8 * LARGEST_FILE
LARGEST_UPDATE = 400 * LARGEST_FILE  # the first holds every sheet at the table
LONGEST_LOG = 2000  # lines

T = TypeVar("T")


# From a client to the server.


@define(kw_only=True)
class Hello:
    """Every protocol keeps this and `Goodbye`, so that a mismatch can be told in words."""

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
    """Loyalty and secrets go to the trusted seat. The server keeps them only in memory."""

    to: str = ""
    private: Plain | None = None


# From the server to a client.


@define(kw_only=True)
class Welcome:
    protocol: int = PROTOCOL
    seat: str
    returning: bool = False  # the player's claim on this character was already known
    added: bool = False  # the server has just taken the sheet as it came


@define(kw_only=True)
class Goodbye:
    reason: str
    final: bool = True  # coming back is no use
    deleted: bool = False  # the character is off the table, until the GM brings it back


@define(kw_only=True)
class Update:
    """An update says how the seat's view differs from the last one that was sent."""

    documents: dict[str, Plain | None] = Factory(dict)
    confided: dict[str, Plain] | None = None
    fault: str = ""  # why the server cannot save this seat's sheet at present
    failure: str = ""  # why its last save of anything failed; the next may still work
    steps: list[Step] | None = None  # what commands have lately done to this seat's sheet
    log_drop: int = 0
    log_keep: int = 0
    log: list[LogLine] = Factory(list)


@define(kw_only=True)
class Answer:
    ticket: str
    refused: bool = False
    outdated: bool = False  # refused because the host's copy has changed, so it is merged anew
    unsaved: bool = False  # refused only because saving failed, so it is to be sent again
    message: str = ""
    warnings: list[str] = Factory(list)
    facts: Plain = Factory(dict)
    log: list[LogLine] = Factory(list)


@define(kw_only=True)
class Renewed:
    secret: str


REQUESTS = (Do, Sync, ReadLog, Confide)
REPLIES = (Welcome, Goodbye, Update, Answer, Renewed)


def encode(message: object) -> str:
    data = {"kind": type(message).__name__.lower()} | to_json(message)
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    return text.encode(errors="replace").decode()  # a file's name may hold a lone surrogate


def decode(frame: str | bytes, *expected: type[T]) -> T:
    if isinstance(frame, bytes):
        raise Malformed
    try:
        data = json.loads(frame)
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()  # no lone surrogates
        return from_json(data, {cls.__name__.lower(): cls for cls in expected}[data["kind"]])
    except (ValueError, TypeError, KeyError, RecursionError):
        raise Malformed from None
