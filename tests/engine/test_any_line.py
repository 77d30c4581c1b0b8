"""Whatever is typed, from whichever seat, the answer is a result or a refusal."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fallen_tui.catalogue import VERBS, complete, parse
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER
from tests.engine.lines import random_line
from tests.harness import Sandbox

FIGHTS = ["soup-kitchen", "toll-gate", "bell-tower", "Dream field=none"]


def busy_table(box, encounter):
    box.do("new Ash playbook=grenadier", "new Bo playbook=sapper", "new Cy playbook=hospitalier")
    box.do(f"encounter {encounter}", "foe glass-rats", "foe lodger", "device bo mine", "harm ash 5")
    return box


def play_at_random(box, seed, lines):
    """Returns how many of the lines were carried out."""
    chance, done = Random(seed), 0
    for _ in range(lines):
        seat = chance.choice([GM, GM, GM, "ash", "ash", "bo", "cy", WATCHER])
        before, view = box.files(), box.view(seat)
        line = random_line(chance, view, without=["delete-character"])
        complete(line[: chance.randint(0, len(line))], view)
        try:
            message = box.do(line, seat=seat).message
        except Refusal as refusal:
            message = str(refusal)
            assert box.files() == before, line
        else:
            done += 1
        assert message, line
    return done


@pytest.mark.parametrize(("seed", "encounter"), list(enumerate(FIGHTS)))
def test_random_play_never_crashes_and_leaves_files_that_load(box, seed, encounter):
    assert play_at_random(busy_table(box, encounter), seed, 100) > 15
    reopened = Sandbox(box.root).view()
    assert [problem for problem in reopened.problems if problem.fatal] == []
    assert reopened.game == box.view().game


@pytest.fixture(scope="module")
def view(tmp_path_factory):
    return busy_table(Sandbox(tmp_path_factory.mktemp("any")), FIGHTS[0]).view("ash")


@given(st.sampled_from([verb.name for verb in VERBS.all()]), st.text())
def test_any_text_after_a_verb_parses_or_is_refused(view, verb, text):
    line = f"{verb} {text}"
    assert line.startswith(complete(line, view).stem)
    with suppress(Refusal):
        assert parse(line, view).verb == verb
