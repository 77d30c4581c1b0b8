"""A command is refused, naming the file that it cannot read, unless it is whole without it."""

import pytest

from fallen_tui.catalogue import VERBS
from fallen_tui.model.draft import copy_of
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.storage import file_kinds
from tests.harness import Sandbox
from tests.laws.stages import example, play, put_back, sample, seat_for, staged

SLIP = b"\noops\n"
BROKEN = [
    "bo.toml",
    "private/ash.toml",
    "table.toml",
    "encounters/tram-depot.toml",
    "missions/night-tram.toml",
    "fronts/salt-choir.toml",
    "npcs/gilt-edge.toml",
    "sessions/session-2.toml",
    "homebrew/own.toml",
]


def spoil(box, name, *, unseen=True):
    """With `unseen`, the program never had the file in its sound state."""
    path = box.root / name
    path.write_bytes(path.read_bytes() + SLIP)
    if unseen:
        del box.table.folder.scan.files[name]
    box.table.refresh(thorough=True)


def mend(box, name):
    path = box.root / name
    assert path.read_bytes().endswith(SLIP)
    box.write(name, path.read_bytes().removesuffix(SLIP))


def outcome(box, command, seat, broken=None):
    box.dice.seed(1)
    result = box.table.submit(command, seat)
    if broken:
        mend(box, broken)
    game = copy_of(file_kinds.join(box.table.folder.scan.models()))
    for fight in game.encounters.values():
        fight.spotlight = {}  # A Move may go uncounted, with a warning.
    return game, result.facts


@pytest.mark.parametrize(
    "verb", [one for one in VERBS.all() if not one.rewinds], ids=lambda verb: verb.name
)
def test_it_is_refused_or_comes_to_the_same(tmp_path, verb):
    box, seat = staged(tmp_path, verb), seat_for(verb)
    files, command = box.files(), example(box, verb)
    whole = outcome(box, command, seat)
    # A battlefield's own verbs are given in a fight of their own, and know nothing of the story.
    for name in [*BROKEN[:3], "encounters/trial.toml"] if verb.on else BROKEN:
        put_back(box, files)
        spoil(box, name)
        spoilt = box.files()
        try:
            found = outcome(box, command, seat, name)
        except Refusal as refusal:
            found = str(refusal)
        if isinstance(found, str):
            assert box.files() == spoilt
            assert name in found or seat != GM, name
        else:
            assert found == whole, name


@pytest.mark.parametrize("unseen", [True, False])
@pytest.mark.parametrize("name", BROKEN)
def test_the_rest_of_the_table_still_plays(tmp_path, name, unseen):
    box = sample(tmp_path)
    spoil(box, name, unseen=unseen)
    play(box, "harm ash 1", "ash> gain ammo -1", "ash> note Mud", "tag ash winded", "undo")
    if name != "table.toml":
        play(box, "ash> roll body", "ash> journal It rained", "hope 1")
    if name not in ("table.toml", "encounters/tram-depot.toml"):
        play(box, "foe Dog w=3", "harm dog 1", "attack brute ash", "move ash close")
    mend(box, name)


@pytest.mark.parametrize("unseen", [True, False])
@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("bo.toml", "review success"),
        ("bo.toml", "mission Harbour"),
        ("bo.toml", "close-session"),
        ("table.toml", "mission Harbour"),
        ("table.toml", "close-session"),
        ("sessions/session-2.toml", "gm-journal They signed"),
        ("sessions/session-2.toml", "npc Stranger"),
        ("missions/night-tram.toml", "review success"),
        ("fronts/salt-choir.toml", "delete-npc marsh"),
        ("encounters/tram-depot.toml", "encounter Tram Depot field=fort"),
        ("homebrew/own.toml", 'random-table Gossip "A; B"'),
    ],
)
def test_what_needs_the_file_waits_for_it(tmp_path, name, line, unseen):
    box = sample(tmp_path)
    # A session can be closed on the last state of the table that could be read.
    spoil(box, name, unseen=unseen or (name, line) == ("table.toml", "close-session"))
    with pytest.raises(Refusal, match=name):
        box.do(line)
    mend(box, name)
    assert box.do(line).message


@pytest.mark.parametrize(
    ("first", "name", "line"),
    [
        (["npc Vera", "npc Vera Cruz"], "npcs/vera.toml", "meet vera"),
        (["npc Imp", "edit-npc imp name=Vera", "npc Vera Cruz"], "npcs/imp.toml", "meet vera"),
        (["gear ash Rope harm=2 keep"], "homebrew/table.toml", "gear bo Rope"),
        (["encounter Yard", "foe Brute w=1", "bestiary brute"], "homebrew/table.toml", "foe brute"),
    ],
)
def test_a_name_in_the_file_is_not_taken_for_another(pair, first, name, line):
    pair.do(*first)
    spoil(pair, name)
    with pytest.raises(Refusal, match=name):
        pair.do(line)


def test_a_player_is_not_told_the_name_of_a_secret_file(pair):
    pair.do("mission Patrol", "edit-mission patrol name=Rounds")
    spoil(pair, "missions/patrol.toml")
    with pytest.raises(Refusal) as refused:
        pair.do("new Cy playbook=scout", seat="ash")
    assert "patrol" not in str(refused.value)


def test_a_session_number_that_cannot_be_read_is_not_taken_for_1(pair):
    pair.write("table.toml", 'session = "two"')
    with pytest.raises(Refusal, match=r"table\.toml: session"):
        pair.do("close-session")


@pytest.mark.parametrize(
    ("section", "verb"), [("journal", "journal"), ("private.journal", "diary")]
)
def test_an_unreadable_entry_keeps_its_number_and_its_place(box, section, verb):
    box.sheet(
        "Ash", extra=f'[{section}.1]\ntext = "Rain"\n[{section}.2]\ntext = "Hail"\nsession = "two"'
    )
    box.do(f"{verb} ash Sun", seat="ash")
    path = box.root / ("ash.toml" if verb == "journal" else "private/ash.toml")
    path.write_text(path.read_text().replace('"two"', "1"))
    ash = Sandbox(box.root).who("ash")
    entries = (ash if verb == "journal" else ash.private).journal
    assert {key: one.text for key, one in entries.items()} == {"1": "Rain", "2": "Hail", "3": "Sun"}
