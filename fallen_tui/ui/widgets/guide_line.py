"""What the demo's guide asks for next, above the key bar."""

from collections.abc import Sequence

from textual.content import Content

from fallen_tui.model.game import View
from fallen_tui.ui.keys import keys_of
from fallen_tui.ui.text import wrapped
from fallen_tui.ui.widgets.drawing import Drawing


class GuideLine(Drawing):
    _told: Sequence[Content] = ()

    def update(self, view: View, width: int) -> int:
        """Move the guide on, if its step has been done. Returns how many lines it needs."""
        app, self._told = self.controller.app, ()
        if app.guide and app.guide.seat == view.seat:
            app.guide.follow(view)
            if app.guide.finished:
                app.guide = None
            else:
                keys = keys_of(self.screen, app.preferences.keys)
                line = app.guide.line({key.binding.id or "": key.shown for key in keys})
                self._told = wrapped(line, width)
        return len(self._told)

    def draw(self, width: int, height: int) -> Sequence[Content]:
        return self._told
