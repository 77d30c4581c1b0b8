"""What is typed is what is meant."""

import pytest

from fallen_tui.catalogue import VERBS, parse
from fallen_tui.engine.arguments import BY_ID, matches
from fallen_tui.engine.binding import given_so_far
from fallen_tui.engine.command import Command
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import found_in
from tests.harness import Sandbox
from tests.laws.stages import sample, seat_for

TEXTS = [
    'Joe "Lucky" Fenn',
    '"Run," she said, "now"',
    "“Run,” she said",
    'A pipe 6" across',
    "It’s Marta's",
    '"Hound, Old",3,0',
]
FREE = [
    pytest.param(verb, one, id=f"{verb.name} {one.word}")
    for verb in VERBS.all()
    for one in verb.parameters
    if one.kind.free and one.kind.wide
]


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    return sample(tmp_path_factory.mktemp("typed"))


def typed(table, verb, parameter, text):
    """The arguments of the verb's example, with this text typed last for that one."""
    view = table.view(seat_for(verb))
    given = parse(verb.example, view).arguments
    others = [one for one in verb.parameters if one is not parameter and not one.kind.flag]
    earlier = verb.parameters[: verb.parameters.index(parameter)]
    loose = [
        one for one in others if one.positional and (one in earlier or not parameter.positional)
    ]
    words = [
        f'{one.word}="{given[one.name]}"'
        for one in others
        if one not in loose and one.name in given
    ]
    words += [f'"{given[one.name]}"' for one in loose if one.name in given]
    words.append(text if parameter.positional else f"{parameter.word}={text}")
    return parse(" ".join([verb.name, *words]), view).arguments


@pytest.mark.parametrize(("verb", "parameter"), FREE)
def test_only_quotes_that_wrap_a_whole_value_are_not_text(table, verb, parameter):
    # Unquoted, a name before further text is one word.
    last = not parameter.positional or parameter is [p for p in verb.parameters if p.positional][-1]
    for text in TEXTS:
        assert typed(table, verb, parameter, f'"{text}"')[parameter.name] == text or not last
        assert not last or typed(table, verb, parameter, text)[parameter.name] == text
    if parameter.kind.long:
        for text in ("One\n\n  two", '"One\n\n  two"'):
            assert typed(table, verb, parameter, text)[parameter.name] == "One\n\n  two"


@pytest.mark.parametrize(("verb", "parameter"), FREE)
def test_a_switch_is_never_swallowed(table, verb, parameter):
    for switch in (one for one in verb.parameters if one.kind.flag):
        after = typed(table, verb, parameter, f'"on the roof" {switch.word}')
        assert (after[parameter.name], after[switch.name]) == ("on the roof", "yes")
        inside = typed(table, verb, parameter, f'"on the {switch.word}"')
        assert (inside[parameter.name], switch.name in inside) == (f"on the {switch.word}", False)
        if parameter.positional and parameter.kind.prose:
            with pytest.raises(
                Refusal, match=f'"on the roof" {switch.word}.*"on the roof {switch.word}"'
            ):
                typed(table, verb, parameter, f"on the roof {switch.word}")
        else:
            assert typed(table, verb, parameter, f"on the roof {switch.word}") == after


@pytest.mark.parametrize("verb", VERBS.all(), ids=lambda verb: verb.name)
def test_an_id_is_that_id_or_nothing(table, verb):
    view = table.view(seat_for(verb))
    given = given_so_far(verb, Command(verb.name, parse(verb.example, view).arguments), view)
    for picks in (one.kind.picks(view, given) for one in verb.parameters):
        for pick in picks[:3]:
            assert {one.id for one in matches(BY_ID + pick.id, picks)} == {pick.id}
            assert {one.id for one in matches(BY_ID + pick.id[:-1], picks)} <= {pick.id[:-1]}


@pytest.mark.parametrize("wrap", ["{}", '"{}"'])
def test_a_pasted_row_keeps_its_columns(fight, wrap):
    fight.do("paste " + wrap.format('Name,W,A,D\n"Hound, Old",3,1,2H'))
    foe = fight.foe("hound-old")
    assert (foe.name, foe.boxes, foe.armour) == ("Hound, Old", 3, 1)


def test_the_shell_keeps_what_its_own_quotes_grouped(pair):
    done = pair.fallen("do", "gm-journal", 'He said "go" and a=b c', "shared")
    (memory,) = pair.view("ash").game.sessions["session-1"].memories.values()
    assert (done.returncode, memory.text) == (0, 'He said "go" and a=b c')


def test_an_item_of_a_list_may_be_quoted(pair):
    pair.do('gear ash Rope tags="wet, cold", 6" thick')
    assert pair.who("ash").gear["rope"].tags == ["wet, cold", '6" thick']


def test_sources_that_differ_in_a_sign_are_different(pair):
    pair.write("ash.toml", '# Mine\nname = "Ash"\nplaybook = "scout"\n[hold]\n"Take Cover" = 1')
    for amount, source in enumerate(["+1", "-1", "1", "C+", "C#", "Take Cover!"], 1):
        pair.do(f"hold ash {amount} source={source}")
    held = {"+1": 1, "-1": 2, "1": 3, "c+": 4, "c#": 5, "take-cover": 7}
    assert Sandbox(pair.root).who("ash").hold == held
    assert "# Mine" in (pair.root / "ash.toml").read_text()


@pytest.mark.parametrize("wanted", ["zoe", "ZOË", "Marta's", "martas", "Marta‘s", "boat rows", "!"])
def test_a_search_forgives_case_accents_and_apostrophes(wanted):
    assert found_in(wanted, "Zoë rows Marta’s boat!")
    assert not found_in(wanted, "Chloe sails")
