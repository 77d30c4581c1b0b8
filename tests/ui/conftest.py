import gc

import pytest
from textual._compositor import Compositor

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


@pytest.fixture(autouse=True)
def _paint_only_what_is_read(monkeypatch, request):
    """Painting frames that no test looks at is slow. The layout still runs."""
    if {"snap_compare", "no_colour"} & set(request.fixturenames):
        return  # these look behind a dialog, which is drawn only with a whole frame
    whole = Compositor.render_update

    def render_update(self, full=False, **how):
        self._dirty_regions.clear()
        return whole(self, full, **how) if full else None

    monkeypatch.setattr(Compositor, "render_update", render_update)
