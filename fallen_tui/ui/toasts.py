"""Short messages over the screen."""

import time
from typing import Any

from textual.app import App
from textual.notifications import SeverityLevel

from fallen_tui.model.text import printable

_WARNINGS_KEPT = 2


class Toasts:
    """Each replaces the last, unless that was a warning that has not had its time."""

    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._warnings: dict[str, float] = {}  # each with the time that it ends
        self._until = 0.0  # when the last of any kind ends

    def tell(self, text: str, severity: SeverityLevel = "information") -> None:
        now, text = time.monotonic(), printable(text)
        self._warnings = {old: end for old, end in self._warnings.items() if end > now}
        self._warnings.pop(text, None)
        showing = [(old, end - now) for old, end in self._warnings.items()][-_WARNINGS_KEPT:]
        # This waits its turn, since an earlier toast may not have been put up yet.
        self._app.call_later(self._app.clear_notifications)
        for old, seconds in showing:
            self._app.notify(old, severity="warning", markup=False, timeout=seconds)
        seconds = min(12, 3 + len(text) / 25)
        self._app.notify(text, severity=severity, markup=False, timeout=seconds)
        if severity == "warning":
            self._warnings[text] = now + seconds
        self._until = max(self._until, now + seconds)
        self.keep_clear()

    def keep_clear(self) -> None:
        """They go to the foot of the window while something near its top is being typed into."""
        if time.monotonic() < self._until:
            self._app.call_after_refresh(self._place)

    def _place(self) -> None:
        if not self._app.screen_stack:
            return
        screen = self._app.screen
        typed_into = screen.query("Input:focus, TextArea:focus")
        low = any(field.region.y < screen.size.height // 3 for field in typed_into)
        screen.query("ToastRack").set_class(low, "low")
