"""Play after a session has closed, moving a session's start, and the Fronts between missions."""

from fallen_tui.campaign.endgame.words import endgame_article
from fallen_tui.campaign.fronts.between import how_fronts_moved
from fallen_tui.campaign.missions.flows import new_mission
from fallen_tui.campaign.recap.chronicle import whole_campaign
from fallen_tui.campaign.sessions.flows import begin_next
from fallen_tui.campaign.waiting import see_to
from fallen_tui.model.game import GM, WATCHER
from fallen_tui.rules.campaign import in_overtime
from fallen_tui.text.spans import plain
from tests.flows.player import Player
from tests.readings import refused

NAMES = ("Alpha", "Beta", "Gamma")


def evening(box, name):
    """Leave a memory, a deed, a journal entry and a said line. Return the first one's line."""
    box.do(f"gm-journal shared=yes {name} noted")
    line = box.view().log[-1].id
    box.do(f"hope 1 why={name} done", f"journal ash {name} written", f"say {name} said")
    return line


def filed(box):
    """Return each session's title, with a name for each of its points, in order."""
    story = whole_campaign(box.view(WATCHER), box.table.whole_log(WATCHER))
    return [
        "".join(name[0] for p in one.passages for x in p.points for name in NAMES if name in x.text)
        for one in story.accounts
    ]


def test_a_start_is_moved_either_way_and_back_again(pair):
    _, beta = evening(pair, "Alpha"), evening(pair, "Beta")
    pair.do("session away=bo")
    gamma = evening(pair, "Gamma")
    assert filed(pair) == ["AB" * 4, "G" * 4]
    pair.do(f"session-start {beta}")
    assert filed(pair) == ["A" * 4, "BG" * 4]
    pair.do("say The end", "session-start last")
    assert filed(pair) == ["ABG" * 4, ""]
    assert "was away" in repr(pair.view().game.sessions["session-2"])
    pair.do("undo")
    assert filed(pair) == ["A" * 4, "BG" * 4]
    pair.do(f"session-start {gamma}")
    assert filed(pair) == ["AB" * 4, "G" * 4]


def test_a_start_stays_between_its_neighbours(pair):
    alpha = evening(pair, "Alpha")
    refused(pair, f"session-start {alpha}", "first session")
    pair.do("session", "session")
    refused(pair, f"session-start {alpha}", "no such line")


def test_what_has_been_moved_can_still_be_taken_back(pair):
    alpha = evening(pair, "Alpha")
    deed = next(line.id for line in pair.view().log if line.verb == "hope")
    pair.do("session", f"session-start {alpha}", f"take-back {alpha}", f"take-back {deed}")
    assert filed(pair) == ["AA"]


def test_play_after_the_close_goes_into_the_next_session_and_winding_up_does_not(pair):
    pair.do("close-session", "debrief ash")
    evening(pair, "Alpha")
    assert not in_overtime(pair.view())
    pair.do("roll calm dice=6,6", seat="ash")
    evening(pair, "Beta")
    Player(pair, "ash", see_to, "session").pick("Begin session 2")
    assert filed(pair) == ["A" * 4, "B" * 4]
    pair.do("undo", seat="ash")
    assert (filed(pair), in_overtime(pair.view())) == (["AB" * 4], True)
    pair.do("session")
    assert filed(pair) == ["A" * 4, "B" * 4]


def test_a_player_cannot_end_a_session_or_send_anyone_away(pair):
    refused(pair, "session", "Only the GM", seat="ash")
    pair.do("close-session")
    refused(pair, "session away=bo", "Only the GM", seat="ash")


def test_the_gm_is_asked_about_each_front_once_and_players_hear_no_secret(pair):
    pair.do("front Choir", "clock Flood front=choir steps=Cellars; Trams", "front Guild")
    pair.do("front Smoke", "mission Harbour")
    assert Player(pair, GM, how_fronts_moved).ask is None
    pair.do("review success")
    seen = pair.view("ash")
    gm = Player(pair, GM, how_fronts_moved).pick("Cellars", "something else").answer("=Bribes")
    assert "Smoke" in gm.title
    assert pair.view().game.fronts["choir"].clocks["flood"].filled == 1
    assert (pair.view("ash").game, pair.view("ash").log) == (seen.game, seen.log)
    gm = Player(pair, GM, new_mission).pick("Night Tram", "Begin it now", "not moved")
    assert (gm.ask, pair.view().game.campaign.mission) == (None, 2)


def test_the_endgame_tells_the_gm_alone_which_fronts_it_leaves_out(pair):
    def names_it(seat):
        return "Choir" in repr(endgame_article(pair.view(seat), "endgame"))

    pair.do("front Choir", "endgame")
    assert (names_it(GM), names_it("ash"), names_it(WATCHER)) == (True, False, False)
    pair.do("disclose choir")
    assert not names_it(GM)
    assert "Choir" in repr(endgame_article(pair.view("ash"), "matters"))


def test_the_offer_of_the_next_session_names_the_line_at_which_it_starts(pair):
    pair.do("mission Harbour", "review success", "close-session", "gain ash xp 5")
    pair.do("advance ash trait=calm")
    advance = pair.view().log[-1].id
    first = pair.do("mission Cold").message
    pair.do("harm bo 1")
    gm = Player(pair, GM, begin_next)
    assert first[:20] in plain(gm.ask.text)
    gm.pick("Begin session 2")
    sessions = {one.id: one.session for one in pair.view().log}
    assert (sessions[advance], list(sessions.values())[-3:]) == (1, [2, 2, 2])
