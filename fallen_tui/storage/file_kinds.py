"""The kinds of file in a table's folder, and which part of the game each one holds."""

from functools import lru_cache
from typing import Any, NamedTuple

from attrs import define, field
from attrs.validators import deep_mapping, instance_of

from fallen_tui.model.campaign import Campaign
from fallen_tui.model.character import Character, Private
from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.front import Front, Npc
from fallen_tui.model.game import Game
from fallen_tui.model.limits import between
from fallen_tui.model.mission import Mission
from fallen_tui.model.session import Session
from fallen_tui.model.text import Id


@define(kw_only=True, slots=False)
class Claims:
    """A host keeps only the Loyalties that a joined player has claimed under profiling."""

    claimed: dict[Id, int] = field(
        factory=dict, validator=deep_mapping(instance_of(str), between(1, 14))
    )


@define(kw_only=True, slots=False)
class PrivateFile(Private, Claims):
    """A private file holds everything of a character that is kept out of the sheet's."""


class FileKind(NamedTuple):
    folder: str
    model: type
    part: str  # the field of Game that holds them, by id
    least: str = "format = 2"  # what the smallest file of this kind holds
    signs: tuple[str, ...] = ()  # keys that tell it from a sheet, when it is found elsewhere

    def name_for(self, key: str) -> str:
        return f"{self.folder}/{key}.toml".lstrip("/")


# A TOML file at the top of the folder is a sheet, so every other kind has a folder of its own.
KINDS = (
    FileKind("", Character, "characters", 'name = "..." and a playbook'),
    FileKind("encounters", Encounter, "encounters", 'name = "..."', ("foes", "positions", "field")),
    FileKind("missions", Mission, "missions", 'name = "..."', ("briefing", "objectives", "quota")),
    FileKind("fronts", Front, "fronts", 'name = "..."', ("drive", "threats", "stakes")),
    FileKind("npcs", Npc, "npcs", 'name = "..."', ("about", "met", "stats")),
    FileKind("sessions", Session, "sessions", "number = 1", ("memories",)),
    FileKind("homebrew", Content, "homebrew"),
)
PRIVATE = FileKind("private", PrivateFile, "", "loyalty = 9")  # it is part of a Character
CAMPAIGN = "table.toml"
FOLDERS = {kind.folder: kind for kind in (*KINDS, PRIVATE)}


def kind_of(name: str) -> FileKind:
    only_one = FileKind("", Campaign, "campaign")
    return only_one if name == CAMPAIGN else FOLDERS[name.rpartition("/")[0]]


def class_of(name: str) -> type:
    return kind_of(name).model


def key_of(name: str) -> str:
    """`encounters/ambush.toml` holds `ambush`."""
    return name.rpartition("/")[2].removesuffix(".toml")


def owner_of(name: str) -> str:
    """A private file belongs to its sheet, and any other file to itself."""
    return name.removeprefix(f"{PRIVATE.folder}/")


def is_document(name: str) -> bool:
    """Say whether a table could have a file of this name."""
    folder, slash, file = name.rpartition("/")
    placed = folder in FOLDERS and bool(folder) == bool(slash)
    return placed and file.endswith(".toml") and not file.startswith(".")


def split(game: Game) -> dict[str, Any]:
    """Return each file's name, with its model."""
    return {CAMPAIGN: game.campaign} | {
        kind.name_for(key): model
        for kind in KINDS
        for key, model in getattr(game, kind.part).items()
    }


def model_in(game: Game, name: str) -> Any:
    part = getattr(game, kind_of(name).part)
    return part if name == CAMPAIGN else part.get(key_of(name))


def join(models: dict[str, Any]) -> Game:
    game = Game(campaign=models.get(CAMPAIGN) or Campaign())
    for name, part, key in _places(frozenset(models)):
        getattr(game, part)[key] = models[name]
    return game


@lru_cache(maxsize=4)
def _places(names: frozenset[str]) -> list[tuple[str, str, str]]:
    in_order = sorted(names - {CAMPAIGN}, key=key_of)
    return [(name, kind_of(name).part, key_of(name)) for name in in_order]
