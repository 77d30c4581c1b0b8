"""The Review and all that follows it, for a player whose Loyalty is on their own machine."""

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.model.terms import Rank
from fallen_tui.rules.review import moves_left
from tests.network.helpers import disconnect, do, reconnect, wait_until
from tests.network.test_secrecy import frames  # noqa: F401


def own(table):
    return table.view(table.seat).game.characters[table.seat]


def test_pay_reaches_the_players_file_and_is_spent_from_there(box, invitation, join):
    box.write("homebrew/shop.toml", '[items.teapot]\nname = "Teapot"\nprice = 30')
    ash = join(invitation, "Ash")
    box.do("review success")
    wait_until(lambda: own(ash).credits == 100 and ash.in_step)
    do(ash, "buy teapot", "roll drill dice=1,1")
    at_home = ash.home.who("ash")
    assert (at_home.credits, list(at_home.gear)) == (70, ["teapot"])
    assert moves_left(box.view().game, box.who("ash")) == 1


def test_the_host_gets_the_same_from_a_liar_as_from_an_honest_player(
    box,
    invitation,
    join,
    frames,  # noqa: F811
):
    told = []
    for name, truth, afterwards in (("Ash", 9, 9), ("Bob", 2, 5)):
        key = name.lower()
        player = join(invitation, name, f"[private]\nloyalty = {truth}")
        box.do(f"profile {key}")
        wait_until(lambda player=player: own(player).profiled and player.in_step)
        start, logged = len(frames), len(box.view(GM).log)
        do(player, "testify 9 dice=5,5", "record-loyalty")
        wait_until(lambda key=key, p=player: not box.who(key).loyalty_owed and p.in_step)
        assert player.home.who(key).private.loyalty == afterwards
        assert box.who(key).private is None
        lines = [line.text.replace(name, "") for line in box.view(GM).log[logged:]]
        told.append((lines, list(map(len, frames[start:]))))
    assert told[0] == told[1]


def test_loyalty_is_recorded_once_while_the_link_is_down(box, proxy, join):
    ash = join(proxy.invitation, "Ash", 'rank = "sergent"\n[private]\nloyalty = 3')
    box.do("commander-move re-educate ash", "profile ash")
    wait_until(lambda: own(ash).profiled and ash.in_step)
    disconnect(proxy, ash)
    with pytest.raises(Refusal, match="link is down"):
        do(ash, "testify 9")
    do(ash, "record-loyalty")
    box.do("commander-move re-educate ash")
    reconnect(proxy, ash)
    assert (ash.conflicts, own(ash).rank, own(ash).private.loyalty) == ([], Rank.SOLDAT, 6)
    do(ash, "record-loyalty")
    wait_until(lambda: not box.who("ash").loyalty_owed)
    assert ash.home.who("ash").private.loyalty == 9


def test_undoing_the_record_owes_it_again(box, invitation, join):
    ash = join(invitation, "Ash")
    box.do("commander-move re-educate ash")
    wait_until(lambda: own(ash).loyalty_owed and ash.in_step)
    do(ash, "record-loyalty")
    wait_until(lambda: not box.who("ash").loyalty_owed)
    do(ash, "undo")
    wait_until(lambda: box.who("ash").loyalty_owed)
    assert ash.home.who("ash").private.loyalty == 9
