"""An edit changes only what it names, and replaces no text unseen."""

import pytest

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.binding import given_so_far
from fallen_tui.engine.command import Command
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from tests.laws.stages import example, play, put_back, seat_for, staged

# With these, a verb adds something else, where it would otherwise edit.
_ADDING = ("copy", "add")


def current(box, verb, command):
    view = box.view(seat_for(verb))
    return dict(verb.current(view, given_so_far(verb, command, view)))


def texts_of(verb):
    kinds = ((one, one.kind) for one in verb.parameters if one.name not in ("was", *_ADDING))
    return [one for one, kind in kinds if kind.prose and kind.label != "TOML"]


def stored(box):
    return b"".join(box.files().values()).decode()


@pytest.mark.parametrize(
    "verb", [one for one in VERBS.all() if texts_of(one) and not one.asks], ids=lambda one: one.name
)
def test_text_that_a_verb_replaces_is_shown_first_and_told_afterwards(tmp_path, verb):
    box, seat = staged(tmp_path, verb), seat_for(verb)
    files, given = box.files(), example(box, verb).arguments
    given = {name: value for name, value in given.items() if name not in _ADDING}
    for parameter in texts_of(verb):
        put_back(box, files)
        first, second = (
            Command(verb.name, given | {parameter.name: text}) for text in ("Quince", "Medlar")
        )
        try:
            box.table.submit(first, seat)
            kept, shown = "Quince" in stored(box), current(box, verb, second)
            result = box.table.submit(second, seat)
        except Refusal:
            continue
        if kept and "Quince" not in stored(box):
            assert "Quince" in result.message, parameter.name
            assert "Quince" in shown.get(parameter.name, "") or verb.name == "hx", parameter.name


@pytest.mark.parametrize(
    "verb", [one for one in VERBS.all() if one.edits], ids=lambda one: one.name
)
def test_each_value_can_be_changed_alone_and_given_back(tmp_path, verb):
    box, seat = staged(tmp_path, verb), seat_for(verb)
    given = {k: v for k, v in example(box, verb).arguments.items() if k not in _ADDING}
    if verb.name in ("journal", "diary", "gm-journal", "grid", "random-table"):
        box.table.submit(example(box, verb), seat)
        key = box.view(seat).game.sessions["session-2"].memories if seat == GM else {}
        entry = f"2.{list(key)[-1]}" if verb.name == "gm-journal" else "1"
        given |= {"grid": {"grid": "canal"}, "random-table": {}}.get(verb.name, {"entry": entry})
    before = current(box, verb, Command(verb.name, given))
    required = {one.name for one in verb.parameters if one.required or one.positional}
    subjects = {
        k: v
        for k, v in given.items()
        if k not in before and k in required | {"entry", "session", "row"}
    }
    subjects = {k: v for k, v in before.items() if k in required} | subjects
    if verb.name == "edit-stake":
        stakes = box.view().game.fronts["salt-choir"].stakes
        subjects["stake"] = next(f"@stake-{k}" for k, v in stakes.items() if "Widow" in v.question)
    files = box.files()
    if verb.name != "edit-encounter":
        box.table.submit(Command(verb.name, subjects | before), seat)
        assert current(box, verb, Command(verb.name, subjects)) == before
    for name in (given.keys() & before.keys()) | {one.name for one in texts_of(verb)}:
        put_back(box, files)
        value = given.get(name, "Quince")
        box.table.submit(Command(verb.name, subjects | {name: value}), seat)
        after = current(box, verb, Command(verb.name, subjects))
        assert {k for k in before | after if before.get(k) != after.get(k)} <= {name}


def test_rewording_a_clock_keeps_its_size_and_its_progress(box):
    box.do('clock Doom segments=8 steps="Bells; Smoke"', "tick doom 5")
    said = box.do('edit-clock doom steps="Bells; Fire"').message
    clock = box.view().game.campaign.clocks["doom"]
    assert (clock.filled, clock.segments, clock.steps) == (5, 8, ["Bells", "Fire"])
    assert "Smoke" in said


def test_a_step_that_holds_a_semicolon_stays_one_step(box):
    box.write("table.toml", '[clocks.doom]\nname = "Doom"\nsteps = ["Bells; then quiet", "Smoke"]')
    box.do('edit-clock doom steps="Bells; then quiet; Fire"')
    assert box.view().game.campaign.clocks["doom"].steps == ["Bells; then quiet", "Fire"]


@pytest.mark.parametrize(
    ("lines", "weights", "creatures"),
    [
        ("No tram comes\nSomething howls", [3, 1], ["", "fog-hound"]),
        ("A hound\nThe trams are very late", [1, 3], ["fog-hound", ""]),
        ("Rain\nThe trams are late\nA thin hound", [1, 3, 1], ["", "", "fog-hound"]),
        ("A hound", [1], ["fog-hound"]),
    ],
)
def test_a_reworded_result_keeps_its_weight_and_its_creature(tmp_path, lines, weights, creatures):
    box = staged(tmp_path, VERBS.find("random-table"))
    box.do(f"random-table gossip {lines}")
    table = box.view().content.tables["gossip"]
    assert [one.text for one in table.results] == lines.split("\n")
    assert [one.weight for one in table.results] == weights
    assert ([one.creature for one in table.results], table.name) == (creatures, "Gossip")


def test_a_player_is_shown_the_answer_that_theirs_replaces(pair):
    result = play(pair, "endgame", "bo> future city It fell", "ash> future city It stands")
    assert "It fell" in result.warnings[0]


def test_new_numbers_leave_the_rest_of_a_stat_block(pair):
    pair.do("npc Odile", "edit-npc odile stats=lamplighter", "edit-npc odile stats=W3 A0 D1S")
    stats, alien = (
        pair.view().game.npcs["odile"].stats,
        pair.view().content.creatures["lamplighter"],
    )
    assert (stats.boxes, stats.specials, stats.nature) == (3, alien.specials, alien.nature)


def test_miasma_is_neither_left_in_silence_nor_spent_below_nothing(fight):
    fight.do("foe lamplighter", "harm lamplighter 99 raw")
    assert "Lamplighter" in fight.do("end").warnings[0]
    assert fight.do("miasma 1", "miasma -3").warnings
    assert sum(deed.amount for deed in fight.view().game.campaign.deeds.values()) == 0


@pytest.mark.parametrize("line", ["promote ash", "set ash rank capitaine", "gain ash credits 500"])
def test_what_is_the_commanders_to_give_warns_from_a_players_seat(pair, line):
    assert pair.do(line, seat="ash").warnings
    assert not pair.do(line.replace("ash", "bo")).warnings
