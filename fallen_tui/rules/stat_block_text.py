"""Pasted text cut into stat blocks, and each block into its labelled parts."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from fallen_tui.model.errors import Refusal
from fallen_tui.model.limits import LONGEST_TEXT
from fallen_tui.model.text import printable, slug
from fallen_tui.rules.columns import GAPS, Section, heading_in, is_total, rows_of, sections_of

NUMBERS = {
    "w": "w|wounds?|wound boxes|boxes|hp|hit points|health",
    "a": "a|armou?r|arm",
    "sz": "sz|size",
    "d": "d|damage|dmg|attack|deals|harm",
    "sh": "sh|shift",
}
_WORDS = {
    "name": "name",
    "x": "x|tags?",
    "kind": "nature|kind|type",
    "group": "group",
    "stress": "stress",
    "miasma": "miasma",
    "weak": "vulnerable|vulnerabilit(?:y|ies)|weakness(?:es)?",
}
_PROSE = {"notes": "notes?|description", "specials": "specials?|special moves|moves"}
_ALL = NUMBERS | _WORDS | _PROSE
_NAME_HEADS = ("creature", "monster", "foe", "enemy", "creature-name")
MOST_LINES = 5000
_USUAL_ORDER = ["name", *NUMBERS, "x", "notes", "specials"]

_START = r"(?<![\w'])"
_LABEL = re.compile(
    rf"{_START}(?:(?P<stated>{'|'.join(_ALL.values())}) ?[:=]"
    rf"|(?P<bare>{'|'.join(NUMBERS.values())})(?: ?| - )(?=[0-9]))",
    re.IGNORECASE,
)
_PLAIN = str.maketrans(
    dict(zip("“”„‘’−–—\u00a0\u2009\u202f\u3000：", '"""\'\'---    :', strict=True))
    | dict(zip("０１２３４５６７８９", "0123456789", strict=True))
    | {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl"}
    | dict.fromkeys("\u00ad\u200b\ufeff")
)
_MARKUP = re.compile(
    r"^ *(?:```|~~~)\w*$|^ *[-=_]{3,} *$|^(?: ?>)+ ?"
    r"|\*\*|__|`|(?<![\w*])\*(?=[^\W\d])|(?<=[^\W\d]|:)\*(?!\w)",
    re.MULTILINE,
)
# A chat program copies who said it and when.
_CHAT = re.compile(
    r"^\[[^\]\n]{0,24}\d:\d\d[^\]\n]{0,12}\] ?(?:(?!name:)[^:\n]{1,32}: )?", re.I | re.M
)
# This matches a row pasted from the dashboard's list of foes.
_ROW = re.compile(
    r"^ {0,3}(?:\d{1,3} )?(\S.{0,79}?) {1,40}(?:[#.]+ )?"
    r"(\d+)/(\d+)(?= +(?:\w+ )?[AD]\d| *$)"
)
_COUNT_FIRST = re.compile(
    r"(?<![\w/])(\d{1,4})[ -](wounds?|boxes|hp|armou?r)\b"
    r"(?! ?[:=]| ?\d+\b(?! ?[a-z]))",
    re.I,
)
# Apocalypse World writes damage with no label before it.
_HARM_FIRST = re.compile(r"(?<![\w/+])(\d{1,2})-(harm|stress)\b", re.IGNORECASE)
_SENDER = re.compile(
    r"^.{1,40}? - (?:Today|Yesterday|[\d/.-]{8,10},?)(?: at)? \d?\d:\d\d(?: ?[AP]M)?$", re.M
)
_BEFORE_A_NAME = re.compile(rf"(?={_START}name ?[:=])", re.IGNORECASE)
_BULLET = re.compile(r"^ *(?:[-*•#]+|\d+[.)]) +")


class StatBlock(NamedTuple):
    heading: list[str]  # These lines come before the first label.
    parts: dict[str, str]  # The keys are those of the tables above.
    unknown: list[str]
    guessed: bool = False  # It had no labels, and is read in the usual order.
    left_out: tuple[str, ...] = ()  # These lines of the text belong to no creature.


def _key(label: str) -> str:
    wanted = slug(label[:40].partition(" (")[0]).replace("-", " ")
    return next((key for key, spellings in _ALL.items() if re.fullmatch(spellings, wanted)), "")


def _key_of(label: re.Match[str]) -> str:
    return _key(label["stated"] or label["bare"])


def blocks_of(text: str) -> list[StatBlock]:
    if len(text) > LONGEST_TEXT or text.count("\n") > MOST_LINES:
        raise Refusal(
            f"That text is over the limit of {LONGEST_TEXT:,} characters or {MOST_LINES:,} lines."
        )
    plain = printable(text.replace("\r\n", "\n").replace("\r", "\n"), tabs=True).translate(_PLAIN)
    plain = _SENDER.sub("", _CHAT.sub("", _MARKUP.sub("", plain)))
    return _under_headings(sections_of(plain)) or _table(plain) or _written_out(plain)


def _written_out(text: str) -> list[StatBlock]:
    lines = [_labelled(line) for line in text.split("\n")]
    return [_block(own) for own in _grouped(lines) if any(map(str.strip, own))]


def _under_headings(sections: list[Section]) -> list[StatBlock]:
    """A heading names the one creature below it, or is only a title for several."""
    joined: list[Section] = []
    for one in sections:
        part = _key(one.heading) or slug(one.heading) in ("stats", "statistics", "stat-block")
        above = joined[-1] if joined else None
        if above and above.level and (part or (one.level > above.level and _continues(above, one))):
            label = "" if part is True else f"{one.heading}:"
            joined[-1] = above._replace(body=f"{above.body}\n{label}\n{one.body.strip()}")
        else:
            joined.append(one)
    found: list[StatBlock] = []
    left_out: list[str] = []
    for one in joined if sections[1:] else ():
        text = f"{one.heading}\n{one.body}" if "w" in _keys_in(one.heading) else one.body
        blocks = _table(text) or _written_out(text)
        if not any(block.parts.keys() & NUMBERS.keys() for block in blocks):
            left_out += [one.body.strip()] if one.body.strip() else []
            continue
        first = blocks[0]
        named = "name" in first.parts or (
            first.heading[-1:] > [""] and not is_kind(first.heading[-1])
        )
        if one.heading and not (named or blocks[1:]):
            blocks = [first._replace(parts=first.parts | {"name": one.heading})]
        found += blocks
    return found and [found[0]._replace(left_out=(*left_out, *found[0].left_out)), *found[1:]]


def _continues(above: Section, below: Section) -> bool:
    def has_boxes(text: str) -> bool:
        return bool(_table(text)) or any("w" in _keys_in(line) for line in text.split("\n"))

    return has_boxes(above.body) and not has_boxes(below.body)


def _table(text: str) -> list[StatBlock]:
    """Return a creature for each row, or for each column, of a spreadsheet or a Markdown table."""
    for gap in (gap for gap in GAPS if gap in text):
        every = [row.cells for row in rows_of(text, gap) if any(row.cells)]
        rows = [row for row in every if row[1:]]
        prose = tuple(heading_in(row[0]) or row[0] for row in every if not row[1:])
        turned = [list(column) for column in zip_longest(*rows, fillvalue="")]
        for grid in (rows, turned):
            for index, row in enumerate(grid):
                keys = [_key(cell) for cell in row]
                named = "name" in keys or any(slug(cell) in _NAME_HEADS for cell in row)
                fewest = 3 if gap in ";," and not named else 2
                if "w" in keys and len(set(keys) - {""}) + ("name" not in keys and named) >= fewest:
                    titles = (" ".join(filter(None, cells)) for cells in grid[:index])
                    return _records((*prose, *titles), row, grid[index + 1 :])
        unlabelled = all(len(row) > 2 and row[1].isdecimal() and not _key(row[0]) for row in every)
        if gap == "\t" and rows and unlabelled:
            return [one._replace(guessed=True) for one in _records((), _USUAL_ORDER, rows)]
    return []


def _records(prose: tuple[str, ...], header: list[str], rows: list[list[str]]) -> list[StatBlock]:
    keys, rows = (
        [_key(cell) for cell in header],
        [row for row in rows if any(row) and row != header],
    )
    if rows and is_total(rows[-1]):
        prose += (" ".join(filter(None, rows.pop())),)
    spare = [n for n, key in enumerate(keys) if not key]
    worded = [n for n in spare if any(any(map(str.isalpha, "".join(r[n : n + 1]))) for r in rows)]
    worded.sort(key=lambda n: slug(header[n]) not in _NAME_HEADS)
    if "name" not in keys and worded:
        keys[worded[0]] = "name"
    blocks = []
    for row in rows:
        parts: dict[str, str] = {}
        unknown = []
        for index, cell in enumerate(row):
            key, label = (keys[index], header[index]) if index < len(keys) else ("", "")
            if key and key not in parts:
                parts[key] = " ".join(cell.split()) if key == "name" else cell
            elif cell:
                unknown.append(f"{label}: {cell}" if label else cell)
        # Where no column has the name, it stands above the table.
        titled = "name" not in keys
        blocks.append(
            StatBlock([*prose] if titled else [], parts, unknown, False, () if titled else prose)
        )
        prose = ()
    return blocks


def _labelled(line: str) -> str:
    """Add labels where the line has only a column, a gauge or a count to stand for them."""
    label, tab, rest = line.partition("\t")
    if tab and _key(label) and ":" not in label:
        line = f"{label}: {rest}"
    line = re.sub(
        r"^\[(?:creatures|foes)\.[^\]]*\]$|^:? ?foe (?=.*\bw=)", "", line.replace("\t", " ")
    )
    if (harm := _HARM_FIRST.search(line)) and not _LABEL.search(line[: harm.start()]):
        line = f"{line[: harm.start()]}D:{line[harm.start() :]}"
    first = _LABEL.search(line)
    if (row := _ROW.match(line)) and not (first and first.start() < row.start(2)):
        taken = f" ({row[2]} marked)" if int(row[2][:5]) else ""
        return f"{row[1]} W:{row[3]}{taken}{line[row.end() :]}"
    return line


def _opens_with(line: str) -> str:
    found = _LABEL.match(_BULLET.sub("", line).lstrip())
    return _key_of(found) if found else ""


def _keys_in(line: str) -> list[str]:
    if _opens_with(line) in _PROSE:
        return [_opens_with(line)]
    labels = _LABEL.finditer(_COUNT_FIRST.sub(r"\2:\1", line))
    return [_key_of(found) for found in labels]


def _grouped(lines: list[str]) -> Iterator[list[str]]:
    """A block begins at each `Name:`, and at the heading above a second count of boxes."""
    block: list[str] = []
    seen: set[str] = set()
    for whole in lines:
        pieces = [whole] if _opens_with(whole) in _PROSE else _BEFORE_A_NAME.split(whole)
        for line in [piece for piece in pieces if piece.strip(" -*•#")] or [""]:
            keys = _keys_in(line)
            if "name" in keys and seen & {"name", "w"}:
                yield block
                block, seen = [], set()
            elif "w" in keys and "w" in seen and (start := _heading_at(block, line, seen)):
                yield block[:start]
                block, seen = block[start:], set()
            block.append(line)
            seen.update(keys)
    yield block


def _heading_at(block: list[str], line: str, seen: set[str]) -> int:
    """Return where the next creature begins, or 0 if the line is more of this one's notes."""
    start = len(block)
    if _opens_with(line) or is_kind(_LABEL.split(line)[0]):
        while start and not block[start - 1].strip():
            start -= 1
        if not start or _keys_in(block[start - 1]):
            return 0
        start -= 1
        # The heading may be a paragraph, if a blank line parts it from what came before.
        top = start
        while top and block[top - 1].strip() and not _keys_in(block[top - 1]):
            top -= 1
        start = top if top and not block[top - 1].strip() else start
    wrapped = bool(seen & _PROSE.keys()) and bool(block[start - 1].strip())
    first = [*block, line][start].lstrip()
    # A name on a line of its own, over a line that begins with a label, is no wrapped sentence.
    titled = start < len(block) and len(first.split()) < 5 and first[-1] not in ".,;"
    prose = ("name" in seen and not titled) or first[:1].islower() or first[:1] in "-*•"
    return 0 if wrapped and prose else start


def is_kind(words: str) -> bool:
    """Say whether the words give only a sort of creature, as the program's own line does."""
    sorts = r"terrestrial|monster|alien|(?:small|medium|big|large) group|\[.*\]"
    return bool(re.fullmatch(sorts, words.strip(" ,·|"), re.IGNORECASE))


def _block(lines: list[str]) -> StatBlock:
    text = "\n".join(lines)
    stated = any(found["stated"] and _key_of(found) == "w" for found in _LABEL.finditer(text))
    if "w" not in map(_key_of, _LABEL.finditer(_COUNT_FIRST.sub("", text))):
        text, stated = _COUNT_FIRST.sub(r"\2:\1", text), False
    parts: dict[str, str] = {"": ""}
    last, end = "", 0
    labels = list(_LABEL.finditer(text))
    for found in labels:
        key = _key_of(found)
        opens = not _BULLET.sub("", text[: found.start()].rpartition("\n")[2]).strip()
        if key in parts or not _is_label(found, key, last, opens=opens, stated=stated):
            continue
        # In `Unit A1 W3 A0`, the first is part of the name.
        if found["bare"] and last in ("", "name") and key != "w" and _again(found, key, labels):
            continue
        body = text[end : found.start()]
        parts[last] = re.sub(r"(?:^|\n) *[-*•#]+ *$", "", body)
        last, end = key, found.end()
        parts[key] = ""
    parts[last] = text[end:]
    return StatBlock(
        [_BULLET.sub("", line).strip() for line in parts.pop("").split("\n")], parts, []
    )


def _is_label(found: re.Match[str], key: str, last: str, *, opens: bool, stated: bool) -> bool:
    """Prose, and a name, may hold what only looks like a label."""
    if last in _PROSE:
        whole_line = re.match(r"\S{1,8}(?: ?\(.*\))? *(?:\n|$)", found.string[found.end() :][:80])
        return (opens or key in _PROSE) if found["stated"] else opens and bool(whole_line)
    return not (found["bare"] and stated and last in ("", "name") and not opens)


def _again(found: re.Match[str], key: str, labels: list[re.Match[str]]) -> bool:
    later = (one for one in labels[:40] if one.start() > found.start())
    return any(_key_of(one) == key for one in later)
