"""Two edits of one text, merged line by line."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple


class _Edit(NamedTuple):
    start: int  # the lines of the base that it replaces
    end: int
    lines: list[str]

    def overlaps(self, other: "_Edit") -> bool:
        return self.start < other.end and other.start < self.end


def merged_texts(base: str, mine: str, theirs: str, appended: tuple[bool, bool]) -> list[str]:
    """Apply both sides' edits twice: mine win any overlap first, and then theirs.

    `appended` says of each side whether it is known to have ended by adding lines.
    """
    old = base.splitlines()
    own, hosts = (list(_edits(old, *side)) for side in zip((mine, theirs), appended, strict=True))
    if not all(appended):
        own = [edit for edit in own if edit not in hosts]

    def clear(edits: list[_Edit], others: list[_Edit]) -> list[_Edit]:
        return [edit for edit in edits if not any(map(edit.overlaps, others))]

    return [_edited(old, clear(hosts, own) + own), _edited(old, hosts + clear(own, hosts))]


def _edits(old: list[str], text: str, appended: bool) -> Iterator[_Edit]:
    new = text.splitlines()
    for tag, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if tag == "equal":
            continue
        # Lines added after a rewritten ending are no part of the rewriting.
        if appended and start < end == len(old) and first + 1 < last:
            cut = min(first + end - start, last - 1)
            yield _Edit(start, end, new[first:cut])
            start, first = end, cut
        yield _Edit(start, end, new[first:last])


def _edited(old: list[str], edits: list[_Edit]) -> str:
    lines, done = [], 0
    for edit in sorted(edits, key=lambda edit: edit[:2]):
        lines += old[done : edit.start] + edit.lines
        done = edit.end
    return "\n".join(lines + old[done:])
