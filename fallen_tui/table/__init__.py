"""A table: commands go in, and each seat's view comes out."""

from typing import Protocol

from fallen_tui.engine.command import Command, Result
from fallen_tui.model.game import LogLine, View


class Table(Protocol):
    """All that a screen knows of where the game is kept."""

    @property
    def title(self) -> str: ...

    @property
    def status(self) -> str:
        """A few words on the link to other machines; empty if there is none."""

    def admits(self, seat: str) -> bool:
        """Whether this terminal may sit there."""

    def whole_log(self, seat: str) -> tuple[LogLine, ...]:
        """A view has only the recent lines."""

    def submit(self, command: Command, seat: str) -> Result:
        """Run one command, whole or not at all. Raises Refusal."""

    def wait(self, seconds: float) -> None:
        """Sleep for this long, or until there is known to be news."""

    def refresh(self) -> bool:
        """Catch up with other seats and hand edits. Returns whether anything changed."""

    def view(self, seat: str) -> View:
        """The latest snapshot. Quick, and safe to call from any thread."""
