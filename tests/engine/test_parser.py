"""Typed lines and their completion."""

import pytest

from fallen_tui.catalogue import VERBS, complete, parse
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from tests.harness import Sandbox


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    box = Sandbox(tmp_path_factory.mktemp("parser"))
    box.do("new Ash playbook=fusilier", "new Mary Jane playbook=scout", "new Ka'el playbook=sapper")
    box.do("encounter Ambush", "foe Cultist count=2", "foe Fog Hound")
    box.do("hold ash 1 source=set-device")
    return box


def arguments(table, line, seat=GM):
    return parse(line, table.view(seat)).arguments


@pytest.mark.parametrize("verb", VERBS.all(), ids=lambda verb: verb.name)
def test_every_example_parses_and_gives_what_its_verb_needs(table, verb):
    given = arguments(table, verb.example)
    assert {p.name for p in verb.parameters if p.required} <= given.keys()
    for parameter in verb.parameters:
        if parameter.kind.parse and parameter.name in given:
            parameter.kind.parse(given[parameter.name])
    assert verb.summary


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("harm Mary Jane 2", {"who": "Mary Jane", "amount": "2"}),
        ("harm Ka'el 2 ap", {"who": "Ka'el", "amount": "2", "ap": "yes"}),
        ("harm Cultist 1 2", {"who": "Cultist 1", "amount": "2"}),
        ("HARM “Fog Hound” 2", {"who": "Fog Hound", "amount": "2"}),
        ("advantage cultist 2", {"foe": "cultist 2"}),
        ("advantage cultist -1", {"foe": "cultist", "change": "-1"}),
        ("attack Fog Hound Mary Jane", {"foe": "Fog Hound", "who": "Mary Jane"}),
        ("roll mary jane take cover", {"who": "mary jane", "what": "take cover"}),
        ("roll ash body at=Fog Hound", {"who": "ash", "what": "body", "at": "Fog Hound"}),
        ("uses ash frag grenades -1", {"who": "ash", "item": "frag grenades", "change": "-1"}),
        ("spend ash set device 1", {"who": "ash", "move": "set device", "choice": "1"}),
        ("note ash - buy rope", {"who": "ash", "text": "- buy rope"}),
        ("forward source=x ash 1", {"who": "ash", "value": "1", "source": "x"}),
        ("clock The hidden door", {"name": "The hidden door"}),
        ("clock The door hidden", {"name": "The door", "hidden": "yes"}),
        ('clock "Stay hidden"', {"name": "Stay hidden"}),
        ("clock A hidden name segments=2", {"name": "A hidden name", "segments": "2"}),
        ("gm-notes the table is bare", {"text": "the table is bare"}),
        ('gm-notes "a note" table', {"text": "a note", "table": "yes"}),
        (
            "hx ash ka 1 why=the creation of Fog",
            {"who": "ash", "other": "ka", "change": "1", "why": "the creation of Fog"},
        ),
    ],
)
def test_words_find_their_arguments(table, line, expected):
    assert arguments(table, line) == expected


@pytest.mark.parametrize(
    ("line", "who"),
    [
        ("harm 2", "ash"),
        ("harm ash 2", "ash"),
        ("harm 1 2", "1"),
        ("harm asj 2", "asj"),
        ("roll take cover", "ash"),
        ("gain ammo -1", "ash"),
        ("set eyes slate grey", "ash"),
        ("afflict poison 2", "ash"),
        ("repair 1", "ash"),
        ("note a long day", "ash"),
        ("tag on fire", "ash"),
        ("tag cultist 2 on fire", "cultist 2"),
        ("tag 3 on fire", "3"),
        ("forward mary 1", "mary"),
        ("hx Mary Jane 1", "ash"),
        ("hx ash Mary Jane 1", "ash"),
        ("trust Mary Jane", "ash"),
        ("reload", "ash"),
    ],
)
def test_a_player_may_leave_out_their_own_name(table, line, who):
    assert arguments(table, line, "ash")["who"] == who


def test_a_number_names_a_foe_by_its_token_or_by_its_name(box):
    box.do("encounter Ambush", "foe Rat w=5", "foe 47 w=5", "harm 1 1", "harm 47 2", "harm 2 1")
    assert (box.foe("rat").damage, box.foe("47").damage) == (1, 3)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "empty"),
        ("harn ash 2", "Did you mean `harm`"),
        ("gm-notes look under the table", "also a switch"),
        ("foe Sniper w=3 hiden", "Did you mean hidden"),
        ("foe Sniper w=3 notes=on the roof hiden", "Did you mean hidden"),
        ("foe Big w=3 Dog", "in the middle"),
        ("harm @as 2", "no character or foe with the id"),
        ("encounter @yard", "with the id"),
        ("harm ash 2 colour=red", "no option colour="),
        ("harm ash 2 stress=1 stress=2", "given twice"),
        ("harm ash 2 3", 'no use for "3"'),
        ("harm ash", "needs N"),
        ("harm cultist 2 ap=maybe", "could be cultist-1 or cultist-2"),
        ("harm asj 2", "Did you mean Ash"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(table, line, cause):
    with pytest.raises(Refusal, match=cause):
        table.do(line)


@pytest.mark.parametrize(
    ("line", "seat", "words"),
    [
        ("harm cu", GM, ("cultist-1", "cultist-2")),
        ("harm ash 2 r", GM, ("raw",)),
        ("move ash de", GM, ("detached",)),
        ("move Mary Jane de", GM, ("detached",)),
        ("move de", "ash", ("detached",)),
        ("gain am", "ash", ("ammo",)),
        ("roll ash inflict weapon=p", GM, ("weapon=pistol",)),
        ("roll inflict weapon=p", "ash", ("weapon=pistol",)),
        ("loy", "ash", ("loyalty",)),
        ("loy", GM, ()),
        ("foe br", GM, ("brute",)),
        ("foe br", "ash", ()),
        ('say "open', GM, ()),
    ],
)
def test_completion(table, line, seat, words):
    assert complete(line, table.view(seat)).words == words
