"""The wound track under any mix of blows, healing, lasting marks and corrections."""

from collections import Counter
from contextlib import suppress
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from fallen_tui.model.character import Character, Traits
from fallen_tui.model.errors import Refusal
from fallen_tui.model.gear import Item
from fallen_tui.model.terms import Damage, Trait
from fallen_tui.model.track import BOXES, MAIN, Injury, Lasting, Row, Track
from fallen_tui.rules import healing, marking, track

LIVE = [Injury.HARM, Injury.HARM, Injury.STRESS, Injury.STRESS, Injury.POISON]
scores = st.integers(-1, 3)
characters = st.builds(
    Character,
    name=st.just("Ash"),
    traits=st.builds(Traits, body=scores, resolve=scores),
    track=st.builds(
        Track, downtime_box=st.sampled_from([None, *Damage]), one_use_stress=st.integers(0, 2)
    ),
    gear=st.sampled_from([{}, {"suit": Item(name="Suit", tags=["augmented"])}]),
)
blows = st.tuples(st.just("blow"), st.lists(st.sampled_from(LIVE), min_size=1, max_size=4))
steps = st.one_of(
    blows,
    st.tuples(st.just("heal"), st.integers(0, 9), st.integers(1, 4), st.booleans()),
    st.tuples(st.just("lasting"), st.sampled_from([*Trait, *Damage])),
    st.tuples(
        st.just("correct"),
        st.sampled_from(BOXES),
        st.sampled_from([None, *Injury]),
        st.sampled_from([None, *Row]),
    ),
    st.tuples(st.just("rest")),
    st.tuples(st.just("shrug")),
)


def damage(sheet):
    marks = (sheet.mark_at(box) for box in BOXES)
    return Counter([*(mark.injury for mark in marks if mark and mark.live), *sheet.overflow])


def blow(who, points):
    before, spare = damage(who.track), who.track.one_use_stress
    room, was_up = marking.room(who, points[0]), not who.track.overflow
    landing = marking.take_blow(who, points)
    gained = damage(who.track) - before
    assert not before - damage(who.track)
    assert not gained - Counter(points)
    assert gained.total() + landing.soaked + landing.beyond_death == len(points)
    assert spare - who.track.one_use_stress == landing.soaked
    assert not landing.beyond_death or track.state(who.track) == "dead"
    if was_up and len(set(points)) == 1:
        assert (track.state(who.track) == "up") == (len(points) <= room)


def heal(who, index, amount, erasing):
    if wounds := track.wounds(who.track):
        wound, before = wounds[index % len(wounds)], damage(who.track).total()
        healed = healing.heal(who.track, wound.boxes, amount, erasing=erasing)
        assert healed == min(amount, wound.size) == before - damage(who.track).total()


def lasting(who, kind):
    before = damage(who.track)
    with suppress(Refusal):
        marking.mark_lasting(who, Lasting(kind))
    assert damage(who.track) == before


def correct(who, box, injury, row):
    marking.write(who.track, box, injury, row)
    mark = who.track.mark_at(box)
    assert (mark and mark.injury) == injury


def rest(who):
    before = damage(who.track)
    healing.clear_healing(who.track)
    assert damage(who.track) == before


def shrug(who):
    before = damage(who.track)
    rubbed = marking.rub_out_harm(who.track)
    assert rubbed == (Injury.HARM in before)
    assert before - damage(who.track) == Counter([Injury.HARM] * rubbed)


ACTIONS = {action.__name__: action for action in (blow, heal, lasting, correct, rest, shrug)}


def same_wound(sheet):
    marks = {box: mark for box in MAIN if (mark := sheet.mark_at(box))}
    return {(a, b): marks[a].wound == marks[b].wound for a in marks for b in marks}


@settings(max_examples=200)
@given(characters, st.lists(blows | steps, max_size=25))
def test_no_damage_is_lost_and_no_two_wounds_fuse(who, script):
    for name, *arguments in script:
        before = same_wound(who.track)
        ACTIONS[name](who, *arguments)
        after = same_wound(who.track)
        corrected = arguments[0] if name == "correct" else None
        for pair in before.keys() & after.keys():
            assert corrected in pair or before[pair] == after[pair]
        for left, right in pairwise(map(who.track.mark_at, MAIN)):
            if left and right:
                assert (left.row == right.row) == (left.wound == right.wound)
