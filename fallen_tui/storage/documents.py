"""Loading and saving one file: read its text, convert it, change it, and write it."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from attrs import evolve, frozen

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import fold
from fallen_tui.storage import editor, reader
from fallen_tui.storage.codec import Plain, from_plain
from fallen_tui.storage.copies import after_renaming, stated_id
from fallen_tui.storage.file_kinds import CAMPAIGN, FOLDERS, KINDS, key_of, kind_of
from fallen_tui.storage.migrations import migrate
from fallen_tui.storage.spelling import OwnKey, canonical, keys_of

_SIGNS_OF_A_SHEET = {"playbook", "traits", "track", "looks"}
_MOST_NOTES = 20


class NotASheet(Refusal):
    """Valid TOML that belongs to something else."""


@frozen
class Document:
    source: reader.Source
    model: Any
    own_keys: tuple[OwnKey, ...] = ()
    bare: bool = False  # known to hold nothing but the model, laid out as the program does it

    @property
    def unknown(self) -> tuple[str, ...]:
        """A note on each key that was not understood."""
        rest = len(self.own_keys) - _MOST_NOTES
        notes = tuple(map(str, self.own_keys[:_MOST_NOTES]))
        return (*notes, f"and {rest:,} more unknown keys") if rest > 0 else notes


def load(name: str, raw: bytes) -> Document:
    source, kind = reader.read(raw), kind_of(name)
    if not source.data:
        raise Refusal(f"the file is empty; it needs at least {kind.least}")
    if kind.model is Character and not _is_sheet(source.data):
        raise NotASheet("not a character sheet, since it has no playbook or traits")
    data, unknown = migrate(source.data, kind.model), list[OwnKey]()
    if stated_id(data):
        del data["id"]
    model: Any = from_plain(data, kind.model, key=key_of(name), unknown=unknown)
    return Document(source, model, tuple(unknown))


def save(name: str, model: object, old: Document | None) -> tuple[bytes, Document]:
    """The bytes to write, proved by reading them back."""
    raw, saved = _save(name, model, old)
    before, now = getattr(old and old.model, "name", ""), getattr(model, "name", "")
    if before not in ("", now):
        raw = after_renaming(raw.decode(), saved.source.data, key_of(name), before, now).encode()
        saved = load(name, raw)
    return raw, saved


def _save(name: str, model: object, old: Document | None) -> tuple[bytes, Document]:
    try:
        fresh = editor.dump(model).encode()
        proof = load(name, fresh)
        if old is None or old.bare or editor.is_bare(old.source, old.model):
            # A sheet without [private] reads as having the starting one, and so is not bare.
            return fresh, evolve(proof, bare=proof.model == model)
        _spare_misfits(model, old)
        # Reading tidies text, so an edited file may give the proof's model instead.
        read = cache(partial(load, name))
        check = partial(_own_keys, read, (model, proof.model))
        raw = editor.edit(old.source, old.model, model, old.own_keys, check)
        return raw, read(raw)
    except Refusal as error:
        raise Refusal(f"{name}: {error}. Nothing was changed.") from None


def _spare_misfits(model: object, old: Document) -> None:
    """An entry that cannot be read keeps its key."""
    for own in (own for own in old.own_keys if own.misfit and isinstance(own.value, dict)):
        holder: Any = model
        for step in own.section.split(".")[:-1]:
            holder = getattr(holder, canonical(step).replace("-", "_"), None)
        if isinstance(holder, dict) and (fold(own.key) in holder or canonical(own.key) in holder):
            raise Refusal(f"{own}. A new entry would take its place")


def _own_keys(
    read: Callable[[bytes], Document], wanted: tuple[object, ...], raw: bytes
) -> tuple[OwnKey, ...]:
    if read(raw).model not in wanted:
        raise Refusal("it would not read back the same")
    return read(raw).own_keys


def _is_sheet(data: Plain) -> bool:
    keys = set(map(canonical, data))
    only_ours = {"name", "format"} <= keys <= {"format", "id", *keys_of(Character)}
    return only_ours or bool(keys & _SIGNS_OF_A_SHEET)


def name_for(folder: str, file: str, raw: bytes) -> str:
    """The name that a file from anywhere would have in a table."""
    file = fold(file).removesuffix(".toml") + ".toml"
    if folder and folder in FOLDERS:
        return f"{folder}/{file}"
    if file == CAMPAIGN:
        return file
    keys = set(map(canonical, reader.read(raw).data))
    if signed := [kind for kind in KINDS if keys & set(kind.signs)]:
        return f"{signed[0].folder}/{file}"
    if keys & keys_of(Content).keys() and not keys & {"name", *_SIGNS_OF_A_SHEET}:
        return f"homebrew/{file}"
    return file
