"""Paths as they are typed."""

import os
from pathlib import Path


def expanded(word: str | Path) -> Path:
    """Windows's shells leave a `~` as it is."""
    return Path(os.path.expanduser(word))  # noqa: PTH111 (Path's own raises on an unknown ~user)


def is_path(word: str | None) -> bool:
    return word is not None and word.lower().endswith(".toml")
