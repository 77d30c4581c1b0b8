import pytest

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.steps import BACK, AskKind
from fallen_tui.model.errors import Refusal
from fallen_tui.model.terms import Trait
from fallen_tui.play.flows.sheet import choices, moves
from fallen_tui.text.spans import plain
from tests.flows.player import Player


def test_the_odds_follow_the_parts_and_the_one_off(fight):
    dov = Player(fight, "dov", moves.roll, Trait.BODY)
    assert plain(dov.ask.preview).startswith("-1 on 2d6    miss 58%")
    wounds = next(part for part in dov.ask.switches if plain(part.label) == "-1 wounds")
    assert plain(dov.answer(wounds.key).ask.preview).startswith("0 on 2d6    miss 42%")
    assert "success. 9 =" in dov.answer("mod=2", "dice=3,4", "enter").result.message


def test_dice_and_a_total_must_agree(fight):
    with pytest.raises(Refusal, match="dice make 2, but their total is given as 10"):
        Player(fight, "cleo", moves.roll, Trait.MIND).answer("dice=11", "total=10", "enter")
    for dice, told in (("", "11 = 10 on the dice"), ("64", "11 = 6 + 4")):
        cleo = Player(fight, "cleo", moves.roll, Trait.MIND)
        assert told in cleo.answer(f"dice={dice}", "total=10", "enter").result.message


def test_narrating_is_offered_at_plus_four(fight):
    cleo = Player(fight, "cleo", moves.roll, Trait.MIND)
    assert cleo.labels == ["roll"]
    assert "narrates" in cleo.answer("mod=3").pick("narrate").result.message


def test_an_answer_that_was_not_offered_changes_nothing(fight):
    ash = Player(fight, "ash", moves.make, "exchange-violence")
    before = ash.settings
    ash.answer("trait=luck", "mod=lots", "at=fog-hound", "weapon=spoon", "fire=wild", "x")
    assert ash.settings == before


def test_a_move_leads_from_the_list_to_its_choices(fight):
    cleo = Player(fight, "cleo", moves.pick_and_roll).pick("Inflict")
    assert cleo.answer("at=brute", "dice=6,5", "enter").title.startswith("Cleo: choose")
    cleo.pick("Deal your damage")
    assert fight.foe("brute").damage > 3


def test_the_weapon_shows_its_damage_to_the_chosen_foe(fight):
    fight.do("amend brute a=2")
    ash = Player(fight, "ash", moves.make, "inflict-violence").answer("at=brute", "weapon=chaingun")
    assert ash.settings["weapon"].note == "deals 1 Harm (3 -2 armour)"
    assert ash.answer("fire=auto").settings["weapon"].note == "deals 2 Harm (3 +1 auto -2 armour)"


@pytest.mark.parametrize("foe", ["brute", "cultists", "lamplighter"])
def test_a_choice_does_the_damage_that_it_showed(fight, foe):
    before = fight.foe(foe)
    ash = Player(fight, "ash", moves.make, "inflict-violence").answer(
        f"at={foe}", "dice=6,5", "enter"
    )
    shown = ash.labels[0]
    ash.answer("1")
    assert f"→ {fight.foe(foe).damage - before.damage} Harm to {before.name}" in shown


@pytest.mark.parametrize("move", ["inflict-violence", "exchange-violence"])
def test_a_masked_foes_numbers_change_nothing_that_is_shown(fight, move):
    def shown(numbers):
        fight.do(f"amend brute {numbers}")
        ash = Player(fight, "ash", moves.make, move).answer("at=brute")
        weapon = ash.settings["weapon"].note
        return [weapon, plain(ash.answer("dice=4,4", "enter").ask.text), *ash.labels]

    fight.do("rule mask-foes on")
    weak = shown("a=0 d=1")
    fight.do("undo", seat="ash")
    assert shown("a=2 d=4") == weak
    assert weak[0].endswith("Harm before armour")


def test_damage_that_every_choice_does_is_said_once(fight):
    fight.do("amend brute a=1 d=4")
    ash = Player(fight, "ash", moves.make, "exchange-violence")
    ash.answer("at=brute", "weapon=chaingun", "dice=4,3", "enter")
    assert plain(ash.ask.text).endswith("Each choice: 2 Harm to Brute; you take 2 Harm.")
    assert "→" not in "".join(ash.labels)


def test_a_bonus_that_is_left_out_says_why(fight):
    fight.do("forward cleo 2 source=plan", "forward cleo 1 source=luck")
    notes = [plain(s.note) for s in Player(fight, "cleo", moves.roll, Trait.MIND).ask.switches]
    assert "not counted: only the best bonus applies" in notes


def test_a_choice_asks_for_its_wound_and_backing_out_returns_to_it(fight):
    cleo = Player(fight, "cleo", moves.make, "first-aid").answer("dice=5,5", "enter", "1")
    assert cleo.title == "Which wound of Ash's?"
    assert cleo.answer(BACK).title.startswith("Cleo: choose")
    cleo.answer("1", "3")
    assert fight.track("ash")["top"] == "/X|.O|O.|..|.."


def test_a_request_waits_until_asked_for_and_then_opens_its_roll(fight):
    fight.do("ask cleo calm")
    assert Player(fight, "cleo", moves.roll, Trait.MIND).answer("dice=4,4", "enter").ask is None
    cleo = Player(fight, "cleo", choices.answer).answer("1")
    assert cleo.title == "Roll Calm"
    cleo.answer("dice=4,4", "enter")
    with pytest.raises(Refusal, match="Nothing is waiting"):
        Player(fight, "cleo", choices.answer)


def test_only_a_typed_part_of_a_roll_goes_on_to_its_choices(fight):
    fight.do("roll cleo first-aid at=ash dice=5,5", seat="cleo")
    assert Player(fight, "cleo", choices.after_typed, VERBS.find("gain")).ask is None
    assert Player(fight, "cleo", choices.after_typed, VERBS.find("roll")).ask.leave == "later"


def test_the_stack_is_offered_until_the_roll_is_kept(fight):
    fight.do("rule stack on")
    cleo = Player(fight, "cleo", moves.roll, Trait.MIND).answer("dice=1,5", "enter")
    assert cleo.pick("reroll the 1").answer(BACK).title == "The Stack"
    cleo.pick("reroll the 1").answer("6").pick("Keep it")
    assert "12, a success" in cleo.result.message
    assert cleo.ask is None


def test_a_move_is_read_learnt_and_forgotten(fight):
    assert Player(fight, "bo", moves.read, "take-cover").ask.manner is AskKind.READ
    Player(fight, "bo", moves.add).pick("Learn", "Footwork")
    Player(fight, "bo", moves.forget, "marksman")
    assert {"footwork", "marksman"} & set(fight.who("bo").moves) == {"footwork"}
    with pytest.raises(Refusal, match="Basic Moves"):
        Player(fight, "bo", moves.forget, "take-cover")
