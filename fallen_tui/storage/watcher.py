"""Having the system say when another program saves, so that nobody need keep looking."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from watchdog.observers.api import BaseObserver


class Watcher:
    """It only hastens the next look, since a shared drive tells nothing of other machines."""

    def __init__(self, folder: Path, changed: Callable[[], object]) -> None:
        self._folder, self._changed = folder, changed
        self._observer: BaseObserver | None = None

    def start(self) -> None:
        """Call this until it can begin: a new table has no folder before its first save."""
        if self._observer or not self._folder.is_dir():
            return
        # These are slow to load, and the first screen is drawn without them.
        from watchdog.events import FileModifiedEvent, FileSystemEvent, FileSystemEventHandler
        from watchdog.observers import Observer

        changed = self._changed

        class Handler(FileSystemEventHandler):
            def on_modified(self, event: FileSystemEvent) -> None:
                changed()

        self._observer = Observer()
        with suppress(OSError):  # The system allows only so many watchers.
            self._observer.schedule(Handler(), str(self._folder), event_filter=[FileModifiedEvent])
            self._observer.start()

    def stop(self) -> None:
        observer, self._observer = self._observer, None
        if observer and observer.is_alive():
            observer.stop()
            observer.join()
