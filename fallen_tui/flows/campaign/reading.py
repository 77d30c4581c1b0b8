"""Reading a topic in full, for a screen that has room for only part of it."""

from attrs import evolve

from fallen_tui.flows.asking import read
from fallen_tui.flows.steps import Ask, Flow, Manner, Option, resume
from fallen_tui.words.campaign.article import Article
from fallen_tui.words.roles import STRONG
from fallen_tui.words.spans import spaced


def _read(article: Article) -> Flow:
    parts = (part for line in article.lines for part in ((line.label, STRONG), line.text))
    return read(article.title, spaced(parts, "\n"))


def act_or_read(actions: Flow, article: Article, *, cut_short: bool) -> Flow:
    """Where there is nothing to do it is read. If it is `cut_short`, a menu offers that too."""
    current = resume(actions, None)
    if current is None:
        return (yield from _read(article))
    if isinstance(current, Ask) and current.manner is Manner.MENU and cut_short:
        reading = Option(str(len(current.options) + 1), "Read all of it")
        answer = yield evolve(current, options=[*current.options, reading])
        if answer == reading.key:
            return (yield from _read(article))
        current = resume(actions, answer)
    while isinstance(current, Ask):
        current = resume(actions, (yield current))
    return current
