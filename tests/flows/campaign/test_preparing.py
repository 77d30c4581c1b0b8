"""The GM's chapters: missions, Fronts, people and random tables, and the search over them."""

from functools import partial

import pytest
from attrs import evolve

from fallen_tui.campaign.book import BOOKS, CHAPTERS, add_to
from fallen_tui.campaign.chapter import NEW, act_or_read
from fallen_tui.campaign.library.table_flows import quick_draw
from fallen_tui.campaign.page import change_row
from fallen_tui.campaign.search import search_flow
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.text.spans import plain
from tests.flows.campaign.pages import Page, opened
from tests.flows.player import Player
from tests.harness import Sandbox


def listed(box, chapter, seat):
    return [plain(one.label) for one in CHAPTERS[chapter].topics(box.view(seat)) if one.key != NEW]


def found(box, seat, words):
    player = Player(box, seat, search_flow).answer(words)
    return player.labels if player.ask else []


def test_a_prepared_mission_is_unseen_until_it_begins(pair):
    opened(pair, "missions", NEW).pick("Night Tram", "Prepare it")
    assert (listed(pair, "missions", GM), listed(pair, "missions", "ash")) == (["Night Tram"], [])
    opened(pair, "missions", "night-tram").pick("Begin it now")
    assert listed(pair, "missions", "ash") == ["Night Tram"]


def test_a_mission_from_nothing_is_filled_in_on_its_page(pair):
    opened(pair, "missions", NEW).pick("Start from nothing").write("The Well")
    page = Page(pair, "missions", "the-well")
    page.row("Briefing").write("Go down.")
    page.row("Quota").write("3")
    page.row("Add an objective").write("Reach the water")
    page.row("an item").pick("MIASMA Siphon")
    opened(pair, "missions", "the-well").pick("Begin it now")
    page.row("secret objective").write("Leave Bo there")
    mission = pair.view("ash").game.missions["the-well"]
    assert (mission.briefing, mission.quota, mission.issued) == ("Go down.", 3, ["miasma-siphon"])
    assert [one.name for one in mission.objectives.values()] == ["Reach the water"]
    assert "Leave Bo" not in repr(pair.view("ash"))
    page.row("MIASMA Siphon", remove=True)
    assert not pair.who("ash").gear


def test_a_missions_page_says_what_is_amiss_until_it_is_mended(pair):
    pair.do("prepare-mission Cold", "edit-mission cold quota=4", "include cold encounter Freezer")
    pair.do("library-new creature Moth", "library-edit creature moth miasma 2")
    page = Page(pair, "missions", "cold")
    assert "no foes in Freezer" in page.under("Amiss")
    page.row("Freezer").pick("Add foes", "Moth", "Add 1")
    assert "is 4, with 2 MIASMA" in page.under("Amiss")
    page.row("Freezer").pick("Add foes", "Moth", "Add 1")
    assert page.under("Amiss") == ""
    assert (pair.view().encounter, pair.view("ash").log) == (None, ())


@pytest.mark.parametrize("running", [False, True])
def test_a_creature_made_on_the_spot_gets_its_numbers_and_is_added(pair, running):
    pair.do("prepare-mission Cold", "include cold encounter Freezer")
    pair.do("encounter Freezer" if running else "say Later")
    gm = Page(pair, "missions", "cold").row("Freezer").pick("Add foes").answer("=Ice Moth")
    gm.write("5").write("1").write("2 Harm").pick("Add 2")
    foes = pair.view().game.encounters["freezer"].foes.values()
    assert [(x.source, x.boxes, x.armour, x.attack) for x in foes] == [("ice-moth", 5, 1, "2H")] * 2


@pytest.mark.parametrize(
    ("row", "part"),
    [
        ("Add an encounter", "encounters"),
        ("Add a person", "cast"),
        ("Lend everyone an item", "issued"),
        ("Lend everyone a Move", "moves"),
        ("Add a random table", "tables"),
    ],
)
def test_whatever_is_made_on_the_spot_is_in_the_mission(pair, row, part):
    pair.do("prepare-mission Cold")
    gm = Page(pair, "missions", "cold").row(row).answer("=Rime")
    if part == "tables":
        gm.write("Sleet\nHail")
    assert getattr(pair.view().game.missions["cold"], part) == ["rime"]


def test_a_finished_mission_is_reopened_in_the_way_that_its_menu_says(pair):
    pair.do("mission Cold", "review success")
    review = pair.view().log[-1].id
    pair.do("gain ash xp")
    assert "log" in opened(pair, "missions", "cold").pick("It is over").remarks[0]
    pair.do(f"take-back {review}")
    assert "End it" in opened(pair, "missions", "cold").labels[1]


def test_what_a_mission_names_and_the_table_lacks_is_told_and_can_be_taken_out(pair):
    pair.write("missions/cold.toml", 'name = "Cold"\nquota = 0\ncast = ["old-ulla", "lost"]')
    page = Page(pair, "missions", "cold")
    assert "Old ulla is missing" in page.under("Amiss")
    page.row("Old ulla").pick("Take it out")
    assert pair.view().game.missions["cold"].cast == ["lost"]


def test_a_row_that_has_gone_is_refused(pair):
    pair.do("prepare-mission Cold", "clock Thaw mission=cold")
    gm = Page(pair, "missions", "cold").row("Thaw")
    pair.do("unclock thaw", "clock Freeze mission=cold")
    with pytest.raises(Refusal, match="no longer there"):
        gm.pick("Take it out")


@pytest.mark.parametrize(
    ("chapter", "key", "growth"),
    [
        ("missions", "cold", ["include cold encounter Freezer", "clock Thaw mission=cold"]),
        ("fronts", "damp", ["clock Rot front=damp", "threat damp Mould", "stake damp Who?"]),
        ("people", "ulla", ["edit-npc ulla stats=brute", "encounter Yard"]),
    ],
)
def test_a_menu_keeps_its_keys_as_its_topic_grows(pair, chapter, key, growth):
    pair.do("prepare-mission Cold", "front Damp", "npc Ulla hidden")
    before = opened(pair, chapter, key).labels
    pair.do(*growth)
    assert opened(pair, chapter, key).labels[: len(before)] == before


def test_the_first_entry_of_every_menu_shows_the_players_nothing(pair):
    pair.do("prepare-mission playbook=night-tram")
    view, before = pair.view(), pair.view("ash")
    topics = [("missions", "night-tram"), ("fronts", next(iter(view.game.fronts)))]
    topics += [("people", next(iter(view.game.npcs)))]
    for chapter, key in topics:
        page = Page(pair, chapter, key)
        rows = [line.edit.key for line in page.lines if line.edit]
        starts = [partial(Player, pair, GM, change_row, page.chapter, key, row) for row in rows]
        for start in [partial(opened, pair, chapter, key), *starts]:
            gm = start()
            for _ in range(4):
                if gm.ask and gm.ask.options:
                    gm.answer(gm.ask.options[0].key)
    opened(pair, "encounters", NEW).answer("=Weir", "1", "1")
    after = pair.view("ash")
    assert (after.game, after.log) == (before.game, before.log)


def test_a_mission_is_handed_to_another_gm(pair, tmp_path):
    pair.do("prepare-mission playbook=night-tram")
    file = opened(pair, "missions", "night-tram").pick("Save it as one file").file
    other = Sandbox(tmp_path / "other")
    gm = opened(other, "missions", NEW).pick("Another GM's mission")
    assert gm.page.preview  # Without one, closing the page would save it.
    shown = plain(gm.write(file.text).ask.text)
    assert other.files() == {}
    told, game = gm.pick("Add it").result.message, other.view().game
    names = [one.name for one in (*game.npcs.values(), *game.fronts.values())]
    assert names
    assert all(name in shown and name in told for name in names)
    ours, theirs = (box.view().game.missions["night-tram"] for box in (pair, other))
    assert evolve(theirs, playbook=ours.playbook) == ours


def test_a_front_is_revealed_a_part_at_a_time(pair):
    opened(pair, "fronts", NEW).pick("Start from nothing").write("The Damp")
    page = Page(pair, "fronts", "the-damp")
    page.row("Drive").write("spread")
    page.row("Add a threat").write("Black mould")
    page.row("Add a person").answer("=Ulla")
    assert (page.under("Amiss"), listed(pair, "people", GM)) == ("It has no clock yet.", ["Ulla"])
    assert listed(pair, "fronts", "ash") == []
    opened(pair, "fronts", "the-damp").pick("Reveal or hide", "Black mould")
    known = pair.view("ash").game.fronts["the-damp"]
    assert ([one.name for one in known.threats.values()], known.drive) == (["Black mould"], "")


def test_someone_made_up_on_the_spot_is_met_and_can_join_the_fight(fight):
    key = opened(fight, "people", NEW).pick("on the spot").result.facts["id"]
    npc = fight.view("ash").game.npcs[key]
    assert npc.about
    gm = opened(fight, "people", key).pick("into the fight", "As an ally")
    assert npc.name in gm.result.message


def test_a_drawn_creature_is_offered_for_the_fight(fight):
    opened(fight, "tables", NEW).answer("Patrols").write("Brute")
    opened(fight, "tables", "patrols").pick("Draw from it", "Add Brute to the fight")
    assert "Brute" in [foe.name for foe in fight.view().encounter.foes.values()]


def test_the_missions_own_table_is_the_first_to_draw_from(pair):
    pair.do("mission playbook=night-tram")
    view = pair.view()
    own = view.content.tables[view.game.missions["night-tram"].tables[0]]
    assert Player(pair, GM, quick_draw).labels[0] == own.name


@pytest.mark.parametrize(
    ("words", "gm_finds", "player_finds"),
    [
        ("FILTERS", True, True),
        ("therese", True, True),
        ("informs", True, False),
        ("zz", False, False),
    ],
)
def test_the_search_finds_only_what_the_seat_may_know(pair, words, gm_finds, player_finds):
    pair.do('npc Thérèse about="sells filters" secret="informs for the Director"')
    assert ("Thérèse" in found(pair, GM, words)) == gm_finds
    assert bool(found(pair, "ash", words)) == player_finds


def test_a_topic_that_does_not_fit_can_be_read_in_full(pair):
    pair.do('npc Marsh about="sells filters"')
    people = CHAPTERS["people"]

    def flow(view, *, cut_short):
        article = people.article(view, "marsh")
        return act_or_read(people.actions(view, "marsh"), article, cut_short=cut_short)

    assert "Read all of it" not in Player(pair, GM, partial(flow, cut_short=False)).labels
    gm = Player(pair, GM, partial(flow, cut_short=True)).pick("Read all of it")
    player = Player(pair, "ash", partial(flow, cut_short=False))
    assert "sells filters" in plain(gm.ask.text)
    assert "sells filters" in plain(player.ask.text)


def test_new_leads_to_another_heading_if_this_one_takes_nothing(pair):
    campaign, journal = BOOKS
    assert "entry" in str(Player(pair, "ash", add_to, journal, "sessions").ask.options)
    assert Player(pair, GM, add_to, campaign, "team").pick("person").ask.title == "A new person"


def test_a_stat_block_is_picked_from_the_bestiary_and_told(pair):
    pair.do("npc Casimir")
    gm = Page(pair, "people", "casimir").row("In a fight").pick("Raider Chief")
    assert "W6 A1" in gm.result.message


def test_a_new_encounter_or_person_is_written_from_inside_a_mission(pair):
    pair.do("prepare-mission Cold")
    page = Page(pair, "missions", "cold")
    page.row("Add an encounter").answer("=Freezer")
    page.row("Add a person").answer("=Ulla")
    page.row("Tie it to a Front").answer("=Frost")
    assert pair.view().game.missions["cold"].front == "frost"
    mission = pair.view().game.missions["cold"]
    assert (mission.encounters, mission.cast) == (["freezer"], ["ulla"])
    assert not pair.view("ash").game.npcs


def test_an_objective_that_is_not_begun_does_not_read_as_an_ellipsis(pair):
    pair.do("mission playbook=night-tram")
    first = opened(pair, "missions", "night-tram").pick("Tick an objective").ask.options[0]
    assert plain(first.label) == "[...] Learn its route"
