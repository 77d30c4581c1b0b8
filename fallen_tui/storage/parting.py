"""Cutting the secrets out of a sheet's text, with the comments that stand beside them."""

import re
from collections.abc import Iterator
from contextlib import suppress

import tomli

from fallen_tui.model.character import Character, Private
from fallen_tui.model.errors import Refusal
from fallen_tui.storage import documents, editor
from fallen_tui.storage.documents import Document
from fallen_tui.storage.file_kinds import PRIVATE
from fallen_tui.storage.spelling import canonical
from fallen_tui.storage.toml_text import ORPHANS, comments, skeleton, with_orphans

_KEY = r""""(?:[^"\\]|\\.)*+"|'[^']*+'|[\w-]++"""
_KEYS = re.compile(rf"\s*+\[*+((?:\s*+(?:{_KEY})\s*+\.?)++)")
_FIRST_OF_HEADER = re.compile(rf"(\s*+\[++)\s*+(?:{_KEY})\s*+\.")


def holds_secrets(document: Document | None) -> bool:
    who = document and document.model
    return isinstance(who, Character) and bool(who.private or who.claims)


def _lines(text: str) -> Iterator[tuple[str, list[str], bool]]:
    """Yield each line, the keys that it belongs to, and whether it is a section's header.

    A comment belongs to what is right below it, and otherwise to the section that it is in.
    """
    section: list[str] = []
    path, waiting, depth = section, list[str](), 0
    for line, bare in zip(text.split("\n"), map(str.strip, skeleton(text)), strict=True):
        if depth == 0 and bare == "#":
            waiting.append(line)
            continue
        header = depth == 0 and bare.startswith("[")
        if depth == 0 and (header or "=" in bare) and (found := _KEYS.match(line)):
            keys = [canonical(key) for key in re.findall(_KEY, found[1])]
            section, path = (keys, keys) if header else (section, section + keys)
        elif depth == 0 and not bare:
            path = section
        depth += sum(map(bare.count, "[{")) - sum(map(bare.count, "]}"))
        # What was kept from parts that have gone may have come from the private ones.
        yield from ((one, ["private"] if ORPHANS in waiting else path, False) for one in waiting)
        yield line, path, header
        waiting = []


def parted(name: str, sheet: Document) -> tuple[Document, Document | None, list[str]]:
    """Return the sheet's own part, a private file made of the rest, and the rest's remarks."""
    public, private, remarks = list[str](), list[str](), list[str]()
    for line, path, header in _lines(sheet.source.text + "\n"):
        if path[:1] == ["loyalty-owed"] and path[2:] == ["claimed"]:
            remarks += comments(line)
        elif path[:1] != ["private"]:
            public.append(line)
        elif not header:
            private.append(line)
        else:
            private += [_FIRST_OF_HEADER.sub(r"\1", line, count=1)] if path[1:] else comments(line)
    text = "\n".join(private).strip("\n") + "\n"
    rest = documents.load(name, sheet.source.encode("\n".join(public).rstrip("\n") + "\n"))
    own_keys = (own for own in sheet.own_keys if own.fields[:1] == ["private"])
    remarks += comments(text)
    moved = _private_file(sheet, text) if sheet.model.private else None
    return rest, moved, [*remarks, *editor.as_comments(own_keys)] if moved is None else remarks


def _private_file(sheet: Document, text: str) -> Document | None:
    data = next(value for key, value in sheet.source.data.items() if canonical(key) == "private")
    start = {} if "loyalty" in map(canonical, data) else {"loyalty": Private().loyalty}
    # The lines will not do as they stand if the section was written inline or in dotted keys.
    for version in (text, with_orphans(editor.dumps(data), comments(text))):
        with suppress(Refusal, tomli.TOMLDecodeError):
            if repr(tomli.loads(version)) == repr(data):
                whole = editor.dumps(editor.head() | start) + version
                return documents.load(f"{PRIVATE.folder}/sheet.toml", sheet.source.encode(whole))
    return None
