"""An article as a page, whose rows are edited where they stand."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from attrs import evolve

from fallen_tui.campaign.chapter import Chapter, Edit, Paragraph
from fallen_tui.engine.asking import Branch, Then, ending
from fallen_tui.engine.command import Argument, command
from fallen_tui.engine.steps import Flow, Page, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.text.spans import MUTED, WARY, RichText, plain

ON_PAGE = ">"  # Before `chapter:key`, this puts the cursor on the topic's page.


def open_page(chapter: str, key: str) -> Send:
    return Send(None, select=f"{ON_PAGE}{chapter}:{key}")


def edit_first(chapter: str, key: str) -> Branch:
    """This heads a topic's menu, since it neither shows a secret nor destroys anything."""
    return "Edit it on its page", open_page(chapter, key)


def then_open(chapter: str) -> Then:
    return with_the_new(partial(open_page, chapter))


def with_the_new(ending_for: Callable[[str], Send]) -> Then:
    """After a command that adds something, go on with its id."""
    return lambda _, result: ending(ending_for(result.facts["id"]) if result else None)


def edit_line(
    title: str, value: object, advice: str, verb: str, argument: str, /, **fixed: Argument
) -> Send:
    page = Page(
        title,
        str(value),
        lambda new: command(verb, **fixed, **{argument: new}),
        one_line=True,
        advice=advice,
    )
    return Send(None, page=page)


def row(
    key: str,
    label: str,
    text: RichText,
    change: Send | Flow,
    remove: Send | None = None,
    *,
    blank: str = "none",
) -> Paragraph:
    """`blank` is shown while there is no text."""
    if plain(text):
        return Paragraph(label, text, edit=Edit(key, change, remove))
    return Paragraph(label, (blank, MUTED), edit=Edit(key, change, blank=True))


def adding(key: str, text: str, change: Send | Flow, label: str = "") -> Paragraph:
    return row(key, label, "", change, blank=f"+ {text}")


def headed(label: str, rows: Iterable[Paragraph]) -> Iterator[Paragraph]:
    """Put the label beside the first row."""
    for one in rows:
        yield evolve(one, label=label)
        label = ""


def amiss(faults: Iterable[str]) -> Iterator[Paragraph]:
    return headed("Amiss", (Paragraph("", (fault, WARY)) for fault in faults))


def change_row(view: View, chapter: Chapter, topic: str, key: str, *, remove: bool = False) -> Flow:
    """The row is looked up afresh, since it may have changed or gone since it was drawn."""
    there = any(one.key == topic for one in chapter.topics(view))
    lines = chapter.article(view, topic).lines if there else ()
    if (
        edit := next((one.edit for one in lines if one.edit and one.edit.key == key), None)
    ) is None:
        raise Refusal("That is no longer there.")
    if remove and edit.remove is None:
        raise Refusal("There is nothing to take out of this row.")
    chosen = edit.remove if remove else edit.change
    return ending(chosen) if chosen is None or isinstance(chosen, Send) else chosen
