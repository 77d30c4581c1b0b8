import re
from html import unescape

import pytest
from attrs import evolve

from fallen_tui.model.track import Row
from fallen_tui.rules import track
from fallen_tui.web.pictures.track import small_track, track_picture

STROKES = {"M2 2": "X", "M7.5": "/", "M5 2": "O"}


def label(html):
    return unescape(re.search('aria-label="(.*?)"', html)[1])


def rows(html):
    """The marks that are drawn, read back as the two rows of the track."""
    top, bottom = [], []
    for section in re.findall(r'class="section.*?</span>', html):
        marks = ""
        for classes, inside in re.findall("<i(.*?)>(.*?)</i>", section):
            path = re.search(' d="(.{4})', inside)
            marks += (STROKES[path[1]] if path else inside or ".") * (1 + ("lasting" in classes))
        top.append(marks[::2])
        bottom.append(marks[1::2])
    return ["|".join(top), "|".join(bottom)]


@pytest.mark.parametrize("draw", [track_picture, small_track])
@pytest.mark.parametrize(
    "lines",
    [
        [],
        ["harm ash 3", "stress ash 2", "heal ash 1"],
        ["disability ash alert", "harm ash 2", "mark ash 4 poison", "boxes ash downtime=stress"],
        ["permanent ash harm", "harm ash 8"],
    ],
)
def test_every_mark_is_in_its_box_and_row(box, draw, lines):
    box.sheet("Ash", body=1, resolve=1)
    for line in lines:
        box.do(line)
    who = box.who("ash")
    assert rows(draw(who)) == [track.row_text(who, row) for row in Row]


def test_wounds_are_bracketed_and_said(pair):
    pair.do("harm ash 2", "stress ash 1")
    html = track_picture(pair.who("ash"))
    assert re.findall('bracket (.*?)">(.*?)<', html) == [("x0 w2", "wound 1"), ("x2 w1", "2")]
    assert 'x2 w2">-1 to rolls<' in html
    assert 'x4 w2">-1 if hurt<' in html
    assert label(html) == (
        "Ash: 2 wounds, rolls at minus 1, 4 Harm or Stress from dying. "
        "Wound 1 is 2 Harm, in box 1 and box 2. Wound 2 is 1 Stress, in box 3."
    )


def test_overflow_and_a_disability_are_explained(pair):
    pair.do("disability ash alert", "harm ash 7")
    html = track_picture(pair.who("ash"))
    assert html.count(" overflow") == 2
    assert "Box 1 holds an Alert Disability. 2 Harm ran past the end" in label(html)
    assert "dying, and 3 more is death" in label(small_track(pair.who("ash")))


def test_the_suit_has_its_own_section(pair):
    pair.do("gear ash Frame tags=augmented", "mark ash suit1 harm")
    html = track_picture(pair.who("ash"))
    assert 'x6 w2">suit: -1 now<' in html
    assert "The suit has 1 mark." in label(html)


@pytest.mark.parametrize("draw", [track_picture, small_track])
def test_a_name_stays_text(pair, draw):
    html = draw(evolve(pair.who("ash"), name='"><script>'))
    assert "<script" not in html
    assert label(html).startswith('"><script>: no wounds')
