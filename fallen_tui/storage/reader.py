"""Bytes to TOML data, for files as people save them. Every kind of file comes through here."""

import codecs
import json
import re
from contextlib import suppress
from typing import Any

import tomli
from attrs import frozen

from fallen_tui.model.errors import Refusal
from fallen_tui.storage.toml_text import skeleton, straightened, unfenced

LARGEST_FILE = 1_000_000
MOST_LINES = 50_000
DEEPEST = 16
LONGEST_KEY = 200
_BRACKETS = re.compile(r"[][{}]")

# The parser's own messages can quote the file, which may hold secrets, so none is passed on.
_ADVICE = {
    "Invalid value": 'a value is missing, or is text without its quotes, as in name = "Ash"',
    "Cannot overwrite": "a key is given twice; keep one",
    "Duplicate": "a key is given twice; keep one",
    "Cannot": "a [section] is given twice; join the two",
    "Illegal character": 'a quote is left open; text of several lines goes between """ and """',
    "Found invalid": "a quote is left open, or there is a control character",
    "Unterminated": "a quote is left open",
    "Expected \"'": "a quote is left open",
    "Unclosed array": 'a list needs commas and a closing bracket, as in ["one", "two"]',
    "Unclosed inline": "a { is left open, or lacks the commas of { body = 1, calm = -1 }",
    "Unescaped": "a backslash in text is written twice, as in \\\\",
    "Invalid hex": "a backslash in text is written twice, as in \\\\",
    "Expected ']": "a section's name goes between brackets, as in [traits]",
    "Expected newline": 'something follows the value; write a number as 1, and text as "Ash"',
}


@frozen
class Source:
    text: str  # valid TOML, with plain newlines
    data: dict[str, Any]
    newline: str = "\n"

    def encode(self, text: str) -> bytes:
        """Return text as it would be saved in this file's place."""
        return text.replace("\n", self.newline).encode()


def _as_windows_1252(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252"), error.end


codecs.register_error("as-windows-1252", _as_windows_1252)


def decode(raw: bytes) -> str:
    """The encoding is told from the first bytes, since guessers misread some valid UTF-8."""
    if len(raw) > LARGEST_FILE:
        raise Refusal(f"the file is over {LARGEST_FILE:,} bytes, which is the limit")
    with suppress(UnicodeDecodeError):
        if "\0" not in (text := raw.decode(json.detect_encoding(raw), "as-windows-1252")):
            return text
    raise Refusal("this is not a text file; save it as UTF-8")


def plain_newlines(text: str) -> str:
    return re.sub(r"\r{1,2}\n|\r", "\n", text)


def read(raw: bytes) -> Source:
    decoded = decode(raw)
    text = plain_newlines(decoded)
    try:
        data = _parse(text)
    except Refusal:
        # Only what is not valid as it stands is repaired, so valid text is never reinterpreted.
        text = straightened(unfenced(text))
        data = _parse(text)
    return Source(text, data, "\r\n" if "\r\n" in decoded else "\n")


def _check_shape(text: str) -> None:
    """Refuse before parsing what would make the parser slow or overflow its stack."""
    if text.count("\n") > MOST_LINES:
        raise Refusal(f"the file is over {MOST_LINES:,} lines, which is the limit")
    depth = 0
    for number, line in enumerate(skeleton(text), 1):
        for bracket in _BRACKETS.findall(line):
            depth = depth + 1 if bracket in "[{" else max(0, depth - 1)
            if depth > DEEPEST:
                raise Refusal(f"line {number}: nested more than {DEEPEST} deep, which is the limit")
        if len(line) <= LONGEST_KEY and line.count(".") <= DEEPEST:
            continue
        for word in re.split(r"[][{}=,#]", line):
            if len(word.strip()) > LONGEST_KEY or word.count(".") > DEEPEST:
                raise Refusal(
                    f"line {number}: a key or number is over the limit of {LONGEST_KEY} "
                    f"characters or {DEEPEST} dots; if it is text, it needs quotes"
                )


def _parse(text: str) -> dict[str, Any]:
    _check_shape(text)
    try:
        return tomli.loads(text)
    except (ValueError, RecursionError) as error:
        cause = str(error)
    line = re.search(r"\(at line (\d+), column \d+\)$", cause)
    number = line[1] if line else text.rstrip("\n").count("\n") + 1
    advice = (advice for start, advice in _ADVICE.items() if cause.startswith(start))
    otherwise = 'a line is a [section], a # comment, or key = value, as in name = "Ash"'
    raise Refusal(f"line {number}: not valid TOML; {next(advice, otherwise)}")
