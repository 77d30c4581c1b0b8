"""The sheet, the team and Downtime."""

import pytest

from tests.readings import refused, rows, tags, warns


def test_a_new_grenadier_has_the_suit_and_its_boxes(box):
    assert not box.do("new Ash playbook=grenadier kit=sonic,piston moves=looming,iron").warnings
    ash = box.who("ash")
    assert (ash.traits.body, ash.private.loyalty, ash.rift, ash.rank) == (1, 9, 0, "soldat")
    assert list(ash.gear) == ["heavy-armour", "pistol", "sonic-lance", "piston-gauntlet"]
    assert ash.moves == ["augmented-armour", "looming", "iron-fist"]
    assert rows(box)[0] == ".|..|..|..|.."


@pytest.mark.parametrize(
    ("options", "breach"),
    [
        ("playbook=scout alert=2", "above +1"),
        ("playbook=scout alert=1", "1 trait point still to place"),
        ("playbook=scout alert=1 calm=1 mind=1 body=1 resolve=-1 presence=-1", "Only one trait"),
        ("playbook=grenadier alert=1 calm=1 body=0", "starts with Body +1"),
        ("playbook=scout moves=looming,ambush", "not a Scout's Move"),
        ("playbook=fusilier", "already the team's Fusilier"),
    ],
)
def test_an_illegal_recruit_joins_with_a_warning(pair, options, breach):
    assert warns(pair.do(f"new Cy {options}"), breach)
    assert pair.who("cy").name == "Cy"


def test_anything_on_the_sheet_can_be_set(pair):
    pair.do("set ash eyes slate grey", "set ash nickname Sparrow", "set sparrow credits 40")
    pair.do("set ash playbook technician", "note ash One", "note ash Two", "set ash name Ashe")
    ash = pair.who("ash")
    assert (ash.name, ash.looks.eyes, ash.credits) == ("Ashe", "slate grey", 40)
    assert (ash.playbook, ash.notes) == ("technicien", "One\nTwo")
    assert warns(pair.do("gain ash ammo -1"), "Ashe had no Ammo.")


def test_notes_edited_from_two_places_keep_both_versions(pair):
    pair.do("notes ash old", "note ash theirs", 'notes ash "mine" was="old"')
    assert pair.who("ash").notes == "mine\ntheirs"


def test_a_move_can_be_invented_rolled_and_forgotten(pair):
    pair.do('invent ash Kick the Door trait=body success="It gives."')
    assert pair.do("roll ash kick dice=5,5").message.endswith("It gives.")
    pair.do("forget ash kick")
    assert warns(pair.do("roll ash kick"), "not one of Ash's Moves")


@pytest.mark.parametrize(
    ("change", "hx", "xp"),
    [("3", 3, 0), ("4", 1, 1), ("6", 1, 1), ("-2", -2, 0), ("-3", 0, 1), ("5 creation", 3, 0)],
)
def test_hx_rolls_over_for_experience(pair, change, hx, xp):
    pair.do(f"hx ash bo {change}")
    assert (pair.who("ash").hx, pair.who("ash").xp, pair.who("bo").hx) == ({"bo": hx}, xp, {})


@pytest.mark.parametrize(
    ("line", "trust"), [("hx ash bo 3", "bo"), ("hx ash bo -2", None), ("hx bo ash -3", None)]
)
def test_trust_fails_on_negative_hx_either_way_even_through_a_rollover(pair, line, trust):
    assert not pair.do("hx ash bo 1", "trust ash bo").warnings
    pair.do(line)
    assert pair.who("ash").trust == trust


def test_trust_needs_hx_and_ends_with_a_breach(pair):
    assert warns(pair.do("trust ash bo"), "+1 or more")
    assert "Breach" in pair.do("breach ash").message
    refused(pair, "breach ash", "Trusts nobody")


def test_the_starting_questions_move_hx_and_leave_cards(pair):
    pair.do("card ash You are slippery by=bo hx=-1", "card ash Helped me kind=friend by=bo hx=1")
    assert (pair.who("bo").hx, pair.who("ash").hx) == ({"ash": -1}, {"bo": 1})
    assert warns(pair.do("card ash A garden kind=hope", "card bo a garden kind=hope"), "share")
    pair.do("play ash card", "play ash card-2 away")
    assert {k: c.played for k, c in pair.who("ash").cards.items()} == {
        "card": True,
        "card-3": False,
    }


def test_advances_mutations_and_rank(pair):
    assert "enough for an advance" in pair.do("gain ash xp 10").message
    pair.do("advance ash trait=calm", "advance ash move=looming", "promote ash")
    pair.do("gain ash rift 6", "mutate ash Sees heat")
    ash = pair.who("ash")
    assert (ash.xp, ash.traits.calm, ash.moves, ash.rank) == (0, 1, ["looming"], "caporal")
    assert (ash.rift, ash.mutations) == (1, ["Sees heat"])
    pair.do("strike ash sees heat", "promote ash capitaine")
    assert pair.who("ash").mutations == []
    refused(pair, "promote ash", "no rank above Capitaine")


@pytest.mark.parametrize(
    ("change", "score", "endgame"), [(3, 12, False), (4, 13, True), (9, 14, True), (-8, 1, True)]
)
def test_loyalty_keeps_its_history_and_tells_of_the_endgame(fight, change, score, endgame):
    result = fight.do(f"loyalty {change} why=orders", seat="ash")
    private = fight.who("ash").private
    (entry,) = private.history
    assert (private.loyalty, warns(result, "Endgame")) == (score, endgame)
    assert (entry.date, entry.place, entry.why) == ("2030-05-04", "Ambush", "orders")


def test_downtime_allows_one_loyalty_step_for_hope_or_own_despair(pair):
    pair.do("hope", "despair who=bo")
    assert pair.do("loyalty 1 downtime", seat="ash").warnings
    assert not pair.do("undo", "loyalty -1 downtime", seat="ash").warnings
    assert pair.do("loyalty -1 downtime", seat="ash").warnings
    assert not pair.do("loyalty 1 downtime", seat="bo").warnings
    pair.do("mission")
    assert pair.do("loyalty -1 downtime", seat="bo").warnings


def test_the_hospital_heals_everything_but_lifts_one_disability(pair):
    pair.do("disability ash body", "disability ash calm", "permanent ash harm", "harm ash 4")
    pair.do("tag ash poisoned stage=4", "choose ash 1", "hospital ash disability=calm")
    assert (rows(pair), tags(pair)) == (("B.|..|..", "B.|..|.."), [])


def test_rest_workshop_and_restock(box):
    box.do("new Ash playbook=hospitalier", "harm ash 1 raw", "heal ash 1", "tag ash winded")
    box.do("refit ash pistol tags=range,jammed,broken", "uses ash medkit -4", "set ash ammo 0")
    box.do("gain ash salvage 2", "downtime ash", "workshop ash", "restock ash salvage=1")
    ash = box.who("ash")
    assert (ash.track.marks, ash.tags, ash.gear["pistol"].tags) == ({}, [], ["range"])
    assert (ash.ammo, ash.resources, ash.salvage, ash.gear["medkit"].uses) == (4, 3, 1, 6)
