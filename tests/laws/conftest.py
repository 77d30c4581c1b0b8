import pickle
from functools import lru_cache

import pytest

from fallen_tui.storage import documents, parsed


@lru_cache(maxsize=256)
def _pickled(name, raw):
    return pickle.dumps(documents.load(name, raw))


@pytest.fixture(autouse=True)
def parsed_once(monkeypatch):
    """The laws open the same sample more than a thousand times."""
    monkeypatch.setattr(parsed, "load", lambda name, raw: pickle.loads(_pickled(name, raw)))
