"""A field that is not marked `Known` reaches no player."""

from attrs import Factory, define

from fallen_tui.model.campaign import Campaign
from fallen_tui.model.game import Game
from fallen_tui.model.visibility import Known
from fallen_tui.seats.revealed import for_players
from fallen_tui.seats.secrecy import game_for


def test_a_new_field_of_the_campaign_reaches_no_player():
    @define(kw_only=True, slots=False)
    class Later(Campaign):
        twist: str = ""

    game = Game(campaign=Later(mission=3, twist="The Commander is the Host"))
    seen = game_for("ash", game).campaign
    assert (seen.mission, seen.twist) == (3, "")
    assert game.campaign.twist == "The Commander is the Host"


def test_nor_does_one_inside_a_field_that_is_allowed():
    @define
    class Front:
        name: Known[str]
        drive: str = ""

    @define
    class Prep:
        fronts: Known[dict[str, list[Front]]] = Factory(dict)

    assert for_players(Prep({"a": [Front("Choir", "drown")]})) == Prep({"a": [Front("Choir")]})
