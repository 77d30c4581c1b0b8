"""What a seat may not know makes no difference to anything that the seat sees."""

import re
from random import Random

import pytest

from fallen_tui.catalogue import VERBS, complete
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER
from tests.engine.lines import random_line
from tests.harness import Sandbox, without_ids
from tests.readings import refused


def everything_seen(box, seat):
    view = without_ids(box.view(seat))
    offers = [complete(f"{verb.name} ", view).words for verb in VERBS.all()]
    kept = (view.content.creatures.keys(), view.content.encounters.keys())
    return repr((view.game, view.log, view.problems, offers, kept)).lower()


def answer(box, line, seat):
    try:
        return box.do(line, seat=seat)
    except Refusal as refusal:
        return str(refusal)


@pytest.mark.parametrize(
    "lines",
    [
        ["foe Canary w=2 count=6 hidden", "remove canary-2"],
        ["shift canary ash=close", "attack canary bo", "swallow canary ash", "undo", "redo"],
        ["harm canary 9", "heal canary 1", "tag canary suppressed", "gm-move", "advantage canary"],
        [
            "amend canary group=big nature=alien",
            "eyes canary",
            "break canary",
            "arrive canary wait",
        ],
        ["captive Baker", "shift canary baker=target", *["escape canary"] * 3, "end"],
        ["device ash Trap", "rig trap canary", "trigger trap harm=1", "blast vaoe hand harm=1"],
        [
            "roll ash exchange at=canary dice=4,4",
            "choose ash 1",
            "roll bo pursuit at=canary total=2",
        ],
        ["gm-move Canary lurks", "ask ash calm", "say Canary"],
        ["gm-notes canary", 'gm-notes "canary" table', "amend thing notes=canary specials=canary"],
        ["clock Canary hidden", "tick canary", "undo", "unclock canary"],
        ["bestiary canary", 'paste "Name: Canary Queen W: 3" keep hidden'],
        ["prepare Canary Cage", "foe Canary w=1", "captive Canary Keeper", "move ash far", "undo"],
        [
            "prepare Cage",
            "foe Canary w=1",
            "attack canary ash",
            "reveal canary",
            "move canary target",
        ],
        ["duplicate ambush name=Canary Again", "scrap canary again", "undo"],
    ],
    ids=lambda lines: lines[0],
)
def test_the_gms_secrets_reach_no_player(fight, lines):
    for line in ["foe Canary w=6 sh=4 hidden", *lines]:
        fight.do(line)
    assert "canary" in everything_seen(fight, GM)
    for seat in ("ash", WATCHER):
        assert "canary" not in everything_seen(fight, seat)


def test_a_players_trap_and_undo_say_nothing_of_a_hidden_foe(fight):
    fight.do("foe Canary w=1 hidden", "amend thing side=2", "harm canary 1", "foe Rook w=9 hidden")
    fight.do("device ash Trap place=target", "rig trap canary")
    heard = [answer(fight, line, "ash") for line in ("trigger trap harm=2", "undo", "redo")]
    assert not any(name in repr(heard) for name in ("Canary", "Rook"))
    assert fight.foe("thing").damage == 2


def test_a_player_cannot_tell_a_hidden_foe_from_none(fight):
    guesses = [
        "harm canary 1",
        "harm 2 1",
        "range ash canry",
        "roll exchange at=can",
        "eyes canary",
    ]
    before = [answer(fight, line, "ash") for line in guesses]
    fight.do("foe Canary w=6 hidden")
    assert [answer(fight, line, "ash") for line in guesses] == before
    fight.do("reveal canary", "harm canary 1")
    assert "canary" in everything_seen(fight, "ash")
    fight.do("hide canary")
    assert [answer(fight, line, "ash") for line in guesses] == before


def test_loyalty_and_secrets_reach_only_their_owner_and_a_confidant(pair):
    pair.do("loyalty -1 why=canary", "secret canary", "secret other", "unsecret 2", seat="ash")
    pair.do("undo", "redo", seat="ash")
    refused(pair, "loyalty ash 1", "only for a character's own player")
    refused(pair, "secret ash mine", "Only Ash's player", seat="bo")
    refused(pair, "undo ash", "nothing to undo")
    assert pair.who("ash").private.secrets == ["canary"]
    for seat in (GM, "bo", WATCHER):
        assert ("canary" in everything_seen(pair, seat), pair.view(seat).log) == (False, ())
    pair.do("trust bo", "confide", seat="ash")
    assert ["canary" in everything_seen(pair, seat) for seat in ("bo", GM)] == [True, False]
    pair.do("breach ash")
    assert "canary" not in everything_seen(pair, "bo")


@pytest.mark.parametrize(
    ("seat", "knower", "secrets"),
    [
        ("ash", GM, ["foe Canary w=9 hidden", "gm-notes canary", "clock Canary hidden"]),
        (GM, "ash", ["loyalty 4 why=canary", "secret canary"]),
    ],
)
def test_random_play_goes_the_same_with_and_without_the_secrets(tmp_path, seat, knower, secrets):
    plain, secretive = Sandbox(tmp_path / "plain"), Sandbox(tmp_path / "secretive")
    for box in (plain, secretive):
        box.do("new Ash playbook=sapper", "new Bo playbook=scout", "encounter Ambush")
        box.do("foe Thing w=99", "device ash mine place=target")
    secretive.do(*secrets, seat=knower)
    chance = Random(5)
    for _ in range(100):
        line = random_line(chance, plain.view(seat), without=["delete-character"])
        # The ids of the log's lines are random.
        logs = zip(plain.view(seat).log, secretive.view(seat).log, strict=True)
        ids = {one.id: other.id for one, other in logs}

        def twin(text, ids=ids):
            return re.sub(r"\b[0-9a-f]{16}\b", lambda found: ids.get(found[0], found[0]), text)

        heard = repr(answer(secretive, twin(line), seat))
        assert heard == twin(repr(answer(plain, line, seat))), line
    assert everything_seen(secretive, seat) == everything_seen(plain, seat)
