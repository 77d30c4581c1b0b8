"""Moves for Hope and Despair, Downtime, mutations and the Rift."""

import tomllib
from pathlib import Path

import pytest

import fallen_tui
from fallen_tui.engine.arguments import Candidate, Fit, fit, matches
from fallen_tui.export.sheet import export
from fallen_tui.model.campaign import Tally
from fallen_tui.model.move import MUTATION, RIFT
from fallen_tui.model.text import slug
from fallen_tui.play.flows.sheet.moves import pick_and_roll
from fallen_tui.play.subjects import learnable, rollables
from fallen_tui.play.words.phrases import move_in_full
from fallen_tui.play.words.sheet.moves import move_text, move_title
from fallen_tui.rules.miasma import moves_of
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.text.spans import plain
from tests.harness import Sandbox

CONTENT = builtin_content()
EYE = "A tenth Eye, not yours, opens in your palm"
FIGHTING = {
    key
    for name in ("basic_moves", "playbook_moves")
    for key in tomllib.loads(
        (Path(fallen_tui.__file__).parent / f"content/{name}.toml").read_text("utf-8")
    )["moves"]
}


@pytest.fixture
def box(tmp_path):
    box = Sandbox(tmp_path)
    box.sheet("Ash")
    return box


def modifier(box, move):
    return box.do(f"odds ash {move}").facts["modifier"]


def test_refusing_an_order_makes_hope_and_leaves_loyalty_to_the_player(box):
    box.do("roll ash refuse total=10", "choose ash 1", seat="ash")
    ash = box.who("ash")
    assert (box.view().game.campaign.total(Tally.HOPE), ash.xp, ash.private.loyalty) == (1, 1, 9)
    assert [owed.change for owed in ash.loyalty_owed.values()] == [-1]


def test_loyalty_is_never_the_only_way():
    for move in CONTENT.moves.values():
        for outcome in (move.success, move.partial, move.miss):
            free = [choice for choice in outcome.choices if not choice.loyalty]
            assert not outcome.loyalty, move.id
            assert len(free) >= min(outcome.picks, len(outcome.choices)), move.id


@pytest.mark.parametrize("playbook", CONTENT.playbooks)
def test_each_playbook_has_a_move_that_touches_the_premise(playbook):
    own = " ".join(plain(move_in_full(m)) for m in CONTENT.moves.values() if m.playbook == playbook)
    assert any(f"1 {word}" in own for word in ("XP", "Hope", "Despair", "MIASMA"))


def test_a_rolled_move_for_once_in_a_mission_warns_the_second_time(box):
    line = "roll ash petition total=10"
    assert box.do(line).warnings == box.do("choose ash 1").warnings == ()
    assert box.do(line).warnings == ("Ash has already used Petition in this mission.",)
    assert box.do("mission", line).warnings == ()


def test_downtime_moves_give_the_extra_boxes(box):
    box.do("roll ash drill total=10", "choose ash 2", "roll ash unwind total=10")
    box.do("stress ash 1", "roll ash unwind total=10", "roll ash unwind total=7", "choose ash 1")
    ash = box.who("ash")
    assert (ash.track.downtime_box, ash.track.one_use_stress, ash.xp) == ("stress", 2, 1)


def test_every_listed_mutation_has_one_move_that_helps_and_hinders():
    moves = [move for one in CONTENT.lists["mutations"] for move in moves_of(one, CONTENT)]
    assert moves == [move for move in CONTENT.moves.values() if move.playbook == MUTATION]
    assert len(moves) == len(CONTENT.lists["mutations"])
    for move in moves:
        assert move.hinders
        assert move.use or move.bonus > 0
        named = [CONTENT.moves[key].name for key in (*move.boosts, *move.hinders)]
        assert all(name in move.text and name in move.summary for name in named), move.id


def test_a_mutation_saved_as_text_has_its_effect_and_the_file_is_left_alone(box):
    path = box.sheet("Ash", extra=f'mutations = ["{EYE}", "Sees heat"]')
    before = path.read_bytes()
    assert (modifier(box, "look-around"), modifier(box, "im-a-teapot")) == (1, -1)
    assert "Guest Eye" in export(box.who("ash"), box.view("ash"), "text")
    assert path.read_bytes() == before
    box.do("strike ash A tenth")
    assert (modifier(box, "look-around"), modifier(box, "im-a-teapot")) == (0, 0)


def test_a_mutation_tells_its_effect_which_does_not_double(box):
    assert "Guest Eye: +1 to Go for the Eyes!" in box.do(f"mutate ash {EYE} rift=0").message
    assert "does not double" in box.do("mutate ash guest eye rift=0").warnings[0]
    assert modifier(box, "look-around") == 1


def test_a_mutation_hinders_even_when_its_use_is_spent(box):
    box.do("mutate ash Ichor rift=0", "harm ash 2", "use ash ichor")
    assert (box.track("ash")["top"], modifier(box, "freak-out")) == ("..|..|..", -1)


def test_every_rift_power_spends_rift_and_a_miss_tests_sanity():
    powers = [move for move in CONTENT.moves.values() if move.playbook == RIFT]
    assert len(powers) == 5
    for power in powers:
        results = [power.use] if power.use else [power.success, power.partial, power.miss]
        assert {result.rift for result in results} == {-1}
        assert power.use or power.miss.roll == "im-a-teapot"


def test_a_rift_power_is_learnt_and_heals_a_complex_wound(box):
    box.do("gain ash xp 5", "gain ash rift 1", "harm ash 1 stress=1")
    assert box.do("advance ash move=regrow").warnings == ()
    assert box.do("roll ash regrow total=10").warnings == box.do("choose ash 1").warnings == ()
    assert (box.track("ash")["top"], box.who("ash").rift) == ("OO|..|..", 0)
    assert box.do("roll ash regrow total=2").warnings == ("Ash had no Rift.",)
    assert "im-a-teapot" in box.who("ash").prompts


def test_the_books_part_of_an_entry_is_named_where_it_is_read(box):
    move = CONTENT.moves["exchange-violence"]
    note = f"From the rulebook: {move.from_book}. The rest is a house rule."
    assert move_title(move).endswith("partly a house rule")
    assert plain(move_text(move)[-1].detail) == note
    assert plain(move_in_full(move)).endswith(note)
    assert "From the rulebook: the four sizes" in box.do("explain group").message
    assert "rulebook" not in plain(move_in_full(CONTENT.moves["scavenge"]))
    entries = [*CONTENT.moves.values(), *CONTENT.tags.values()]
    assert {entry.origin for entry in entries if entry.from_book} == {"house"}


def starts(picks):
    names = [slug(pick.name) for pick in picks]
    return sorted({name[:end] for name in names for end in range(1, 6)})


def older(picks):
    return [pick for pick in picks if pick.id in FIGHTING or pick.id not in CONTENT.moves]


@pytest.mark.parametrize("options", [rollables, learnable])
def test_a_typed_abbreviation_of_a_fighting_move_is_not_made_ambiguous(box, options):
    picks = [
        pick for pick in options(box.view(), {}) if getattr(pick.value, "playbook", "") != "mission"
    ]
    for typed in starts(older(picks)):
        if len(meant := matches(typed, older(picks))) == 1:
            assert matches(typed, picks) == meant, typed


@pytest.mark.parametrize("playbook", CONTENT.playbooks)
def test_the_same_letters_still_bring_a_fighting_move_or_trait_to_the_top(box, playbook):
    own = sorted(key for key in FIGHTING if CONTENT.moves[key].playbook == playbook)
    box.sheet("Ash", playbook, f"moves = {own}")
    options = next(pick_and_roll(box.view("ash"))).options
    picks = [Candidate(one.key.partition(":")[2], plain(one.label), None) for one in options]
    for typed in starts(older(picks)):
        first = next(pick for pick in picks if fit(typed, pick) <= Fit.START)
        assert older([first]), typed
