"""The format number, and the steps that bring older files up to it."""

from collections.abc import Callable

from fallen_tui.model.errors import Refusal
from fallen_tui.storage.codec import Plain
from fallen_tui.storage.spelling import canonical

# STEPS[0] turns format 1 into format 2, and so on. Each gets the model class and the data.
STEPS: list[Callable[[type, Plain], Plain]] = []


def current_format() -> int:
    return 1 + len(STEPS)


def format_of(data: Plain) -> int:
    """A file without a format number is format 1."""
    stated = str(next((v for k, v in data.items() if canonical(k) == "format"), 1)).strip()
    if not (stated.isascii() and stated.isdigit() and len(stated) < 9 and int(stated) >= 1):
        raise Refusal("format: needs a whole number from 1, as in format = 1")
    if int(stated) > current_format():
        raise Refusal(
            f"format: {stated} is newer than this program reads (up to {current_format()}); "
            "update fallen-tui"
        )
    return int(stated)


def migrate(data: Plain, cls: type) -> Plain:
    """The data in today's format, without its format number."""
    steps = STEPS[format_of(data) - 1 :]
    data = {key: value for key, value in data.items() if canonical(key) != "format"}
    for step in steps:
        data = step(cls, data)
    return data
