"""Several lines of text, with a live preview if one is given."""

from textual import events
from textual.widgets import TextArea

from fallen_tui.engine.stepping import Position, Sent, Typed
from fallen_tui.engine.steps import Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import printable
from fallen_tui.table.archive import read_text
from fallen_tui.text.paths import dragged_path
from fallen_tui.text.spans import BAD, WARY, RichText
from fallen_tui.ui.controller import controller_of, task
from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.dialogs.reader import Reader
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.widgets.rows import Rows, text_rows

_TEXT = "the page"  # its place among what has been typed


class _MaterialArea(TextArea):
    """Where a file's text is asked for, dragging the file in gives that text."""

    def on_paste(self, event: events.Paste) -> None:
        try:
            if path := dragged_path(event.text):
                event.text = printable(read_text(path), tabs=True)
        except Refusal as error:
            event.prevent_default().stop()
            controller_of(self).tell(str(error), "error")


class Editor(Dialog[Position | Sent]):
    """It stays open if its command is refused. Without a preview, closing it saves."""

    BINDINGS = [
        quiet("ctrl+s", "save", priority=True),
        quiet("ctrl+r", "discard", priority=True),
        quiet("pageup", "read_on(-1)", priority=True),
        quiet("pagedown", "read_on(1)", priority=True),
    ]

    def __init__(self, at: Position, typed: Typed) -> None:
        """`typed` outlasts the dialog, so that a question asked again loses none of it."""
        page = at.send.page
        assert page
        preview = page.preview
        saving = {"ctrl+r": "discard changes", "escape": "save and close"}
        previewing = {"ctrl+s": page.saves, "pageup pagedown": "scroll the preview"}
        super().__init__(page.title, previewing if preview else saving)
        self._may_drop = page.text  # Closing loses this without asking.
        self._at, self._typed, self._preview = at, typed, preview
        self._shown, text = typed.get(_TEXT, (page.text, page.text))
        area = _MaterialArea if preview or not page.wraps else TextArea
        self.area = area(printable(text, tabs=True), highlight_cursor_line=False)
        self.area.soft_wrap = page.wraps
        self.below = Rows()
        self.below.can_focus = False
        self.body = [self.area, self.below]

    def fit(self) -> None:
        self.below.most = min(12, self.lines_free // 2) if self._preview else 2
        self.area.styles.height = min(16, self.lines_free - self.below.most)

    def on_mount(self) -> None:
        self.begin()
        self.on_text_area_changed()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "read_on" or self._preview is not None

    def action_read_on(self, direction: int) -> None:
        self.below.scroll_lines(direction * max(1, self.below.most - 1))

    def _say(self, text: RichText) -> None:
        self.below.fill(text_rows([text]), restart=True)

    def begin(self) -> None:
        self.area.move_cursor(self.area.document.end)

    def remark(self) -> RichText:
        """Return what goes below the text as it stands."""
        return self._preview(self.area.text) if self._preview else ""

    def on_text_area_changed(self) -> None:
        try:
            self._say(self.remark())
        except Refusal as error:
            self._say((str(error), BAD))

    @task
    async def action_save(self) -> None:
        try:
            if self._preview or self.area.text != printable(self._shown, tabs=True):
                await self._save(self.area.text)
            else:
                self.answer(None)
        except Refusal as error:
            self._say((str(error), BAD))

    async def _save(self, text: str) -> None:
        controller = self.controller
        at = self._at.against(await controller.catch_up())
        if at.changed or not (isinstance(send := at.now, Send) and send.page):
            self._typed[_TEXT] = self._shown, text
            self.answer(at)
        elif send.page.text != self._shown:
            self._at, self._shown = at, send.page.text
            now = self._shown or "It is now empty."
            await controller.ask(Reader("Someone has changed it, and it now reads", now))
            self._say(("Yours is not saved yet. Saving again replaces what you just read.", WARY))
        else:
            order = controller.of_ids(send.page.command(text))
            self.answer(Sent(send, await controller.submit(order)))

    def action_discard(self) -> None:
        self.answer(None)

    def action_cancel(self) -> None:
        if not self._preview:
            self.action_save()
        elif self.area.text in ("", printable(self._may_drop, tabs=True)):
            self.answer(None)
        else:
            self._may_drop = self.area.text
            self._say(("This is not saved. Esc again throws it away.", WARY))
