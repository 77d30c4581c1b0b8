"""Whoever and whatever has come since an action is fitted to its undoing."""

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.rules.review import is_lent
from tests.laws.stages import play
from tests.laws.test_unreadable import spoil

CY = "ash> new Cy playbook=scout"
RAID = ["prepare-mission Raid", "include raid item Quince", "include raid move Sloe"]


def line_of(box, verb):
    return next(one.id for one in reversed(box.table.recent) if one.verb == verb)


def rewind(box, how, verb):
    return box.do("undo" if how == "undo" else f"take-back {line_of(box, verb)}")


def loans(box, key):
    who = box.who(key)
    return [item.name for item in who.gear.values() if is_lent(item)] + who.borrowed


either_way = pytest.mark.parametrize("how", ["undo", "take-back"])


@either_way
def test_a_latecomer_keeps_no_secret_of_a_mission_that_never_began(pair, how):
    play(pair, *RAID, "mission Raid", CY)
    rewind(pair, how, "mission")
    seen = pair.view("cy")
    assert loans(pair, "cy") == []
    assert not {"quince", "sloe"} & {*seen.content.items, *seen.content.moves}
    pair.do("redo" if how == "undo" else "undo")
    assert loans(pair, "cy") == ["Quince", "sloe"]


@either_way
def test_a_latecomer_gets_the_loans_of_a_mission_that_is_not_over(pair, how):
    play(pair, *RAID, "mission Raid", "discard ash quince", "review success", CY)
    rewind(pair, how, "review")
    assert (loans(pair, "cy"), loans(pair, "ash")) == (["Quince", "sloe"], ["sloe"])


@either_way
def test_a_fight_that_is_not_over_has_those_who_are_here_now(fight, how):
    play(fight, "end", CY, "bo> absent bo")
    rewind(fight, how, "end")
    assert fight.view().encounter.positions.keys() & {"ash", "bo", "cy"} == {"ash", "cy"}


def test_someone_who_never_came_back_is_in_no_later_fight(pair):
    play(pair, "retire bo", "unretire bo", *RAID, "mission Raid", "encounter Yard")
    assert "Quince" in pair.do(f"what-if {line_of(pair, 'unretire')}").message
    rewind(pair, "take-back", "unretire")
    assert (loans(pair, "bo"), list(pair.view().encounter.positions)) == ([], ["ash"])


def test_someone_who_was_never_deleted_is_in_the_fight(pair):
    pair.do("delete-character bo", "encounter Yard")
    rewind(pair, "take-back", "delete-character")
    assert "bo" in pair.view().encounter.positions


@either_way
def test_a_retired_sheet_is_not_changed_through_its_past(pair, how):
    play(pair, "gain bo xp", "bo> retire bo")
    with pytest.raises(Refusal, match="retired"):
        rewind(pair, how, "gain")
    pair.do(f"take-back {line_of(pair, 'retire')} instead=&")
    assert "retired" in pair.do(f"what-if {line_of(pair, 'gain')}").facts["obstacle"]


def test_what_was_written_in_a_session_that_never_began_is_in_the_last(pair):
    def filed():
        game, ash = pair.view().game, pair.who("ash")
        entries = [*game.campaign.deeds.values(), *ash.journal.values()]
        entries += [*ash.private.journal.values(), *pair.view().log[2:5]]
        told = {one.number: len(one.memories) for one in game.sessions.values()}
        return {one.session for one in entries}, told

    play(pair, "npc Ivo", "session", "hope 1", "npc Vera", "ash> journal Rain", "ash> diary Hail")
    rewind(pair, "take-back", "session")
    assert filed() == ({1}, {1: 2})
    pair.do("undo")
    assert filed() == ({2}, {1: 1, 2: 1})


def test_what_was_done_on_a_mission_that_never_began_is_on_the_last(pair):
    pair.do("mission One", "mission Two", "hope 1")
    rewind(pair, "take-back", "mission")
    assert [one.mission for one in pair.view().game.campaign.deeds.values()] == [1]


@either_way
def test_no_loyalty_stays_declared_without_an_endgame(pair, how):
    play(pair, "endgame", "ash> declare ash")
    rewind(pair, how, "endgame")
    assert pair.view("bo").game.characters["ash"].declared is None


@pytest.mark.parametrize("line", ["undo", "take-back last"])
def test_a_declaration_that_is_taken_back_leaves_the_gms_log_too(pair, line):
    play(pair, "endgame", "ash> set-loyalty ash 12", "ash> declare ash", f"ash> {line}")
    assert [one.text for one in pair.view(GM).log if "12" in one.text] == []


@pytest.mark.parametrize("line", ["ash> undo", "ash> take-back last", "session-start last"])
def test_what_is_in_an_unreadable_private_file_waits_for_it(pair, line):
    play(pair, "session", "ash> diary Hail")
    spoil(pair, "private/ash.toml")
    with pytest.raises(Refusal, match=r"private/ash\.toml"):
        play(pair, line)


def test_a_line_is_not_cut_short_within_a_quotation(pair):
    assert pair.do("say Run. Now", "undo").message.endswith('Now"')


@pytest.mark.parametrize("leaving", ["retire", "delete-character"])
def test_someone_who_never_left_has_this_missions_loans_and_not_the_lasts(pair, leaving):
    pair.do(*RAID, "mission Raid", f"{leaving} bo", "review success", "mission Next")
    pair.do("include next item Medlar")
    rewind(pair, "take-back", leaving)
    assert loans(pair, "bo") == ["Medlar"]


@pytest.mark.parametrize(
    ("verb", "lines"),
    [
        ("pause", ["encounter Yard", "pause", "scrap yard"]),
        ("exclude", [*RAID, "exclude raid item quince", "library-delete item quince"]),
        ("delete-mission", ["mission One", "delete-mission one", "mission Two number=1"]),
        ("forget", ["invent ash Pry", "forget ash pry", "library-delete move pry"]),
    ],
)
def test_nothing_is_put_back_that_no_longer_fits(pair, verb, lines):
    pair.do(*lines)
    with pytest.raises(Refusal, match="deleted since"):
        rewind(pair, "take-back", verb)


def correct(box, answers, line="last"):
    return box.do(f"take-back {line} instead={answers}")


def test_a_retired_sheet_is_not_changed_by_correcting_a_correction(pair):
    pair.do("harm ash 2", "retire bo")
    correct(pair, "amount=1", line_of(pair, "harm"))
    with pytest.raises(Refusal, match="retired"):
        correct(pair, "who=@bo")


@pytest.mark.parametrize(("how", "lent"), [("", []), (" instead=name=Raid", ["Quince", "sloe"])])
def test_a_latecomer_has_the_loans_of_the_mission_as_last_mended(pair, how, lent):
    play(pair, *RAID, "prepare-mission Hunt", "include hunt item Medlar", "mission Walk", CY)
    correct(pair, "name=Hunt", line_of(pair, "mission"))
    assert loans(pair, "cy") == ["Medlar"]
    pair.do(f"take-back last{how}")
    assert loans(pair, "cy") == lent


def test_a_latecomer_has_the_loans_of_a_mission_that_began_after_all(pair):
    play(pair, *RAID, "mission Raid", CY)
    rewind(pair, "take-back", "mission")
    pair.do("take-back last")
    assert loans(pair, "cy") == ["Quince", "sloe"]


def test_what_was_done_on_a_corrected_mission_that_never_began_is_on_the_last(pair):
    pair.do("mission One", "mission Two", "hope 1")
    correct(pair, "name=Three", line_of(pair, "mission"))
    pair.do("take-back last")
    assert [one.mission for one in pair.view().game.campaign.deeds.values()] == [1]


def test_a_correction_is_not_taken_back_onto_what_no_longer_fits(pair):
    pair.do(*RAID, "include raid item Medlar", "exclude raid item medlar")
    line = line_of(pair, "exclude")
    pair.do("library-delete item medlar")
    correct(pair, "&", line)
    with pytest.raises(Refusal, match="deleted since"):
        pair.do("take-back last")


def test_a_session_that_began_after_all_can_be_taken_back_again(pair):
    def filed():
        game = pair.view().game
        return game.campaign.session, [one.session for one in game.campaign.deeds.values()]

    pair.do("session Rain", "hope 1")
    rewind(pair, "take-back", "session")
    pair.do("take-back last")
    assert pair.view().game.sessions["session-2"].title == "Rain"
    line = line_of(pair, "take-back")
    pair.do("hope 1", "npc Vera")
    assert filed() == (2, [2, 2])
    pair.do(f"take-back {line}")
    assert filed() == (1, [1, 1])
