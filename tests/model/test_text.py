import pytest
from hypothesis import given
from hypothesis import strategies as st

from fallen_tui.model.text import fold, fresh_id, printable, slug


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Go for the Eyes!", "go-for-the-eyes"),
        ("Ka’el", "kael"),
        ("Zoë", "zoe"),
        ("𝐀𝐬𝐡™", "ashtm"),
        ("../x", "x"),
    ],
)
def test_slugs(name, expected):
    assert slug(name) == expected


@given(st.text() | st.sampled_from(["con", "NUL", "★", "ash"]))
def test_a_fresh_id_is_unused_and_safe_as_a_file_name(name):
    key = fresh_id(name, {"ash", "cleaner"}, "cleaner")
    assert key not in ("", "ash", "cleaner", "con", "nul")
    assert key == fold(key)
    assert not set(key) & set('/\\.:*?"<>| ')


def test_text_loses_what_a_terminal_would_act_on():
    assert printable("a\x1b[2J\tb\u202e\nc") == "a[2J b\nc"
