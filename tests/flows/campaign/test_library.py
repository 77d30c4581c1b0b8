"""The Library: making, changing and deleting the table's material, and using it in play."""

from copy import deepcopy

import pytest
from attrs import evolve

from fallen_tui.campaign.book import CHAPTERS
from fallen_tui.campaign.chapter import NEW
from fallen_tui.campaign.library.flows import find_entry
from fallen_tui.campaign.library.parts import every_part, parts_of
from fallen_tui.campaign.library.rows import EntryRows
from fallen_tui.campaign.library.shelves import SHELVES
from fallen_tui.campaign.page import change_row
from fallen_tui.campaign.search import search_flow
from fallen_tui.engine.arguments import BY_ID
from fallen_tui.engine.command import command
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.rules.review import stock
from tests.flows.campaign.pages import Page, opened
from tests.flows.player import Player
from tests.harness import Sandbox

OWN = """# Our canal campaign
[items.harpoon]
name = "Harpoon"  # from the museum
harm = 3
tags = ["barbed"]

[tags.barbed]
name = "Barbed"
kind = "gear"

[creatures.eel]
name = "Eel"
boxes = 5

[moves.dredge]
name = "Dredge"
playbook = "custom"
trait = "alert"
success = { text = "Something comes up.", draw = "flotsam", spare = "far" }

[moves.trawl]
name = "Trawl"
playbook = "custom"
boosts = ["dredge"]

[tables.flotsam]
name = "Flotsam"
results = [{ text = "A spear", item = "harpoon" }, { text = "A log", creature = "eel" }]

[grids.canal]
name = "Canal"
start = "bank"
blocks.bank = { name = "Bank", column = 0, target = true }
"""


@pytest.fixture
def own(pair):
    pair.write("homebrew/zed.toml", OWN)
    return pair


def complaints(box):
    return list(map(str, box.table.archive.check(box.view())))


@pytest.mark.parametrize("section", SHELVES)
def test_each_value_of_every_built_in_entry_reads_back_as_it_is(pair, section):
    view = pair.view()
    for key, entry in SHELVES[section].entries(view).items():
        rows = [one.edit.key for one in EntryRows(view, SHELVES[section], entry).rows()]
        assert len(rows) == len(set(rows)) > 1
        twin = deepcopy(entry)
        for part in (one for one in every_part(parts_of(twin)) if one.is_set and one.typed):
            picks = [pick.id for pick in part.options(view) if pick.value == part.typed]
            assert picks or part.shape.own_words or not part.is_picked, (key, part.key)
            if picks or not part.is_picked:
                part.write(part.read(BY_ID + picks[0] if picks else part.typed, view))
        assert twin == entry


@pytest.mark.parametrize("section", ["creatures", "items", "moves", "tags", "grids"])
def test_a_new_entry_and_a_copy_are_unknown_to_the_players(pair, section):
    opened(pair, section, NEW).write("Quince")
    source = next(iter(SHELVES[section].entries(pair.view())))
    opened(pair, section, source).pick("Copy it").write("Quince Too")
    assert {"quince", "quince-too"} <= SHELVES[section].entries(pair.view()).keys()
    assert "quince" not in repr(pair.view("ash")).lower()
    assert complaints(pair) == []


def test_a_move_is_typed_in_with_outcomes_choices_and_effects_and_then_rolled(pair):
    opened(pair, "moves", NEW).write("Hold Fast")
    page = Page(pair, "moves", "hold-fast")
    page.row("Rolls").pick("+Body")
    page.row("10+").write("You last.")
    page.row("Add an effect or a choice").pick("Hold").write("2")
    page.row("Add an effect or a choice").pick("A choice").write("Grit your teeth")
    page.row("Add an effect or a choice").pick("A choice").write("Let go")
    page.row("Grit your teeth").pick("Add an effect", "Gain the tag", "Winded")
    page.row("Who has it").pick("Everyone")
    pair.do("roll ash hold-fast dice=6,5", "choose ash 1")
    ash = pair.who("ash")
    assert (ash.hold, [tag.name for tag in ash.tags]) == ({"hold-fast": 2}, ["winded"])
    page.row("Grit your teeth", remove=True)
    assert [one.text for one in pair.view().content.moves["hold-fast"].success.choices] == [
        "Let go"
    ]


def test_an_entry_in_a_written_file_is_changed_there_and_loses_nothing(own):
    Page(own, "items", "harpoon").row("Harm").write("4")
    Page(own, "moves", "dredge").row("10+").write("Mud.")
    expected = OWN.replace("harm = 3", "harm = 4").replace("Something comes up.", "Mud.")
    assert (own.root / "homebrew/zed.toml").read_text().endswith(expected)
    assert list(own.view().game.homebrew) == ["zed"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("library-edit creature eel boxes many", "not a whole number"),
        ("library-edit creature eel boxes 0", "from 1 to"),
        ("library-edit creature eel boxes", "cannot be left empty"),
        ("library-edit creature eel attack lots", "written like"),
        ("library-edit creature eel name brute", "is taken"),
        ("library-edit move dredge success.draw nowhere", "nowhere"),
        ("library-new move Dredge", "is taken"),
        ("library-new table Empty", "needs its results"),
        ("library-delete creature brute", "built in"),
    ],
)
def test_nonsense_is_refused_by_its_cause(own, line, cause):
    files = own.files()
    with pytest.raises(Refusal, match=cause):
        own.do(line)
    assert own.files() == files


def test_a_changed_built_in_is_put_back(fight):
    built_in = fight.view().content
    Page(fight, "creatures", "brute").row("Deals").write("3 Harm and 1 Stress")
    fight.do("grid-block standard far add=Roof", "move ash roof")
    assert fight.view().content.creatures["brute"].attack == "3H+1S"
    opened(fight, "creatures", "brute").pick("Put it back")
    opened(fight, "grids", "standard").pick("Put it back")
    assert (fight.view().content, complaints(fight)) == (built_in, [])


@pytest.mark.parametrize(
    ("section", "key", "user"),
    [
        ("items", "harpoon", "Flotsam"),
        ("tags", "barbed", "Harpoon"),
        ("creatures", "eel", "Basin"),
        ("moves", "dredge", "Trawl"),
        ("tables", "flotsam", "Dredge"),
    ],
)
def test_an_entry_says_where_it_is_used_and_its_deletion_leaves_no_fault(own, section, key, user):
    own.do("mission Low Water", "edit-mission low issued=harpoon moves=dredge tables=flotsam")
    own.do("include low encounter Basin", "plan-foe basin eel")
    assert user in Page(own, section, key).under("Used in")
    before = own.view().game
    opened(own, section, key).pick("Delete it", "Delete it")
    assert (key in SHELVES[section].entries(own.view()), complaints(own)) == (False, [])
    own.do("undo")
    assert own.view().game == before


def test_a_grid_that_an_encounter_is_on_stays(own):
    own.do("prepare Lock field=canal")
    with pytest.raises(Refusal, match="Lock"):
        own.do("library-delete grid canal")


def test_copies_stay_as_they_are_until_they_are_updated(own):
    own.do("gear ash harpoon", "gear bo harpoon", "refit ash harpoon name=Betsy tags=jammed")
    own.do("encounter Lock", "foe eel", "harm eel 2 raw")
    assert "Ash and Bo" in own.do("library-edit item harpoon harm 5").message
    assert "Lock" in own.do("library-edit creature eel boxes 9").message
    assert (own.who("ash").gear["harpoon"].harm, own.foe("eel").boxes) == (3, 5)
    Page(own, "items", "harpoon").row("Update the copies").pick("Only Ash")
    Page(own, "creatures", "eel").row("Update the copies").pick("all of them")
    betsy, other = (own.who(key).gear["harpoon"] for key in ("ash", "bo"))
    assert (betsy.name, betsy.harm, betsy.tags, other.harm) == ("Betsy", 5, ["barbed", "jammed"], 3)
    assert (own.foe("eel").boxes, own.foe("eel").damage) == (9, 2)


def test_a_secret_item_and_its_tag_are_known_once_it_is_given_or_priced(pair):
    pair.do("library-new item Quince", "library-new tag Medlar", "library-new item Oar")
    pair.do("library-edit item quince tags.new Medlar", "library-edit item oar price 5")
    content = pair.view("ash").content
    assert ("Oar" in [one.name for one in stock(content)], "medlar" in content.tags) == (
        True,
        False,
    )
    opened(pair, "items", "quince").pick("Give it", "Bo")
    content = pair.view("ash").content
    assert ("quince" in content.items, "medlar" in content.tags) == (True, True)


def test_a_built_in_tag_can_be_kept_from_the_players_too(pair):
    pair.do("library-edit tag captor hidden yes")
    assert "captor" not in pair.view("ash").content.tags


def test_a_mission_takes_back_only_the_moves_that_it_lent(own):
    own.do("learn ash dredge", "prepare-mission Low", "edit-mission low moves=dredge,trawl")
    assert "trawl" not in own.view("bo").content.moves
    own.do("mission Low")
    assert [own.who(key).moves for key in ("ash", "bo")] == [["dredge", "trawl"]] * 2
    own.do("review success")
    assert [own.who(key).moves for key in ("ash", "bo")] == [["dredge"], []]


def test_writing_a_move_again_rewrites_it_if_it_is_the_writers(pair):
    pair.do('invent ash "Hold Your Breath" trait=body success=Last miss=Sink', seat="ash")
    assert pair.do('invent ash "hold your breath" success=Float', seat="ash").warnings
    (move,) = pair.view().game.homebrew["table"].moves.values()
    assert (move.trait, move.success.text, move.miss.text) == ("body", "Float", "Sink")
    with pytest.raises(Refusal, match="already"):
        pair.do('invent bo "Hold Your Breath" success=Drown', seat="bo")


def test_only_the_gm_finds_an_entry_by_its_name_or_its_words(own):
    assert "Harpoon" in Player(own, GM, find_entry).labels
    assert Player(own, GM, search_flow).answer("something comes up").labels[0] == "Dredge"
    assert Player(own, "ash", search_flow).answer("flotsam").ask is None


def test_a_missions_file_brings_all_that_it_leans_on_whatever_ids_are_taken(own, tmp_path):
    own.do("prepare-mission Low", "include low move Trawl")
    other = Sandbox(tmp_path / "other")
    other.do("library-new creature Eel", "library-edit creature eel name Conger")
    other.table.submit(command("import-mission", file=own.do("export-mission low").message), GM)
    ours, theirs = own.view().content, other.view().content
    eel = theirs.creatures[theirs.tables["flotsam"].results[1].creature]
    assert evolve(eel, id="eel") == ours.creatures["eel"]
    assert theirs.moves == ours.moves
    for section in ("items", "tags"):
        built_in, sent = (getattr(one, section) for one in (own.view().built_in, ours))
        secret = {key: evolve(one, hidden=True) for key, one in sent.items() if key not in built_in}
        assert getattr(theirs, section) == sent | secret
    assert (theirs.creatures["eel"].name, complaints(other)) == ("Conger", [])


def test_the_page_follows_a_secret_entry_that_is_renamed(pair):
    pair.do("library-new item Quince")
    gm = Player(pair, GM, change_row, CHAPTERS["items"], "quince", "name").write("Gift")
    assert gm.at.select == ">items:gift"


@pytest.mark.parametrize("kind", ["creature", "item"])
def test_a_table_uses_what_its_result_names_though_that_was_made_later(pair, kind):
    pair.do('random-table Flotsam "Rime; A boot"', f"library-new {kind} Rime")
    assert Page(pair, f"{kind}s", "rime").under("Used in") == "Flotsam"


def test_copies_are_updated_from_the_entrys_menu_whose_keys_stay(pair):
    pair.do("library-new item Gaff", "gear ash Gaff")
    rows = len(opened(pair, "items", "gaff").labels)
    pair.do("library-edit item gaff harm 2")
    gm = opened(pair, "items", "gaff")
    assert len(gm.labels) == rows
    gm.pick("Update the copies", "Update all")
    assert pair.who("ash").gear["gaff"].harm == 2


def test_an_edit_is_told_as_the_page_reads(pair):
    def told(part, value):
        return pair.do(f"library-edit move dive {part} {value}").message

    pair.do("library-new move Dive", "library-edit move dive trait body")
    assert "Gasp" in told("partial.choices.new", "Gasp")
    stress = "partial.choices.1.stress"
    first, second, gone = told(stress, "2"), told(stress, "3"), told(stress, "0")
    assert all(word in first for word in ("7-9", "Gasp", "Take Stress: 2"))
    assert not any(code in first for code in ("·", "(1)", "0"))
    assert 'Stress: 3", in place of 2' in second
    assert 'no longer has "Take Stress: 3"' in gone
