"""A heading of the campaign or the journal, and what there is to read about each topic."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from attrs import evolve, frozen

from fallen_tui.engine.asking import Then, ending, read
from fallen_tui.engine.command import Argument, Result, command
from fallen_tui.engine.steps import Ask, AskKind, Flow, Option, Page, Send, resume
from fallen_tui.model.campaign import Clock
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.play.words.phrases import clock_box
from fallen_tui.text.spans import MUTED, STRONG, WARY, Entry, RichText, plain, spaced

SECRET: RichText = " (secret)", MUTED  # after what the players have not been told


@frozen
class Edit:
    """A paragraph with one of these is a row that the cursor stops on."""

    key: str  # It stays the same while the row does, so that the cursor stays too.
    change: Send | Flow
    remove: Send | None = None
    blank: bool = False  # the row holds nothing yet, and only says what could go there


@frozen
class Paragraph:
    """A label, such as "Drive", stands in a column to its left."""

    label: str
    text: RichText
    drawn: bool = False  # part of a chart, which needs even letters and must not wrap
    edit: Edit | None = None
    option: str = ""  # an alias of the topic's action that answers it, where a tap can take that


@frozen
class Article:
    title: str
    lines: Sequence[Paragraph] = ()

    @property
    def written(self) -> list[Paragraph]:
        return [line for line in self.lines if not (line.edit and line.edit.blank)]


def under(label: str, texts: Iterable[RichText]) -> Iterator[Paragraph]:
    """Yield the texts that are not empty, with the label beside the first."""
    for text in filter(plain, texts):
        yield Paragraph(label, text)
        label = ""


def clock_lines(clock: Clock, note: RichText = "") -> Iterator[RichText]:
    count = f", {clock.filled} of {clock.segments}" if clock.segments > 1 else ""
    yield [clock_box(clock), " ", clock.name, (count, MUTED), note]
    done, (coming, *later) = clock.steps[: clock.filled], clock.steps[clock.filled :] or [""]
    for label, steps, role in (("So far", done, ""), ("Next", [coming], WARY), ("Then", later, "")):
        if any(steps):
            yield [(f"{label}: ", MUTED), (" · ".join(filter(None, steps)), role)]


NEW = "+"  # the key of a last topic, from which something is added


@frozen
class Chapter:
    """Each function takes the seat's view. `article` and `actions` also take a topic's key."""

    id: str
    title: str
    # Each has a key, a label of a few words and perhaps a short detail. None: it is not shown.
    topics: Callable[[View], Iterable[Entry]]
    article: Callable[[View, str], Article]
    actions: Callable[[View, str], Flow]

    def open(self, view: View, key: str) -> Flow:
        """A topic may have gone since the screen that offered it was drawn."""
        if all(topic.key != key for topic in self.topics(view)):
            raise Refusal("That is no longer there.")
        return self.actions(view, key)


def new_topic(label: str) -> Entry:
    return Entry(NEW, (label, MUTED))


def edit_text(title: str, text: str, verb: str, argument: str, /, **fixed: Argument) -> Send:
    return Send(None, page=Page(title, text, lambda new: command(verb, **fixed, **{argument: new})))


def go_to(chapter: str) -> Then:
    """After a command that adds something, put the cursor on it."""

    def select(_: View, result: Result | None) -> Flow:
        return ending(Send(None, select=f"{chapter}:{result.facts['id']}") if result else None)

    return select


def _read(article: Article) -> Flow:
    parts = (part for line in article.written for part in ((line.label, STRONG), line.text))
    return read(article.title, spaced(parts, "\n"))


def act_or_read(actions: Flow, article: Article, *, cut_short: bool) -> Flow:
    """Read a topic that has no actions. If it was `cut_short`, its menu offers reading too."""
    current = resume(actions, None)
    if current is None:
        return (yield from _read(article))
    if isinstance(current, Ask) and current.manner is AskKind.MENU and cut_short:
        reading = Option(str(len(current.options) + 1), "Read all of it")
        answer = yield evolve(current, options=[*current.options, reading])
        if answer == reading.key:
            return (yield from _read(article))
        current = resume(actions, answer)
    while isinstance(current, Ask):
        current = resume(actions, (yield current))
    return current
