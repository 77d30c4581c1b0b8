"""Every battlefield on a phone, a phone on its side and a television, in real Chromium."""

from itertools import pairwise
from string import ascii_lowercase

import pytest

from fallen_tui.battlefields.shared.state import MOST_ZONES
from tests.battlefields.tables import SAMPLES
from tests.web import engines
from tests.web.browser import AUDIT, PHONE, TELEVISION, Device, chromium
from tests.web.scenes import mid_campaign

ON_ITS_SIDE, SMALL_TELEVISION = (740, 360), (960, 540)
_IN_SIGHT = """(selector) => [...document.querySelectorAll(selector)].map((one) => {
  const { left, top, right, bottom, width } = one.getBoundingClientRect();
  const frame = (one.closest(".pic-frame") ?? document.body).getBoundingClientRect();
  return width > 0 && top >= 0 && bottom <= Math.min(innerHeight, frame.bottom)
    && left >= frame.left && right <= Math.min(innerWidth, frame.right);
})"""
_NAMES_SIZE = (
    "() => parseFloat(getComputedStyle(document.querySelector('#card-foes .label')).fontSize)"
)


@pytest.fixture(scope="module")
def browser():
    engines.require("Chromium")
    with chromium() as running:
        yield running


@pytest.fixture
def phone(box, serve, browser):
    mid_campaign(box)
    opened = Device(browser, serve().link("ash"))
    yield opened
    opened.context.close()
    assert opened.errors == []


def test_every_battlefield_can_be_read_and_tapped_either_way_up(box, phone):
    found = {}
    for field, encounter in SAMPLES.items():
        box.do(f"encounter {encounter}")
        phone.go("/play/ash/fight")
        for size in (PHONE, ON_ITS_SIDE):
            phone.resize(size)
            found[field, size] = phone.evaluate(AUDIT)
    assert {where: faults for where, faults in found.items() if faults} == {}


def test_a_square_far_off_is_shown_large_and_in_sight(box, phone):
    box.do("encounter river-crossing")
    phone.go("/play/ash/fight").tap("AF6")
    assert phone.faults() == []
    assert phone.evaluate(_IN_SIGHT, ".question .is-focus") == [True]
    phone.tap("There")
    assert box.view().encounter.positions["ash"] == "af6"


def test_on_its_side_a_question_and_the_dock_are_both_in_sight(phone):
    phone.resize(ON_ITS_SIDE)
    phone.tap("Harm")
    assert phone.faults() == []
    assert set(phone.evaluate(_IN_SIGHT, ".question .pad button, #dock a")) == {True}


@pytest.mark.parametrize(
    "encounter", ["Big field=building", "pump-house", "river-crossing", "goods-yard"]
)
def test_a_television_shows_twelve_foes_and_all_the_rest_in_large_type(box, phone, encounter):
    box.do(f"encounter {encounter}")
    numbers = range(len(box.view().encounter.foes), 12)
    *others, last = (f'foe "Drowned Cantor {n}" w={n + 2} a=1' for n in numbers)
    box.do(*others)
    phone.resize(TELEVISION)
    phone.go("/table/watch")
    box.do(last)
    phone.sees("Cantor 11", "#card-foes")
    for size, least in ((TELEVISION, 28), (SMALL_TELEVISION, 14)):
        phone.resize(size)
        phone.evaluate("() => new Promise(requestAnimationFrame)")
        assert phone.evaluate(_NAMES_SIZE) >= least
        assert phone.evaluate(_IN_SIGHT, "#card-foes .gauge") == [True] * 12
        assert set(phone.evaluate(_IN_SIGHT, ".card, .last-roll, .pic-squares td")) == {True}
        assert phone.evaluate(AUDIT) == []


def test_a_television_shows_the_largest_map_of_zones_whole(box, phone):
    rooms = [f"Room{letter}" for letter in ascii_lowercase[:MOST_ZONES]]
    links = (f"link {one} {other}" for one, other in pairwise(rooms))
    box.do("encounter Warren field=zones", *(f"zone {room}" for room in rooms), *links)
    phone.resize(SMALL_TELEVISION)
    assert phone.go("/table/watch").evaluate(_IN_SIGHT, ".pic-place") == [True] * MOST_ZONES
    assert set(phone.evaluate(_IN_SIGHT, ".card")) == {True}
