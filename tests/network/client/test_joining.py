"""Opening a hosted table, as a player, a newcomer or a watcher."""

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER
from fallen_tui.network.client.replica import ReceivedView
from fallen_tui.network.client.table import RemoteTable
from fallen_tui.network.shared.messages import Update
from fallen_tui.storage.json_codec import Malformed
from tests.network.helpers import do, public_view, wait_until


def test_join_names_the_cause_without_a_traceback(box):
    done = box.fallen("join", "hello", box.sheet("Ash"))
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("fallen: That is not a whole invitation")


@pytest.mark.parametrize(
    "documents", [{"../ash.toml": {"name": "Ash"}}, {"ash.toml": {"name": "Ash", "xp": "lots"}}]
)
def test_the_player_checks_what_the_host_sends(documents):
    with pytest.raises(Malformed):
        ReceivedView().apply(Update(documents=documents))


def test_a_file_in_the_hosts_own_folder_is_not_joined(box, invitation):
    with pytest.raises(Refusal, match="host's own folder"):
        RemoteTable(invitation, box.sheet("Ash"))


def test_a_character_can_be_created_on_joining(box, invitation, join):
    box.sheet("Bo")
    table = join(invitation, "Mine", None)
    assert table.seat == WATCHER
    wait_until(lambda: "bo" in public_view(table).game.characters)
    with pytest.raises(Refusal, match="already has a Bo"):
        do(table, "new Bo playbook=scout")
    assert not table.file.exists()
    made = do(table, "new Cy playbook=scout")
    do(table, "stress 1")
    assert box.who(made.facts["id"]).name == table.home.who("mine").name == "Cy"
    assert box.track(made.facts["id"]) == table.home.track("mine")


def test_a_watcher_sees_the_fight_and_changes_nothing(box, invitation):
    box.sheet("Ash")
    watcher = RemoteTable(invitation).open()
    try:
        box.do("encounter Ambush")
        wait_until(lambda: public_view(watcher).encounter)
        with pytest.raises(Refusal, match="seated"):
            do(watcher, "harm ash 1")
    finally:
        watcher.close()


def test_a_sheet_that_joins_during_a_mission_is_lent_its_moves(box, invitation, join):
    box.do("mission playbook=night-tram")
    table = join(invitation, "Cy")
    wait_until(lambda: "jump-aboard" in table.file.read_text("utf-8"))
    do(table, "harm cy 1 raw")
    assert "jump-aboard" in box.who("cy").moves
