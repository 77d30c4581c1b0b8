"""The kinds of file in a table folder, and which part of the game each one holds."""

from typing import Any

from attrs import fields, frozen

from fallen_tui.model.campaign import Campaign
from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Game
from fallen_tui.model.text import fold
from fallen_tui.storage import reader, writer
from fallen_tui.storage.codec import from_plain
from fallen_tui.storage.migrations import migrate
from fallen_tui.storage.spelling import canonical

CAMPAIGN = "table.toml"
FOLDERS: dict[str, type] = {"": Character, "encounters": Encounter, "homebrew": Content}
_SIGNS_OF_A_SHEET = {"playbook", "traits", "track", "looks"}


class NotASheet(Refusal):
    """Valid TOML that belongs to something else."""


@frozen
class Document:
    source: reader.Source
    model: Any
    unknown: tuple[str, ...] = ()


def key_of(name: str) -> str:
    """`encounters/ambush.toml` holds `ambush`."""
    return name.rpartition("/")[2].removesuffix(".toml")


def class_of(name: str) -> type:
    return Campaign if name == CAMPAIGN else FOLDERS[name.rpartition("/")[0]]


def name_for(folder: str, file: str, raw: bytes) -> str:
    """The name that a file from anywhere would have in a table."""
    file = fold(file).removesuffix(".toml") + ".toml"
    if folder in FOLDERS or file == CAMPAIGN:
        return f"{folder}/{file}".lstrip("/") if folder in FOLDERS else file
    data = {canonical(key): value for key, value in reader.read(raw).data.items()}
    if data.keys() & {"foes", "positions", "field"}:
        return f"encounters/{file}"
    sections = data.keys() & {section.name for section in fields(Content)}
    return (
        f"homebrew/{file}" if sections and not data.keys() & {"name", *_SIGNS_OF_A_SHEET} else file
    )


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
    if cls is Character:
        if not source.data:
            raise Refusal('the file is empty; a sheet needs at least name = "..." and a playbook')
        keys = set(map(canonical, source.data))
        if not keys & _SIGNS_OF_A_SHEET and not {"name", "format"} <= keys:
            raise NotASheet("not a character sheet, since it has no playbook or traits")
    unknown: list[str] = []
    model: Any = from_plain(migrate(source.data, cls), cls, key=key_of(name), unknown=unknown)
    return Document(source, model, tuple(unknown))


def save(name: str, model: object, old: Document | None) -> tuple[bytes, Document]:
    """The bytes to write, proved by reading them back."""
    for text in writer.revisions(old.source, old.model, model) if old else ():
        raw = text.replace("\n", old.source.newline if old else "\n").encode()
        try:
            document = load(name, raw)
        except Refusal:
            continue
        if document.model == model or document.model == _fresh(name, model)[1].model:
            return raw, document
    return _fresh(name, model)


def _fresh(name: str, model: object) -> tuple[bytes, Document]:
    raw = writer.dump(model).encode()
    try:
        return raw, load(name, raw)
    except Refusal as error:
        raise Refusal(f"{name} would not read back, so nothing was saved: {error}") from None
