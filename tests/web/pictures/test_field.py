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
from fallen_tui.web.pictures.field import field_picture
from fallen_tui.web.pictures.lattice import between, door, fitting, frames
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
    assert html.rpartition("</table>")[2].count("is-you") == 1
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


@pytest.mark.parametrize("field", SAMPLES)
def test_every_place_can_be_tapped(box, field):
    view = sample(box, field).view("ash")
    links = {f"place:{key}": f"/to/{key}" for key in board(box).places()}
    found = re.findall('href="(.*?)"', field_picture(view, links=links))
    assert set(found) == set(links.values())


def test_a_skirmish_shows_cover_links_contact_and_stances(box):
    sample(box, "zones", "engage ash raider", "stance deserter overwatch")
    html = field_picture(box.view("ash"))
    for name, words in {
        "Culvert": ["soft cover", "Knee-deep and dark", "To Yard", "To Sluice"],
        "Gantry": ["hard cover", "Deserter Overwatch"],
        "Sluice": ["Raider Engaged", "Ash you, Engaged"],
    }.items():
        assert [one for one in words if one not in text(place(html, name))] == []
    assert "Ash is in contact with Raider" in text(html)
    assert html.count("pic-line") == len(board(box).chart.links)


def test_rated_zones_show_threats_and_borders(box):
    html = field_picture(sample(box, "rated").view("ash"))
    checkpoint = text(place(html, "Checkpoint"))
    assert "Threat 4 (Sentry guns)" in checkpoint
    assert "To City Gate: Border 2 (Searchlights)" in checkpoint
    assert "B1" not in html


def test_a_path_is_told_from_each_of_its_ends(box):
    html = field_picture(sample(box, "psychosocial").view("ash"))
    assert "To Grief: easy" in place(html, "Childhood")
    assert "To Childhood: hard" in place(html, "Grief")


def test_rings_run_outwards_whoever_is_in_them(box):
    html = field_picture(sample(box, "rings").view("ash"))
    names = re.findall('class="pic-name"><b>(.*?)</b>', html)
    assert names == ["Centre", "Melee", "Measure", "Close", "Medium", "Long", "Far", "Horizon"]
    assert "30 m" in place(html, "Medium")


def test_the_theatre_says_where_each_is_and_how_engaged(box):
    said = text(field_picture(sample(box, "theatre").view("ash")))
    assert "Scavenger under the piano, Threatened" in said


def test_a_hidden_foe_engages_nobody_that_a_player_can_see(box):
    sample(box, "rings", "foe Lurker w=3 hidden", "engage lurker ash")
    assert not re.search("Lurker|Engaged", field_picture(box.view("ash")))


def squares(html):
    """The text of each square, row by row."""
    rows = re.findall("<tr>.*?</tr>", html)[1:]
    return [[text(one) for one in re.findall("<td.*?</td>", row)] for row in rows]


def test_a_board_has_its_ground_and_tokens_on_their_squares(box):
    rows = squares(field_picture(sample(box, "board").view("ash")))
    assert (len(rows), len(rows[0])) == (7, 18)
    assert (rows[0][4], rows[0][12], rows[2][13], rows[3][1]) == ("%", "#", "1", "A")


def test_a_drawing_is_whole_and_stays_text(box):
    sample(box, "scaled", 'sketch "|<hr> a long low wall"')
    html = field_picture(box.view("ash"))
    assert "".join(squares(html)[0]) == "<hr> a long low wall"
    assert "<h" not in html


def test_the_square_of_a_planned_token_leads_to_that_square(box):
    links = {"place:h4": "/h4", "token:ash": "/ash", "place:n3": "/n3", "token:raider-1": "/foe"}
    overlay = Overlay(selected="ash", planned={"ash": "h4"})
    html = field_picture(sample(box, "board").view("ash"), links=links, overlay=overlay)
    assert re.findall('href="(.*?)"', html.partition("</table>")[0]) == ["/foe", "/h4"]


@pytest.mark.parametrize(
    ("end", "gutter", "slope"),
    [
        ((2, 1), (3, 2), "level"),
        ((1, 0), (2, 1), "sheer"),
        ((0, 0), (1, 1), "falling"),
        ((2, 0), (3, 1), "rising"),
    ],
)
def test_a_line_runs_in_the_gutter_between_its_zones(end, gutter, slope):
    assert between(Region(1, 1, 1, 1), Region(*end, 1, 1)) == (Region(*gutter, 1, 1), slope)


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
