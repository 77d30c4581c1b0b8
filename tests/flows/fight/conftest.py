import pytest

from tests.ambush import ambush
from tests.flows.fight.gm import Gm


@pytest.fixture
def fight(box):
    return ambush(box)


@pytest.fixture
def gm(fight):
    return Gm(fight)
