"""The one use of a private part of Textual.

Textual reports a crash with every local variable, and those can hold a Loyalty. It has no public
way to change that, so its handler is overridden. Should a later version call it something else,
this still starts, and the test of crash reports fails.
"""

from collections.abc import Callable
from typing import Any

from rich.text import Text
from textual.app import App

from fallen_tui.model.errors import crash_report


class CrashGuard(App[None], inherit_bindings=False):
    log_crash: Callable[[str], str] | None = None  # returns where the report went

    def crash(self, error: Exception) -> None:
        self._handle_exception(error)

    def _handle_exception(self, error: Exception) -> None:
        # A test's pilot then raises it, as it would have.
        state: dict[str, Any] = vars(self)
        if state.get("_exception", error) is None and "_exception_event" in state:
            state["_exception"] = error
            state["_exception_event"].set()
        cause = getattr(error, "error", error)  # a worker's failure wraps the real one
        where = self.log_crash(crash_report(cause)) if self.log_crash else ""
        news = f"fallen stopped on an internal error ({type(cause).__name__})."
        report = where and f" A report is in {where}."
        state["_return_code"] = 1
        self.panic(Text(f"{news} Every finished action is saved.{report}"))
