"""However a command reaches into its draft, the game that it came from is left alone."""

import copy

import pytest

from fallen_tui.model.draft import copy_of, draft_of, to_read
from fallen_tui.model.front import Npc
from fallen_tui.model.game import Game

WAYS = {
    "index": lambda npcs: npcs["a"],
    "get": lambda npcs: npcs.get("a"),
    "values": lambda npcs: next(iter(npcs.values())),
    "items": lambda npcs: next(iter(npcs.items()))[1],
    "pop": lambda npcs: npcs.pop("a"),
    "popitem": lambda npcs: npcs.popitem()[1],
    "setdefault": lambda npcs: npcs.setdefault("a"),
    "dict": lambda npcs: dict(npcs)["a"],
    "copy": lambda npcs: npcs.copy()["a"],
    "unpacking": lambda npcs: {**npcs}["a"],
    "or": lambda npcs: (npcs | {})["a"],
    "reflected or": lambda npcs: ({} | npcs)["a"],
    "shallow copy": lambda npcs: copy.copy(npcs)["a"],
    "pickle": lambda npcs: copy_of(npcs)["a"],
}


@pytest.mark.parametrize("way", WAYS)
def test_the_original_is_never_handed_out(way):
    game = Game(npcs={"a": Npc(name="Quill")})
    WAYS[way](draft_of(game).npcs).name = "Marsh"
    assert game.npcs["a"].name == "Quill"


def test_a_change_stays_in_the_draft_and_the_rest_is_shared():
    game = Game(npcs={"a": Npc(name="Quill"), "b": Npc(name="Vane")})
    draft = draft_of(game)
    draft.npcs["a"].name = "Marsh"
    assert draft.npcs["a"].name == to_read(draft).npcs["a"].name == "Marsh"
    assert to_read(draft).npcs["b"] is game.npcs["b"]
