"""Words that people used for their own notes before the program had a use for them."""

import pytest

from fallen_tui.model.game import GM
from fallen_tui.storage.migrations import format_1_keys
from tools import promised


@pytest.mark.parametrize(
    ("extra", "key"),
    [
        ('journal = "Day one: it rained"', "journal"),
        ("awards = 3", "awards"),
        ('downtime = "Fishing"', "downtime"),
        ('[journal]\nmonday = "It rained"', "journal.monday"),
        ('[gear.boots]\nname = "Boots"\nprice = "12 francs"', "gear.boots.price"),
        ('[gear.boots]\nname = "Boots"\nrating = -2', "gear.boots.rating"),
    ],
)
def test_a_sheet_opens_and_keeps_a_value_that_does_not_fit(box, extra, key):
    path = box.sheet("Ash", extra=extra)
    (problem,) = box.view().problems
    assert not problem.fatal
    assert problem.text.startswith(f"{key}: kept but not used: ")
    box.do("harm ash 1")
    assert extra.splitlines()[-1] in path.read_text()


def test_the_value_becomes_a_comment_when_the_program_needs_its_key(pair):
    path = pair.write("table.toml", 'rating = "five stars"\nmission = 3\n')
    pair.do("review success")
    assert pair.view().game.campaign.rating > 0
    assert '# rating = "five stars"' in path.read_text()


def test_homebrew_with_a_section_of_its_own_still_gives_the_rest(box):
    box.write("homebrew/ours.toml", '[npcs.bob]\njob = "baker"\n[items.oar]\nname = "Oar"\n')
    view = box.view(GM)
    assert view.content.items["oar"].name == "Oar"
    assert [str(one) for one in view.problems] == [
        "homebrew/ours.toml: npcs.bob: kept but not used: name: is missing, and is needed"
    ]


def test_a_slip_in_one_mission_hides_no_other(box):
    missions = '[missions.a]\nname = "A"\nquota = "two"\n[missions.b]\nname = "B"\nqouta = 1\n'
    box.write("homebrew/ours.toml", missions)
    view = box.view(GM)
    assert view.content.missions.keys() & {"a", "b"} == {"b"}
    assert [one.text.split(";")[0] for one in view.problems] == [
        "missions.a: kept but not used: quota: needs a whole number, as in 1 or -1",
        "missions.b.qouta: unknown key, kept but not used",
    ]


@pytest.mark.parametrize("key", ["2", "monday"])
@pytest.mark.parametrize(
    ("section", "verb"), [("journal", "journal"), ("private.journal", "diary")]
)
def test_a_slip_in_one_journal_entry_loses_nothing(box, section, verb, key):
    extra = f'[{section}.1]\ntext = "Rain"\n[{section}.{key}]\ntext = "Hail"\nsession = "two"'
    path = box.sheet("Ash", extra=extra)
    (problem,) = box.view().problems
    assert (key in problem.text) == (verb == "journal")
    box.do(f"{verb} ash Sun", seat="ash")
    ash = box.view("ash").game.characters["ash"]
    entries = (ash if verb == "journal" else ash.private).journal
    assert [one.text for one in entries.values()] == ["Rain", "Sun"]
    assert "Hail" in (path if verb == "journal" else box.root / "private/ash.toml").read_text()


@pytest.mark.parametrize("extra", ['teammates = { bo = "the best" }', 'teammates = "none"'])
def test_a_word_that_format_2_has_taken_stays_its_writers(box, extra):
    path = box.sheet("Ash", extra=f"format = 1\n{extra}  # mine")
    assert box.who("ash").teammates == {}
    box.do("harm ash 1")
    assert box.who("ash").teammates == {}
    assert f"my_{extra}  # mine" in path.read_text()


def test_a_new_key_is_read_in_a_file_without_a_format_number(box):
    box.sheet("Ash", extra='teammates = { bo = "Bo" }\nhx_placed = "some"')
    assert box.who("ash").teammates == {"bo": "Bo"}
    assert [one.fatal for one in box.view().problems] == [False]


def test_the_list_of_format_1s_keys_follows_renamed_classes():
    classes = {line.partition(".")[0] for line in promised.today()}
    assert format_1_keys().keys() - classes == set()


def test_no_two_stored_classes_share_a_name():
    """The lists of keys go by a class's name, so one would be given the other's."""
    names = [model.__name__ for model in promised.stored()[0]]
    assert sorted(names) == sorted(set(names))
