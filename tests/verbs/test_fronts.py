import pytest

from fallen_tui.model.errors import Refusal
from tests.prepared import prepared


@pytest.fixture
def choir(box):
    return prepared(
        box,
        {"Ash": "fusilier"},
        'front "Salt Choir" drive="drown the lower rings"',
        'threat salt "Precentor Vane" impulse="gather voices"',
        'threat salt Undertow impulse="pull down"',
        "stake salt Will the widow leave?",
        'npc "Widow Marsh" secret="informs" hidden',
        "cast salt widow-marsh",
        'clock Sluices steps="Cellars fill; Trams stop; The bridge goes" front=salt',
    )


def known(box):
    view = box.view("ash")
    return repr(
        (view.game.fronts, view.game.npcs, view.game.campaign, view.game.sessions, view.log)
    )


WORDS = [
    "Choir",
    "drown",
    "Vane",
    "Undertow",
    "widow leave",
    "Marsh",
    "Sluices",
    "informs",
    "Trams",
]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("tick sluices", []),
        ("disclose salt", ["Choir"]),
        ("disclose salt drive", ["Choir", "drown"]),
        ("disclose salt vane", ["Choir", "Vane"]),
        ("disclose salt will", ["Choir", "widow leave"]),
        ("disclose salt marsh", ["Choir", "Marsh"]),
        ("tick sluices hidden=no", ["Sluices"]),
        ("edit-stake salt will answer=No", []),
        ("disclose salt everything", WORDS[:-2]),
    ],
)
def test_players_learn_just_the_part_that_is_revealed(choir, line, told):
    choir.do(line)
    assert [word for word in WORDS if word in known(choir)] == told


def test_a_tick_tells_each_step_that_it_passes(choir):
    assert choir.do("tick sluices 2").message.endswith("2 of 3. Cellars fill. Trams stop.")
    assert "Cellars" not in choir.do("tick sluices -1").message


def test_fewer_steps_leave_a_clock_its_size_and_progress(choir):
    choir.do("tick sluices 3", 'edit-clock sluices steps="One; Two"')
    clock = choir.view().game.fronts["salt-choir"].clocks["sluices"]
    assert (clock.filled, clock.segments) == (3, 3)
    with pytest.raises(Refusal, match="24 steps at most"):
        choir.do(f'edit-clock sluices steps="{"a;" * 25}"')


def test_a_front_can_be_hidden_again(choir):
    choir.do("disclose salt everything", "disclose salt everything hide")
    game = choir.view("ash").game
    assert (game.fronts, game.campaign.clocks) == ({}, {})


def test_deleting_a_part_leaves_the_rest(choir):
    choir.do("delete-front salt vane", "unclock sluices", "delete-npc marsh")
    front = choir.view().game.fronts["salt-choir"]
    assert (list(front.threats), front.clocks, front.cast) == (["undertow"], {}, {})
