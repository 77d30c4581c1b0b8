"""A table: commands go in, and each seat's view comes out."""

from pathlib import Path
from typing import Protocol

from fallen_tui.engine.command import Command, Result
from fallen_tui.model.game import LogLine, View


class Table(Protocol):
    """This is all that a screen knows of where the game is kept."""

    @property
    def title(self) -> str: ...

    @property
    def status(self) -> str:
        """Return a few words on the link to other machines, if there is one."""

    @property
    def exports_folder(self) -> Path: ...

    def admits(self, seat: str) -> bool:
        """Say whether this terminal may sit there."""

    def whole_log(self, seat: str) -> tuple[LogLine, ...]:
        """A view has only the recent lines."""

    def submit(self, command: Command, seat: str) -> Result:
        """Run one command, whole or not at all, or raise Refusal."""

    def wait(self, seconds: float) -> bool:
        """Sleep for up to this long, and return whether there may be news."""

    def stop_waiting(self) -> None:
        """Let go of whatever `wait` has set up."""

    def refresh(self) -> bool:
        """Catch up with other seats and hand edits. Return whether anything changed."""

    def view(self, seat: str) -> View:
        """Return the latest snapshot. This is quick, and safe from any thread."""
