import pytest

from fallen_tui.campaign.roster.creation import create
from fallen_tui.campaign.roster.draft import Draft
from fallen_tui.engine.steps import BACK
from fallen_tui.model.game import HOME
from fallen_tui.play.flows.sheet.team_steps import team_steps
from fallen_tui.rules.creation import breaches, picks_of
from fallen_tui.text.spans import plain
from tests.flows.player import Player


def test_the_six_steps_make_a_character(box):
    new = Player(box, HOME, create).answer("playbook=fusilier", "enter", "dress=red scarf", "enter")
    assert "still to place" in plain(new.answer("name=Ida", "enter").ask.preview)
    new.answer("alert=1", "calm", "enter")
    kit = new.ask.settings[0]
    new.answer(kit.turned(1, wraps=False), "enter")
    new.answer(*(move.key for move in new.ask.switches[:2]), "enter")
    who = box.who(new.result.facts["id"])
    assert (who.traits.alert, who.traits.calm, who.looks.dress) == (1, 1, "red scarf")
    assert kit.options[1].key in [item.source for item in who.gear.values()]
    assert not new.result.warnings


def test_trying_another_playbook_loses_nothing(box):
    new = Player(box, HOME, create, "Ida", "fusilier").answer("mind=1", "playbook=scout")
    assert new.answer("step=Traits").settings["mind"].value == "0"
    assert new.answer("playbook=fusilier").settings["mind"].value == "1"


def test_a_surprise_is_the_same_each_time_that_it_is_replayed(box):
    new = Player(box, HOME, create).answer("surprise=7", "step=Name")
    name = new.settings["name"].value
    assert box.who(new.answer("step=Moves", "enter").result.facts["id"]).name == name


def test_a_breach_leads_back_to_its_step(fight):
    new = Player(fight, HOME, create, "Ida", "grenadier").answer("step=Moves", "enter")
    assert new.title == "Against the rules"
    assert new.pick("Go back").title == "Playbook"


def test_hx_is_ticked_only_once_it_is_all_placed(box):
    book = next(b for b in box.view().content.playbooks.values() if b.hx_points == 2)
    box.sheet("Ida", book.id)
    box.sheet("Bo")
    box.sheet("Cy")
    box.do("hx ida bo 1 creation")
    label = Player(box, "ida", team_steps).labels[0]
    assert "place 1 more" in label
    assert "✓" not in label
    box.do("hx ida cy 1 creation")
    assert Player(box, "ida", team_steps).labels[0].startswith("✓")


def test_a_name_is_needed(box):
    new = Player(box, HOME, create).answer("step=Moves", "enter")
    assert (new.title, new.remarks) == ("Name", ["Your Cleaner needs a name."])


@pytest.mark.parametrize(("name", "cause"), [("cleo", "already"), ("x" * 300, "too long")])
def test_a_name_that_will_not_do_is_caught_at_its_step(fight, name, cause):
    for onward in ("enter", "surprise"):
        new = Player(fight, HOME, create).answer("step=Name", f"name={name}")
        new.answer(new.ask.draft.surprise(fight.view(), "1") if onward == "surprise" else onward)
        assert (new.title, cause in plain(new.ask.preview)) == ("Name", True)
    assert new.answer("name=Ida", "enter").title == "Traits"


@pytest.mark.parametrize("seed", "12345")
def test_a_surprise_fills_in_only_what_is_missing(box, seed):
    view, draft = box.view(), Draft()
    for answer in ("playbook=sapper", "name=Ida", "dress=red scarf", "presence=1"):
        draft.take(view, answer)
    move = picks_of(draft.book(view), view.content)[-1].id
    draft.take(view, f"move={move}")
    faces = set()
    for again in "abcd":
        draft.take(view, draft.surprise(view, seed + again))
        made = draft.recruit(view)
        own = made.playbook, made.name, made.looks.dress, made.traits.presence, made.moves[0]
        assert own == ("sapper", "Ida", "red scarf", 1, move)
        assert breaches(made, view.content, []) == []
        faces.add(made.looks.face)
    assert len(faces - {""}) > 1


def test_leaving_asks_first_only_with_something_to_lose(box):
    assert Player(box, HOME, create).answer(BACK).ask is None
    assert Player(box, HOME, create, "Ida").answer(BACK).pick("Stay").title == "Playbook"
