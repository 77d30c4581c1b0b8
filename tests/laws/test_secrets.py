"""Secrets fail closed."""

import pytest

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.command import command
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER
from tests.laws.stages import example, play, seat_for, staged

CHANGING = [verb for verb in VERBS.all() if not (verb.asks or verb.rewinds)]
each_change = pytest.mark.parametrize("verb", CHANGING, ids=lambda verb: verb.name)


def known(box, seat="bo"):
    view = box.view(seat)
    return repr((view.game, view.log, view.problems)).lower()


@each_change
def test_undo_leaves_the_other_seats_only_what_was_played_in_the_open(tmp_path, verb):
    box, seat = staged(tmp_path, verb), seat_for(verb)
    before = box.view(WATCHER).log
    box.table.submit(example(box, verb), seat)
    told = box.view(WATCHER).log[len(before) :]
    box.do("undo", seat=seat)
    left = box.view(WATCHER).log[len(before) :]
    if verb.stays and verb.name not in ("new", "device"):
        assert [(line.text, line.undone) for line in left[: len(told)]] == [
            (line.text, True) for line in told
        ]
    elif not verb.stays:
        assert left == ()
    box.do("redo", seat=seat)
    assert box.view(WATCHER).log[len(before) :][: len(told)] == told


@each_change
def test_no_verb_lets_out_what_the_gm_keeps(tmp_path, verb):
    box = staged(tmp_path, verb)
    play(box, "foe Quince w=3 notes=Quince hidden", "amend quince name=Beggar", "reveal beggar")
    play(box, "foe Medlar w=3 hidden", "npc Medlar secret=Medlar hidden", "clock Medlar hidden")
    play(
        box,
        'gm-notes "Medlar" table',
        "edit-npc marsh secret=Medlar",
        "edit-front salt notes=Medlar",
    )
    box.table.submit(example(box, verb), seat_for(verb))
    seen = known(box, WATCHER)
    assert ("quince" in seen, "medlar" in seen) == (False, False)


@pytest.mark.parametrize(
    ("first", "reveal"),
    [
        (["front Quince drive=quince"], "disclose quince everything"),
        (["foe Quince w=3 waiting"], "move quince target"),
        (["clock Doom steps=Quince"], "tick doom"),
        ([], "npc Quince"),
        ([], "say Quince"),
    ],
)
def test_a_reveal_goes_with_its_undo(fight, first, reveal):
    fight.do(*first, reveal)
    assert "quince" in known(fight)
    fight.do("undo")
    assert "quince" not in known(fight) + repr(fight.table.whole_log("bo")).lower()
    assert "Quince" in repr(fight.view().log)


@each_change
def test_no_later_verb_keeps_a_copy_of_a_reveal_that_is_taken_back(tmp_path, verb):
    box = staged(tmp_path, verb)
    box.do("front Orchard drive=Quince", "disclose orchard", "disclose orchard drive")
    line = box.table.recent[-1]
    box.table.submit(example(box, verb), seat_for(verb))
    box.do(f"take-back {line.id}")
    assert "quince" not in known(box, WATCHER)


@pytest.mark.parametrize(
    "lines",
    [
        ["foe brute hidden", "amend brute name=Beggar", "reveal beggar"],
        ["clock Brute hidden", "edit-clock brute name=Dusk", "tick dusk hidden=no"],
        ["prepare Brute", "edit-encounter brute name=Picnic", "encounter Picnic"],
        ["prepare Moor field=zones", "zone Brute", "zone brute rename=Pit", "encounter Moor"],
        ["grid standard copy=Brute"],
    ],
)
def test_an_id_keeps_no_name_that_the_players_never_knew(fight, lines):
    fight.do(*lines)
    assert "brute" not in known(fight) + repr(fight.view("bo").content.grids).lower()


def test_nor_does_the_id_of_a_block(fight):
    fight.do("grid standard copy=Canal", "grid-block canal close add=Snare start")
    fight.do("prepare Lock field=canal", "foe cultist", "move cultist snare")
    fight.do("grid-block canal snare name=Towpath", "encounter Lock")
    view = fight.view("bo")
    assert "snare" not in known(fight) + repr(view.content.grids).lower()
    assert set(view.encounter.positions.values()) == {"towpath"}
    assert not view.problems


def test_a_foe_that_tuning_left_out_comes_back_to_its_renamed_block(pair):
    pair.do("grid standard copy=Canal", "grid-block canal close add=Snare")
    pair.do("prepare Lock field=canal", "foe brute count=6")
    pair.do(*(f"move {number} snare" for number in range(1, 7)), "tune lock easy")
    left_out = set(pair.view().encounter.left_out)
    pair.do("grid-block canal snare name=Towpath", "tune lock deadly")
    positions = pair.view().encounter.positions
    assert {positions[key] for key in left_out & positions.keys()} == {"towpath"}


@pytest.mark.parametrize(
    ("kind", "line"), [("move", "invent ash Quince"), ("item", "gear ash Quince keep")]
)
def test_a_players_entry_has_the_same_id_whether_or_not_a_secret_has_its_name(pair, kind, line):
    def made():
        pair.do(line, seat="ash")
        view = pair.view("ash")
        return list(view.content.moves), list(view.content.items)

    alone = made()
    pair.do("undo", seat="ash")
    pair.do("prepare-mission Raid", f"include raid {kind} Quince")
    assert made() == alone


@pytest.mark.parametrize("line", ["device Spy", "new Spy playbook=scout"])
def test_an_id_counts_no_hidden_namesake(fight, line):
    fight.do("foe Spy w=3 hidden")
    fight.do(line, seat="ash")
    assert "spy-" not in known(fight)
    assert [foe.name for foe in fight.view().encounter.foes.values()] == ["Thing", "Spy"]


def test_a_player_acts_on_things_by_the_ids_that_they_know(fight):
    fight.do(
        "foe Spy w=3 hidden",
        "foe Assassin w=3 hidden",
        "amend assassin name=Beggar",
        "reveal beggar",
    )
    play(fight, "ash> device Spy", "ash> rig @spy @beggar", "ash> trigger @spy harm=2")
    assert (fight.foe("assassin").damage, fight.foe("spy").damage) == (2, 0)
    with pytest.raises(Refusal):
        fight.do("harm assassin 1", seat="ash")


def test_a_missions_gear_and_moves_are_known_once_it_begins(pair):
    file = """
    [missions.raid]
    name = "Raid"
    issued = ["quince-bomb", "shotgun"]
    moves = ["quince-call"]
    [items.quince-bomb]
    name = "Quince Bomb"
    price = 5
    tags = ["quincy"]
    [tags.quincy]
    name = "Quincy"
    [moves.quince-call]
    name = "Quince Call"
    playbook = "mission"
    """
    pair.table.submit(command("import-mission", file=file), GM)
    content = pair.view("ash").content
    assert "quinc" not in repr(content).lower()
    assert ("shotgun" in content.items, "jump-aboard" in content.moves) == (True, False)
    pair.do("mission Raid")
    content = pair.view("ash").content
    assert all([content.items["quince-bomb"], content.moves["quince-call"], content.tags["quincy"]])


def test_so_is_all_that_they_lead_to_and_deleting_the_mission_shows_none(pair):
    file = """
    missions.raid = { name = "Raid", issued = ["bomb"], moves = ["call", "yew"], tables = ["loot"] }
    items.bomb = { name = "Quince Bomb", price = 5 }
    items.crown = { name = "Medlar Crown", price = 9 }
    tables.loot = { name = "Loot", results = [{ text = "A crown", item = "crown" }] }
    moves.call = { name = "Call", playbook = "mission", use = { roll = "echo" } }
    moves.yew = { name = "Yew Step", trait = "calm", playbook = "custom" }
    moves.echo = { name = "Sloe Echo", trait = "calm", playbook = "custom" }
    """

    def shown():
        content = repr(pair.view("ash").content)
        return [word for word in ("Quince", "Medlar", "Sloe", "Yew") if word in content]

    pair.table.submit(command("import-mission", file=file), GM)
    pair.do("hold 1 source=yew", seat="ash")
    assert shown() == []
    pair.do("mission Raid")
    assert shown() == ["Quince", "Sloe", "Yew"]
    pair.do("undo", "delete-mission raid")
    assert shown() == []


@pytest.mark.parametrize("kind", ["item", "move"])
def test_nor_does_the_id_of_an_entry_that_was_renamed_in_secret(pair, kind):
    pair.do("prepare-mission Raid", f"include raid {kind} Quince")
    pair.do(f"library-edit {kind} quince name Gift", "mission Raid")
    seen = known(pair) + repr(pair.view("bo").content).lower()
    assert ("quince" in seen, "gift" in repr(pair.who("bo"))) == (False, True)


def test_nor_does_one_that_was_written_by_hand_and_its_file_loses_nothing(pair):
    own = '# Cursed\n[items.quince]\nname = "Quince" # sic\nhidden = true\npage = 77\n'
    loot = '[tables.loot]\nname = "Loot"\nresults = [{ text = "A find", item = "quince" }]\n'
    pair.write("homebrew/own.toml", own + loot)
    pair.do("library-edit item quince name Gift", "gear bo Gift")
    assert "quince" not in known(pair) + repr(pair.view("bo").content).lower()
    assert pair.view().content.tables["loot"].results[0].item == "gift"
    text = (pair.root / "homebrew" / "own.toml").read_text(encoding="utf-8")
    assert all(kept in text for kept in ("# Cursed", "# sic", "77", "[items.gift]"))
    pair.do("undo", "undo")
    assert pair.view().content.items["quince"].name == "Quince"


@pytest.mark.parametrize("key", ["hiden", "hiddden", "hidedn", "hide", "secret"])
def test_a_slip_in_hidden_still_hides(pair, key):
    foe = f'[positions]\nquince = "target"\n[foes.quince]\nname = "Quince"\nboxes = 3\n{key} = true'
    pair.write("encounters/yard.toml", f'# Mine\nname = "Yard"\n{foe}')
    pair.write("table.toml", f'encounter = "yard"\n[clocks.c]\nname = "Quince"\n{key} = true')
    pair.write("sessions/s.toml", f'number = 1\n[memories.1]\ntext = "Quince"\n{key} = true')
    pair.sheet("Ash", extra=f'[journal.1]\ntext = "Quince"\n{key} = true')
    assert "quince" not in known(pair)
    assert len(pair.view().problems) == 4
    pair.do("reveal quince")
    assert "quince" in pair.view("bo").encounter.foes
    assert "# Mine" in (pair.root / "encounters/yard.toml").read_text()


def test_the_loyalty_that_was_claimed_is_its_players_alone(pair):
    play(pair, "profile ash", "ash> testify 13 dice=1,2")
    assert "13" not in known(pair, GM) + known(pair, "bo")
    assert [one.claimed for one in pair.who("ash").loyalty_owed.values()] == [13]
