"""The one error that users are meant to read."""


class Refusal(Exception):
    """A command or file made no sense. The message names the cause; nothing has changed."""


class Invalid(Refusal):
    """A value that a model cannot hold. The message is a clause, to follow a key's name."""
