"""The list of a book's chapters and topics, and what there is to read about one."""

from collections.abc import Callable, Iterator

from fallen_tui.campaign.book import Book
from fallen_tui.campaign.chapter import NEW, Article, Chapter
from fallen_tui.model.game import GM, View
from fallen_tui.text.drawing.cells import cell
from fallen_tui.text.notes import Notes
from fallen_tui.text.spans import MUTED, STRONG, Entry
from fallen_tui.ui.keys import key, quiet
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import Showable, as_content
from fallen_tui.ui.widgets.rows import ListRow, text_rows

MORE = "…"  # the key of the row that stands for the rest of a long chapter
_MOST_SHOWN = 7


class Contents(Panel):
    TITLE = "Contents"
    BINDINGS = [
        key("enter", "screen.actions", "Actions", "List what can be done with it"),
        key("e", "screen.edit", "Edit", "Go to its page, where each row can be changed"),
        key("n", "screen.new", "New", "Add something under this heading"),
        quiet("pageup", "screen.scroll_article(-1)"),
        quiet("pagedown", "screen.scroll_article(1)"),
    ]

    def __init__(self, book: Book) -> None:
        super().__init__()
        self.book, self.always_lit = book, True
        self._pinned = ""  # a topic that was asked for, and shows even in a long chapter

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "screen.edit" or self.view.seat == GM

    def open(self, book: Book, topic: str = "") -> None:
        """`topic` is `chapter:key`."""
        self.book, self._pinned = book, topic
        self.TITLE = book.chapters[0].title if book.is_shelf else Contents.TITLE
        self.fill(self.rows_for(self.view, self.planned[0]), restart=True)
        self.select(topic)

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        return [row for chapter in self.book.chapters for row in self._rows(view, chapter, width)]

    def _rows(self, view: View, chapter: Chapter, width: int) -> Iterator[ListRow]:
        topics = list(chapter.topics(view))
        if topics and not self.book.is_shelf:
            yield ListRow("", as_content((chapter.title, STRONG)))
        listed = [one for one in topics if one.key != NEW]
        if len(listed) > _MOST_SHOWN + 1 and not self.book.is_shelf:
            rest = listed[_MOST_SHOWN:]
            pinned = [one for one in rest if f"{chapter.id}:{one.key}" == self._pinned]
            more = Entry(MORE, (f"All {len(listed)}…", MUTED))
            topics = [*listed[:_MOST_SHOWN], *pinned, more, *topics[len(listed) :]]
        for topic in topics:
            margin = "" if self.book.is_shelf and not topic.key else " "
            label, detail = as_content(margin, topic.label), as_content(topic.detail)
            gap = width - label.cell_length - detail.cell_length
            # The name is what tells two rows apart, so the detail gives way.
            line = as_content(label, " " * gap, (detail.plain, MUTED)) if gap > 0 else label
            yield ListRow(topic.key and f"{chapter.id}:{topic.key}", line, wrap=3)


_WIDEST_LABEL = 13
_NARROWEST_TEXT = 36  # beside the labels; with less, each label goes above its text
_NARROWEST_VALUE = 24  # A page's rows are mostly short, so they need less.


class ArticlePanel(Panel):
    TITLE = "Details"
    BINDINGS = [
        key("enter", "screen.change", "Change", "Change the row, or add what it offers"),
        key("delete,backspace", "screen.take_out", "Take out", "Empty the row, or remove it"),
    ]

    def __init__(self, article: Callable[[View], Article]) -> None:
        super().__init__()
        self._article, self._title_text = article, ""

    @property
    def editable(self) -> bool:
        self.refill()
        return any(row.key for row in self.rows)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("screen.change", "screen.take_out") or self.editable

    def turn_to_another(self) -> None:
        self.fill([], restart=True)
        self.rebuild()

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        article = self._article(view)
        self.TITLE = article.title[: max(8, width - 4)]
        labels = [len(line.label) for line in article.lines if len(line.label) <= _WIDEST_LABEL]
        column = max(labels, default=0) + (2 if any(labels) else 0)
        is_page = any(line.edit for line in article.lines)
        if width - column < (_NARROWEST_VALUE if is_page else _NARROWEST_TEXT):
            column = 1
        rows, labelled = [], False
        for line, after in zip(article.lines, [*article.lines[1:], None], strict=False):
            # What comes before the first label belongs to none.
            labelled |= bool(line.label)
            row_key = line.edit.key if line.edit else ""
            indent, label = (column if labelled else 0), line.label
            if label and len(label) + 2 > column:
                rows.append(
                    ListRow("", as_content((label, STRONG if column == 1 else MUTED)), wrap=0)
                )
                label = ""
            if isinstance(line.text, Notes):
                for row in text_rows([line.text]):
                    text, label = as_content((cell(label, indent), MUTED), row.content), ""
                    rows.append(ListRow(row_key, text, wrap=indent + (row.wrap or 0)))
                    row_key = ""  # The cursor stops on its first line.
                continue
            # Under one label, a hanging indent shows where each of several points begins.
            one_of_several = labelled and not (line.label and (after is None or after.label))
            text = as_content((cell(label, indent), MUTED), line.text)
            hanging = indent + 2 if one_of_several else indent
            rows.append(ListRow(row_key, text, wrap=None if line.drawn else hanging))
        return rows

    def footing(self, view: View) -> Showable:
        return ("PgDn reads on", MUTED) if self.beyond[1] else ""
