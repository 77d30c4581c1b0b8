"""A field that nobody has classified reaches no player."""

from attrs import Factory, define

from fallen_tui.model.campaign import Campaign
from fallen_tui.model.content import Content
from fallen_tui.model.game import Game
from fallen_tui.model.sections import SECTIONS, section_class
from fallen_tui.seats.allow_list import allow, for_players, unclassified
from fallen_tui.seats.secrecy import game_for


def test_every_field_is_classified():
    roots = Game, Content, *map(section_class, SECTIONS)
    assert set().union(*map(unclassified, roots)) == set(), "classify it with allow()"


def test_a_new_field_of_the_campaign_reaches_no_player():
    @define(kw_only=True, slots=False)
    class Later(Campaign):
        twist: str = ""

    game = Game(campaign=Later(mission=3, twist="The Commander is the Host"))
    seen = game_for("ash", game).campaign
    assert (seen.mission, seen.twist, unclassified(Later)) == (3, "", {"Later.twist"})
    assert game.campaign.twist == "The Commander is the Host"


def test_nor_does_one_inside_a_field_that_is_allowed():
    @define
    class Front:
        name: str
        drive: str = ""

    @define
    class Prep:
        fronts: dict[str, list[Front]] = Factory(dict)

    allow(Prep, "fronts")
    allow(Front, "name")
    assert for_players(Prep({"a": [Front("Choir", "drown")]})) == Prep({"a": [Front("Choir")]})
    assert unclassified(Prep) == {"Front.drive"}
