from tests.ui.conftest import _fewer_collections, _paint_only_what_is_read  # noqa: F401
