"""One heading of the campaign or the journal, which any front end can show."""

from collections.abc import Callable, Iterable

from attrs import frozen

from fallen_tui.flows.steps import Flow
from fallen_tui.model.game import View
from fallen_tui.words.campaign.article import Article
from fallen_tui.words.spans import Entry


@frozen
class Chapter:
    """All three are given the seat's view. The last two are also given a topic's key."""

    id: str
    title: str
    # Each has a key, a label of a few words and perhaps a short detail. None: it is not shown.
    topics: Callable[[View], Iterable[Entry]]
    article: Callable[[View, str], Article]
    actions: Callable[[View, str], Flow]
