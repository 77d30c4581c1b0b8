"""The GM's chapters: missions, Fronts, people and random tables, and the search over them."""

from functools import partial

import pytest
from attrs import evolve

from fallen_tui.campaign.book import BOOKS, CHAPTERS, add_to
from fallen_tui.campaign.chapter import NEW, act_or_read
from fallen_tui.campaign.library.table_flows import quick_draw
from fallen_tui.campaign.search import search_flow
from fallen_tui.model.game import GM
from fallen_tui.text.spans import plain
from tests.flows.player import Player
from tests.harness import Sandbox


def opened(box, chapter, key, seat=GM):
    return Player(box, seat, CHAPTERS[chapter].actions, key)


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


def test_a_mission_from_nothing_is_filled_in_from_its_menu(pair):
    opened(pair, "missions", NEW).pick("Start from nothing").answer("The Well").pick("Begin it")
    opened(pair, "missions", "the-well").pick("Write the briefing").write("Go down.")
    opened(pair, "missions", "the-well").pick("quota").fill(quota="3")
    objectives = opened(pair, "missions", "the-well").pick("Objectives", "Add")
    objectives.answer("Reach the water").pick("Add it")
    opened(pair, "missions", "the-well").pick("Choose its gear", "Gear", "Add one", "MIASMA Siphon")
    mission = pair.view("ash").game.missions["the-well"]
    assert (mission.briefing, mission.quota, mission.issued) == ("Go down.", 3, ["miasma-siphon"])
    assert [one.name for one in mission.objectives.values()] == ["Reach the water"]


def test_a_mission_is_handed_to_another_gm(pair, tmp_path):
    pair.do("prepare-mission playbook=night-tram")
    file = opened(pair, "missions", "night-tram").pick("Save it as one file").file
    other = Sandbox(tmp_path / "other")
    opened(other, "missions", NEW).pick("Another GM's mission").write(file.text)
    ours, theirs = (box.view().game.missions["night-tram"] for box in (pair, other))
    assert evolve(theirs, playbook=ours.playbook) == ours


def test_a_front_is_revealed_a_part_at_a_time(pair):
    opened(pair, "fronts", NEW).pick("Start from nothing").fill(name="The Damp", drive="spread")
    opened(pair, "fronts", "the-damp").pick("Add a threat", "A threat").fill(name="Black mould")
    assert listed(pair, "fronts", "ash") == []
    opened(pair, "fronts", "the-damp").pick("Reveal or hide", "Black mould")
    known = pair.view("ash").game.fronts["the-damp"]
    assert ([one.name for one in known.threats.values()], known.drive) == (["Black mould"], "")


def test_someone_made_up_on_the_spot_is_met_and_can_join_the_fight(fight):
    key = opened(fight, "people", NEW).pick("on the spot").result.facts["id"]
    npc = fight.view("ash").game.npcs[key]
    assert npc.about
    gm = opened(fight, "people", key).pick("as an ally")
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
    gm = opened(pair, "people", "casimir").pick("Give them a stat block", "Raider Chief")
    assert "W6 A1" in gm.result.message


def test_a_new_encounter_or_person_is_written_from_inside_a_mission(pair):
    pair.do("prepare-mission Cold")
    lists = "Choose its gear"
    gm = opened(pair, "missions", "cold").pick(lists, "encounters", "Add one").answer("=Freezer")
    gm.pick("Standard", "Prepare it")
    opened(pair, "missions", "cold").pick(lists, "people", "Add one").answer("=Ulla")
    mission = pair.view().game.missions["cold"]
    assert (mission.encounters, mission.cast) == (["freezer"], ["ulla"])
    assert not pair.view("ash").game.npcs


def test_an_objective_that_is_not_begun_does_not_read_as_an_ellipsis(pair):
    pair.do("mission playbook=night-tram")
    first = opened(pair, "missions", "night-tram").pick("Objectives").ask.options[0]
    assert plain(first.label) == "[...] Learn its route"
