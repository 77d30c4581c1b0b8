"""The printed sheet: its columns, and what real browsers make of it on paper."""

import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fallen_tui.export import sheet
from fallen_tui.export.columns import set_out
from fallen_tui.play.words.outline import Detail, section
from tests.web import engines
from tests.web.browser import chromium
from tests.web.scenes import mid_campaign

SYSTEM_PYTHON = "/usr/bin/python3"


@pytest.fixture
def pages(box, tmp_path):
    """The sample's characters, one of them with very long notes, and every blank playbook."""
    mid_campaign(box).do("note bo " + "So it goes on. " * 400 + "Finis")
    view = box.view()
    made = {key: sheet.export(who, view, "html") for key, who in view.game.characters.items()}
    made |= {k: sheet.export_blank(one, view, "html") for k, one in view.content.playbooks.items()}
    for name, html in made.items():
        (tmp_path / f"{name}.html").write_text(html, encoding="utf-8")
    return [tmp_path / f"{name}.html" for name in made]


def in_webkit(pages):
    library = "import gi; gi.require_version('WebKit2', '4.1')"
    if not Path(SYSTEM_PYTHON).exists() or subprocess.call([SYSTEM_PYTHON, "-c", library]):
        engines.unavailable("WebKit did not print: the system's Python cannot import it.")
    with engines.unseen_display(pages[0].parent) as environment:
        words = [SYSTEM_PYTHON, Path(__file__).with_name("print_in_webkit.py"), *pages]
        subprocess.run(
            words, env=environment | {"GTK_PRINT_BACKENDS": "file"}, check=True, timeout=120
        )


def in_chromium(pages):
    with chromium() as browser:
        tab = browser.new_page()
        for page in pages:
            tab.set_content(page.read_text(encoding="utf-8"))
            tab.pdf(path=page.with_suffix(".pdf"), format="Letter")


@pytest.mark.parametrize(("engine", "printer"), [("WebKit", in_webkit), ("Chromium", in_chromium)])
def test_a_sheet_is_one_page(pages, engine, printer):
    engines.require(engine)
    from pypdf import PdfReader

    printer(pages)
    printed = {page.stem: PdfReader(page.with_suffix(".pdf")).pages for page in pages}
    assert {name: len(leaves) for name, leaves in printed.items()} == dict.fromkeys(printed, 1)
    assert "Finis" in printed["bo"][0].extract_text()


LINES = st.builds(
    lambda word, n: Detail("", word * n),
    st.sampled_from(["ab ", "a\n", "x", "語"]),
    st.integers(1, 400),
)


@given(st.lists(st.lists(LINES, min_size=1, max_size=4), min_size=1, max_size=4))
def test_columns_keep_every_letter_and_each_title_once(wanted):
    sections = [section(f"s{n}", lines) for n, lines in enumerate(wanted)]
    laid = [one for column in set_out(sections)[1] for one in column]

    def letters(some):
        return "".join(one.title + "".join(line.text for line in one.lines) for one in some)

    assert letters(laid) == letters(sections)
