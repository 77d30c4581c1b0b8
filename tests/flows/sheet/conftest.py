import pytest

from tests.ui import sample


@pytest.fixture
def fight(tmp_path):
    return sample.fight(tmp_path / "table")
