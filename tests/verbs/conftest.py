import pytest

from tests.prepared import prepared

TEAM = {"Ash": "fusilier", "Bo": "hospitalier"}


@pytest.fixture
def pair(box):
    """Ash and Bo, with no gear and every trait at 0."""
    for name, playbook in TEAM.items():
        box.sheet(name, playbook)
    return box


@pytest.fixture
def fight(box):
    """The pair in Removed, facing one foe."""
    return prepared(box, TEAM, "encounter Ambush", "foe Thing w=20 d=2H sh=4")
