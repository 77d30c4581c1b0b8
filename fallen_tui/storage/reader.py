"""Bytes to TOML data, for files as people save them. Every kind of file comes through here."""

import codecs
import json
import re
import tomllib
from typing import Any

from attrs import frozen

from fallen_tui.model.errors import Refusal

LARGEST_FILE = 1_000_000
DEEPEST = 16
LONGEST_KEY = 200

_STRING = r'''"""(?:[^\\]|\\[\s\S])*?"{3,5}|\'\'\'[\s\S]*?\'{3,5}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*\''''
_TOKENS = re.compile(rf"{_STRING}|(?P<comment>#[^\n]*)")
_ENDS_VALUE = r"(?=[ \t]*(?:[,\]}=#\n]|$))"
_TYPOGRAPHY = re.compile(
    rf"[“”„]{{3}}(?P<long>[\s\S]*?)[“”]{{3}}|{_STRING}|#[^\n]*"
    rf"|[“”„\"](?P<double>[^\n]{{0,5000}}?)[“”\"]{_ENDS_VALUE}"
    rf"|[‘’](?P<single>[^\n]{{0,5000}}?)[‘’']{_ENDS_VALUE}"
    r"|(?P<minus>[−–—‑])|(?P<space>[\u00a0\u202f\u2009\u3000])|(?P<nothing>[\u200b\ufeff])"
)


@frozen
class Source:
    text: str  # valid TOML, with plain newlines
    data: dict[str, Any]
    newline: str = "\n"


def comments(text: str) -> list[str]:
    return [token["comment"] for token in _TOKENS.finditer(text) if token["comment"]]


def decode(raw: bytes) -> str:
    if len(raw) > LARGEST_FILE:
        raise Refusal(f"the file is over {LARGEST_FILE:,} bytes, which is the limit")
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in raw[:2]:
        encodings = ["utf-16-be" if raw[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise Refusal("this is not a text file; save it as UTF-8")


def read(raw: bytes) -> Source:
    decoded = decode(raw)
    text = re.sub(r"\r\n?", "\n", decoded)
    if text.lstrip().startswith("```"):
        text = text.strip().removesuffix("```").partition("\n")[2]
    _check_shape(text)
    try:
        data = _parse(text)
    except Refusal:
        text = _TYPOGRAPHY.sub(_plain, text)
        _check_shape(text)
        data = _parse(text)
    return Source(text, data, "\r\n" if "\r\n" in decoded else "\n")


def _plain(token: re.Match[str]) -> str:
    """Undo what a word processor or a phone does to quotes, minus signs and spaces."""
    if token.lastgroup == "long":
        return f'"""{token["long"]}"""'
    if token.lastgroup == "double":
        return '"' + re.sub(r'(?<!\\)"', r'\\"', token["double"]) + '"'
    if token.lastgroup == "single":
        return json.dumps(token["single"], ensure_ascii=False)
    return {"minus": "-", "space": " ", "nothing": ""}.get(token.lastgroup or "", token[0])


def _check_shape(text: str) -> None:
    """Refuse before parsing what would make the parser slow or overflow its stack."""
    bare = _TOKENS.sub(lambda token: "s" + "\n" * token[0].count("\n"), text)
    depth = 0
    for number, line in enumerate(bare.split("\n"), 1):
        for bracket in re.findall(r"[][{}]", line):
            depth = depth + 1 if bracket in "[{" else max(0, depth - 1)
            if depth > DEEPEST:
                raise Refusal(f"line {number}: nested more than {DEEPEST} deep")
        for word in re.split(r"[][{}=,]", line):
            if len(word.strip()) > LONGEST_KEY or word.count(".") > DEEPEST:
                limits = f"{LONGEST_KEY} characters or {DEEPEST} dots"
                raise Refusal(f"line {number}: a key or number is over the limit of {limits}")


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause, _, place = str(error).partition(" (at ")
        advice = {
            "Invalid value": 'text needs quotes, as in name = "Ash"',
            "Cannot overwrite": "a key is given twice; keep one",
            "Cannot declare": "a [section] is given twice; join the two",
            "Illegal character": "a quote may be left open",
            "Unterminated": "a quote is left open",
        }
        hint = next((v for k, v in advice.items() if cause.startswith(k)), "lines are key = value")
        where = place.rstrip(")") or "somewhere"
        raise Refusal(f"{where}: not valid TOML ({cause.lower()}); {hint}") from None
