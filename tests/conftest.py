import gc
import itertools
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.harness import Sandbox
from tests.prepared import prepared

# Textual reads these as it is imported, and they would change the snapshots.
for name in ("NO_COLOR", "FALLEN_TABLE", "TEXTUAL_THEME"):
    os.environ.pop(name, None)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

_HOMES = itertools.count()


@pytest.fixture(autouse=True)
def own_settings(tmp_path_factory, monkeypatch):
    """No test reads or writes the user's real settings or documents."""
    home = tmp_path_factory.getbasetemp() / "homes" / str(next(_HOMES))
    home.mkdir(parents=True)
    monkeypatch.setenv("FALLEN_HOME", str(home))
    monkeypatch.setattr("fallen_tui.storage.settings.tables_folder", lambda: home / "Fallen Cities")
    for name in ("XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path_factory.getbasetemp() / "cache"))


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell the difference."""
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture(autouse=True, scope="module")
def fewer_collections():
    """Each app leaves a great many objects, and looking through them took much of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000)
    yield
    gc.set_threshold(*usual)


@pytest.fixture
def box(tmp_path):
    """An empty table."""
    return Sandbox(tmp_path / "table")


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
