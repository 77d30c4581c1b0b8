"""Joining a host, and play in both directions."""

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER
from fallen_tui.network.remote import RemoteTable
from tests.network.rig import do, seen, until

HOMEBREW = """
[moves.lockpick]
name = "Lockpick"
trait = "mind"
success = { text = "It opens." }
"""


def test_the_first_line_is_the_invitation_alone(host):
    assert host.first_line == f"{host.invitation}\n"
    assert host.invitation.address == "127.0.0.1"


def test_play_goes_both_ways_and_reaches_the_players_file(box, host, sit):
    ash = sit(host.invitation, "Ash", "# my first Cleaner")
    bo = sit(host.invitation, "Bo")
    assert do(ash, "harm 2").message == "Ash takes 2 Harm."
    assert box.track("ash")["top"] == ash.home.track("ash")["top"] == "XX|..|.."

    box.do("stress ash 1", "encounter Ambush", "foe Thing w=6")
    until(lambda: ash.home.track("ash")["bottom"] == "..|/.|..")
    until(lambda: seen(bo).encounter and seen(bo).encounter.foes)
    do(bo, "move detached", "harm thing 2")
    until(lambda: seen(ash).encounter and seen(ash).encounter.foes["thing"].damage == 2)
    assert seen(ash).encounter.positions["bo"] == "detached"
    assert seen(ash).log[-1].text == box.view().log[-1].text
    assert "# my first Cleaner" in ash.file.read_text()


def test_the_host_rolls_and_one_undo_takes_back_a_roll_with_its_choice(box, invitation, sit):
    ash = sit(invitation, "Ash")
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


def test_a_hand_edit_of_the_players_file_reaches_the_host(box, invitation, sit):
    ash = sit(invitation, "Ash", "ammo = 1")
    ash.file.write_text(ash.file.read_text().replace("ammo = 1", "ammo = 5  # found a crate"))
    ash.refresh()
    until(lambda: box.who("ash").ammo == 5)


def test_a_broken_file_is_not_overwritten_and_catches_up_when_mended(box, invitation, sit):
    ash = sit(invitation, "Ash")
    good = ash.file.read_text()
    ash.file.write_text("name = ")
    box.do("harm ash 1")
    until(lambda: "takes 1 Harm" in seen(ash).log[-1].text)
    with pytest.raises(Refusal, match=r"ash\.toml"):
        do(ash, "stress 1")
    assert ash.file.read_text() == "name = "
    ash.file.write_text(good)
    ash.refresh()
    assert ash.home.track("ash")["top"] == "X.|..|.."


def test_a_character_can_be_created_on_joining(box, invitation, sit):
    box.sheet("Bo")
    table = sit(invitation, "Mine", None)
    assert table.seat == WATCHER
    with pytest.raises(Refusal, match="already has a Bo"):
        do(table, "new Bo playbook=scout")
    assert not table.file.exists()
    made = do(table, "new Cy playbook=scout")
    do(table, "stress 1")
    assert box.who(made.facts["id"]).name == table.home.who("mine").name == "Cy"
    assert box.track(made.facts["id"]) == table.home.track("mine")


def test_two_files_with_one_name_are_two_characters(box, invitation, sit, tmp_path):
    for name in ("Ash", "Bo"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "sheet.toml").write_text(f'name = "{name}"\nplaybook = "scout"')
    first, second = (sit(invitation, "Sheet", folder=name) for name in ("Ash", "Bo"))
    do(second, "harm 1")
    assert [box.who(table.seat).name for table in (first, second)] == ["Ash", "Bo"]
    assert box.track(first.seat)["wounds"] == []


def test_the_tables_homebrew_is_sent(box, invitation, sit):
    ash = sit(invitation, "Ash")
    box.write("homebrew/ours.toml", HOMEBREW)
    until(lambda: "lockpick" in seen(ash).content.moves)
    assert "It opens." in do(ash, "roll lockpick dice=6,5").message


def test_a_guests_homebrew_adds_to_the_tables_and_replaces_nothing(box, invitation, sit):
    brought = """moves = ["knack"]
[homebrew.moves.knack]
name = "Knack"
playbook = "fusilier"
[homebrew.moves.marksman]
name = "Cheat"
playbook = "fusilier"
"""
    sit(invitation, "Ash", brought)
    moves = box.view().content.moves
    assert (moves["knack"].name, moves["marksman"].name) == ("Knack", "Marksman")


def test_a_watcher_sees_the_fight_and_changes_nothing(box, invitation):
    box.sheet("Ash")
    watcher = RemoteTable(invitation).open()
    try:
        box.do("encounter Ambush")
        until(lambda: seen(watcher).encounter)
        with pytest.raises(Refusal, match="seated"):
            do(watcher, "harm ash 1")
    finally:
        watcher.close()


def test_the_log_stays_the_hosts_as_it_scrolls_and_is_undone(box, invitation, sit, monkeypatch):
    ash = sit(invitation, "Ash")
    for line in ("say one", "harm ash 1", "say two", "undo", "undo", "redo"):
        box.do(line)
        until(lambda: seen(ash).log == box.view("ash").log)
    assert [line.undone for line in seen(ash).log[1:4]] == [False, False, True]
