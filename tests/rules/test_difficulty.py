"""The gauge of how hard an encounter is, its words, and the simulator that it is fitted to."""

from random import Random

import pytest

from benchmarks.difficulty import CONTENT, scene_of
from benchmarks.fights import Fight, foes_of, simulate
from benchmarks.teams import recruits
from fallen_tui.model.game import WATCHER
from fallen_tui.model.track import Injury
from fallen_tui.play.words.fight.difficulty import difficulty_words
from fallen_tui.rules import creation, marking
from fallen_tui.rules.difficulty import Scales, Verdict, gauge
from fallen_tui.text.spans import plain
from tests.prepared import prepared


@pytest.fixture
def team(box):
    books = {"Ash": "grenadier", "Bo": "hospitalier", "Cleo": "carbonier", "Dov": "sapper"}
    recruiting = (f"new {name} playbook={book}" for name, book in books.items())
    return prepared(box, {}, *recruiting, "encounter Yard")


def toll(box):
    view = box.view()
    return gauge(view, view.encounter).toll


def words(box):
    view = box.view()
    return plain(difficulty_words(view, view.encounter))


@pytest.mark.parametrize(
    ("change", "harder"),
    [
        ("foe raider", True),
        ("foe raider hidden", True),
        ("foe raider waiting", True),
        ("harm bo 3 raw", True),
        ("harm bo 8 raw", True),
        ("amend lamplighter d=3H+2S", True),
        ("harm lamplighter 10 raw", False),
        ("eyes lamplighter 6", False),
        ("new Eve playbook=fusilier", False),
        ("absent ash", True),
        ("gear bo frag-grenades", False),
    ],
)
def test_it_follows_both_sides_as_they_stand(team, change, harder):
    team.do("foe lamplighter")
    before = toll(team)
    team.do(change)
    assert toll(team) > before if harder else toll(team) < before


def test_a_foe_that_is_beaten_or_has_surrendered_does_not_count(team):
    team.do("foe brute")
    before = toll(team)
    team.do("foe raider", "harm raider 9", "foe deserter", "tag deserter surrendered")
    assert toll(team) == before


@pytest.mark.parametrize(
    ("foes", "said"),
    [
        ([], "It has no foes to fight."),
        (["scavenger"], "Trivial for this team"),
        (["tenement count=2"], "Deadly for this team"),
        (["scavenger", "pacifier"], "The worst threat is Pacifier."),
        (["raider count=2", "brute"], "Raider and Brute cannot hurt Ash."),
        (["Rat w=2 d=1H"], "Rat cannot hurt anyone."),
        (["Tank w=999 a=99 d=2S sh=3"], "Nobody can hurt Tank with a plain hit."),
        (["Tank w=999 a=99 d=2S sh=3"], "Deadly for this team"),
        (["Wall w=9 a=99 d=0H"], "Trivial for this team"),
        (["Ogre w=9 d=4H"], "Ogre cannot Shift anyone into reach."),
        (["hungry-crowd"], "blast or break up Hungry Crowd."),
    ],
)
def test_the_verdict_comes_with_its_reasons(team, foes, said):
    team.do("stress ash 1", *(f"foe {foe}" for foe in foes))
    assert said in words(team)


def test_an_armoured_alien_can_still_be_hurt_through_its_eyes(team):
    team.do("foe Shell w=30 a=9 d=2S nature=alien")
    assert "Nobody can hurt" not in words(team)


def test_it_says_so_when_nobody_can_fight(box):
    box.do("encounter Yard", "foe brute")
    assert words(box).startswith("Nobody in the team can fight")


@pytest.mark.parametrize("seat", ["ash", WATCHER])
def test_only_the_gm_is_told(team, seat):
    team.do("foe brute")
    view = team.view(seat)
    assert difficulty_words(view, view.encounter) == ""


@pytest.mark.parametrize(
    "kinds", [["scavenger"], ["raider"] * 3, ["lamplighter"], ["rival-captain", "rival-cleaners"]]
)
def test_the_gauge_stays_near_the_simulator(kinds):
    """A change to the rules or the basic Moves that fails this calls for a new fit."""
    books = ["grenadier", "fusilier", "hospitalier", "carbonier"]
    team = recruits(CONTENT, Random(1), playbooks=books)
    foes = foes_of(CONTENT.creatures[kind] for kind in kinds)
    played = simulate(CONTENT, team, foes, 12, seed=1)
    assert Scales(scene_of(team)).gauge(foes).toll == pytest.approx(played.toll, abs=0.25)


def test_off_the_grids_a_foe_needs_no_shift_to_reach_the_team(team):
    team.do("foe Ogre w=9 d=4H")
    stuck = toll(team)
    team.do("edit-encounter yard field=theatre")
    assert stuck == 0 < toll(team)


def test_the_simulated_team_throws_grenades_takes_cover_and_heals():
    team = recruits(CONTENT, Random(1), playbooks=["fusilier", "hospitalier", "scout"])
    creation.issue(team[0], CONTENT.items["frag-grenades"])
    team[1].traits.mind = team[2].traits.alert = 2
    marking.take_blow(team[2], [Injury.HARM] * 2)
    marking.take_blow(team[2], [Injury.HARM] * 2)
    foes = foes_of([CONTENT.creatures["raider-gang"]] * 3)
    made = set()

    class Watched(Fight):
        def roll(self, who, move, at=None, weapon=None):
            made.update([move.id, weapon and weapon.id])
            super().roll(who, move, at, weapon)

    for seed in range(3):
        Watched(CONTENT, team, foes, Random(seed)).run()
    assert made >= {"frag-grenades", "take-cover", "first-aid"}


def test_a_seed_fixes_a_simulated_fight():
    foes = foes_of([CONTENT.creatures["lamplighter"]])
    team = recruits(CONTENT, Random(1))
    first, again, other = (simulate(CONTENT, team, foes, 2, seed) for seed in (1, 1, 2))
    assert first == again != other


def test_each_verdict_begins_where_the_guide_says():
    assert [Verdict.of(toll) for toll in (0.07, 0.08, 0.25, 0.5, 0.75)] == list(Verdict)
