"""What holds on every kind of battlefield."""

import pytest

from fallen_tui.battlefields.painters import painter_for
from fallen_tui.battlefields.shared.state import ZoneMap
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.rules.battlefield import ANY_GRID, FIELD_KINDS, battlefield, field_names
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.storage.codec import from_plain, to_plain
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.spans import plain
from tests.battlefields.tables import SAMPLES, at, board, fight, sample

OPEN_FIELDS = [key for key in FIELD_KINDS if key != ANY_GRID]
FIELDS = [*builtin_content().grids, "none", *OPEN_FIELDS]
# Whatever ties a foe into the state of each kind.
TIES = {
    "zones": [
        "engage lurker ash",
        "turn lurker",
        "stance lurker overwatch",
        "move ash culvert",
        "objective Catch it kind=extract who=lurker zone=gantry",
    ],
    "rated": ["move lurker checkpoint", "wait", "hurry lurker camp running dice=4"],
    "theatre": ["spot lurker overhead", "apart lurker ash 3", "engage ash lurker"],
    "rings": ["centre lurker", "apart ash lurker 3"],
    "board": ["engage lurker bo level=threatening", "disengage lurker"],
}


@pytest.fixture(params=FIELDS)
def table(request, box):
    if request.param in SAMPLES:
        return sample(box, request.param, "foe Thing w=9")
    return fight(box, request.param)


def test_every_kind_is_offered_and_has_a_sample(box):
    assert list(field_names(box.view())) == FIELDS
    assert {field: builtin_content().encounters[key].field for field, key in SAMPLES.items()} == {
        field: field for field in OPEN_FIELDS
    }


def test_place_destinations_range_remove_and_undo(table):
    field = board(table)
    assert all(map(field.present, ["ash", "bo", *field.encounter.foes]))
    assert set(field.encounter.positions.values()) <= field.places().keys()
    ways = field.destinations("ash")
    assert bool(ways) == bool(field.places())
    assert {*field.steps("ash", closer=True), *field.steps("ash", closer=False)} <= set(ways)
    before = field.encounter
    for place in ways[:2]:
        warnings = table.do(f"move {place}", seat="ash").warnings
        assert bool(warnings) == (before.field == "rated")  # where going takes time or a roll
        assert at(table, "ash") == place
        assert table.do("range thing", seat="ash").facts["modifier"] <= 0
        table.do("undo", seat="ash")
        assert table.view().encounter == before
        for other in ("bo", "thing"):
            with pytest.raises(Refusal, match="Only"):
                table.do(f"move {other} {place}", seat="ash")
    table.do("harm thing 2", "remove ash")
    assert (table.foe("thing").damage, at(table, "ash")) == (2, None)
    assert bool(table.do("range ash thing").warnings) == bool(ways)


def test_a_hidden_foe_leaves_no_trace_and_the_rest_survives_the_codec(table):
    table.do("foe Lurker w=3 hidden", *TIES.get(table.view().encounter.field, []))
    assert "lurker" in repr(table.view().encounter)
    seen = table.view("ash")
    assert "lurker" not in repr((seen.game, seen.log)).lower()
    for encounter in (seen.encounter, table.view().encounter):
        assert from_plain(to_plain(encounter, brief=True), Encounter, key=encounter.id) == encounter
    table.do("remove lurker")
    left = to_plain(table.view().encounter) | {"copies": {}}
    assert "lurker" not in repr(left).lower()


def test_it_is_drawn_in_ascii_with_everyone_in_view_at_any_size(table):
    for seat in (GM, "ash"):
        view = table.view(seat)
        painter, everyone = painter_for(view), ["ash", "bo", *view.encounter.foes]
        least, most = painter.heights()
        assert least <= 10 or view.encounter.field not in OPEN_FIELDS
        for width, height in [(36, least), (76, least), (116, most)]:
            picture = painter.draw(width, height, Overlay(selected="ash"))
            lines = [plain(line) for line in picture.canvas.lines()]
            assert "".join(lines).replace("…", "").isascii()
            hits = {what for _, what in picture.hits}
            assert width < 76 or "roster" in hits or {f"token:{key}" for key in everyone} <= hits
        assert {f"place:{key}" for key in battlefield(view).places()} <= hits
        assert painter.legend()


@pytest.mark.parametrize("field", OPEN_FIELDS)
def test_a_map_is_kept_and_used_again_without_its_people(box, field):
    first = sample(box, field, "save-map Kept").view().encounter
    box.do("encounter Second field=zones", "foe Thing w=2", "load-map kept")
    second = board(box)
    assert (second.encounter.field, second.encounter.section(ZoneMap)) == (
        field,
        first.section(ZoneMap),
    )
    assert second.places() == battlefield(box.view(), first).places()
    assert list(second.encounter.foes) == ["thing"]
    assert second.present("thing")
    assert box.view().content.encounters["kept"].positions == {}


def test_changing_the_battlefield_keeps_everyone_on_it(box):
    fight(box, "none", "foe Later w=1")
    for field in ["standard", *OPEN_FIELDS, "fort"]:
        box.do(f"encounter Test field={field}")
        assert all(map(board(box).present, ["ash", "bo", "thing", "later"])), field
        assert set(board(box).encounter.positions.values()) <= board(box).places().keys()


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ('map.links = [{start = "a", end = "b"}]', "two different zones"),
        ('space.squares = ["..?"]', "squares are written with"),
        ('map.zones.a = {name = "A", threat = -1}', "threat must be from 0"),
    ],
)
def test_a_slip_in_a_hand_written_map_is_named(box, section, cause):
    box.write("encounters/slip.toml", f'name = "Slip"\nfield = "board"\n{section}\n')
    assert cause in str(box.view().problems[0])
