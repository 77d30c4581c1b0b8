"""The Endgame."""

from fallen_tui.flows.asking import ending
from fallen_tui.flows.campaign.chapter import Chapter
from fallen_tui.words.campaign.article import Article

CHAPTER = Chapter(
    "endgame", "The Endgame", lambda _: (), lambda *_: Article(""), lambda *_: ending(None)
)
