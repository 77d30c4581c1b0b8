import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fallen_tui.catalogue import VERBS
from fallen_tui.model.errors import Refusal
from tests.harness import Sandbox


@pytest.fixture
def pair(box):
    box.sheet("Ash")
    box.sheet("Bo")
    return box


def test_undo_and_redo_walk_back_and_forth(pair):
    pair.do("gain ash xp 1", "gain ash xp 2")
    steps = ["undo", "undo", "redo", "redo", "undo"]
    assert [pair.do(step) and pair.who("ash").xp for step in steps] == [1, 0, 1, 3, 1]
    assert [line.undone for line in pair.view().log[:2]] == [False, True]


def test_there_is_an_end_to_both(pair):
    with pytest.raises(Refusal, match="nothing to undo"):
        pair.do("undo")
    pair.do("gain ash xp 1", "undo", "gain ash rift 1")
    with pytest.raises(Refusal, match="nothing to redo"):
        pair.do("redo")


def test_each_seat_undoes_its_own_even_after_a_restart(pair):
    pair.do("harm ash 2", seat="ash")
    pair.do("gain ash xp 1", "harm bo 1")
    assert Sandbox(pair.root).do("undo", seat="ash").message.startswith("Undone: Ash takes 2 Harm")
    assert (pair.track("ash")["top"], pair.who("ash").xp) == ("..|..|..", 1)
    assert pair.track("bo")["top"] == "X.|..|.."


def test_a_conflict_says_who_changed_what_and_clears_when_that_is_undone(pair):
    pair.do("harm ash 2", seat="ash")
    pair.do("stress ash 1")
    before = pair.files()
    with pytest.raises(Refusal, match=r"because GM has changed.*Ash takes 1 Stress"):
        pair.do("undo", seat="ash")
    assert pair.files() == before
    pair.do("undo")
    pair.do("undo", seat="ash")
    with pytest.raises(Refusal, match="cannot be redone"):
        pair.do("redo")


def test_a_conflict_in_one_file_leaves_the_other_alone_too(pair):
    pair.do("gear ash knife", "discard ash knife to=bo")
    path = pair.root / "bo.toml"
    pair.write("bo.toml", path.read_text().replace('"Knife"', '"Dirk"'))
    before = pair.files()
    with pytest.raises(Refusal, match="perhaps in the file"):
        pair.do("undo")
    assert pair.files() == before


def test_undo_names_a_broken_file(pair):
    pair.do("harm ash 1")
    pair.write("ash.toml", "oops")
    with pytest.raises(Refusal, match=r"ash\.toml: line 1"):
        Sandbox(pair.root).do("undo")


def test_the_gm_undoes_anyones_and_a_player_only_their_own(pair):
    pair.do("gain ash xp 1", seat="ash")
    pair.do("gain bo xp 1", seat="bo")
    with pytest.raises(Refusal, match="Only the GM"):
        pair.do("undo ash", seat="bo")
    pair.do("undo ash")
    assert (pair.who("ash").xp, pair.who("bo").xp) == (0, 1)
    pair.do("undo any")
    assert pair.who("bo").xp == 0
    pair.do("redo", "redo")
    assert (pair.who("ash").xp, pair.who("bo").xp) == (1, 1)


def test_a_private_action_is_beyond_the_gms_undo_and_sight(pair):
    pair.do("gain ash xp 1", "loyalty ash -1", seat="ash")
    assert "XP" in pair.do("undo ash").message
    assert pair.who("ash").private.loyalty == 8
    pair.do("undo", seat="ash")
    assert pair.who("ash").private.loyalty == 9
    assert not any("Loyalty" in line.text for line in pair.view().log)


def test_redo_does_not_roll_again(pair):
    rolled = pair.do("roll ash take-cover").message
    after = pair.who("ash")
    assert rolled.startswith(pair.do("undo", "redo").message.removeprefix("Redone: "))
    assert pair.who("ash") == after


def test_a_roll_and_its_choice_are_one_action(pair):
    pair.do("encounter Gate", "foe Rat w=9", "gear ash knife")
    before = pair.view().game
    pair.do("roll ash exchange-violence at=rat dice=6,6", "choose ash 1", seat="ash")
    pair.do("undo", seat="ash")
    assert pair.view().game == before


def test_undoing_a_new_character_spares_one_that_has_been_played(box):
    box.do("new Ash playbook=scout")
    box.do("gain ash xp 1", seat="ash")
    with pytest.raises(Refusal, match="Ash has changed"):
        box.do("undo")


def test_text_that_reading_tidies_can_still_be_undone(pair):
    pair.do(f'invent ash Kick when="{"x" * 33} and so on"')
    Sandbox(pair.root).do("undo")
    assert pair.who("ash").moves == []


EXAMPLES = [verb.example for verb in VERBS.all() if verb.name not in ("undo", "redo")]
WORDS = sorted({word for example in EXAMPLES for word in example.split()[1:]})
MANGLED = st.builds(
    lambda example, keep, words: " ".join([*example.split()[:keep], *words]),
    st.sampled_from(EXAMPLES),
    st.integers(1, 4),
    st.lists(st.sampled_from([*WORDS, "-1", "0", "9999", '""']) | st.text(max_size=9), max_size=3),
)
SEATED = st.tuples(st.sampled_from(["/gm", "/gm", "ash"]), st.sampled_from(EXAMPLES) | MANGLED)


@settings(max_examples=12)
@given(lines=st.lists(SEATED, min_size=20, max_size=20))
def test_any_command_is_refused_cleanly_or_can_be_undone_and_redone(tmp_path_factory, lines):
    box = Sandbox(tmp_path_factory.mktemp("table"))
    box.do("new Ash playbook=grenadier", "new Bo playbook=sapper", "encounter Gate", "foe brute")

    def game():
        return box.table.folder.scan.models()

    for seat, line in lines:
        before, files, logged = game(), box.files(), len(box.table.folder.journal.recent)
        try:
            assert box.do(line, seat=seat).message
        except Refusal:
            assert box.files() == files
        records = list(box.table.folder.journal.recent)[logged:]
        if records and not records[0].action:
            after = game()
            box.do("undo", seat=seat)
            assert game() == before
            box.do("redo", seat=seat)
            assert game() == after
