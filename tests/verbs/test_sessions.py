import pytest

from fallen_tui.model.game import WATCHER
from tests.readings import refused, warns


def remembered(box, seat=WATCHER):
    sessions = box.view(seat).game.sessions.values()
    return [one.text for session in sessions for one in session.memories.values()]


def test_a_session_opens_with_what_the_players_know_of_last_time(fight):
    fight.do("harm thing 20", "harm ash 2", "end", "gm-journal Canary", "clock Flood", "tick flood")
    assert fight.do("clock Plot hidden", "session Under the viaduct").message == (
        "Session 2 begins: Under the viaduct. Last time: Ambush: The team beat Thing. "
        "Ash came out of Ambush with 2 Harm. Counting down: Flood (1 of 6). "
        "The Journal has the rest."
    )
    fight.do("undo")
    assert (fight.view().game.campaign.session, list(fight.view().game.sessions)) == (
        1,
        ["session-1"],
    )


def test_any_session_that_has_begun_can_be_titled(pair):
    pair.do("session", "title-session The crypt session=1")
    assert [(s.number, s.title) for s in pair.view().game.sessions.values()] == [
        (1, "The crypt"),
        (2, ""),
    ]
    refused(pair, "title-session Later session=3", "has not begun")
    refused(pair, "session " + "x" * 81, "at most 80")
    refused(pair, "session", "Only the GM", seat="ash")


def test_closing_questions_give_xp_and_move_hx(pair):
    pair.do("hx ash bo 3", "close-session")
    assert (pair.who("ash").questions_due, pair.who("bo").questions_due) == (1, 1)
    assert not pair.do("debrief price, truth, closer bo", seat="ash").warnings
    ash = pair.who("ash")
    assert (ash.xp, ash.hx, ash.questions_due) == (3, {"bo": 1}, 0)
    assert warns(pair.do("debrief price", seat="ash"), "no closing questions waiting")
    refused(pair, "close-session", "closed already")


def test_only_the_gm_answers_for_an_absent_player(pair):
    pair.do("close-session", "session")
    refused(pair, "debrief bo price", "Only Bo's player or the GM", seat="ash")
    refused(pair, "debrief bo closer bo", "no answer called")
    pair.do("debrief bo apart ash")
    assert (pair.who("bo").hx, pair.who("bo").questions_due) == ({"ash": -1}, 0)
    assert warns(pair.do("close-session"), "lapse unanswered for Ash.")


def test_neither_the_dead_nor_a_newcomer_is_asked(pair):
    pair.do("harm bo 30", "close-session")
    pair.sheet("Cy")
    assert [pair.who(key).questions_due for key in ("ash", "bo", "cy")] == [1, 0, 0]


def test_homebrew_replaces_drops_and_adds_questions(pair):
    own = '[questions.price]\ntext = ""\n[questions.laugh]\ntext = "Did you laugh?"\nxp = 2\n'
    pair.write("homebrew/own.toml", own)
    pair.do("close-session", "debrief ash laugh")
    assert pair.who("ash").xp == 2
    refused(pair, "debrief bo price", "no answer called")


def test_an_advance_comes_about_every_second_session(pair):
    """A yes to three questions in five, one step of Hx a session, and a mission in two."""
    for number in range(10):
        yes = [one for n, one in enumerate(("price", "truth")) if (2 * number + n) % 5 < 3]
        pair.do("close-session", f"debrief ash {','.join(yes)},closer bo", "session")
        if number % 2:
            pair.do("review success", "mission")
    assert pair.who("ash").xp == 12 + 3 + 5  # with 1 XP a mission from Moves, five advances


def test_a_fight_is_remembered_as_the_players_saw_it(pair):
    pair.do("encounter Gate", "foe Rat w=1 hidden", "foe Rat w=1", "foe Rat w=1", "foe Ox w=9")
    pair.do("foe Canary w=1 hidden", "harm canary 1", "harm @rat-2 1", "harm @rat-3 1", "end")
    assert remembered(pair) == ["Gate: The team beat Rat ×2. Ox still stood at the end."]


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["harm ash 30"], "Ash died at Ambush."),
        (["harm ash 7"], "Ash was left dying at Ambush."),
        (["disability ash calm"], "Ash took a lasting mark: Calm Disability."),
        (["advance ash trait=calm"], "Ash advanced: +1 Calm."),
        (["mutate ash Sees heat"], "Ash mutated: Sees heat."),
        (["trust ash bo", "breach ash"], "Ash called a Breach of Trust on Bo."),
        (
            ["card ash You go home kind=hope", "play ash card"],
            "Ash's Hope came to pass: You go home.",
        ),
    ],
)
def test_telling_moments_are_remembered_and_undone(fight, lines, told):
    fight.do(*lines)
    assert remembered(fight) == [told]
    fight.do("undo")
    assert remembered(fight) == []


def test_a_later_memory_does_not_stand_in_the_way_of_undoing_the_first(fight):
    fight.do("advance trait=calm", seat="ash")
    fight.do("advance trait=mind", seat="bo")
    fight.do("undo", seat="ash")
    assert (remembered(fight), fight.who("ash").advances) == (["Bo advanced: +1 Mind."], [])
    fight.do("redo", seat="ash")
    assert len(remembered(fight)) == 2


def test_a_broken_session_file_stops_only_what_it_would_remember(fight):
    fight.do("gm-journal First")
    path = fight.write("sessions/session-1.toml", "number = [")
    fight.do("harm ash 1", "roll ash body")
    for line in ("end", "gm-journal Second", "harm ash 20"):
        refused(fight, line, "sessions/session-1.toml")
    assert path.read_text() == "number = ["


def test_a_session_that_is_never_ended_cannot_grow_until_it_stops_a_fight(fight):
    memories = "".join(f'[memories.{n}]\ntext = "{"x" * 40_000}"\n' for n in range(10))
    fight.write("sessions/session-1.toml", f"number = 1\n{memories}")
    assert warns(fight.do("end"), "Session 1 is full")
    refused(fight, "gm-journal More", "Session 1 is full")


def test_only_new_wounds_are_remembered_of_a_fight(fight):
    fight.do("harm ash 2", "end", "encounter Quiet", "end", "encounter Loud", "harm ash 1", "end")
    assert [text for text in remembered(fight) if "came out" in text] == [
        "Ash came out of Ambush with 2 Harm.",
        "Ash came out of Loud with 3 Harm.",
    ]


def test_foes_of_one_kind_that_met_different_ends_are_told_apart(fight):
    fight.do("encounter Yard", "foe Rat w=1 count=2", "harm rat-1 5", "end")
    assert "Yard: The team beat Rat 1. Rat 2 still stood at the end." in remembered(fight)
