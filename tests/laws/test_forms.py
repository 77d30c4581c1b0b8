"""No form replaces a text that it has not shown, for any verb."""

import shutil

import pytest

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.asking import form
from fallen_tui.engine.binding import given_so_far
from fallen_tui.engine.command import Command
from fallen_tui.engine.forms import VerbForm
from fallen_tui.model.game import GM
from fallen_tui.storage.builtin import sample_folder
from fallen_tui.text.fields import FIELD_WORDS
from tests.battlefields.tables import SAMPLES
from tests.harness import Sandbox

WRITTEN = [
    ("ash", "note ash Owes Bo a drink"), ("ash", "journal ash We ran"), ("ash", "diary ash I hid"),
    (GM, "endgame"), ("bo", "future city It burns"), ("ash", "epilogue ash legacy A street"),
]  # fmt: skip


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    root = tmp_path_factory.mktemp("forms")
    shutil.copytree(sample_folder(), root, dirs_exist_ok=True)
    box = Sandbox(root)
    for seat, line in WRITTEN:
        box.do(line, seat=seat)
    found = [box.view(), box.view("ash")]
    for encounter in SAMPLES.values():
        box.do("end", f"encounter {encounter}")
        found.append(box.view())
    return found


def _subjects(verb, view):
    """Ways of picking what the verb acts on, as a user would from its form's lists."""
    ways = [{}]
    for parameter in verb.parameters:
        if parameter.kind.options and (parameter.required or parameter.name == "entry"):
            ways = [
                way | {parameter.name: pick.id}
                for way in ways
                for pick in parameter.kind.picks(view, _given(verb, way, view))[:3]
            ] or ways
    return ways


def _given(verb, subjects, view):
    return given_so_far(verb, Command(verb.name, subjects), view)


def _faults(verb, view, subjects, held):
    ready = VerbForm(verb, form(verb.name, subjects), view)
    held = {k: ready.worded(subjects, k, text) for k, text in held.items() if k not in subjects}
    if any(field.start != held.get(field.name, field.start) for field in ready.fields):
        yield "does not open with what it would replace"
    empty = VerbForm(verb, form(verb.name), view)
    shown = {field.name: field.start for field in empty.fields}
    _, values, _ = empty.follow(shown, shown | subjects)
    if any(values[name] != text for name, text in held.items()):
        yield "does not follow a subject that is picked in it"
    for name in (name for name, text in held.items() if text and text != shown[name]):
        _, values, unseen = empty.follow(shown, shown | subjects | {name: "Typed first"})
        if name not in (field.name for field in unseen):
            yield f"replaces {name} unseen"
        takes_was = any(parameter.name == "was" for parameter in verb.parameters)
        if takes_was and empty.command(values).arguments["was"].strip() != held["text"]:
            yield "does not say what it was shown"


def test_every_form_shows_what_it_would_replace(views):
    faults, tried = set(), set()
    for view in views:
        for verb in VERBS.offered(view):
            for subjects in _subjects(verb, view) if verb.edits else ():
                if held := verb.current(view, _given(verb, subjects, view)):
                    tried.add(verb.name)
                    faults |= {f"{verb.name} {one}" for one in _faults(verb, view, subjects, held)}
    assert sorted(faults) == []
    assert tried >= {"notes", "diary", "future", "amend", "zone"}


def test_no_form_offers_or_opens_with_an_id_where_a_name_would_do(views):
    view = views[0]
    offered = VerbForm(VERBS.find("commander"), form("commander"), view).suggestions({}, "npc")
    assert [pick.id for pick in offered] == [pick.name for pick in offered] != []
    edit = VerbForm(VERBS.find("edit-mission"), form("edit-mission", mission="night-tram"), view)
    starts = {field.name: field.start for field in edit.fields}
    assert starts["issued"] == "MIASMA Siphon, Trolley Hook"
    assert starts["front"] == view.game.fronts[view.game.missions["night-tram"].front].name
    picked = edit.command(starts | {"front": "The City"}, ["front"])
    assert picked.arguments == {"mission": "@night-tram", "front": "@the-city"}


def test_every_label_is_for_an_argument_and_fits_beside_its_field(views):
    known = {(verb.name, one.name) for verb in VERBS.all() for one in verb.parameters}
    known |= {("", name) for _, name in known}
    keys = (key.split() for key in FIELD_WORDS)
    assert {(verb, name) for *verbs, name in keys for verb in verbs or [""]} - known == set()
    faults = set()
    for view in views:
        for verb in VERBS.offered(view):
            fields = VerbForm(verb, form(verb.name), view).fields
            for one in fields:
                room = (16 if one.counts_from is None else 12) - 2 * one.required
                if len(one.label) > room or [x.label for x in fields].count(one.label) > 1:
                    faults.add((verb.name, one.label))
    assert sorted(faults) == []


@pytest.mark.parametrize(
    ("verb", "name"), [("take-back", "line"), ("mark", "box"), ("rule", "name"), ("wind", "what")]
)
def test_a_code_is_offered_in_words_and_sent_as_itself(views, verb, name):
    view, verb = views[0], VERBS.find(verb)
    ready = VerbForm(verb, form(verb.name), view)
    values = {one.name: one.start for one in ready.fields} | {"who": "ash"}
    (kind,) = (one.kind for one in verb.parameters if one.name == name)
    codes = [pick.id for pick in kind.picks(view, {"who": view.game.characters["ash"]})]
    offered = [pick.id for pick in ready.suggestions(values, name)]
    assert codes
    assert not set(offered) & set(codes)
    sent = [ready.command(values | {name: one}).arguments[name] for one in offered]
    assert [word.removeprefix("@") for word in sent] == codes
