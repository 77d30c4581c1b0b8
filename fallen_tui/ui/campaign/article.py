"""What there is to read about the topic at the cursor."""

from collections.abc import Callable

from fallen_tui.drawing.cells import cell
from fallen_tui.model.game import View
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import Piece, ink
from fallen_tui.ui.widgets.rows import Row
from fallen_tui.words.campaign.article import Article
from fallen_tui.words.roles import MUTED, STRONG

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

    def rows_for(self, view: View, width: int) -> list[Row]:
        article = self._article(view)
        self.TITLE = article.title[: max(8, width - 4)]
        labels = [len(line.label) for line in article.lines if len(line.label) <= _WIDEST_LABEL]
        column = max(labels, default=0) + 2 * any(labels)
        if width - column < _NARROWEST_TEXT:
            column = 1
        rows, labelled = [], False
        for line, after in zip(article.lines, [*article.lines[1:], None], strict=False):
            # What comes before the first label belongs to none.
            labelled |= bool(line.label)
            indent, label = column * labelled, line.label
            if label and len(label) + 2 > column:
                rows.append(Row("", ink((label, STRONG if column == 1 else MUTED)), wrap=0))
                label = ""
            # Under one label, a hanging indent shows where each of several points begins.
            one_of_several = labelled and not (line.label and (after is None or after.label))
            text = ink((cell(label, indent), MUTED), line.text)
            rows.append(Row("", text, wrap=None if line.drawn else indent + 2 * one_of_several))
        return rows

    def footing(self, view: View) -> Piece:
        return ("PgDn reads on", MUTED) if self.beyond[1] else ""
