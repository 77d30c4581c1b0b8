"""The one error that users are meant to read."""

import traceback


class Refusal(Exception):
    """A command or file made no sense. The message names the cause; nothing has changed."""


class Invalid(Refusal):
    """A model cannot hold this value. The message is a clause, to follow a key's name."""


class Misused(Refusal):
    """The message has the command's usage, and `cause` is for someone who typed no command."""

    def __init__(self, message: str, cause: str) -> None:
        super().__init__(message)
        self.cause = cause


def crash_report(error: BaseException) -> str:
    """Tell where it happened, without the message or any variable, which can hold a secret."""
    return "".join([*traceback.format_tb(error.__traceback__), type(error).__name__, "\n"])
