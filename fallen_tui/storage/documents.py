"""Loading and saving one file: read its text, convert it, change it, and write it."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial, reduce
from typing import Any

from attrs import evolve, frozen

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Invalid, Refusal
from fallen_tui.model.text import fold
from fallen_tui.storage import editor, reader
from fallen_tui.storage.codec import Plain, from_plain, truth
from fallen_tui.storage.copies import after_renaming, stated_id
from fallen_tui.storage.file_kinds import (
    CAMPAIGN,
    FOLDERS,
    KINDS,
    PRIVATE,
    Claims,
    PrivateFile,
    class_of,
    key_of,
    kind_of,
)
from fallen_tui.storage.migrations import FORMAT, stated_format, without_format
from fallen_tui.storage.spelling import KEPT, OwnKey, canonical, keys_of

_SIGNS_OF_A_SHEET = {"playbook", "traits", "track", "looks"}
_MOST_NOTES = 20


class NotASheet(Refusal):
    """The file is valid TOML, but belongs to something else."""


@frozen
class Document:
    source: reader.Source
    model: Any
    own_keys: tuple[OwnKey, ...] = ()
    private_file: bool | None = None  # whether a sheet says that it has one
    bare: bool = False  # known to hold nothing but the model, laid out as the program does it

    @property
    def head(self) -> Plain:
        return editor.head(stated_format(self.source.data), self.private_file)

    def notes(self, fate: str = KEPT) -> tuple[str, ...]:
        """Tell of each key that was not understood, and of its fate."""
        secret, rest = isinstance(self.model, Claims), len(self.own_keys) - _MOST_NOTES
        notes = tuple(own.note(secret=secret, fate=fate) for own in self.own_keys[:_MOST_NOTES])
        return (*notes, f"and {rest:,} more unknown keys") if rest > 0 else notes


def load(name: str, raw: bytes) -> Document:
    source, cls = reader.read(raw), class_of(name)
    if not source.data:
        raise Refusal(f"the file is empty; it needs at least {kind_of(name).least}")
    if cls is Character and not _is_sheet(source.data):
        raise NotASheet("not a character sheet, since it has no playbook or traits")
    data, unknown, private_file = without_format(source.data), list[OwnKey](), None
    keys = {canonical(key): key for key in data}
    if stated_id(data):
        del data["id"]
    if cls is Character and (key := keys.get(canonical(editor.PRIVATE_FILE))):
        with suppress(Invalid):
            private_file = truth(data[key])
            del data[key]
    if cls is PrivateFile and "loyalty" not in keys:
        if keys.keys() - {"claimed"}:
            raise Refusal("loyalty: is missing; it goes at the top, above the first [section]")
        cls = Claims
    number = stated_format(source.data) or FORMAT
    model: Any = from_plain(data, cls, key=key_of(name), unknown=unknown, written_in=number)
    return Document(source, model, tuple(unknown), private_file)


def save(
    name: str, model: object, old: Document | None, private_file: bool | None = None
) -> tuple[bytes, Document]:
    """Return the bytes to write, which are proved by reading them back."""
    raw, saved = _save(name, model, old, editor.head(FORMAT, private_file))
    before, now = getattr(old and old.model, "name", ""), getattr(model, "name", "")
    if before not in ("", now):
        raw = after_renaming(raw.decode(), saved.source.data, key_of(name), before, now).encode()
        saved = load(name, raw)
    return raw, saved


def _save(name: str, model: object, old: Document | None, top: Plain) -> tuple[bytes, Document]:
    try:
        fresh = editor.dump(model, top).encode()
        proof = load(name, fresh)
        if old is None or old.bare or _is_bare(old):
            return fresh, evolve(proof, bare=proof.model == model)
        _spare_misfits(model, old)
        # Reading tidies text, so an edited file may give the proof's model instead.
        read = cache(partial(load, name))
        check = partial(_own_keys, read, (model, proof.model))
        raw = editor.edit(old.source, old.model, model, old.own_keys, check, (old.head, top))
        return raw, read(raw)
    except Refusal as error:
        raise Refusal(f"{name}: {error}. Nothing was changed.") from None


def _is_bare(document: Document) -> bool:
    source = document.source
    return source.newline == "\n" and source.text == editor.dump(document.model, document.head)


def _spare_misfits(model: object, old: Document) -> None:
    """An entry that cannot be read keeps its key."""
    for own in (own for own in old.own_keys if own.misfit and isinstance(own.value, dict)):
        holder = reduce(lambda part, field: getattr(part, field, None), own.fields, model)
        if isinstance(holder, dict) and (fold(own.key) in holder or canonical(own.key) in holder):
            note = own.note(secret=isinstance(model, Claims))
            raise Refusal(f"{note}. A new entry would take its place")


def _own_keys(
    read: Callable[[bytes], Document], wanted: tuple[object, ...], raw: bytes
) -> tuple[OwnKey, ...]:
    if read(raw).model not in wanted:
        raise Refusal("it would not read back the same")
    return read(raw).own_keys


def _is_sheet(data: Plain) -> bool:
    keys = set(map(canonical, data))
    only_ours = {"name", "format"} <= keys <= {"format", "id", "private-file", *keys_of(Character)}
    return only_ours or bool(keys & _SIGNS_OF_A_SHEET)


def name_for(folder: str, file: str, raw: bytes) -> str:
    """Return the name that a file from anywhere would have in a table."""
    file = fold(file).removesuffix(".toml") + ".toml"
    if folder in FOLDERS and folder not in ("", PRIVATE.folder):
        return f"{folder}/{file}"
    if file == CAMPAIGN:
        return file
    keys = set(map(canonical, reader.read(raw).data))
    # People also keep whole sheets in folders called private.
    if "name" not in keys and (folder == PRIVATE.folder or "loyalty" in keys):
        return f"{PRIVATE.folder}/{file}"
    if signed := [kind for kind in KINDS if keys & set(kind.signs)]:
        return f"{signed[0].folder}/{file}"
    if keys & keys_of(Content).keys() and not keys & {"name", *_SIGNS_OF_A_SHEET}:
        return f"homebrew/{file}"
    return file
