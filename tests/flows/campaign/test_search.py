"""What a search shows of what it finds."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fallen_tui.campaign.search import search_flow
from fallen_tui.model.game import GM
from fallen_tui.model.text import found_in
from fallen_tui.text.matches import excerpt, marked
from fallen_tui.text.spans import FOUND, plain, spans
from tests.flows.player import Player


def marks(piece):
    return [text for text, role in spans(piece) if role == FOUND]


def searched(box, seat, words):
    return Player(box, seat, search_flow).answer(words)


@pytest.mark.parametrize(
    ("wanted", "text", "found"),
    [
        ("zoe TRAM", "Zoë took the tram.", ["Zoë", "tram"]),
        ("zoe", "Zoe\u0308 did", ["Zoe\u0308"]),
        ("hosts", "The Host’s Dream", ["Host’s"]),
        ("night-tram", "the Night,  Tram", ["Night,  Tram"]),
        ("strasse", "Die Straße", ["Straße"]),
        ("灰", "赤い灰の街", ["灰"]),
        ("?!", "What?! (a.*)", ["?!"]),
    ],
)
def test_what_matches_is_marked(wanted, text, found):
    assert marks(marked(wanted, text)) == found


WORDS = st.text("abAé'’ -.ß灰\u0301", max_size=12)


@given(WORDS, WORDS)
def test_marking_keeps_the_text_and_marks_whatever_is_found(wanted, text):
    shown = marked(wanted, text)
    assert plain(shown) == text
    assert marks(shown) or not (found_in(wanted, text) and any(map(str.isalnum, wanted)))


@pytest.mark.parametrize("filler", ["So it goes on. ", "語語"])
def test_an_excerpt_begins_near_the_match(filler):
    shown = excerpt("lantern", f"{filler * 40}A Lantern swung. {filler * 40}")
    assert marks(shown) == ["Lantern"]
    assert plain(shown).index("Lantern") <= 21
    assert len(plain(shown)) <= 122


def test_a_result_shows_the_line_that_matched(pair):
    pair.do("note ash First line", "note ash " + "Nothing here. " * 30 + "The quince tree")
    first = searched(pair, "bo", "quince").ask.options[0]
    assert (plain(first.label), marks(first.preview)) == ("Ash", ["quince"])


@pytest.mark.parametrize("verb", ["secret ash", "diary ash", "loyalty ash -1 why="])
def test_private_words_are_found_by_their_writer_alone_and_shown_only_when_chosen(pair, verb):
    pair.do(f'{verb}{"" if verb.endswith("=") else " "}"My sister sells quince"', seat="ash")
    own = searched(pair, "ash", "quince")
    (option,) = own.ask.options
    assert marks(option.preview) == ["quince"]
    assert "sister" not in plain([option.label, option.preview])
    assert "My sister sells quince" in plain(own.answer(option.key).ask.text)
    assert [searched(pair, seat, "quince").ask for seat in ("bo", GM)] == [None, None]
