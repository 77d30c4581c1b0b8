"""Format 1 stays readable. The fixtures are frozen: a change that breaks them needs a migration."""

import json
from pathlib import Path

import pytest

from fallen_tui.engine.command import command
from fallen_tui.model.game import GM
from tests.harness import copy_of_stored
from tools import promised

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def frozen(tmp_path):
    return copy_of_stored(FIXTURES / "format-1", tmp_path / "frozen")


def test_every_key_is_still_understood(frozen):
    assert len(frozen.table.folder.scan.files) == 7
    assert frozen.table.archive.check(frozen.view()) == []


def test_no_key_word_starting_value_or_built_in_id_has_changed():
    assert sorted(promised.frozen() - promised.today()) == [], "stored files rely on these"
    assert promised.today() <= promised.frozen(), "run python -m tools.promised"


def test_the_sheets(frozen):
    ash, bo, track = frozen.who("ash"), frozen.who("bo"), frozen.track("ash")
    assert (ash.name, ash.playbook, ash.xp, ash.ammo) == ("Ash", "grenadier", 2, 4)
    assert (track["top"], track["bottom"]) == ("X|..|/M|..|..", ".|XO|.M|..|..")
    assert (ash.hx, ash.trust, ash.cards["card"].author) == ({"bo": 1}, "bo", "bo")
    assert (ash.tag("winded").busy_over, ash.modifiers["forward"].value) == (True, 1)
    assert (ash.gear["heavy-armour"].armour, ash.notes) == (2, "Owes Bo a favour")
    assert (ash.private.loyalty, ash.private.history[0].why) == (8, "mercy")
    assert ash.private.secrets == ["My sister lives"]
    assert [prompt.choices[0].tags for prompt in bo.prompts.values()] == [["Soaked"]]


def test_the_table_and_its_encounters(frozen):
    game = frozen.view().game
    campaign, gate, depot = game.campaign, game.encounters["gate"], game.encounters["depot"]
    assert (campaign.encounter, campaign.rules, campaign.gm_clock) == ("gate", ["gm-clock"], 2)
    assert (campaign.clocks["fog-4"].filled, campaign.deeds["hope"].amount) == (1, 2)
    foes = [(foe.name, foe.damage, foe.hidden) for foe in gate.foes.values()]
    assert foes == [("Eel 1", 2, False), ("Eel 2", 0, False), ("Stalker", 0, True)]
    assert (gate.positions["ash"], gate.markers["signalman"].kind) == ("close", "captive")
    assert (depot.sections["map"].zones["gantry"].cover, depot.sections["map"].links[0].border) == (
        "hard",
        1,
    )
    assert game.encounters["yard"].positions["ash"] == "b2"


def test_the_homebrew(frozen):
    content = frozen.view().content
    assert (content.playbooks["diver"].kit, content.moves["dive"].success.hold) == (["harpoon"], 1)
    assert (content.tags["soaked"].penalty, content.items["harpoon"].harm) == (-1, 2)
    assert (content.creatures["eel"].shift, content.grids["pier"].links[0].stars) == ("2*2", 1)


def test_a_shared_sheet(box):
    text = (FIXTURES / "shared-1.toml").read_text("utf-8")
    assert box.table.submit(command("import", sheet=text), GM).warnings == ()
    assert box.view().content.playbooks[box.who("bo").playbook].name == "Diver"


def test_the_journal_keeps_its_lines_and_its_secrets(frozen):
    gm, ash = frozen.view().log, frozen.view("ash").log
    assert (len(gm), gm[0].text) == (35, "Ash the Grenadier joins the team.")
    assert [line.text for line in gm if line.undone] == ["Ash has 1 Rift (+1)."]
    assert [line.verb for line in ash[-2:]] == ["loyalty", "secret"]
    assert not any("Stalker" in line.text for line in ash)


def without(keys, data):
    if isinstance(data, dict):
        return {key: without(keys, value) for key, value in data.items() if key not in keys}
    return [without(keys, value) for value in data] if isinstance(data, list) else data


@pytest.mark.parametrize("newer_fields", [(), ("salvage", "stowed", "extra_over", "eyes_lost")])
def test_the_whole_journal_can_be_undone_though_models_gain_fields(frozen, newer_fields):
    path = frozen.root / ".fallen" / "journal.jsonl"
    records = [
        without(newer_fields, json.loads(line)) for line in path.read_text("utf-8").splitlines()
    ]
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    frozen.do("undo", "undo", seat="ash")
    frozen.do(*["undo"] * 33)
    game = frozen.view().game
    assert (game.characters, game.encounters, game.campaign.deeds) == ({}, {}, {})


def test_a_file_becomes_format_2_only_when_saved_and_is_backed_up_first(box):
    old = 'format = 1  # first\nname = "Ash"\nplaybook = "scout"\nxp = 4  # mine\nluck = 2\n'
    box.table.folder.backups.keep("ash.toml", b"a recent routine copy")
    path = box.write("ash.toml", old)
    assert (box.who("ash").xp, path.read_text("utf-8")) == (4, old)
    box.do("gain ash xp 1")
    assert path.read_text("utf-8") == old.replace("= 1", "= 2").replace("= 4", "= 5")
    assert box.table.archive.backups()["ash.toml"][0].path.read_text("utf-8") == old
