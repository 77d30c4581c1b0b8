"""The chapters of the Journal: sessions, entries and the Endgame."""

import pytest

from fallen_tui.campaign.chapter import NEW
from fallen_tui.campaign.endgame.flows import ENDGAME
from fallen_tui.campaign.journal.flows import JOURNAL
from fallen_tui.campaign.journal.words import entries
from fallen_tui.campaign.recap.files import recap_flow
from fallen_tui.campaign.sessions.flows import SESSIONS
from fallen_tui.campaign.waiting import choose
from fallen_tui.model.game import GM, WATCHER
from fallen_tui.play.words.sheet.story import story_rows
from fallen_tui.text.spans import plain
from tests.flows.player import Player


def at(box, seat, chapter, key):
    return Player(box, seat, chapter.actions, key)


def text_of(box, seat, chapter, key):
    return "\n".join(plain(one.text) for one in chapter.article(box.view(seat), key).lines)


def test_a_session_is_closed_answered_from_the_sheet_and_followed(pair):
    pair.do("hope 1 why=The baker lived")
    at(pair, GM, SESSIONS, "1").pick("Close the session")
    assert "wait for Ash and Bo" in text_of(pair, GM, SESSIONS, "1")
    ash = Player(pair, "ash", choose, None).pick("closing questions", "Yes", "No")
    assert ash.labels == ["Nobody", "Bo  your Hx goes from 0 to +1"]
    ash.pick("Bo", "Nobody")
    assert (pair.who("ash").xp, pair.who("ash").hx) == (1, {"bo": 1})
    at(pair, GM, SESSIONS, "1").pick("questions for Bo", "No", "No", "Nobody", "Nobody")
    assert pair.who("bo").questions_due == 0
    gm = at(pair, GM, SESSIONS, "1").pick("Begin session 2", "title").answer("=Viaduct")
    gm.pick("Begin session 2 (Viaduct), with everyone")
    assert (gm.title, plain(gm.ask.text)) == ("Last time", "The baker lived (+1 Hope).")
    assert "baker" in text_of(pair, "bo", SESSIONS, "2")


def test_backing_out_of_the_questions_leaves_them_waiting(pair):
    pair.do("close-session")
    at(pair, "ash", SESSIONS, "1").pick("Answer", "Yes").answer("escape")
    assert (pair.who("ash").xp, pair.who("ash").questions_due) == (0, 1)


def test_the_gm_hides_a_line_and_only_the_gm_can_save_it(fight):
    fight.do("end")
    at(fight, GM, SESSIONS, "1").pick("a line of it", "Ambush", "Hide")
    gm = Player(fight, GM, recap_flow).pick("Session 1", "secret entries: Markdown")
    assert (gm.file.name, "*(secret)*" in gm.file.text) == ("session-1-secret.md", True)
    ash = Player(fight, "ash", recap_flow).pick("Mission 1")
    assert [label for label in ash.labels if "secret" in label] == []
    assert (ash.pick("web page").file.name, "Ambush" in ash.file.text) == ("mission-1.html", False)


@pytest.mark.parametrize("seat", [GM, "ash"])
def test_an_entry_is_written_rewritten_shared_and_deleted(pair, seat):
    at(pair, seat, JOURNAL, NEW).pick("for you alone").write("delete")
    (key,) = (one.key for one in entries(pair.view(seat)))
    at(pair, seat, JOURNAL, key).pick("Rewrite").write("One\nTwo")
    assert entries(pair.view("bo")) == []
    sharing = at(pair, seat, JOURNAL, key).pick("Share")
    assert (entries(pair.view("bo")), sharing.labels[0]) == ([], "Keep it to myself")
    sharing.pick("Show it")
    (shared,) = entries(pair.view("bo"))
    assert text_of(pair, "bo", JOURNAL, shared.key).startswith("One\nTwo")
    assert not any("Delete" in label for label in at(pair, "bo", JOURNAL, shared.key).labels)
    at(pair, seat, JOURNAL, shared.key).pick("Delete")
    assert entries(pair.view("bo")) == []


def test_long_notes_are_whole_in_the_journal_and_one_line_in_the_story(pair):
    pair.do(*(f"note ash Line {number}" for number in range(5)))
    notes = next(story_rows(pair.view("ash"), pair.who("ash"), unmasked=False))
    assert plain(notes.detail) == "Line 4 (the rest is in the Journal)"
    assert text_of(pair, "ash", JOURNAL, "notes").startswith(pair.who("ash").notes)


def test_the_people_met_are_those_whom_the_players_know(pair):
    pair.do('npc Marsh about="sells filters" secret=informs', "npc Stranger hidden")
    for seat in (GM, "ash"):
        assert text_of(pair, seat, JOURNAL, "people").startswith("Marsh: sells filters")
        assert not {"informs", "Stranger"} & set(text_of(pair, seat, JOURNAL, "people").split())


def test_the_endgame_is_played_through_to_the_chronicle(pair):
    ash = at(pair, "ash", ENDGAME, "endgame").pick("Announce")
    assert "neither end" in ash.ask.text
    ash.pick("Begin it")
    Player(pair, "ash", choose, None).pick("declare your Loyalty", "Show my Loyalty")
    assert "Loyalty 9, leaning" in text_of(pair, GM, ENDGAME, "loyalties")
    assert "Bo has yet to declare" in text_of(pair, GM, ENDGAME, "loyalties")
    at(pair, "bo", ENDGAME, "future").pick("who holds the City").write("The Markets")
    at(pair, "ash", ENDGAME, "epilogues").pick("Who remembers").write("The baker")
    at(pair, GM, ENDGAME, "epilogues").pick("Bo's", "put right").write("The tram")
    assert pair.who("bo").epilogue == {"regret": "The tram"}
    file = at(pair, GM, ENDGAME, "hope").pick("chronicle", "Markdown").file
    assert file.name == "chronicle.md"
    assert all(part in file.text for part in ("The Markets", "Epilogue: Ash", "The baker"))


@pytest.mark.parametrize("seat", [GM, "ash", WATCHER])
def test_every_topic_and_one_that_has_gone_can_be_read_and_acted_on(pair, seat):
    pair.do("journal ash Hello", "gm-journal Plot", "close-session", "session", "endgame")
    view = pair.view(seat)
    for chapter in (SESSIONS, JOURNAL, ENDGAME):
        for key in [*(one.key for one in chapter.topics(view)), "entry:9:gone"]:
            assert chapter.article(view, key).lines
            assert (player := at(pair, seat, chapter, key)).ask or player.remarks


def test_the_journals_list_does_not_show_a_private_entry(pair):
    pair.do("diary I am the mole", "journal We held the stairs", seat="ash")
    labels = {plain(one.label) for one in JOURNAL.topics(pair.view("ash"))}
    assert {"Private: 4 words", "Ash: We held the stairs"} <= labels
