"""TOML as people write it: its strings, their comments, and what chats do to both.

Every pattern takes all that it has scanned, closed or not, so that no text takes quadratic time.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator

_LONG_STRING = r'"""(?:[^\\"]|\\[\s\S]?|"(?!""))*+"{0,5}' + r"|'''(?:[^']|'(?!''))*+'{0,5}"
_BASIC = r'"(?:[^"\\\n]|\\.)*+'
_LITERAL = r"'[^'\n]*+"
_TOKENS = re.compile(rf"{_LONG_STRING}|{_BASIC}\"?|{_LITERAL}'?|(?P<comment>#[^\n]*)")

_CLOSES = r"(?=[ \t\u00a0]*+(?:[,\]}=#\n]|\Z|\.[\"'“‘\w]))"
# Slow to compile and seldom needed, so that is left until it is.
_DAMAGE = "|".join(
    [
        r"[“”„]{3}(?P<long>[\s\S]*?)(?:[“”\"]{3}(?![“”\"])|(?P<open>\Z))",
        rf"{_LONG_STRING}|{_BASIC}\"{_CLOSES}|{_LITERAL}'{_CLOSES}|#[^\n]*|\\.",
        r"[“”„\"](?P<double>[^\n]*?)[“”\"]" + _CLOSES,
        r"[‘’‚'](?P<single>[^\n]*?)[‘’']" + _CLOSES,
        r"[“”„\"‘’‚'][^\n]*",
        r"(?P<word>\w[\w\u0300-\u036f-]*+)(?P<key>(?=[ \t]*+[=.\]]))?",
        r"(?P<minus>[−–—‑])",
        r"(?P<space>[\u00a0\u202f\u2009\u3000])",
        r"(?P<nothing>[\u200b\ufeff\x1a])",
    ]
)
# Two strings with a comma or a new line missing between them, which must not be read as one.
_RUN_TOGETHER = re.compile(r"[\"'”’] *+[\"'“‘„]|= *+[\"'“‘„]")
_OPENING_FENCE = re.compile(r"(?:`{3,}|~{3,})(?:[A-Za-z]*+[ \t]*+(?=\n))?")


def comments(text: str) -> list[str]:
    return [token["comment"].rstrip() for token in _TOKENS.finditer(text) if token["comment"]]


def skeleton(text: str) -> list[str]:
    """Return the same lines, with `s` for each line of a string and `#` for each comment."""

    def mask(token: re.Match[str]) -> str:
        return "#" if token["comment"] else "s" + "\ns" * token[0].count("\n")

    return _TOKENS.sub(mask, text).split("\n")


def unfenced(text: str) -> str:
    """Return what a code fence holds, on the same lines. Words around the fence become comments."""
    fence = _OPENING_FENCE.search(text)
    if fence is None or "=" in text[: fence.start()]:
        return text
    inside, closed, after = text[fence.end() :].rpartition(fence[0][:3])
    if not closed:
        inside, after = after, ""

    def remarks(words: str) -> str:
        return "\n".join(f"# {line}" if line.strip() else "" for line in words.split("\n"))

    before = remarks(text[: fence.start()])
    before += "\n" if before and not before.endswith("\n") else ""
    return before + inside.rstrip("`~") + remarks(after)


def straightened(text: str) -> str:
    """Make quotes, minus signs and spaces plain, lower `True`, and quote accented keys."""
    return re.sub(_DAMAGE, _plain, text)


def _plain(token: re.Match[str]) -> str:
    if token["long"] is not None and token["open"] is None:
        return f'"""{token["long"]}"""'
    quoted = token["double"] or token["single"]
    if quoted and (_RUN_TOGETHER.search(quoted) or (token[0][0] + token[0][-1]).isascii()):
        return token[0]
    if token["double"] is not None:
        return '"' + re.sub(r'(?<!\\)"', r'\\"', token["double"]) + '"'
    if token["single"] is not None:
        return json.dumps(token["single"], ensure_ascii=False)
    if word := token["word"]:
        if token["key"] is not None and not word.isascii():
            return f'"{word}"'
        return word.lower() if word.lower() in ("true", "false") else word
    return {"minus": "-", "space": " ", "nothing": ""}.get(token.lastgroup or "", token[0])


ORPHANS = "# Kept from parts of this file that have gone:"
Header = tuple[str, int]  # its text, and how many like it came before


def _lines(text: str) -> Iterator[tuple[str, str, Header | None]]:
    """Return each line, with its skeleton, and the header that it is."""
    seen: Counter[str] = Counter()
    depth = 0
    for line, bare in zip(text.split("\n"), skeleton(text), strict=True):
        header = None
        if depth == 0 and bare.lstrip().startswith("["):
            header = line.strip(), seen[line.strip()]
            seen[line.strip()] += 1
        depth += bare.count("[") - bare.count("]")
        yield line, bare.strip(), header


def lift_headings(text: str) -> tuple[str, dict[Header, list[str]]]:
    """Return the text without the comments that stand right above a [section], and those comments.

    tomlkit counts them as the end of the section before, and would move or drop them with it.
    """
    kept: list[str] = []
    waiting: list[str] = []
    headings = {}
    for line, bare, header in _lines(text):
        if bare == "#":
            waiting.append(line)
            continue
        if header and waiting:
            headings[header] = waiting
        else:
            kept += waiting
        kept.append(line)
        waiting = []
    return "\n".join(kept + waiting), headings


def replace_headings(text: str, headings: dict[Header, list[str]], before: str) -> str:
    """Put the lifted comments back, and set each new section off with blank lines."""
    known = {header for _, _, header in _lines(before)}
    lines: list[str] = []
    in_new = False
    for line, _, header in _lines(text):
        if header:
            if (in_new or header not in known) and lines and lines[-1]:
                lines.append("")
            in_new = header not in known
            lines += headings.get(header, [])
        lines.append(line)
    return "\n".join(lines)


def with_orphans(text: str, remarks: Iterable[str]) -> str:
    """Whichever of these comments the text lacks go at its end."""
    lost = Counter(remarks) - Counter(comments(text))
    del lost[ORPHANS]
    if not lost:
        return text
    return "\n".join([text.rstrip("\n"), "", ORPHANS, *lost.elements(), ""])


def orphans(text: str) -> list[str]:
    return comments(text.partition(ORPHANS)[2])
