"""What Esc offers when there is nothing to close: the ways on that need only arrows and Enter."""

from collections.abc import Sequence

from fallen_tui.text.marks import key_hint
from fallen_tui.ui.keys import Key
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.text import Showable

_LABELS = {
    "palette": "All actions",
    "campaign": "Campaign",
    "host": "Host",
    "help": "Help",
    "home": "Home",
}
_PANELS, _SKIP = "menu:panels", "menu:skip"


async def choose(
    controller: Prompter, keys: Sequence[Key], panels: Sequence[Panel]
) -> Key | Panel | None:
    """It sits on the key bar and lets other keys through, so a spare Esc costs nothing."""
    by_id = {key.binding.id: key for key in keys}
    offered = {by_id[name].name: name for name in _LABELS if name in by_id}
    hints: dict[str, Showable] = {_PANELS: "Panels…"} if panels else {}
    hints |= {key: _LABELS[name] for key, name in offered.items()}
    # It comes last, since Enter after a spare Esc takes the first.
    hints |= {_SKIP: "Skip the guide"} if controller.app.guide else {}
    answer = await controller.key("Menu:", hints, passing=True)
    if answer == _SKIP:
        controller.app.guide = None
        controller.app.show_view()
    if answer != _PANELS:
        return by_id[offered[answer]] if answer in offered else None
    return await choose_panel(controller, keys, panels)


async def choose_panel(
    controller: Prompter, keys: Sequence[Key], panels: Sequence[Panel]
) -> Panel | None:
    by_id = {key.binding.id: key for key in keys}

    def label(panel: Panel) -> Showable:
        key = by_id.get(f"to-{panel.TITLE.lower()}")
        return [panel.TITLE, key_hint(key.shown if key else "")]

    return await controller.menu("Go to a panel", [(label(panel), panel) for panel in panels])
