"""After a dropped link, two copies of a sheet agree or say that they do not, and lose nothing."""

import shutil
from collections import Counter
from contextlib import suppress
from itertools import chain, islice
from random import Random

import pytest

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.verb import Access
from fallen_tui.model.errors import Refusal
from fallen_tui.network.shared.merge import public_data
from fallen_tui.storage.builtin import sample_folder
from tests.engine.lines import random_line
from tests.harness import Sandbox
from tests.network.conftest import generous_timeouts, join, start_server  # noqa: F401
from tests.network.helpers import Proxy, disconnect, do, reconnect, wait_until

ROUNDS = 3
TRIES = 8  # for lines that change the sheet
PLAYERS_VERBS = [one for one in VERBS.all() if one.access is not Access.GM and not one.asks]
# With room to go down as well as up, and something in every list.
STOCK = [
    *(f"set ash {what} 40" for what in ("xp", "ammo", "resources", "salvage")),
    "set ash credits 900",
    "gear ash Medkit uses=9",
    "harm ash 2 ap",
    "hold ash 5",
    "forward ash 1",
    "ongoing ash 1",
    "card ash You hum by=bo",
    "journal ash The first day",
    "note ash Old",
]


def numbers(sheet, path=()):
    for key, value in sheet.items():
        if isinstance(value, dict) and key not in ("track", "prompts", "cast", "last_hit"):
            yield from numbers(value, (*path, key))
        elif type(value) is int:
            yield (*path, key), value


def belongings(sheet):
    """Every entry, listed word and line of notes. An entry may come to have another id."""
    found = Counter(("notes", line) for line in sheet["notes"].splitlines())
    for field, value in sheet.items():
        if isinstance(value, list):
            found.update((field, one["name"] if isinstance(one, dict) else one) for one in value)
        elif isinstance(value, dict):
            entries = (one for one in value.values() if isinstance(one, dict))
            labels = ("name", "text", "why", "value")
            named = (next((one[key] for key in labels if key in one), None) for one in entries)
            found.update((field, name) for name in named if name is not None)
    return found


def attempt(action, line):
    with suppress(Refusal):
        action(line)


def twice_over(scratch, sheet, line):
    """What one table makes of the line, given once and twice. Less if it is refused or idle."""
    scratch.write("ash.toml", sheet)
    states, dice = [scratch.who("ash")], scratch.dice.getstate()
    with suppress(Refusal):
        for _ in range(2):
            scratch.do(line, seat="ash")
            states.append(scratch.who("ash"))
    if scratch.dice.getstate() != dice:  # Other dice would make something else of it.
        return [{} for _ in states[1:] if states[0] != states[1]]
    return [dict(numbers(public_data(who))) for who in states[1:] if states[0] != states[1]]


@pytest.fixture(scope="module")
def stocked(tmp_path_factory):
    root, slow = tmp_path_factory.mktemp("stocked"), shutil.ignore_patterns("npcs", "fronts")
    Sandbox(shutil.copytree(sample_folder(), root, ignore=slow, dirs_exist_ok=True)).do(*STOCK)
    return root


@pytest.mark.parametrize("verb", PLAYERS_VERBS, ids=lambda verb: verb.name)
def test_two_copies_agree_or_say_that_they_do_not(
    verb,
    stocked,
    tmp_path,
    request,
    start_server,  # noqa: F811
    join,  # noqa: F811
):
    box, scratch = (Sandbox(shutil.copytree(stocked, tmp_path / name)) for name in "ab")
    (tmp_path / "home").mkdir()
    shutil.copy(box.root / "ash.toml", tmp_path / "home")
    proxy = Proxy(start_server(box.root))
    request.addfinalizer(proxy.close)
    ash = join(proxy.invitation, "Ash", folder="home")
    chance, others = Random(verb.name), [one.name for one in VERBS.all() if one is not verb]

    def copies():
        return public_data(ash.home.who("ash")), public_data(box.who("ash"))

    def any_line():
        return random_line(chance, box.view("ash"), without=others)

    lines = chain([verb.example], (any_line() for _ in range(TRIES)))
    trials = ((line, twice_over(scratch, ash.file.read_bytes(), line)) for line in lines)
    useful = (trial for trial in trials if trial[1])
    for number, (players, results) in enumerate(islice(useful, ROUNDS)):
        hosts = any_line() if number % 2 else players
        base, _ = copies()
        ash.notices.clear()
        disconnect(proxy, ash)
        attempt(lambda line: do(ash, line), players)
        attempt(lambda line: box.do(line, seat="ash"), hosts)
        mine, theirs = copies()
        reconnect(proxy, ash)
        asked = [conflict.path for conflict in ash.conflicts]
        assert ash.status == ("merge needed" if asked else "linked")
        ash.resolve(ash.conflicts, [path for path in asked if chance.random() < 0.5])
        wait_until(lambda: ash.in_step)
        merged, hosts_copy = copies()
        assert merged == hosts_copy, (players, hosts)

        # Whatever either side gained is there, unless the player was asked about that field.
        old, own, other, kept = map(belongings, (base, mine, theirs, merged))
        for thing in own + other:
            gains = [max(0, side[thing] - old[thing]) for side in (own, other)]
            if any(gains) and not any(path[0] == thing[0] for path in asked):
                before, *after = (side[thing[0]] for side in (base, mine, theirs))
                two = isinstance(before, dict) and min(map(len, after)) > len(before)
                assert kept[thing] >= (sum if two else max)(gains), (players, hosts, thing)

        # A number that one side changed has that value. One that both changed alike has what one
        # table makes of the line given twice, so gains add up and what is set does not.
        old, own, other, kept = (dict(numbers(one)) for one in (base, mine, theirs, merged))
        for path in old.keys() & own.keys() & other.keys() & kept.keys() - {*asked}:
            if old[path] in (own[path], other[path]):
                wanted = own[path] + other[path] - old[path]
                assert kept[path] == wanted or path == ("xp",), (players, hosts, path)
            elif players == hosts and own[path] == other[path] == results[0].get(path):
                # A second sale of one thing, or Hx that rolled over, can only be told of.
                rolled_over = base["hx"] != mine["hx"] and base["xp"] != mine["xp"]
                if rolled_over or not results[1:]:
                    assert ash.notices, players
                else:
                    assert kept[path] == results[1].get(path), (players, path)
