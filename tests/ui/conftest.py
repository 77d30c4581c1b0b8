import gc

import pytest

from tests.ui import sample


@pytest.fixture
def fight(tmp_path):
    """Ash, Bo, Cleo and Dov against an Alien, a Brute, a group and a hidden hound."""
    return sample.fight(tmp_path / "table")


@pytest.fixture(autouse=True, scope="module")
def _fewer_collections():
    """Each app leaves a great many objects, and looking through them took much of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000)
    yield
    gc.set_threshold(*usual)
