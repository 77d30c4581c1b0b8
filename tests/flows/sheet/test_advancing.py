import pytest

from fallen_tui.campaign.downtime.flows import downtime
from fallen_tui.campaign.waiting import choose
from fallen_tui.engine.steps import BACK
from fallen_tui.model.game import GM
from fallen_tui.play.flows.designed import PAGES, page_for
from fallen_tui.play.flows.fight.party import character_menu
from fallen_tui.play.flows.sheet import moves, story
from fallen_tui.play.flows.sheet.advancing import advance, mutate
from fallen_tui.play.flows.sheet.extra_boxes import extra_boxes
from fallen_tui.text.spans import plain
from tests.flows.player import Player


@pytest.fixture
def team(box):
    """Odete has 7 XP, 5 Rift and one Move of her playbook's."""
    extra = 'xp = 7\nrift = 5\nmoves = ["antidote"]'
    box.sheet("Odete", "hospitalier", extra, mind=1, calm=2, body=1, resolve=-1)
    return box


def reading(player, label):
    option = next(one for one in player.ask.options if plain(one.label).startswith(label))
    return "\n".join(plain([one.label, one.detail, *one.value]) for one in option.sections)


def every_move_offered(box):
    pages = [[], ["Other playbooks"], ["Rift powers"]]
    asks = (Player(box, "odete", advance).pick(*way).ask for way in pages)
    return [[plain(one.label) for one in ask.options if one.taking] for ask in asks]


def test_each_move_that_is_open_is_offered_once_with_the_playbooks_own_first(team):
    known = team.view().content.moves.values()
    own, others, powers = every_move_offered(team)
    wanted = [one for one in known if one.learnable and one.id != "antidote"]
    assert own[:-6] == [one.name for one in wanted if one.playbook == "hospitalier"]
    assert powers == [one.name for one in wanted if one.playbook == "rift"]
    assert sorted(own[:-6] + others + powers) == sorted(one.name for one in wanted)


def test_a_moves_odds_are_the_characters_own_and_leave_out_what_will_pass(team):
    team.do("harm odete 4", "forward odete 2", "tag odete stunned")
    text = reading(Player(team, "odete", advance), "Anatomist")
    assert all(part in text for part in ("72%", "10+(28%)", "7-9(44%)", "6-(28%)"))


def test_a_bonus_shows_the_odds_that_it_changes_unless_another_does_as_much(team):
    odete = Player(team, "odete", advance).pick("Other playbooks")
    assert "Influence 58% → 72%" in reading(odete, "Looming")
    team.do("mutate odete Quick Shadow")
    team.write(
        "homebrew/own.toml",
        '[moves.grit]\nname = "Grit"\nplaybook = "custom"\nboosts = ["hardway"]\nbonus = 1',
    )
    odete = Player(team, "odete", advance).pick("Other playbooks")
    assert "Hardway stays at 83%" in reading(odete, "Grit")


def test_a_trait_tells_of_a_wound_box_only_where_it_gives_one(team):
    odete = Player(team, "odete", advance)
    assert all(part in reading(odete, "Body") for part in ("+1 → +2", "72% → 83%", "8 → 9"))
    assert "dying" not in reading(odete, "Resolve")
    odete.pick("Body")
    assert (team.who("odete").traits.body, team.who("odete").xp) == (2, 2)


@pytest.mark.parametrize(("first", "trait"), [([], "Calm"), (["set odete xp 4"], "Mind")])
def test_what_the_rules_forbid_is_asked_about_again(team, first, trait):
    for line in first:
        team.do(line)
    odete = Player(team, "odete", advance).pick(trait, "Leave it")
    assert (team.who("odete").advances, odete.labels[int(odete.ask.suggested) - 1]) == ([], trait)
    odete.pick(trait, "anyway")
    assert team.who("odete").advances == [f"+1 {trait}"]


def test_the_optional_rule_lifts_the_limit(team):
    team.do("rule plus-three on")
    Player(team, "odete", advance).pick("Calm")
    assert team.who("odete").traits.calm == 3


def test_the_gm_may_name_another_price(team):
    odete = Player(team, "odete", advance).pick("Another price").answer("=lots", "=2")
    odete.pick("Rift powers", "Unmake")
    assert (team.who("odete").moves[-1], team.who("odete").xp) == ("unmake", 5)


def test_a_move_of_ones_own_is_one_advance_and_one_undo(team):
    before = team.files()
    Player(team, "odete", advance).pick("Write your own", "A Move").fill(name="Lullaby")
    who = team.who("odete")
    learnt = team.view("odete").content.moves[who.moves[-1]]
    assert (learnt.name, who.advances, who.xp) == ("Lullaby", ["Lullaby"], 2)
    team.do("undo", seat="odete")
    assert (team.who("odete").xp, team.files().keys()) == (7, before.keys())


def test_something_else_is_written_in_the_story(team):
    odete = Player(team, "odete", advance).pick("Write your own", "own words").answer("=A dog")
    assert (odete.ask, team.who("odete").advances) == (None, ["A dog"])


def test_xp_that_is_spent_meanwhile_is_not_spent_twice(team):
    odete = Player(team, "odete", advance)
    team.do("advance odete trait=alert")
    assert odete.pick("Mind").at.changed
    assert team.who("odete").advances == ["+1 Alert"]


def test_a_mutation_shows_its_gain_and_its_cost_and_is_offered_once(team):
    odete = Player(team, "odete", mutate)
    text = reading(odete, "Quick Shadow")
    assert all(part in text for part in ("Hardway 72% → 83%", "Sneak 83% → 72%"))
    odete.pick("Quick Shadow")
    who = team.who("odete")
    assert (who.rift, who.knows(team.view().content.moves["quick-shadow"])) == (0, True)
    assert "Quick Shadow" not in Player(team, "odete", mutate).labels


def test_extra_boxes_are_earned_by_a_move_or_written_in(team):
    assert Player(team, "odete", extra_boxes).pick("Drill").title.startswith("Drill")
    Player(team, "odete", extra_boxes).pick("Downtime box for Harm")
    odete = Player(team, "odete", extra_boxes)
    assert "Downtime box for Harm" not in odete.labels
    text = reading(odete, "Downtime box for Stress")
    assert all(part in text for part in ("9 → 8", "7 → 8"))
    odete.pick("One-use")
    track = team.who("odete").track
    assert (track.downtime_box, track.one_use_stress) == ("harm", 1)


@pytest.mark.parametrize(
    ("seat", "start", "way"),
    [
        ("odete", downtime, ["Advance"]),
        ("odete", story.add, ["An advance"]),
        ("odete", moves.add, ["as an advance"]),
        ("odete", lambda view: choose(view, None), ["Next"]),
        (GM, lambda view: page_for(view, PAGES["advance"]), ["Odete"]),
        (GM, lambda v: character_menu(v, v.game.characters["odete"]), ["Advance", "An advance"]),
    ],
)
def test_every_way_leads_to_the_page(team, seat, start, way):
    Player(team, seat, start).pick(*way, "Anatomist")
    assert (team.who("odete").advances, team.who("odete").xp) == (["Anatomist"], 2)


def test_backing_out_goes_up_one_page_at_a_time(team):
    odete = Player(team, "odete", downtime).pick("Advance", "Rift powers").answer(BACK)
    assert "Anatomist" in odete.labels
    assert odete.answer(BACK).title == "Downtime"
