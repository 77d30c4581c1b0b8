import pytest

from tests.ui import sample


@pytest.fixture
def fight(tmp_path):
    """Ash, Bo, Cleo and Dov against an Alien, a Brute, a group and a hidden hound."""
    return sample.fight(tmp_path / "table")
