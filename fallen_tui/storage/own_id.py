"""The line by which a file says that its name is its own, once what it holds has been renamed.

Without it, `vera-impostor.toml` with Vera inside would be taken for a sync tool's copy of
`vera.toml`, and a sheet would lose its teammates on the way to another table.
"""

import re
from typing import Any

from fallen_tui.model.text import fold, slug

_LINE = r'(?m)^id = "{}"\r?\n'
_FORMAT = re.compile(r"(?m)^format = \d+.*?(\r?\n)")


def stated_id(data: dict[str, Any]) -> str:
    stated = data.get("id")
    return fold(stated) if isinstance(stated, str) else ""


def is_named_for(key: str, name: str) -> bool:
    """Whether the program would give that name this id."""
    return bool(re.fullmatch(rf"{re.escape(slug(name)[:40].strip('-'))}(-\d+)?", key))


def with_id(text: str, key: str) -> str:
    if line := _FORMAT.search(text):
        return f'{text[: line.end()]}id = "{key}"{line[1]}{text[line.end() :]}'
    return f'id = "{key}"\n{text}'


def after_renaming(text: str, data: dict[str, Any], key: str, old: str, new: str) -> str:
    """The text, with the line for as long as it is needed."""
    if is_named_for(key, new):
        return re.sub(_LINE.format(re.escape(key)), "", text, count=1) if "id" in data else text
    return with_id(text, key) if is_named_for(key, old) and "id" not in data else text
