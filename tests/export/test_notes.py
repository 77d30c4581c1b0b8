"""The GM's notes in Markdown, in the terminal, on a phone and in the recap."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from fallen_tui.campaign.book import CHAPTERS
from fallen_tui.campaign.recap.chronicle import alone, whole_campaign
from fallen_tui.campaign.recap.files import as_html, as_markdown
from fallen_tui.campaign.recap.words import mission_recap
from fallen_tui.engine.command import command
from fallen_tui.model.game import GM, WATCHER
from fallen_tui.text.markdown import escaped, in_parts, notes_as_markdown
from fallen_tui.text.notes import notes, notes_as_html
from fallen_tui.text.spans import plain
from fallen_tui.web.markup import picture
from tests.export.test_exports import Page

MAP = "https://example.org/old_town/_map_#north_gate"
NOTES = f"""# The Nave

- Doors
\t- **Barred** from within
- See [the map]({MAP})

1. Ring
  - twice
3. Wait"""
OUTLINE = "ul li ul li /li /ul /li li /li /ul ol li ul li /li /ul /li li /li /ol"


def outline(html):
    return " ".join(re.findall(r"<(/?(?:ul|ol|li))\b", html))


def test_lists_nesting_and_links_reach_the_terminal_the_phone_and_the_recap(pair):
    pair.do("mission Nave")
    pair.table.submit(command("gm-journal", text=NOTES, shared=True), GM)
    pair.table.submit(command("edit-mission", mission="nave", briefing=NOTES), GM)
    view = pair.view("ash")
    entry = next(one.key for one in CHAPTERS["journal"].topics(view) if "Nave" in plain(one.label))
    pages = []
    for chapter, key in (("journal", entry), ("missions", "nave"), ("sessions", "1")):
        lines = CHAPTERS[chapter].article(view, key).lines
        assert (
            f"The Nave\n\n• Doors\n  • Barred from within\n• See the map ({MAP})\n\n"
            "1. Ring\n   • twice\n3. Wait"
        ) in [plain(line.text) for line in lines]
        pages.append(picture("article.html", lines=lines, lead=None, ways={}))
    for story in (whole_campaign(pair.view(WATCHER)), alone(mission_recap(view.game, 1))):
        pages += [as_html(story), MarkdownIt().render(as_markdown(story))]
    for page in pages:
        assert OUTLINE in outline(page)
        assert f'href="{MAP}"' in page
        assert "<strong>Barred</strong>" in page


@pytest.mark.parametrize(
    "prose",
    [
        "Shift 2*3, or 2*2 when hurt",
        "A stray * and a stray _ and another *",
        "old_town_map.png and new_town_map.png",
        "See below (*), and above (*)",
        "Sign here: ____ and here: ____",
        "[Note]: careful",
        "<script>alert(1)</script> <img src=x> [b]x[/]",
        "[Go](javascript:alert(1)) <javascript:alert(1)> ![x](data:image/png;base64,AA)",
        "Name: Brute\nWants: *out\nFears: fire",
    ],
)
def test_prose_and_html_stay_as_they_were_typed(prose):
    assert plain(notes(prose)) == prose
    for html in (notes_as_html(prose), MarkdownIt().render(notes_as_markdown(prose))):
        assert Page(html).tags <= {"div", "p", "br"}
        assert Page(html).text.split() == prose.split()


def test_a_picture_is_linked_to_and_never_fetched():
    text = r"![The map](https://example.org/a.png) Look\![here](https://example.org/b.png)"
    for html in (notes_as_html(text), MarkdownIt().render(notes_as_markdown(text))):
        assert ("img" in Page(html).tags, html.count("href=")) == (False, 2)


def test_nothing_is_lost_however_deep_it_is_nested():
    text = "\n".join(f"{'  ' * depth}- level{depth}" for depth in range(30))
    assert "level29" in plain(notes(text))


SIGNS = ["- ", "1. ", "> ", "# ", "  ", "\n", "\n\n", "*", "**", "_", "`", "```", "|", "|-|", "!"]
RISKS = [
    "word",
    "<img src=x>",
    "[a](javascript:b)",
    "![a](https://a.org/b)",
    "&lt;",
    "\\",
    "[",
    "]",
]


@given(st.lists(st.sampled_from(SIGNS + RISKS), max_size=20).map("".join))
def test_no_notes_bring_html_or_lose_a_word(text):
    assert plain(notes(text)).count("word") == text.count("word") or "```" in text or "|" in text
    for html in (notes_as_html(text), MarkdownIt().render(notes_as_markdown(text))):
        assert "img" not in Page(html).tags
        assert 'href="javascript' not in html


@pytest.mark.parametrize("address", [MAP, "https://example.org/Pit_(mine)?a=1&b=~2"])
def test_an_address_in_plain_text_still_leads_there(address):
    written = escaped(f"See {address}, or ({address}).")
    assert written.count(address) == 2
    assert MarkdownIt().render(written).count(f'href="{address.replace("&", "&amp;")}"') == 2


def test_parts_fit_a_chat_and_lose_nothing():
    points = "\n".join(f"- Point {n} 🙂\n  - under {n}" for n in range(150))
    code = "\n".join(f"row {n}" for n in range(400))
    long = "word [a b](https://example.org) " * 200
    whole = (
        f"# Title\n\n{points}\n\n## Code\n\n```\n{code}\n```\n\n## Long\n\n{long}{'🙂' * 1500}\n"
    )
    parts = in_parts(whole)
    assert max(len(part.encode("utf-16-le")) // 2 for part in parts) <= 2000
    assert re.sub(r"[\s`]", "", "".join(parts)) == re.sub(r"[\s`]", "", whole)
    for part in parts:
        assert not part.startswith("- under")
        assert not part.split("\n")[-1].startswith("#")
        assert (part.count("```") % 2, part.count("[")) == (0, part.count("]"))


def test_a_preview_nests_by_tabs_as_what_is_kept_will():
    assert plain(notes("-\N{NO-BREAK SPACE}Doors\n\t- Barred")) == "• Doors\n  • Barred"


def test_only_an_entry_that_is_secret_is_listed_as_one(pair):
    pair.do('gm-journal "**Told**" shared', "gm-journal Kept")
    labels = {plain(one.label) for one in CHAPTERS["journal"].topics(pair.view())}
    assert labels >= {"GM: Told", "Secret: Kept"}
