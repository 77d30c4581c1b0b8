import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from fallen_tui.engine.command import command
from fallen_tui.export import prose, sheet
from fallen_tui.model.game import GM
from fallen_tui.play.words import outline
from fallen_tui.play.words.track import rows as track_rows
from fallen_tui.storage.builtin import builtin_content

AWKWARD = "[b]x[/] <img src=x> *a* _b_ `c` [d](e) &lt; \\ 灰 🙂"


class Page(HTMLParser):
    """What a browser would make of some HTML: its elements, its text and the track's rows."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.track, self._in_track = set(), "", [], False
        self.feed(re.sub(r"(?s)<style>.*</style>", "", html))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "table":
            self._in_track = ("class", "track") in attributes
        if self._in_track and tag == "tr":
            self.track.append("")
        if self._in_track and tag == "td":
            self.track[-1] += "."

    def handle_data(self, data):
        self.text += data
        if self._in_track and self.lasttag == "td":
            self.track[-1] = self.track[-1][:-1] + data


def exported(box, form, **options):
    return sheet.export(box.who("ash"), box.view("ash"), form, **options)


def as_read(text, form):
    if form == "text":
        return text
    page = Page(MarkdownIt().render(text) if form == "markdown" else text)
    assert not page.tags & {"img", "a", "em", "script", "link", "ol", "blockquote", "hr"}
    return page.text


@pytest.fixture
def ash(box):
    box.do("new Ash playbook=grenadier", "harm ash 3 raw", "stress ash 1 raw", "note ash Owes Bo")
    box.do("loyalty ash -1 why=whisper", "secret ash whisper", seat="ash")
    return box


@pytest.mark.parametrize("form", sheet.SUFFIXES)
def test_an_export_has_the_sheet_and_its_secrets_only_on_request(ash, form):
    text = as_read(exported(ash, form), form)
    for part in ("Ash", "Grenadier", "Heavy Armour", "Augmented Armour", "Owes Bo", "2 Harm"):
        assert part in text
    assert "whisper" not in text
    assert "Loyalty" not in text
    assert "Loyalty: 8" in as_read(exported(ash, form, private=True), form)


def test_every_form_has_the_two_rows(ash):
    rows = track_rows(ash.who("ash"))
    assert "XX" in rows[1]
    assert Page(exported(ash, "html")).track[1:3] == [row.replace("|", "") for row in rows]
    assert "\n  ".join(rows) in exported(ash, "text")
    assert "\n".join(["```", *rows, "```"]) in exported(ash, "markdown")


def test_the_page_needs_nothing_else(ash):
    assert not re.search(r"src=|href=|url\(|@import|<script", exported(ash, "html"))


def test_a_fuller_sheet_is_set_smaller(ash):
    def size():
        return float(re.search(r"--size: ([\d.]+)pt", exported(ash, "html"))[1])

    roomy = size()
    ash.do("note ash " + "So it goes on. " * 300)
    assert 5 <= size() < roomy


@pytest.mark.parametrize("form", sheet.SUFFIXES)
def test_text_stays_text(box, form):
    box.sheet("Ash")
    typed = AWKWARD.replace("灰", "\x1b灰\u202e")
    lines = [
        command("set", who="ash", field="name", value=typed),
        command("set", who="ash", field="eyes", value=typed),
        command("gear", who="ash", name=typed),
        command("tag", who="ash", tag=typed),
        command("invent", who="ash", name=typed, when=typed),
        command("note", who="ash", text=f"{typed}\n# a\n1. b\n- c\n===\n> d\n\n    e\n---"),
    ]
    for line in lines:
        box.table.submit(line, GM)
    text = as_read(exported(box, form), form)
    assert text.count(AWKWARD) >= 7
    assert all(line in text for line in ("# a", "1. b", "- c", "===", "> d", "---"))


@pytest.mark.parametrize("form", sheet.SUFFIXES)
def test_every_playbook_has_a_blank_sheet(box, form):
    content, view = builtin_content(), box.view()
    assert len(content.playbooks) == 8
    for playbook in content.playbooks.values():
        text = as_read(sheet.export_blank(playbook, view, form), form)
        moves = [move.name for move in content.moves.values() if move.playbook == playbook.id]
        kit = [content.items[key].name for key in playbook.kit]
        assert all(part in text for part in [playbook.name, *moves, *kit, "Demeanour", "Trust"])
        assert not re.search("[\0-\2]", text)


def test_the_plain_outline_is_words_that_can_be_read_aloud(ash):
    who, view = ash.who("ash"), ash.view()
    text = prose.as_text(outline.heading(who, view), outline.sheet(who, view))
    assert "Wound 2: 2 Harm." in text
    assert "from dying" in text
    assert text.isascii()
    assert not re.search(r"[|#*_\[\]]|\.\.", text)


def test_a_blank_sheet_says_which_of_its_kit_is_missing(box):
    box.write("homebrew/own.toml", '[playbooks.diver]\nname = "Diver"\nkit = ["snorkel"]')
    assert "missing from this table" in box.fallen("export", "--blank", "diver").stdout
