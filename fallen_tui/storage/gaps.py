"""What the table lacks because a file, or an entry in one, cannot be read."""

import re
from collections.abc import Iterator
from contextlib import suppress

from fallen_tui.model.campaign import Campaign
from fallen_tui.model.character import Character, Private
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Gap, Problem
from fallen_tui.model.text import fold
from fallen_tui.storage.file_kinds import CAMPAIGN, PrivateFile, key_of, kind_of, owner_of
from fallen_tui.storage.reader import decode
from fallen_tui.storage.scan import Scan
from fallen_tui.storage.spelling import OwnKey, canonical

_NAME = re.compile(r"(?im)^[ \t]*name[ \t]*=[ \t]*[\"'“‘]?([^\"“”\n]{1,80})")
_ENTRY = re.compile(r"(?m)^[ \t]*\[+[ \t]*([\w-]+)\.[ \t]*\"?([^].\"\n]{1,200})")
_MOST_NAMES = 200


def gaps_in(scan: Scan) -> Iterator[Gap]:
    for name, file in scan.in_question().items():
        if file.copy_of or file.foreign:
            continue
        if file.document:
            misfits = (own for own in file.document.own_keys if own.misfit)
            yield from filter(None, (_one_key(name, own) for own in misfits))
        elif owner_of(name) == name:
            yield from _whole_file(Problem(name, file.fault, absent=True), file.raw or b"")


def _whole_file(problem: Problem, raw: bytes) -> Iterator[Gap]:
    """Its names and headings are picked out only so that nothing else is taken for them."""
    text, kind = "", kind_of(problem.file)
    with suppress(Refusal):
        text = decode(raw)
    key = "" if problem.file == CAMPAIGN else key_of(problem.file)
    yield Gap(problem, kind.part, key, tuple(_NAME.findall(text)[:_MOST_NAMES]))
    if kind.model is Content:
        headings = list(_ENTRY.finditer(text))
        ends = [*(heading.start() for heading in headings[1:]), len(text)]
        for heading, end in zip(headings, ends, strict=False):
            names = tuple(_NAME.findall(text, heading.end(), end)[:1])
            yield Gap(problem, f"content.{_field(heading[1])}", canonical(heading[2]), names)


def _one_key(name: str, own: OwnKey) -> Gap | None:
    secret = own.kind is PrivateFile
    problem, section = Problem(name, own.note(secret=secret), fatal=False), "_".join(own.fields)
    if own.kind is Content and section:
        called = own.value.get("name") if isinstance(own.value, dict) else None
        return Gap(problem, f"content.{section}", canonical(own.key), (str(called or own.key),))
    if issubclass(own.kind, Character | Private) and section:
        section = f"private_{section}" if secret else section
        return Gap(problem, f"{key_of(name)}.{section}", fold(own.key))
    # A value with no figure in it is taken for someone's own note.
    slip = _field(own.key) == "session" or re.search(r"\d", str(own.value))
    if own.kind is Campaign and not section and slip:
        return Gap(problem, "campaign", _field(own.key))
    return None


def _field(key: str) -> str:
    return canonical(key).replace("-", "_")
