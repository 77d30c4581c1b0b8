import re
from html import unescape
from importlib.resources import files
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fallen_tui.model.grid import Block, Grid, Link
from fallen_tui.play.words.tokens import tokens_of
from fallen_tui.text.drawing.canvas import Region
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.web.pictures.field import WIDTHS, door, field_picture, fitting, frames
from tests.battlefields.tables import SAMPLES, board, fight, sample

GRIDS = ["standard", "fort", "building", "vertical", "alleyways"]
STYLES = files("fallen_tui.web").joinpath("static/pictures.css").read_text(encoding="utf-8")


def text(html):
    return unescape(re.sub("<.*?>", "", html))


def place(html, name):
    """The markup of one place."""
    (found,) = [one for one in re.findall("<li.*?</li>", html) if f"<b>{name}</b>" in one]
    return found


@pytest.mark.parametrize("field", [*GRIDS, *SAMPLES, "none"])
def test_everyone_is_named_where_they_stand(box, field):
    (sample if field in SAMPLES else fight)(box, field)
    view, names = box.view("ash"), board(box).places()
    html = field_picture(view)
    for token in tokens_of(view, Overlay()):
        assert token.name in text(place(html, names[token.place]) if token.place else html)
    assert html.count("is-you") == 1
    assert not re.search("style=|<style|<script|href", html)
    assert len(html) < 20_000


@pytest.mark.parametrize("field", [*GRIDS, *SAMPLES, "none"])
def test_names_stay_text(box, field):
    (sample if field in SAMPLES else fight)(box, field, "foe <hr> w=3", "set bo name <hr>")
    html = field_picture(box.view(), overlay=Overlay(caption="<hr>"))
    assert "<hr" not in html
    assert html.count("&lt;hr&gt;") >= 3


@pytest.mark.parametrize("field", ["standard", "zones"])
def test_a_player_sees_no_hidden_foe(box, field):
    (sample if field in SAMPLES else fight)(box, field, "foe Lurker w=3 hidden")
    assert "Lurker hidden" in text(field_picture(box.view()))
    assert "Lurker" not in field_picture(box.view("ash"))


def test_links_are_labelled(box):
    links = {"place:far": "/go?a=1&b=2", "token:thing": "/thing", "place:nowhere": "/no"}
    html = field_picture(fight(box, "standard").view("ash"), links=links)
    found = re.findall('<a .*?href="(.*?)">(.*?)</a>', html)
    assert [(href, text(inside)) for href, inside in found] == [
        ("/thing", "Foe 1 Thing"),
        ("/go?a=1&amp;b=2", "Far >40m · shots\u00a0-2"),
    ]


def test_an_empty_place_of_another_battlefield_is_listed_when_it_is_a_link(box):
    view = sample(box, "zones").view("ash")
    assert "<b>Culvert</b>" not in field_picture(view)
    assert 'href="/go"' in place(field_picture(view, links={"place:culvert": "/go"}), "Culvert")


def test_stars_shafts_and_sight_are_in_words(box):
    html = field_picture(fight(box, "vertical").view("ash"))
    assert "To Top Floor, past 1 Star" in place(html, "Landing")
    assert "Shaft to Lobby" in place(html, "Hand")
    assert "Hand" not in place(html, "Lobby")
    assert "no sight" in place(html, "Lobby")


def test_markers_and_escape(box):
    fight(box, "standard", "captive Child", "ally Vane", "device ash Mine", "escape thing")
    said = text(field_picture(box.view("ash")))
    for words in ("Child captive", "Vane ally", "Mine device", "Thing fleeing", "Ash you"):
        assert words in said
    box.do("escape thing", "escape thing")
    assert "Thing" not in field_picture(box.view("ash"))


def test_an_overlay(box):
    overlay = Overlay(selected="bo", lit=["hand"], planned={"bo": "hand"}, caption="Small blast")
    html = field_picture(fight(box, "standard").view("ash"), overlay=overlay)
    assert "<figcaption>Small blast<" in html
    assert html.count("(marked)") == 1
    assert re.search("marked.*is-chosen.*Bo <em>planned", place(html, "Hand"))


def test_no_encounter_has_no_picture(pair):
    assert field_picture(pair.view("ash")) == ""


@pytest.mark.parametrize(("field", "width"), [("zones", 52), ("board", 64), ("sketch", 78)])
def test_a_drawing_widens_until_it_shows_every_place(box, field, width):
    assert f"is-narrow c{width}" in field_picture(sample(box, field).view("ash"))
    assert all(f".c{each} " in STYLES for each in WIDTHS)


def test_every_built_in_grid_is_a_picture_on_a_phone(box):
    grids = box.view().content.grids
    found = {key: fitting(frames(grids[key]).values()) for key in GRIDS}
    assert found == dict.fromkeys(GRIDS, "s-turned m-upright") | {"vertical": "s-upright m-upright"}


def grid_of(areas):
    blocks = {
        f"b{n}": Block(
            id=f"b{n}", name="B", column=a.x, row=a.y, width=a.width, height=a.height, target=not n
        )
        for n, a in enumerate(areas)
    }
    links = [Link(start=a, end=b) for a, b in combinations(blocks, 2)]
    return Grid(name="G", start="b0", blocks=blocks, links=links)


def test_a_grid_too_large_either_way_is_listed():
    grid = grid_of([Region(x, y, 1, 1) for x in range(4) for y in range(4)])
    assert fitting(frames(grid).values()) == "s-listed m-upright"


CORNER, SIDE = st.integers(0, 11), st.integers(1, 5)


@given(st.lists(st.builds(Region, CORNER, CORNER, SIDE, SIDE), min_size=1, max_size=30))
def test_any_grid_keeps_its_blocks_apart_and_its_doors(wanted):
    areas = []
    for area in wanted:
        if not any(area.intersection(other).area for other in areas):
            areas.append(area)
    laid = list(frames(grid_of(areas)).values())
    for area in laid:
        assert all(f".{axis}{n} " in STYLES for axis, n in zip("xywh", area, strict=True))
    for (a, laid_a), (b, laid_b) in combinations(zip(areas, laid, strict=True), 2):
        assert not laid_a.intersection(laid_b).area
        if way := door(a, b):
            assert door(laid_a, laid_b).heading == way.heading
