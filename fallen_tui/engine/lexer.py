"""A typed line as words. Quotes that wrap a whole value group it, and any others are text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fallen_tui.model.errors import Refusal

LONGEST_LINE = 1_100_000  # This many characters hold the largest sheet that can be imported.
MOST_WORDS = 60_000

_QUOTES = '"“”'
_QUOTE = re.compile(f"[{_QUOTES}]")
_START = re.compile(r"(\s*+)(?:([\w-]++)=)?")
_REST = re.compile(r"\S*")
_BEFORE_A_QUOTATION = "([{,;:=—–"


class Word(NamedTuple):
    text: str
    key: str = ""  # The key is what stood before an unquoted `=`.
    quoted: bool = False
    typed: str = ""  # Unlike the text, this keeps the quotes that wrap the word.
    gap: str = " "  # These spaces and line breaks came before the word.

    def after_key(self) -> "Word":
        return Word(self.text.partition("=")[2], "", self.quoted, self.typed.partition("=")[2])


def check_length(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"That command is over the limit of {LONGEST_LINE:,} characters.")


def _closing_quotes(line: str) -> dict[int, int]:
    """Return where each quotation ends, by where it starts. One may stand inside another."""
    ends: dict[int, int] = {}
    open_: list[int] = []
    for quote in _QUOTE.finditer(line):
        at = quote.start()
        before, after = line[at - 1 : at] or " ", line[at + 1 : at + 2] or " "
        if not open_:
            opens = before.isspace() or before == "="
        else:
            doubled = open_[-1] == at - 1
            fresh = before.isspace() or before in _BEFORE_A_QUOTATION or doubled
            empty = doubled and after in _QUOTES + ","
            opens = fresh and not (after.isspace() or empty or quote[0] == "”")
        if opens:
            open_.append(at)
        elif open_:
            ends[open_.pop()] = at
    return ends


def split(line: str) -> list[Word]:
    check_length(line)
    line, found, at = line.rstrip(), list[Word](), 0
    ends = _closing_quotes(line)
    while at < len(line):
        if len(found) == MOST_WORDS:
            raise Refusal(f"That command is over the limit of {MOST_WORDS:,} words.")
        start = _START.match(line, at)
        assert start
        first, value, key = start.end(1), start.end(), (start[2] or "").lower()
        closing = ends.get(value)
        rest = _REST.match(line, closing or value)
        assert rest
        typed, at = line[first : rest.end()], rest.end()
        if closing == at - 1:
            text = line[first:value] + line[value + 1 : closing]
            found.append(Word(text, key, True, typed, start[1]))
        else:
            found.append(Word(typed, key, gap=start[1]))
    return found


def as_typed(words: Sequence[Word], *, lines: bool = False) -> str:
    parts = ((word.gap if lines else " ") + (word.typed or word.text) for word in words)
    return "".join(parts).lstrip()


def is_wrapped(words: Sequence[Word]) -> bool:
    """Say whether quotes wrap all the words. A lone one, as in 6", seems to close them early."""
    if len(words) == 1 and words[0].typed:
        return not words[0].key
    typed = as_typed(words)
    quotes = len(_QUOTE.findall(typed))
    return quotes > 1 and quotes % 2 == 1 and typed[0] in _QUOTES and typed[-1] in _QUOTES


def value_of(words: Sequence[Word], *, lines: bool = False) -> str:
    typed = as_typed(words, lines=lines)
    return typed[1:-1] if is_wrapped(words) else typed
