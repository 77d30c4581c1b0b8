"""What there is to read about the topic at the cursor."""

from collections.abc import Callable

from fallen_tui.campaign.article import Article
from fallen_tui.model.game import View
from fallen_tui.text.drawing.cells import cell
from fallen_tui.text.spans import MUTED, STRONG
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import Showable, as_content
from fallen_tui.ui.widgets.rows import ListRow

_WIDEST_LABEL = 13
_NARROWEST_TEXT = 36  # beside the labels; with less, each label goes above its text


class ArticlePanel(Panel):
    TITLE = "Details"

    def __init__(self, article: Callable[[View], Article]) -> None:
        super().__init__()
        self._article, self._title_text = article, ""

    def turn_to_another(self) -> None:
        self.fill([], restart=True)
        self.rebuild()

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        article = self._article(view)
        self.TITLE = article.title[: max(8, width - 4)]
        labels = [len(line.label) for line in article.lines if len(line.label) <= _WIDEST_LABEL]
        column = max(labels, default=0) + (2 if any(labels) else 0)
        if width - column < _NARROWEST_TEXT:
            column = 1
        rows, labelled = [], False
        for line, after in zip(article.lines, [*article.lines[1:], None], strict=False):
            # What comes before the first label belongs to none.
            labelled |= bool(line.label)
            indent, label = (column if labelled else 0), line.label
            if label and len(label) + 2 > column:
                rows.append(
                    ListRow("", as_content((label, STRONG if column == 1 else MUTED)), wrap=0)
                )
                label = ""
            # Under one label, a hanging indent shows where each of several points begins.
            one_of_several = labelled and not (line.label and (after is None or after.label))
            text = as_content((cell(label, indent), MUTED), line.text)
            hanging = indent + 2 if one_of_several else indent
            rows.append(ListRow("", text, wrap=None if line.drawn else hanging))
        return rows

    def footing(self, view: View) -> Showable:
        return ("PgDn reads on", MUTED) if self.beyond[1] else ""
