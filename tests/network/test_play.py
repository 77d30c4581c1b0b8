"""Play in both directions."""

from tests.network.helpers import do, public_view, wait_until

HOMEBREW = """
[moves.lockpick]
name = "Lockpick"
trait = "mind"
success = { text = "It opens." }
"""


def test_play_goes_both_ways_and_reaches_the_players_file(box, server, join):
    ash = join(server.invitation, "Ash", "# my first Cleaner")
    bo = join(server.invitation, "Bo")
    assert do(ash, "harm 2").message == "Ash takes 2 Harm."
    assert box.track("ash")["top"] == ash.home.track("ash")["top"] == "XX|..|.."

    box.do("stress ash 1", "encounter Ambush", "foe Thing w=6")
    wait_until(lambda: ash.home.track("ash")["bottom"] == "..|/.|..")
    wait_until(lambda: public_view(bo).encounter and public_view(bo).encounter.foes)
    do(bo, "move detached", "harm thing 2")
    wait_until(
        lambda: public_view(ash).encounter and public_view(ash).encounter.foes["thing"].damage == 2
    )
    assert public_view(ash).encounter.positions["bo"] == "detached"
    assert public_view(ash).log[-1].text == box.view().log[-1].text
    assert "# my first Cleaner" in ash.file.read_text()


def test_the_host_rolls_and_one_undo_takes_back_a_roll_with_its_choice(box, invitation, join):
    ash = join(invitation, "Ash")
    box.do("encounter Ambush", "foe Thing w=6")
    rolled = do(ash, "roll calm")
    assert rolled.facts["total"] == sum(rolled.facts["dice"])
    assert box.view().log[-1].text == rolled.message
    do(ash, "roll exchange-violence dice=5,6", "choose 3")
    assert box.foe("thing").damage == 1
    do(ash, "undo")
    assert (box.foe("thing").damage, ash.home.who("ash").prompts) == (0, {})
    do(ash, "redo")
    assert box.foe("thing").damage == 1
    assert len(ash.whole_log("ash")) == len(box.table.whole_log("ash"))


def test_the_tables_homebrew_is_sent(box, invitation, join):
    ash = join(invitation, "Ash")
    box.write("homebrew/ours.toml", HOMEBREW)
    wait_until(lambda: "lockpick" in public_view(ash).content.moves)
    assert "It opens." in do(ash, "roll lockpick dice=6,5").message


def test_the_log_stays_the_hosts_as_it_scrolls_and_is_undone(box, invitation, join, monkeypatch):
    ash = join(invitation, "Ash")
    for line in ("say one", "harm ash 1", "harm ash 2", "undo", "undo", "redo"):
        box.do(line)
        wait_until(lambda: public_view(ash).log == box.view("ash").log)
    assert [line.undone for line in public_view(ash).log[1:4]] == [False, False, True]


def test_a_harvest_and_an_injection_reach_the_host_and_the_players_file(box, invitation, join):
    ash = join(invitation, "Ash")
    box.do("encounter Ambush", "foe Thing w=6 nature=alien sz=3", "eyes thing 9", "harm ash 3")
    wait_until(lambda: public_view(ash).game.characters["ash"].track.marks)
    do(ash, "harvest", "inject ash die=1")
    assert [deed.amount for deed in box.view().game.campaign.deeds.values()] == [2, -1]
    assert (ash.home.track("ash")["top"], len(ash.home.who("ash").mutations)) == ("OO|O.|..", 1)


def test_a_line_is_mended_by_the_side_that_has_its_record(box, invitation, join):
    ash = join(invitation, "Ash")
    do(ash, "gain xp 2", "secret Mine", "gain xp")
    ids = {line.verb: line.id for line in reversed(public_view(ash).log + ash.view(ash.seat).log)}
    assert do(ash, f"what-if {ids['gain']}").facts["leaning"]
    do(ash, f"take-back {ids['gain']}", f"take-back {ids['secret']}")
    wait_until(lambda: ash.home.who("ash").xp == 1)
    assert (box.who("ash").xp, ash.home.who("ash").private.secrets) == (1, [])
    do(ash, "undo")
    assert ash.home.who("ash").private.secrets == ["Mine"]
