import re

import pytest
from markdown_it import MarkdownIt

from fallen_tui.campaign.recap.chronicle import alone, whole_campaign
from fallen_tui.campaign.recap.files import as_html, as_markdown
from fallen_tui.campaign.recap.words import last_time, mission_recap, session_recap, still_open
from fallen_tui.engine.command import command
from fallen_tui.model.game import GM, WATCHER
from tests.export.test_exports import AWKWARD, Page
from tests.harness import Sandbox


@pytest.fixture
def played(pair):
    pair.do('mission "Night Tram"', "encounter Gate", "foe Stalker w=3 hidden", "foe Rat w=2")
    pair.do("harm rat 2", "harm ash 2", "end", "hope 2 why=the baker lived", "miasma 3")
    pair.do("gm-journal Stalker waits", "clock Flood", "clock Stalker hidden", "front Stalker")
    pair.do("npc Stalker hidden", "despair 1", "undo")
    pair.do("diary Stalker", "loyalty -2 why=Stalker", "journal We ran.", seat="ash")
    return pair


def test_a_session_tells_what_happened_who_was_hurt_what_was_won_and_what_is_open(played):
    text = as_markdown(alone(session_recap(played.view().game, 1)))
    assert text.startswith("# Session 1\n\n*2030-05-04 · Mission ")
    assert text.endswith(
        "- Gate: The team beat Rat.\n\n"
        "## Who was hurt\n\n- Ash came out of Gate with 2 Harm.\n\n"
        "## What was won\n\n- The baker lived (+2 Hope).\n- \\+3 MIASMA.\n\n"
        "## From the journals\n\n- **Ash:** We ran.\n\n"
        "## What is open\n\n- Counting down: Flood (0 of 6).\n- Ash is still wounded.\n"
    )


@pytest.mark.parametrize("seat", [GM, "ash", WATCHER])
def test_whoever_asks_the_players_version_holds_no_secret(played, seat):
    played.do("session", "endgame")
    played.do("declare", seat="ash")
    view = played.view(seat)
    mission = mission_recap(view.game, view.game.campaign.mission)
    for story in (whole_campaign(view), alone(session_recap(view.game, 1)), alone(mission)):
        for text in (as_markdown(story), as_html(story)):
            assert "baker" in text
            assert "Stalker" not in text


def test_a_past_session_keeps_what_was_open_then(played):
    played.do("session", "tick flood", "hope 1 why=Later")
    text = as_markdown(alone(session_recap(played.view().game, 1)))
    assert "left open\n\n- Counting down: Flood (0 of 6)." in text
    assert "Later" not in text


@pytest.mark.parametrize("lines", [["close-session"], ["close-session", "session"], ["session"]])
def test_all_that_was_open_is_left_open(played, lines):
    played.do("encounter Yard")
    was_open = still_open(played.view().game)
    played.do(*lines)
    assert len(was_open) == 3
    assert played.view().game.sessions["session-1"].left_open == was_open


def test_last_time_ends_a_quotation_once(played):
    played.do("harm ash 30 raw", "last-words ash Run", "session")
    assert any(line.endswith('"Run."') for line in last_time(played.view().game, 2))


def test_a_mission_spans_its_sessions_and_no_other_mission(played):
    number = played.view().game.campaign.mission
    played.do("session", "hope 1 why=Second", "review success", "mission", "hope 1 why=Third")
    account = mission_recap(played.view().game, number)
    text = as_markdown(alone(account))
    assert (account.title, account.note) == (f"Mission {number}: Night Tram", "Sessions 1 to 2")
    assert [word in text for word in ("baker", "Second", "Third")] == [True, True, False]


def test_users_text_stays_text_throughout_the_chronicle(pair):
    long = f"{AWKWARD}\n# a\n\n1. b\n```\n    c"
    for seat, verb, arguments in [
        (GM, "set", {"who": "ash", "field": "name", "value": AWKWARD}),
        (GM, "session", {"title": AWKWARD}),
        (GM, "hope", {"why": AWKWARD}),
        ("ash", "journal", {"who": "ash", "text": long}),
        ("ash", "loyalty", {"who": "ash", "change": -1, "why": AWKWARD}),
        (GM, "endgame", {}),
        ("ash", "declare", {"who": "ash", "reasons": True}),
        (GM, "future", {"question": "city", "text": long}),
        ("ash", "epilogue", {"who": "ash", "question": "fate", "text": long}),
    ]:
        pair.table.submit(command(verb, **arguments), seat)
    story = whole_campaign(pair.view())
    rendered = MarkdownIt().render(as_markdown(story))
    assert [rendered.count(tag) for tag in ("<h1>", "<pre>", "<code>")] == [1, 1, 1]
    for page in (Page(rendered), Page(as_html(story))):
        assert not page.tags & {"img", "a", "script", "ol", "blockquote"}
        assert page.text.count(AWKWARD) == 11
        assert page.text.count("# a") == 3


def test_a_loyalty_is_charted_in_text_and_drawn_in_html(pair):
    pair.do("endgame")
    pair.do("loyalty 5", "loyalty -13", "declare", seat="ash")
    story = whole_campaign(pair.view())
    assert as_markdown(story).split("```")[1].splitlines()[1:] == [
        "            Revolution             City",
        "At first    · · · · · · · · ● · · · · ·  9",
        "2030-05-04  · · · · · · · · ──────────● 14",
        "2030-05-04  ●──────────────────────────  1",
    ]
    assert re.findall(r'points="(.*) "', as_html(story)) == ["26.0,64.0 158.0,14.0 290.0,144.0"]


def test_a_table_from_before_sessions_is_recapped_from_its_log(played):
    played.do("say The lights go out")
    (played.root / "sessions" / "session-1.toml").unlink()
    played = Sandbox(played.root)
    text = as_markdown(whole_campaign(played.view(WATCHER), played.table.whole_log(WATCHER)))
    assert all(part in text for part in ("Gate ends. Out of action: Rat.", "The lights go out"))
