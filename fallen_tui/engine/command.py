"""The one thing that keys, forms, the typed line and the shell all produce."""

from typing import Any

from attrs import Factory, frozen

YES = "yes"
Argument = str | int | None


@frozen
class Command:
    verb: str
    arguments: dict[str, str] = Factory(dict)  # Each is as a person would type it.


def command(verb: str, /, **arguments: Argument) -> Command:
    """None and False leave an argument out; True sets a flag."""
    given = {name: v for name, v in arguments.items() if v is not None and v is not False}
    return Command(verb, {name: YES if v is True else str(v) for name, v in given.items()})


@frozen
class Result:
    message: str
    warnings: tuple[str, ...] = ()
    facts: dict[str, Any] = Factory(dict)  # These become keys of the JSON result.
