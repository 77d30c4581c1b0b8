"""A terminal character sheet and encounter tracker for Fallen Cities.

    table = fallen_tui.Table("sheets")
    table.do("harm ash 2")
    table.sheet("ash")["track"]["penalty"]

The names in `__all__` and `__version__` are the whole API, and docs/scripting.md describes it.
Every module inside this package is internal.
"""

__version__ = "1.0.0"
__all__ = ["LogEntry", "Overview", "Refusal", "Result", "Sheet", "Table"]

# Every start of the program runs this file, so it imports nothing, not even `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from fallen_tui.api import Table
    from fallen_tui.export.shapes import LogEntry, Overview, Result, Sheet
    from fallen_tui.model.errors import Refusal
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from fallen_tui import api  # which has all of them

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


del TYPE_CHECKING
