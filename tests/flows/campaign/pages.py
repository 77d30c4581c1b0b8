"""Reading a page's rows and changing them, with no screen."""

from functools import partial

from fallen_tui.campaign.book import CHAPTERS
from fallen_tui.campaign.page import change_row
from fallen_tui.model.game import GM
from fallen_tui.text.spans import plain
from tests.flows.player import Player


def opened(box, chapter, key, seat=GM):
    return Player(box, seat, CHAPTERS[chapter].actions, key)


class Page:
    def __init__(self, box, chapter, key):
        self.box, self.chapter, self.key = box, CHAPTERS[chapter], key

    @property
    def lines(self):
        return self.chapter.article(self.box.view(), self.key).lines

    def under(self, label):
        """The text of the rows beside this label."""
        texts, current = [], ""
        for line in self.lines:
            current = line.label or current
            texts += [plain(line.text)] if current == label else []
        return "\n".join(texts)

    def row(self, words, *, remove=False):
        """Press Enter, or Del, on the first row with these words in its label or text."""
        rows = (one for one in self.lines if one.edit)
        key = next(one.edit.key for one in rows if words in plain([one.label, " ", one.text]))
        return Player(self.box, GM, partial(change_row, remove=remove), self.chapter, self.key, key)
