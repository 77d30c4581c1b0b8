"""The recap tells what stands, whatever has happened since."""

import pytest

from fallen_tui.campaign.recap.chronicle import whole_campaign
from fallen_tui.campaign.recap.files import as_markdown
from fallen_tui.campaign.recap.words import mission_recap, session_recap
from fallen_tui.model.game import GM, WATCHER

FRONT = ["front Choir drive=drown us", "threat choir Vane impulse=sing", "stake choir Who sinks?"]


def recap(box):
    told = as_markdown(whole_campaign(box.view(WATCHER), box.table.whole_log(WATCHER)))
    assert told == as_markdown(whole_campaign(box.view(GM), box.table.whole_log(WATCHER)))
    return told


@pytest.mark.parametrize(
    ("lines", "old", "renaming"),
    [
        (["encounter Yard", "harm ash 2", "end", "session"], "Ash", "set ash name Ember"),
        (["encounter Yard", "session", "end"], "Yard", "edit-encounter yard name=Ember"),
        (["npc Quill"], "Quill", "edit-npc quill name=Ember"),
        (["mission Harbour", "review success"], "Harbour", "edit-mission harbour name=Ember"),
        (
            ["clock Dam steps=Cracks;Goes", "tick dam", "session"],
            "Dam",
            "edit-clock dam name=Ember",
        ),
        ([*FRONT, "disclose choir everything"], "Choir", "edit-front choir name=Ember"),
        ([*FRONT, "disclose choir vane"], "Vane", "edit-threat choir vane name=Ember"),
        ([*FRONT, "disclose choir drive"], "drown", "edit-front choir drive=Ember"),
    ],
)
def test_it_follows_a_renaming(pair, lines, old, renaming):
    pair.do(*lines)
    times = recap(pair).count(old)
    pair.do(renaming)
    assert (recap(pair).count(old), recap(pair).count("Ember")) == (0, times)
    assert times


@pytest.mark.parametrize(
    ("lines", "told", "back", "again"),
    [
        (["clock Dam objective", "tick dam"], "Achieved", "tick dam -1", "tick dam"),
        (["clock Dam steps=Cracks;Goes", "tick dam 2"], "Goes", "tick dam -1", "tick dam"),
        (["npc Quill"], "Quill", "meet quill hide", "meet quill"),
        (
            [*FRONT, "disclose choir vane"],
            "Vane",
            "disclose choir vane hide",
            "disclose choir vane",
        ),
        (["harm ash 20 raw"], "Ash died", "hospital ash", "harm ash 20 raw"),
        (["mutate ash Gills"], "Gills", "strike ash Gills", "undo"),
        (
            [*FRONT, "disclose choir who", "edit-stake choir who answer=Marsh"],
            "Who sinks? Marsh",
            'edit-stake choir who answer=""',
            "edit-stake choir who answer=Marsh",
        ),
    ],
)
def test_what_is_wound_back_goes_and_is_told_once_if_it_comes_again(pair, lines, told, back, again):
    pair.do(*lines)
    assert told in recap(pair)
    pair.do("session", back)
    assert told not in recap(pair)
    pair.do(again)
    first = [
        p.text for one in session_recap(pair.view(WATCHER).game, 1).passages for p in one.points
    ]
    assert told in recap(pair)
    assert again == "undo" or "answer" in again or not any(told in text for text in first)


def test_what_was_achieved_in_secret_is_told_once_it_is_revealed(pair):
    pair.do("clock Sabotage objective hidden", "tick sabotage")
    assert "Sabotage" not in recap(pair) + repr(pair.view("ash"))
    pair.do("tick sabotage 0 hidden=no")
    assert "Achieved: Sabotage." in recap(pair)


@pytest.mark.parametrize(("hidden", "told"), [("", True), ("hidden", False)])
def test_a_deleted_thing_stays_as_it_stood_and_a_namesake_inherits_nothing(pair, hidden, told):
    pair.do(f"clock Dam objective {hidden}", "tick dam", "unclock dam", "clock Dam objective")
    assert ("Achieved: Dam." in recap(pair)) is told
    pair.do("undo", "undo", "tick dam 0 hidden=no")
    assert "Achieved: Dam." in recap(pair)


def test_a_person_whose_file_cannot_be_read_is_left_out(pair):
    pair.do("npc Quill", "meet quill hide")
    (pair.root / "npcs" / "quill.toml").write_text("name = ")
    assert "quill" not in recap(type(pair)(pair.root)).lower()


def test_a_second_identical_wound_is_told_and_an_old_one_is_not(pair):
    pair.do("encounter Yard", "harm ash 2", "end", "encounter Roof", "end", "hospital ash")
    pair.do("encounter Yard", "harm ash 2", "end", "encounter Cellar", "end")
    assert recap(pair).count("Ash came out of Yard with 2 Harm.") == 2
    assert recap(pair).count("came out of") == 2


def test_a_deleted_mission_keeps_its_heading(pair):
    pair.do("mission Harbour", "review success", "mission Tram", "delete-mission harbour")
    game = pair.view(WATCHER).game
    assert mission_recap(game, 1).title == "Mission 1: Harbour"
    assert "Mission 1: Harbour" in session_recap(game, 1).note


def test_words_that_look_like_a_mention_stay_words(pair):
    pair.do("npc Quill hidden")
    pair.do('advance ash other="{npcs/quill} {{characters/bo}"', seat="ash")
    (memory,) = pair.view("bo").game.sessions["session-1"].memories.values()
    assert memory.text == "Ash advanced: {npcs/quill} {{characters/bo}."
