"""The table's own material, in whatever order it was made, as the GM and the players read it."""

import pytest

from fallen_tui.campaign.library.table_flows import quick_draw
from fallen_tui.campaign.search import search_flow
from fallen_tui.engine.command import command
from fallen_tui.model.game import GM
from fallen_tui.model.move import Choice
from fallen_tui.play.flows.sheet.offers import for_gear
from fallen_tui.play.words.phrases import choice_text
from fallen_tui.play.words.sheet.moves import move_rows
from fallen_tui.text.spans import plain
from tests.flows.campaign.pages import Page, opened
from tests.flows.player import Player
from tests.harness import Sandbox


@pytest.mark.parametrize("result", ["Brute", "Medkit", "A cold wind"])
@pytest.mark.parametrize("where", ["pair", "fight"])
def test_enter_after_a_secret_draw_shows_the_players_nothing(request, where, result):
    box = request.getfixturevalue(where)
    box.do(f'random-table Omens "{result}"')
    before = box.view("ash")
    gm = opened(box, "tables", "omens").pick("Draw from it")
    assert gm.labels[1:3] == ["Tell the players", "Draw again"]
    gm.answer(gm.labels[0])
    after = box.view("ash")
    assert (gm.ask, after.game, after.log) == (None, before.game, before.log)


@pytest.fixture
def canal(pair):
    """The table is written before the creature and the item that it names."""
    pair.do('random-table Flotsam "Eel; Gaff"')
    pair.do("library-new creature Eel")
    pair.do("library-new item Gaff")
    pair.do("prepare-mission Canal")
    pair.do("include canal table Flotsam")
    return pair


def test_a_result_brings_what_was_made_after_its_table(canal):
    gm = Player(canal, GM, quick_draw).pick("real die", "Flotsam").answer("=1")
    assert "Start a fight with Eel" in gm.labels
    assert "Give Gaff to someone…" in gm.pick("Roll again").answer("=2").labels


def test_what_a_table_names_goes_with_its_mission(canal, tmp_path_factory):
    sent = command("import-mission", file=canal.do("export-mission canal").message)
    other = Sandbox(tmp_path_factory.mktemp("other"))
    other.table.submit(sent, GM)
    assert "eel" in other.view().content.creatures
    assert "gaff" in other.view().content.items
    assert not any("Flotsam" in one for one in canal.table.submit(sent, GM).warnings)


def test_a_new_creature_can_hurt_the_team_and_one_that_cannot_says_why(canal):
    for who in canal.view().game.characters:
        canal.do(f"gear {who} Assault Rifle")
    canal.do("library-edit creature eel wound 6")
    canal.do("library-edit creature eel attack 3 Harm")
    page = Page(canal, "creatures", "eel")
    assert "Trivial" not in page.under("How hard")
    assert "into reach" not in page.under("How hard")
    canal.do("library-edit creature eel shift 0")
    assert "Eel cannot Shift anyone into reach" in page.under("How hard")
    canal.do("include canal encounter Weir")
    gm = Page(canal, "missions", "canal").row("Weir").pick("Add foes", "Eel")
    assert "Eel cannot Shift anyone into reach" in plain(gm.ask.text)


@pytest.mark.parametrize(
    ("choice", "told"),
    [
        (Choice(text="It gets in", stress=2), "It gets in (take 2 Stress)"),
        (Choice(text="Drop it", ammo=-1, forward=1), "Drop it (+1 Forward, -1 Ammo)"),
        (Choice(text="Take 1 Harm", harm=1), "Take 1 Harm"),
        (Choice(text="Lose 1 Resource", resources=-1), "Lose 1 Resource"),
        (Choice(text="Charm the guard", harm=2), "Charm the guard (take 2 Harm)"),
        (Choice(text="Hold the line", hold=1), "Hold the line (+1 Hold)"),
        (Choice(text="Take 1 Harm", harm=3), "Take 1 Harm (take 3 Harm)"),
        (Choice(text="Withdraw", draw="loot"), "Withdraw (a draw from a random table)"),
    ],
)
def test_a_choice_tells_the_cost_that_its_words_leave_out(choice, told):
    assert choice_text(choice) == told


def test_a_player_reads_what_a_lent_item_and_move_do(pair):
    pair.write(
        "homebrew/own.toml",
        """
[items.fork]
name = "Fork"
use = { text = "It hums.", forward = 1 }

[moves.sing]
name = "Sing"
text = "When you answer the choir"
""",
    )
    pair.do("gear ash Fork")
    view = pair.view("ash")
    ash = view.game.characters["ash"]
    assert "It hums. (+1 Forward)" in plain(for_gear(view, ash.gear["fork"]).text)
    row = next(one for one in move_rows(view, ash) if one.key == "sing")
    assert plain(row.note) == "When you answer the choir"


def test_copies_are_said_to_stay_behind_only_while_they_differ(pair):
    pair.do("gear ash Pistol")
    assert "Ash" in pair.do("library-edit item pistol harm 3").message
    assert "Ash" not in pair.do("library-delete item pistol").message


def test_each_change_to_an_objective_is_told_as_what_it_is(pair):
    pair.do("mission Canal")
    lines = ["clock Dive mission=canal", "tick dive 0 hidden", "tick dive", "tick dive -1"]
    assert len({pair.do(line).message for line in lines}) == len(lines)
    assert sum("Dive" in line.text for line in pair.view("ash").log) == 1


def test_a_search_says_what_kind_of_entry_it_has_found(pair):
    first = Player(pair, GM, search_flow).answer("Pistol").ask.options[0]
    assert (plain(first.label), plain(first.preview)) == ("Pistol", "Items")
