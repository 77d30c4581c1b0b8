"""One user's own settings, which hold for every table."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Literal

from attrs import Factory, define, evolve
from platformdirs import user_config_path, user_documents_path

from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import Ref
from fallen_tui.storage import disk, editor, reader
from fallen_tui.storage.codec import from_plain
from fallen_tui.storage.file import read_bytes
from fallen_tui.storage.migrations import without_format
from fallen_tui.storage.spelling import OwnKey


@define(kw_only=True)
class Settings:
    theme: Literal["dark", "light"] = "dark"
    keys: dict[Ref, str] = Factory(dict)  # a key's label in help, with the key to use for it


def home() -> Path:
    if named := os.environ.get("FALLEN_HOME"):
        return Path(named)
    return user_config_path("fallen-tui", appauthor=False)


def tables_folder() -> Path:
    """New tables and archives go here unless the user says otherwise. It may not exist yet."""
    return user_documents_path() / "Fallen Cities"


def _path() -> Path:
    return home() / "settings.toml"


def _read(unknown: list[OwnKey]) -> tuple[reader.Source, Settings]:
    source = reader.read(read_bytes(_path()) if _path().exists() else b"")
    return source, from_plain(without_format(source.data), Settings, unknown=unknown)


def load() -> tuple[Settings, list[str]]:
    """Return the settings, and notes on whatever in the file could not be used."""
    unknown: list[OwnKey] = []
    try:
        settings = _read(unknown)[1]
        notes = [own.note() for own in unknown]
    except Refusal as error:
        settings, notes = Settings(), [str(error)]
    return settings, [f"{_path()}: {note}" for note in notes]


def remember_theme(theme: str) -> None:
    """A file that cannot be read is left alone."""
    source, settings = _read([])
    changed = evolve(settings, theme="light" if theme == "light" else "dark")
    try:
        disk.replace(_path().resolve(), editor.edit(source, settings, changed))
    except OSError as error:
        raise Refusal(f"The theme cannot be saved in {_path()}: {error.strerror}.") from None


def log_crash(report: str) -> str:
    """Return where the report went, or nothing if it could not be written."""
    with suppress(OSError):
        disk.replace(home() / "crash.log", report.encode())
        return str(home() / "crash.log")
    return ""
