"""Marking the words that a search has found, whatever their case, accents or quotes."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from fallen_tui.model.text import searched, unmarked
from fallen_tui.text.spans import FOUND, MUTED, RichText, spaced, spans

_BEFORE, _AROUND = 20, 120  # characters: ahead of the first match, and in all
_CUT = "…"


@lru_cache(maxsize=1024)
def _folded(letter: str) -> str:
    """Return what a search sees of the letter. Anything that parts two words is a hyphen."""
    return "" if not searched(letter) or unicodedata.combining(letter) else unmarked(letter) or "-"


def _matched(wanted: str, text: str) -> set[int]:
    """Return the position of every letter that matches, as `found_in` would have it."""
    folded, origins = "", list[int]()
    for position, letter in enumerate(text):
        if (bare := _folded(letter)) != "-" or not folded.endswith("-"):
            folded += bare
            origins += [position] * len(bare)
    found: set[int] = set()
    for word in searched(wanted).split():
        if bare := unmarked(word):
            for hit in re.finditer(re.escape(bare), folded):
                end = origins[hit.end() - 1] + 1
                while end < len(text) and unicodedata.combining(text[end]):
                    end += 1
                found.update(range(origins[hit.start()], end))
        else:
            found.update(
                n for hit in re.finditer(re.escape(word), text) for n in range(*hit.span())
            )
    return found


def marked(wanted: str, piece: RichText) -> RichText:
    def runs(text: str, role: str) -> Iterator[RichText]:
        found = _matched(wanted, text)
        for hit, run in groupby(range(len(text)), found.__contains__):
            yield "".join(text[n] for n in run), FOUND if hit else role

    return [run for span in spans(piece) for run in runs(*span)] if wanted.strip() else piece


def excerpt(wanted: str, text: str) -> RichText:
    """Return a short stretch of the text that begins just before its first match."""
    line = " ".join(text.split())
    first = min(_matched(wanted, line), default=0)
    space = line.find(" ", first - _BEFORE, first) if first > _BEFORE else -1
    start = 0 if first <= _BEFORE else space + 1 if space > 0 else first - _BEFORE
    kept, rest = line[start : start + _AROUND], line[start + _AROUND :]
    kept = (kept.rpartition(" ")[0] or kept) if rest and " " in kept[-_BEFORE:] else kept
    return [_CUT if start else "", marked(wanted, kept), _CUT if rest else ""]


def only_matches(wanted: str, text: str) -> RichText:
    """Return the matches with nothing of what is around them, for text that is private."""
    hits = (run for run in spans(marked(wanted, text)) if run[1] == FOUND)
    return spaced([(_CUT, MUTED), *list(dict.fromkeys(hits))[:5], (_CUT, MUTED)], " ")
