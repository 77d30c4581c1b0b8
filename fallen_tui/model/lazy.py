"""Classes that the catalogue names, and that are imported only when they are first wanted."""

import importlib
from functools import cache
from typing import Any


@cache
def load(path: str) -> Any:
    """The path is `package.module:Name`."""
    module, _, name = path.partition(":")
    return getattr(importlib.import_module(module), name)
