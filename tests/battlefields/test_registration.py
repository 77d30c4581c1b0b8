"""A new battlefield is its classes and one registration. This module is the whole of a toy one."""

from unittest.mock import patch

import pytest
from attrs import Factory, define

from fallen_tui.battlefields.controls import Tool
from fallen_tui.battlefields.registration import FIELD_TOPICS, Family, Member, register
from fallen_tui.battlefields.shared.acting import acting
from fallen_tui.battlefields.shared.flows.controls import OpenControls
from fallen_tui.battlefields.shared.picture.captioned import CaptionedPainter
from fallen_tui.battlefields.shared.rules.open_field import OpenField
from fallen_tui.engine.asking import send
from fallen_tui.engine.verb import verb
from fallen_tui.model.sections import SECTIONS, FieldSection
from fallen_tui.model.text import Id
from fallen_tui.model.visibility import Known
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Token
from fallen_tui.play.words.tokens import tokens_of
from fallen_tui.rules.battlefield import FIELD_KINDS
from fallen_tui.storage import documents
from fallen_tui.text.drawing.tokens import stand
from tests.battlefields.tables import at, fight
from tests.ui.driver import terminal


@define(kw_only=True, slots=False)
class Water(FieldSection):
    wet: Known[list[Id]] = Factory(list)

    def without(self, tokens):
        return Water(wet=[token for token in self.wet if token not in tokens])


class Beach(OpenField):
    @property
    def water(self):
        return self.encounter.section(Water) or Water()

    def lay_out(self):
        self.encounter.keep(self.water)

    def places(self):
        return {"sand": "Sand", "surf": "Surf"}

    def entry(self, token):
        return "sand"


@verb("wade ash", on=["beach"])
def wade(play: Play, who: Token) -> None:
    """Go into the water."""
    board = acting(play, Beach, who)
    board.move(who.id, "surf")
    board.water.wet.append(who.id)
    play.say(f"{who.name} wades in.", about=who)


class BeachPainter(CaptionedPainter):
    def figure_heights(self):
        return 3, 3

    def paint(self, picture, area, overlay):
        stand(picture, area, tokens_of(self.scene, overlay), overlay.selected)

    def notes(self):
        return [(f"{len(self.board.water.wet)} in the surf", "")]


class BeachControls(OpenControls):
    def tools(self):
        return [Tool("w", "Wade", "go into the water", lambda: send("wade", who=self.who))]


@pytest.fixture
def beach(box):
    package, _, here = __name__.rpartition(".")
    family = Family(
        package,
        {"beach": Member("A beach", f"{here}:Beach", f"{here}:BeachPainter")},
        sections={"water": f"{here}:Water"},
        verbs={"The beach": here},
        controls=f"{here}:BeachControls",
    )
    with patch.dict(FIELD_KINDS), patch.dict(SECTIONS), patch.dict(FIELD_TOPICS):
        register(family)
        yield fight(box, "beach")


def test_it_is_played_saved_and_undone(beach):
    beach.do("foe Crab w=1 hidden", "wade crab", "wade ash")
    name = "encounters/test.toml"
    saved = documents.load(name, (beach.root / name).read_bytes())
    assert (saved.model.section(Water), saved.notes()) == (Water(wet=["crab", "ash"]), ())
    assert beach.view("ash").encounter.section(Water).wet == ["ash"]
    beach.do("undo")
    assert (at(beach, "ash"), beach.view().encounter.section(Water).wet) == ("sand", ["crab"])


async def test_it_is_drawn_and_has_its_tools(beach):
    async with terminal(beach.table, "gm") as user:
        await user.press("k w")
        assert "1 in the surf" in await user.text()
    assert at(beach, "ash") == "surf"
