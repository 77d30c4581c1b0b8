"""A diary and a Loyalty are on the player's machine, and only a declaration leaves it."""

from tests.network.helpers import disconnect, do, public_view, reconnect, wait_until
from tests.network.test_secrecy import frames, on_disk  # noqa: F401


def test_a_private_entry_never_reaches_the_host(box, invitation, join, frames):  # noqa: F811
    ash, _ = join(invitation, "Ash"), join(invitation, "Bo")
    wait_until(lambda: "bo" in public_view(ash).game.characters)
    do(ash, "diary CANARY", "diary CANARY-2 entry=1", "hx bo 1", "trust bo", "confide")
    do(ash, "journal For all")
    assert box.who("ash").journal["1"].text == "For all"
    assert "CANARY" not in "".join(frames)
    assert b"canary" not in on_disk(box.root)
    assert ash.home.who("ash").private.journal["1"].text == "CANARY-2"


def test_a_declaration_comes_from_the_players_machine_and_can_be_undone(box, invitation, join):
    ash, bo = join(invitation, "Ash"), join(invitation, "Bo")
    do(ash, "loyalty -8 why=CANARY", "endgame", "declare")
    assert wait_until(lambda: public_view(bo).game.characters["ash"].declared).score == 1
    assert box.view().log[-1].text == "Ash declares a Loyalty of 1."
    assert b"canary" not in on_disk(box.root)
    do(ash, "undo")
    wait_until(lambda: ash.home.who("ash").declared is None)
    assert (box.who("ash").declared, ash.home.who("ash").private.loyalty) == (None, 1)
    assert box.view().game.campaign.endgame.announced_by == "ash"


def test_questions_an_advance_and_a_journal_work_while_the_link_is_down(box, proxy, join):
    ash = join(proxy.invitation, "Ash", "xp = 4")
    box.do("close-session")
    wait_until(lambda: public_view(ash).game.characters["ash"].questions_due)
    disconnect(proxy, ash)
    do(ash, "debrief price", "advance trait=calm", "journal On the tram")
    reconnect(proxy, ash)
    who = box.who("ash")
    assert (who.xp, who.questions_due, who.advances) == (0, 0, ["+1 Calm"])
    assert who.journal["1"].text == "On the tram"
