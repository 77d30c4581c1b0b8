"""What is confirmed is what happens, whoever acted meanwhile, in every flow."""

import shutil
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.binding import given_so_far
from fallen_tui.engine.stamps import key_of
from fallen_tui.engine.stepping import Course
from fallen_tui.engine.steps import BACK, Ask, AskKind, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.rules import track
from fallen_tui.rules.difficulty import Scales
from fallen_tui.storage.builtin import sample_folder
from fallen_tui.text.spans import plain
from tests.battlefields.tables import SAMPLES
from tests.harness import Sandbox
from tests.laws.every_flow import starts_for

OPENING = [
    "harm ash 1 raw", "stress ash 1 raw", "gain ash credits 90", "hold ash 1 source=suppression",
    "foe Stalker w=2 nature=alien", "harm stalker 9 raw", "device dov Mine",
]  # fmt: skip
OWN_OPENING = [
    "secret ash One", "secret ash Two", "roll ash exchange-violence at=brute dice=5,4",
]  # fmt: skip
# What other seats do meanwhile. A line for Ash comes from a second screen of Ash's.
MEANWHILE = [
    ["harm brute 99 raw"], ["remove brute"], ["remove lamplighter", "remove cultists"],
    ["foe Brute count=2"], ["amend brute a=3 d=4H"], ["hide brute"], ["end"], ["pause"],
    ["end", "encounter Yard", "foe brute"], ["delete-character bo"], ["absent bo"],
    ["delete-character ash"], ["set bo name Bob"],
    ["heal ash 9 wound=1 erase"], ["heal dov 9 wound=1 erase"], ["harm ash 3 raw"],
    ["discard ash breaching-maul"], ["forward ash 2"], ["tag ash stunned"], ["move ash removed"],
    ["move bo hand"], ["set ash credits 0"], ["rating 1"], ["dismiss ash"], ["choose ash 1"],
    ["ask ash calm"], ["harvest bo stalker"], ["new Abe playbook=scout"], ["unsecret ash 1"],
    ["mission Night Tram"], ["session"], ["note ash From another screen"], ["remove mine"],
    ["edit-front salt name=Brine"],
]  # fmt: skip
ON_ANY_FIELD = [
    ["harm {foe} 99 raw"],
    ["remove {foe}"],
    ["delete-character bo"],
    ["foe Late w=3"],
    ["end"],
]
UNRELATED = ["set dov demeanour sleepy"]


def _do(box, lines):
    foe = next(iter(fight.foes), "") if (fight := box.view().encounter) else ""
    for line in lines:
        box.do(line.format(foe=foe), seat="ash" if "secret" in line else GM)


def _views(box, meanwhile):
    """By seat: the table before, after something unrelated, and after each of the others."""
    found = {seat: [box.view(seat)] for seat in (GM, "ash")}
    for lines in [UNRELATED, *meanwhile]:
        done = 0
        with suppress(Refusal):
            for line in lines:
                _do(box, [line])
                done += 1
        for seat, views in found.items():
            views += [box.view(seat)] if done else []
        for line in reversed(lines[:done]):
            box.do("undo", seat="ash" if "secret" in line else GM)
    return found


def _any_key(ask, chance):
    if ask.manner is AskKind.WRITE or (ask.free and chance.random() < 0.2):
        return "=Salt"
    keys = [key for option in ask.options for key in option.key.split()]
    if ask.manner is AskKind.ADJUST:
        keys = ["enter"] * 3
        for setting in ask.settings:
            values = [one.key for one in setting.options]
            keys += [f"{setting.key}={chance.choice(values)}"] if values else []
    keys += ["enter"] * 3 if ask.adjusted else []
    return chance.choice([*keys, *(one.key for one in ask.switches[:2])] or [BACK])


def _walk(course, view, chance):
    """Random answers. Returns where they lead, and the last question with its answer."""
    at, last = course.at(view), None
    while isinstance(ask := at.now, Ask) and len(at.answers) < 25:
        last = ask, _any_key(ask, chance)
        at = at.answer(last[1])
    return at, last


def _shown(ask, key):
    """What a person takes themself to be confirming."""
    picked = [plain([one.label, one.preview]) for one in ask.options if one.key == key]
    settings = [plain(one.shown) for one in ask.settings if not one.free]
    return plain(ask.title), picked, settings, plain(ask.preview)


def _meant(at):
    """The command, with what each position in it stands for."""
    if not (order := at.now.command):
        return at.now.page and at.now.page.title
    arguments = dict(order.arguments)
    if who := at.view.game.characters.get(arguments.get("who")):
        lists = {"wound": [one.injuries for one in track.wounds(who.track)]}
        if order.verb == "choose":
            lists["choice"] = who.prompts[arguments["prompt"]].choices
        if order.verb == "unsecret":
            lists["number"] = who.private.secrets
        for name in lists.keys() & arguments.keys():
            arguments[name] = lists[name][int(arguments[name]) - 1]
    return order.verb, arguments


def _unbound(at):
    """The ids in the command that name nothing."""
    if not (order := at.command) or GM in at.now.command.arguments.values():  # a player's flow
        return []
    verb = VERBS.find(order.verb)
    given = given_so_far(verb, order, at.view)
    picked = (p.name for p in verb.parameters if not p.kind.parse and order.arguments.get(p.name))
    return [name for name in picked if name not in given]


def _faults(seen, last, later, outcomes):
    """The phone has only the stamped answers. The terminal also has what they led to."""
    for replay in (lambda: seen.course.at(later, seen.answers), lambda: seen.against(later)):
        try:
            at = replay()
        except Refusal:
            outcomes["refused"] += 1
            continue
        if at.changed:
            outcomes["asked again"] += 1
            if [key_of(one) for one in seen.answers if key_of(one) == "=Salt"] != [
                key_of(one) for one in at.trail if key_of(one) == "=Salt"
            ]:
                yield "typed text was lost"
        elif isinstance(at.now, Send) and isinstance(seen.now, Send) and last:
            outcomes["sent"] += 1
            if not at.now.has_fields and _meant(at) != _meant(seen):
                yield f"confirmed {_meant(seen)}, but would send {_meant(at)}"
            ask = seen.course.at(later, at.answers[:-1]).now
            shown = [_shown(ask, key) for key in (last[1], *(one.key for one in ask.options))]
            if last[1] != BACK and not ask.adjusted and _shown(*last) not in shown:
                yield f"confirmed {_shown(*last)}, which is no longer on offer"


def _hold(views, walks, others, wanted=lambda _: True):
    (before, unrelated, *changed), outcomes, faults, chance = views, Counter(), [], Random(6)
    for name, ways in starts_for(before).items():
        if not wanted(name):
            continue
        courses = [Course(start, VERBS.find) for start in ways]
        chance.shuffle(courses)
        begun = []
        for course in courses:
            # A key of another panel's does not suit it.
            with suppress(Refusal, LookupError, StopIteration, ValueError):
                begun += [course] if course.at(before).now else []
            if len(begun) == walks:
                break
        for course in (begun * walks)[:walks]:
            try:
                seen, last = _walk(course, before, chance)
            except Refusal:
                continue
            if last and isinstance(seen.now, Send) and (lost := _unbound(seen)):
                faults.append(f"{name}: {lost} of {seen.command} names nothing")
            if seen.against(unrelated).changed:
                faults.append(f"{name}: asked again for no reason, after {seen.answers}")
            part = course.at(before, seen.answers[: chance.randrange(len(seen.answers) + 1)])
            for later in chance.sample(changed, min(others, len(changed))):
                faults += [f"{name}: {fault}" for fault in _faults(seen, last, later, outcomes)]
            faults += [f"{name}: {one}" for one in _faults(part, None, later, outcomes)]
    assert not faults, "\n".join(sorted(set(faults)))
    assert outcomes["sent"]
    return outcomes


@pytest.fixture(autouse=True)
def no_gauging(monkeypatch):
    """Weighing every encounter's difficulty took most of the time."""
    monkeypatch.setattr(Scales, "gauge", lambda *_: None)


def _sample(root):
    shutil.copytree(sample_folder(), root, dirs_exist_ok=True)
    return Sandbox(root)


@pytest.fixture(scope="module")
def in_a_fight(tmp_path_factory):
    box = _sample(tmp_path_factory.mktemp("fight"))
    box.do(*OPENING)
    box.do(*OWN_OPENING, seat="ash")
    return _views(box, MEANWHILE)


@pytest.mark.parametrize("seat", [GM, "ash"])
def test_every_flow_in_a_fight(in_a_fight, seat):
    assert _hold(in_a_fight[seat], walks=2, others=8)["asked again"]


def test_every_flow_between_missions(tmp_path):
    box = _sample(tmp_path)
    box.do("gain ash credits 90", "end", "review success")
    for views in _views(box, MEANWHILE[9:]).values():
        _hold(views, walks=1, others=5)


def test_every_flow_once_someone_has_left(tmp_path):
    box = _sample(tmp_path)
    box.do("end", "absent bo", "harm ash 30 raw", "retire cleo", "review success", "endgame")
    meanwhile = [["present bo"], ["new Cy playbook=scout replaces=ash"], ["delete-character bo"]]
    for views in _views(box, meanwhile).values():
        _hold(views, walks=1, others=3)


@pytest.mark.parametrize("encounter", SAMPLES.values())
def test_every_battlefields_own_flows(tmp_path, encounter):
    box = _sample(tmp_path)
    box.do("end", f"encounter {encounter}")
    for views in _views(box, ON_ANY_FIELD).values():
        _hold(
            views, walks=2, others=3, wanted=lambda name: name.startswith("fallen_tui.battlefields")
        )
