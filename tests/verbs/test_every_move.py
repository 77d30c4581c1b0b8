"""Every outcome, choice and use of every built-in Move applies, and does something."""

import pickle
from random import Random

import pytest

from fallen_tui.catalogue import VERBS, parse
from fallen_tui.model.game import GM, Scene
from fallen_tui.model.move import Choice
from fallen_tui.play.context import Play
from fallen_tui.play.running import run
from fallen_tui.play.unread import Unread
from fallen_tui.storage.builtin import builtin_content
from tests.harness import Sandbox

CONTENT = builtin_content()


class NoHistory:
    def continued(self, *_):
        return ""


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """A scene in which every effect has something to work on."""
    box = Sandbox(tmp_path_factory.mktemp("moves"))
    box.do("new Ash playbook=hospitalier", "new Bo playbook=scout", "encounter Ambush")
    box.do("forget ash steady-hands")
    box.do("foe Thing w=30 d=3H sh=9 nature=alien group=medium", "escape thing", "escape thing")
    box.do("refit ash long-gun harm=6", "gear ash Axe harm=6", "refit ash pistol tags=range,jammed")
    box.do("gain ash salvage 1", "gain ash resources 1", "device ash Trap", "trust bo ash")
    for who in ("ash", "bo"):
        box.do(f"harm {who} 2 raw", f"gear {who} Radio tags=broken")
    box.do("gain ash credits 50", "gain ash rift 4")
    box.do("shift thing ash=close")
    return box.view().game


def copied(game):
    return pickle.loads(pickle.dumps(game))


def after(game, *lines):
    """Played in memory, since there are hundreds."""
    game = copied(game)
    for line in lines:
        play = Play(
            seat=GM,
            game=game,
            content=CONTENT,
            seen=(seen := Scene(seat=GM, game=game, content=CONTENT)),
            unread=Unread(seen),
            dice=Random(1),
            today="",
            files=set(),
            history=NoHistory(),
            intake=None,
        )
        command = parse(line, play)
        run(VERBS.find(command.verb), command, play, play)
    return game


def check(game, line, choice):
    """Apart from the bookkeeping of asking, an effect changes the game, and prose does not."""
    game = after(game, *(f"tag bo {name}" for name in choice.cure))
    changed = after(game, f"{line} at=bo" if choice.cure else line)
    for state in (game, changed):
        ash = state.characters["ash"]
        ash.prompts, ash.hold = {k: p for k, p in ash.prompts.items() if k == choice.roll}, {}
    assert (changed != game) == (choice != Choice(text=choice.text)), choice.text


@pytest.mark.parametrize("move", CONTENT.moves.values(), ids=lambda move: move.id)
def test_the_move_plays(start, move):
    target = " at=bo" if move.target == "ally" else ""
    bands = [(2, move.miss), (9, move.partial), (12, move.success)]
    for total, outcome in bands if move.trait else []:
        game = copied(start)
        game.characters["ash"].traits[move.trait] = 0
        game = after(game, f"roll ash {move.id} total={total}{target}")
        offered = game.characters["ash"].prompts.get("choice")
        assert (offered.choices if offered else []) == outcome.choices
        for number, choice in enumerate(outcome.choices, 1):
            game.characters["ash"].prompts["choice"].situation.shifted_from = "removed"
            check(game, f"choose ash {number}", choice)
    for number, choice in enumerate(move.spend, 1):
        game = after(start, f"hold ash 1 source={move.id}")
        check(game, f"spend ash {move.id} {number}", choice)
    if not move.trait:
        check(start, f"use ash {move.id}", move.use or Choice())
