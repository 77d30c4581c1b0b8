"""Weapons, their tags, and the rest of the kit."""

import pytest

from tests.readings import modifier, prompts, refused, tags, warns


@pytest.mark.parametrize(
    ("where", "move", "weapon"),
    [
        ("removed", "inflict", "Assault Rifle"),
        ("removed", "exchange", "Assault Rifle"),
        ("hand", "inflict", "Pistol"),
        ("hand", "exchange", "Carbon Sword"),
        ("removed", "strike", "Carbon Sword"),
    ],
)
def test_the_likeliest_weapon_is_taken_up(fight, where, move, weapon):
    kit = ("Pistol", "Carbon Sword", "Frag Grenades", "Assault Rifle", "Mine")
    fight.do(*(f"gear ash {item}" for item in kit), f"move ash {where}")
    assert f"with the {weapon}" in fight.do(f"odds ash {move}").message


def test_a_jammed_gun_is_passed_over_until_rebooted(fight):
    fight.do("gear ash Pistol", "gear ash Long Gun", "refit ash long-gun tags=range,long,jam")
    assert "with the Pistol" in fight.do("odds ash inflict").message
    assert warns(fight.do("roll ash inflict weapon=long-gun"), "Long Gun is Jammed")
    fight.do("roll ash reboot dice=5,5")
    assert "with the Long Gun" in fight.do("odds ash inflict").message


@pytest.mark.parametrize(
    ("tag", "dice", "offered"),
    [
        ("explosive", "1,1", True),
        ("explosive", "5,5", False),
        *((tag, "2,2", True) for tag in ("fragile", "hairtrigger", "tricky")),
        ("tricky", "2,3", False),
        ("forceful", "5,4", True),
        ("forceful", "1,2", False),
    ],
)
def test_weapon_tags_prompt_at_the_right_moment(fight, tag, dice, offered):
    fight.do(f"gear ash Gun harm=2 tags=range,{tag}", f"roll ash inflict dice={dice}")
    assert (tag in prompts(fight)) == offered


@pytest.mark.parametrize(
    ("tag", "check"),
    [
        ("fragile", lambda box: box.who("ash").gear["gun"].has("broken")),
        ("tricky", lambda box: box.who("ash").gear["gun"].has("jammed")),
        ("hairtrigger", lambda box: box.who("ash").ammo == 1),
        ("forceful", lambda box: box.foe("thing").advantage == 1),
    ],
)
def test_accepting_a_weapon_tags_prompt_applies_it(fight, tag, check):
    fight.do(f"gear ash Gun harm=2 tags=range,{tag}", "gain ash ammo 2")
    fight.do("roll ash inflict dice=5,5", f"choose ash 1 prompt={tag}")
    assert check(fight)


@pytest.mark.parametrize(
    ("tag", "dice", "told", "rift"),
    [
        ("loud", "1,2", True, 0),
        ("messy", "5,4", True, 0),
        ("messy", "1,2", False, 0),
        ("rifty", "2,2", True, 1),
        ("rifty", "2,3", False, 0),
    ],
)
def test_other_weapon_tags_are_part_of_the_result_and_ask_nothing(fight, tag, dice, told, rift):
    result = fight.do(f"gear ash Gun harm=2 tags=range,{tag}", f"roll ash inflict dice={dice}")
    assert (f"Gun is {tag.title()}." in result.message) == told
    assert (set(prompts(fight)) - {"choice"}, tags(fight), fight.who("ash").rift) == (
        set(),
        [],
        rift,
    )


def test_loud_is_told_only_while_the_noise_could_give_the_shooter_away(fight):
    def told():
        return "Gun is Loud" in fight.do("roll ash inflict dice=1,2").message

    fight.do("gear ash Gun harm=2 tags=range,loud")
    assert told()
    fight.do("harm thing 1 raw")
    assert not told()
    fight.do("tag ash cover")
    assert told()


@pytest.mark.parametrize(("dice", "armour", "dealt"), [("6,6", 0, 3), ("6,5", 0, 2), ("6,6", 3, 0)])
def test_puncture_adds_to_the_blow_on_doubles(fight, dice, armour, dealt):
    fight.do("gear ash Gun harm=2 tags=range,puncture", f"amend thing a={armour}")
    fight.do(f"roll ash inflict dice={dice}", "choose ash 1")
    assert (fight.foe("thing").damage, prompts(fight)) == (dealt, [])


@pytest.mark.parametrize(
    ("others", "dice", "dealt"),
    [
        ("count=1", "6,6", [2, 1]),
        ("count=3", "6,6", [1, 1, 1, 0]),
        ("count=1", "6,5", [3, 0]),
        ("a=2", "6,6", [2, 1]),
        ("side=2", "6,6", [3, 0]),
        ("hidden", "6,6", [3, 0]),
        ("waiting", "6,6", [3, 0]),
    ],
)
def test_scatter_shares_the_damage_out_on_doubles_in_place_of_a_blast(fight, others, dice, dealt):
    fight.do("gear ash Gun harm=3 tags=range,aoe,scatter", f"foe Dog w=9 {others}")
    fight.do(f"roll ash inflict at=thing dice={dice}", "choose ash 1")
    encounter = fight.view().encounter
    assert [foe.damage for foe in encounter.foes.values()] == dealt
    assert bool(encounter.blasts) == (dealt[0] == 3)


def test_a_weapon_named_for_a_condition_does_not_give_its_user_the_penalty(fight):
    fight.do("gear ash Prod stress=2 tags=stun,shock", "move ash hand")
    assert modifier(fight, "exchange") == 0


@pytest.mark.parametrize(
    ("gun", "before", "fire", "unstable"),
    [
        ("auto", [], "", False),
        ("auto", [], "auto", True),
        ("auto,vented", [], "auto", False),
        ("auto", ["tag ash cover"], "auto", False),
        ("auto", ["gear ash Heavy Armour"], "auto", False),
        ("2h", [], "", True),
        ("2h", ["tag ash braced"], "", False),
        ("heavy", [], "", True),
        ("jumpy", [], "", True),
    ],
)
def test_recoil(fight, gun, before, fire, unstable):
    fight.do(f"gear ash Gun harm=2 tags=range,{gun}", "gain ash ammo 2", *before)
    fight.do(f"roll ash inflict dice=6,5 {fire}")
    assert ("unstable" in tags(fight)) == unstable


@pytest.mark.parametrize(
    ("fire", "dice", "ammo", "dealt"),
    [("", "6,5", 4, 1), ("burst", "6,5", 4, 2), ("burst", "4,4", 2, 2), ("auto", "6,5", 3, 3)],
)
def test_burst_and_auto_against_a_small_group(fight, fire, dice, ammo, dealt):
    fight.do("amend thing group=small", "gear ash Assault Rifle", "gain ash ammo 4")
    fight.do(f"roll ash inflict dice={dice} {fire}", "choose ash 1")
    assert (fight.who("ash").ammo, fight.foe("thing").damage) == (ammo, dealt)


def test_reloading_costs_ammo_and_can_be_part_of_the_next_shot(fight):
    fight.do("gear ash Carbon Crossbow", "gain ash ammo 2", "roll ash inflict dice=1,2")
    assert tags(fight) == ["reload"]
    fight.do("roll ash inflict dice=1,2", "reload ash")
    assert (fight.who("ash").ammo, tags(fight)) == (0, [])
    refused(fight, "reload ash", "does not need to reload")


def test_inaccurate_marksman_and_iron_fist(fight):
    fight.do("gear ash Pipe Gun", "gear ash Long Gun", "gear ash Knife", "move ash far")
    fight.do("learn ash marksman", "learn ash iron-fist")
    assert modifier(fight, "inflict weapon=pipe-gun") == -3
    assert "(-1 Stars (Marksman))" in fight.do("odds ash inflict weapon=long-gun").message
    fight.do("roll ash exchange weapon=knife dice=6,5", "choose ash 1")
    assert fight.foe("thing").damage == 2


def test_grenades_run_out(fight):
    fight.do("gear ash Frag Grenades", "roll ash inflict", "uses ash frag grenades -1")
    assert warns(fight.do("roll ash inflict"), "used up")


def test_a_resource_makes_two_drugs(pair):
    refused(pair, "drugs bo", "no medkit")
    result = pair.do("gear bo Medkit", "gain bo resources 2", "drugs bo")
    assert result.message == "Bo has 1 Resource (-1). Bo has 8 Drugs (+2)."


def test_heavy_gear_needs_a_suit_and_comes_one_at_a_time(pair):
    assert warns(pair.do("gear ash Chaingun"), "needs augmented armour")
    assert not pair.do("gear ash Heavy Armour").warnings
    assert warns(pair.do("gear ash Thermal Lance"), "only one Heavy")
    assert not pair.do("refit ash chaingun stowed").warnings


def test_gear_can_be_invented_kept_handed_over_and_dropped(pair):
    pair.do("gear ash Crowbar harm=2 keep", "discard ash crowbar to=bo", "gear ash crowbar")
    assert pair.who("ash").gear["crowbar"].harm == pair.who("bo").gear["crowbar"].harm == 2
    pair.do("discard bo crowbar")
    assert pair.who("bo").gear == {}


def test_a_certain_effect_waits_for_the_foe_to_be_named(fight):
    rule = '[tags.hot]\nname = "Hot"\ncertain = true\nused = { text = "It burns", pierce = 1 }'
    fight.write("homebrew/hot.toml", rule)
    fight.do("gear ash Gun harm=2 tags=range,hot", "roll ash inflict dice=1,2")
    fight.do("foe Dog w=9", "roll ash inflict dice=1,2", "choose ash 1 at=dog")
    assert (fight.foe("thing").damage, fight.foe("dog").damage) == (1, 1)


@pytest.mark.parametrize(("tags", "offered"), [("range", True), ("range,reload", False)])
def test_running_dry_is_a_cost_only_for_a_weapon_that_need_not_reload(box, tags, offered):
    box.sheet("Ash")
    box.do("encounter Gate", "foe Thing w=9", f"gear ash Bow harm=2 tags={tags}")
    box.do("move ash close", "roll ash inflict-violence at=thing dice=4,4")
    choices = [choice for prompt in box.who("ash").prompts.values() for choice in prompt.choices]
    assert choices
    assert any("reload" in choice.tags for choice in choices) is offered
