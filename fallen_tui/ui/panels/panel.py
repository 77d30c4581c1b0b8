"""A framed part of a main screen. It picks its slice of the view, and owns its keys."""

from collections.abc import Sequence
from typing import Protocol, Self, cast

from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.engine.asking import Branch
from fallen_tui.model.game import View
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.spans import FAINT, MUTED, STRONG
from fallen_tui.ui.keys import Key, key_for, keys_of
from fallen_tui.ui.prompter import Prompter, prompter_of
from fallen_tui.ui.text import Showable, as_content, joined
from fallen_tui.ui.widgets.rows import ListRow, Rows

_LABEL_START = 3  # the corner, a dash and a space


class Holder(Protocol):
    @property
    def view(self) -> View: ...

    @property
    def keymap(self) -> dict[str, str]: ...

    def own_keys(self) -> list[Key]: ...

    def bring(self, panel: Widget) -> None: ...

    def around_actions(self) -> tuple[list[Branch], list[Branch]]: ...

    def action_log(self) -> None: ...

    def action_glossary(self) -> None: ...

    async def run_action(self, action: str) -> None: ...


class Panel(Rows):
    """Most panels list `rows_for`. Those that draw a picture override `picture` instead."""

    TITLE = ""
    TAB_KEY = ""  # the letter that opens it, underlined in its tab
    FRAMED_FROM = 0  # in fewer lines than this, it does without its frame
    _repaint_only: tuple[Region, ...] = ()

    def __init__(self) -> None:
        super().__init__(name=self.TITLE)
        self.tabs: Sequence[Panel] = ()  # the panels that share its place, itself included
        self.planned = (0, 0)  # its size within the frame, known before it is laid out
        self.borrowed: Sequence[str] = ()  # ids of the screen's keys to show on its lower edge
        self.borrowed_first = False
        self._labels: tuple[Content, Content] = (as_content(), as_content())
        self._edges: dict[int, list[tuple[int, object]]] = {}
        self._drawn_from: tuple[View, int] | None = None
        self._settled: object = None

    @property
    def holder(self) -> Holder:
        return cast(Holder, self.screen)

    @property
    def controller(self) -> Prompter:
        return prompter_of(self)

    @property
    def view(self) -> View:
        return self.holder.view

    def key_for(self, name: str) -> str:
        return key_for(name, self, self.holder.keymap)

    def settle(self, area: Region, tabs: Sequence["Panel"]) -> None:
        """Take this place, and redraw if anything that it shows may have changed."""
        shown = self.slice(self.view)
        if shown is not None and self._settled == (area, tabs, shown):
            return
        self._settled = area, tabs, shown
        bare = area.height < self.FRAMED_FROM
        self.set_class(bare, "bare")
        self.tabs, self.planned = tabs, (area.width - 4, max(0, area.height - (0 if bare else 2)))
        self.redraw()

    def slice(self, view: View) -> object:
        """A panel that is slow to draw returns all that it shows, to be spared redrawing."""
        return None

    def room(self) -> tuple[int, int]:
        return self.planned

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        return []

    def picture(self, view: View, width: int, height: int) -> Sequence[Content]:
        return super().draw(width, height)

    def show(self, overlay: Overlay) -> None:
        """Only a battlefield has anything to show it on."""

    def reached(self, *, by_arrow: bool) -> None:
        """A panel that has its own use for ← and → needs to know how it was reached."""

    def heading(self, view: View) -> Showable:
        """Return what follows the title."""
        return ""

    def footing(self, view: View) -> Showable:
        """Return what the lower edge says while the panel does not have focus."""
        return ""

    def advice(self, view: View) -> Showable:
        """Return what it says there first, with focus or without."""
        return ""

    def focus_on_click(self) -> bool:
        """A click on the lower edge takes no focus, or its keys would change under the pointer."""
        return self.app.mouse_position.y != self.region.bottom - 1

    def rebuild(self) -> None:
        """Call this when something other than the view has changed what the rows say."""
        self._drawn_from = None
        self.redraw()

    def refill(self) -> None:
        view, width = self.view, self.planned[0] or 76
        if not self._drawn_from or self._drawn_from[0] is not view or self._drawn_from[1] != width:
            self._drawn_from, self.rows = (view, width), self.rows_for(view, width)

    def draw(self, width: int, height: int) -> Sequence[Content]:
        self.refill()
        lines = self.picture(self.view, width, height)
        title, foot = self._title(), self._foot(width - 4)
        if not title.is_same(self._labels[0]):
            self._label_edge("border_title", title, 0)
        if not foot.is_same(self._labels[1]):
            self._label_edge("border_subtitle", foot, self.outer_size.height - 1)
        self._labels = title, foot
        return lines

    def _label_edge(self, name: str, label: Content, y: int) -> None:
        """Textual would repaint the whole panel for a label."""
        self._repaint_only = (Region(0, y, self.outer_size.width, 1) - self.content_offset,)
        setattr(self, name, label)
        self._repaint_only = ()

    def refresh(self, *regions: Region, **how: bool) -> Self:
        return super().refresh(*regions or self._repaint_only, **how)

    def _edge(self, y: int, parts: Sequence[tuple[Content, object]], gap: Content) -> Content:
        ends, x = [], _LABEL_START
        for content, meaning in parts:
            x += content.cell_length + gap.cell_length
            ends.append((x - 1, meaning))
        self._edges[y] = ends
        return gap.join(content for content, _ in parts)

    def _title(self) -> Content:
        def tab(panel: Panel) -> Content:
            name = as_content(
                (panel.TITLE, (STRONG if self.has_focus else "bold") if panel is self else MUTED)
            )
            at = panel.TITLE.lower().find(panel.TAB_KEY) if panel.TAB_KEY else -1
            return name.stylize("underline", at, at + 1) if at >= 0 else name

        tabs = self._edge(0, [(tab(p), p) for p in self.tabs or [self]], as_content((" · ", FAINT)))
        return joined([tabs, self.heading(self.view)])

    def _foot(self, width: int) -> Content:
        own = keys_of(self, self.holder.keymap) if self.has_focus else []
        keys = [key for key in own if key.binding.show]
        footing = as_content(self.advice(self.view) or ("" if keys else self.footing(self.view)))
        if self.borrowed:
            theirs = {key.binding.id: key for key in self.holder.own_keys()}
            lent = [theirs[name] for name in self.borrowed if name in theirs]
            keys = lent + keys if self.borrowed_first else keys + lent
        parts: list[tuple[Content, object]] = [(footing, None)] if footing else []
        parts += [(as_content((k.shown, STRONG), " ", k.label), k) for k in keys]
        while len(parts) > 1 and sum(text.cell_length + 2 for text, _ in parts) - 2 > width:
            parts.pop()
        return self._edge(1, parts, as_content("  "))

    def on_click(self, event: events.Click) -> None:
        edge = {0: 0, self.outer_size.height - 1: 1}.get(event.y, -1)
        meaning = next((m for end, m in self._edges.get(edge, []) if event.x < end), None)
        if isinstance(meaning, Panel):
            self.holder.bring(meaning)
        elif isinstance(meaning, Key):
            self.call_later(self.app.run_action, meaning.binding.action, meaning.node)


class FittedList(Panel):
    def settle(self, area: Region, tabs: Sequence[Panel]) -> None:
        height = self.planned[1]
        super().settle(area, tabs)
        if self.planned[1] != height:
            self.rebuild()
