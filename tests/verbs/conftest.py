import pytest


@pytest.fixture
def pair(box):
    """Ash and Bo, with no gear and every trait at 0."""
    box.sheet("Ash")
    box.sheet("Bo", "hospitalier")
    return box


@pytest.fixture
def fight(pair):
    """The pair in Removed, facing one foe."""
    pair.do("encounter Ambush", "foe Thing w=20 d=2H sh=4")
    return pair
