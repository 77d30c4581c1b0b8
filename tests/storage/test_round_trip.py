"""Every model survives TOML, and the journal's differences."""

import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.text import printable
from fallen_tui.storage import changes, documents, file_kinds
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.storage.codec import from_plain, to_plain
from tests.storage import models

NAMES = ["x.toml", "encounters/x.toml", "homebrew/x.toml", "table.toml"]


def draw(data, name):
    return data.draw(models.models(file_kinds.class_of(name)))


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=40)
@given(data=st.data())
def test_a_model_reads_back_as_it_was_written(name, data):
    model = draw(data, name)
    raw, _ = documents.save(name, model, None)
    document = documents.load(name, raw)
    assert raw.startswith(b"format = 2\n")
    assert (document.model, document.notes()) == (model, ())


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=12)
@given(data=st.data())
def test_any_model_can_be_saved_over_any_commented_file(name, data):
    old, new = draw(data, name), draw(data, name)
    raw = b"# mine\nown = 1\n" + documents.save(name, old, None)[0]
    saved, _ = documents.save(name, new, documents.load(name, raw))
    document = documents.load(name, saved)
    assert (document.model, document.source.data["own"]) == (new, 1)
    assert b"# mine" in saved


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=20)
@given(data=st.data())
def test_a_difference_plays_both_ways(name, data):
    old, new = draw(data, name), draw(data, name)
    steps, files = changes.difference(name, old, new), {name: to_plain(old)}
    assert all(changes.apply(step, files) for step in steps)
    assert from_plain(json.loads(json.dumps(files[name])), type(new), key="x") == new
    assert all(changes.apply(changes.inverse(step), files) for step in steps)
    assert files[name] == to_plain(old)


@settings(max_examples=200)
@given(st.randoms(use_true_random=True))
def test_any_track_keeps_its_marks_and_its_wounds(random):
    who = Character(id="x", name="X", track=models.track(random))
    assert documents.save("x.toml", who, None)[1].model.track == who.track


@given(st.text())
def test_any_text_comes_back_but_for_control_characters_and_outer_spaces(text):
    saved = documents.save("x.toml", Character(name="X", notes=text), None)[1].model
    assert saved.notes == unicodedata.normalize("NFC", printable(text)).strip()


def test_all_that_is_built_in_could_be_homebrew():
    content = builtin_content()
    assert content != Content()
    assert documents.save("homebrew/x.toml", content, None)[1].model == content
