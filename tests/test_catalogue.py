"""The catalogue leaves nothing out."""

import importlib
import pkgutil

import fallen_tui
from fallen_tui.catalogue import VERBS
from fallen_tui.engine.verb import Verb


def test_every_verb_that_is_defined_is_offered_once():
    modules = pkgutil.walk_packages(fallen_tui.__path__, "fallen_tui.")
    loaded = (importlib.import_module(one.name) for one in modules if "__main__" not in one.name)
    defined = [one.name for m in loaded for one in vars(m).values() if isinstance(one, Verb)]
    assert sorted(defined) == sorted({verb.name for verb in VERBS.all()})
