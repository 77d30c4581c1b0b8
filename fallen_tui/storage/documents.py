"""The kinds of file in a table folder, and which part of the game each one holds."""

import json
import re
from collections import Counter
from typing import Any

from attrs import evolve, fields, frozen

from fallen_tui.model.campaign import Campaign
from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Game
from fallen_tui.model.text import fold, printable
from fallen_tui.storage import reader, writer
from fallen_tui.storage.codec import from_plain
from fallen_tui.storage.migrations import migrate
from fallen_tui.storage.remarks import with_orphans
from fallen_tui.storage.spelling import OwnKey, canonical
from fallen_tui.storage.typography import comments

CAMPAIGN = "table.toml"
FOLDERS: dict[str, type] = {"": Character, "encounters": Encounter, "homebrew": Content}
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


def key_of(name: str) -> str:
    """`encounters/ambush.toml` holds `ambush`."""
    return name.rpartition("/")[2].removesuffix(".toml")


def is_document(name: str) -> bool:
    """Whether a table could have a file of this name."""
    folder, slash, file = name.rpartition("/")
    placed = folder in FOLDERS and bool(folder) == bool(slash)
    return placed and file.endswith(".toml") and not file.startswith(".")


def class_of(name: str) -> type:
    return Campaign if name == CAMPAIGN else FOLDERS[name.rpartition("/")[0]]


def name_for(folder: str, file: str, raw: bytes) -> str:
    """The name that a file from anywhere would have in a table."""
    file = fold(file).removesuffix(".toml") + ".toml"
    if folder and folder in FOLDERS:
        return f"{folder}/{file}"
    if file == CAMPAIGN:
        return file
    keys = set(map(canonical, reader.read(raw).data))
    if keys & {"foes", "positions", "field"}:
        return f"encounters/{file}"
    if keys & _keys_of(Content) and not keys & {"name", *_SIGNS_OF_A_SHEET}:
        return f"homebrew/{file}"
    return file


def _keys_of(cls: type) -> set[str]:
    return {canonical(field.name) for field in fields(cls)}


def _is_sheet(data: dict[str, Any]) -> bool:
    keys = set(map(canonical, data))
    only_ours = {"name", "format"} <= keys <= {"format", *_keys_of(Character)}
    return only_ours or bool(keys & _SIGNS_OF_A_SHEET)


def split(game: Game) -> dict[str, Any]:
    """Each file's name, with its model."""
    return {
        CAMPAIGN: game.campaign,
        **{f"{key}.toml": model for key, model in game.characters.items()},
        **{f"encounters/{key}.toml": model for key, model in game.encounters.items()},
        **{f"homebrew/{key}.toml": model for key, model in game.homebrew.items()},
    }


def join(models: dict[str, Any]) -> Game:
    def of(cls: type) -> dict[str, Any]:
        return dict(sorted((key_of(n), m) for n, m in models.items() if isinstance(m, cls)))

    return Game(
        characters=of(Character),
        encounters=of(Encounter),
        homebrew=of(Content),
        campaign=models.get(CAMPAIGN) or Campaign(),
    )


def load(name: str, raw: bytes) -> Document:
    source, cls = reader.read(raw), class_of(name)
    if not source.data:
        least = {Character: 'name = "..." and a playbook', Encounter: 'name = "..."'}
        raise Refusal(f"the file is empty; it needs at least {least.get(cls, 'format = 1')}")
    if cls is Character and not _is_sheet(source.data):
        raise NotASheet("not a character sheet, since it has no playbook or traits")
    unknown: list[OwnKey] = []
    model: Any = from_plain(migrate(source.data, cls), cls, key=key_of(name), unknown=unknown)
    return Document(source, model, tuple(unknown))


def save(name: str, model: object, old: Document | None) -> tuple[bytes, Document]:
    """The bytes to write, proved by reading them back."""
    try:
        if old is None or old.bare or _is_bare(old):
            return _fresh(name, model)
        return _revised(name, model, old)
    except Refusal as error:
        raise Refusal(f"{name}: {error}. Nothing was changed.") from None


def _is_bare(document: Document) -> bool:
    return document.source.newline == "\n" and document.source.text == writer.dump(document.model)


def _fresh(name: str, model: object) -> tuple[bytes, Document]:
    raw = writer.dump(model).encode()
    document = load(name, raw)
    # A sheet without [private] reads as having the starting one, which must not then be written.
    return raw, evolve(document, bare=document.model == model)


def _revised(name: str, model: object, old: Document) -> tuple[bytes, Document]:
    for text in writer.revisions(old.source, old.model, model):
        try:
            raw = old.source.encode(text)
            document = load(name, raw)
        except Refusal:
            continue
        # Reading tidies text, so the model may come back a little changed from any revision.
        if document.model != model and document.model != _fresh(name, model)[1].model:
            continue
        lost = _as_comments(old.own_keys) - _as_comments(document.own_keys)
        whole = with_orphans(text, [*comments(old.source.text), *lost.elements()])
        if whole != text:
            raw = old.source.encode(whole)
            document = load(name, raw)
        return raw, document
    _fresh(name, model)  # raises, if it is the model that cannot be read back
    raise Refusal(f"the file would be over {reader.LARGEST_FILE:,} bytes, which is the limit")


def _as_comments(keys: tuple[OwnKey, ...]) -> Counter[str]:
    """Own keys in a section that has gone are kept in this form."""

    def comment(own: OwnKey) -> str:
        section = re.sub(r"\[\d+\]", "", own.section)
        value = json.dumps(own.value, default=str, ensure_ascii=False, sort_keys=True)
        return "# " + " ".join(printable(f"{section}{own.key} = {value}").split("\n"))

    return Counter(map(comment, keys))
