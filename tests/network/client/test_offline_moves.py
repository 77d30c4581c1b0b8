"""A Move that reaches the campaign still plays while the link is down."""

from tests.network.helpers import disconnect, do, reconnect
from tests.verbs.test_consequences import DEALS


def test_the_sheet_takes_its_part_and_the_player_is_told_the_rest(box, proxy, join):
    box.write("homebrew/deals.toml", DEALS.replace('playbook = "mission"', ""))
    ash = join(proxy.invitation, "Ash")
    assert "a brass key" in do(ash, "roll haggle dice=6,5").message
    disconnect(proxy, ash)
    assert do(ash, "roll haggle dice=6,5").warnings == (
        "The link is down, so tell the GM the rest: +2 Hope, -1 rating and a draw from the table "
        "wares.",
    )
    assert do(ash, "roll haggle dice=4,4", "choose 1").warnings == (
        "The link is down, so tell the GM the rest: +1 Despair and +2 MIASMA.",
    )
    reconnect(proxy, ash)
    assert (box.who("ash").credits, len(box.who("ash").loyalty_owed)) == (30, 1)
    assert box.view().game.campaign.rating == -1
