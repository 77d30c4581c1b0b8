"""Where the dashboard's panels go. The watch screen has the same shape."""

from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.model.game import View
from fallen_tui.ui.field.panel import field_heights
from fallen_tui.ui.table_screen import Plan


def arrange(
    view: View,
    area: Region,
    party: Widget,
    foes: Widget,
    clocks: Widget,
    field: Widget,
    log: Widget,
    notes: Widget | None,
) -> Plan:
    least, most = field_heights(view)
    wide = area.width >= 110
    log_height = max(4, area.height // 5)
    listed = len(view.encounter.foes) + len(view.encounter.markers) + 1 if view.encounter else 0
    lists = 2 + max(2 * len(view.game.characters), listed if wide else 0, 6)
    # The battlefield gives way to the lists down to its least; then the lists give way, then the log.
    field_height = max(least, min(most, area.height - log_height - lists))
    log_height = max(
        min(log_height, area.height - field_height - 6), 3 * (area.height - field_height >= 7)
    )
    field_height = min(field_height, area.height - 4)
    top, rest = area.split_horizontal(min(area.height - field_height - log_height, lists + 4))
    middle, low = rest.split_horizontal(field_height)
    left, right = top.split_vertical(top.width * 3 // 8 if wide else top.width // 2)
    if not wide:
        return [(left, [party]), (right, [foes, clocks]), (middle, [field]), (low, [log])]
    centre, right = right.split_vertical(-max(30, top.width // 4))
    low, beside = low.split_vertical(low.width * 3 // 5) if notes else (low, Region())
    plan: Plan = [
        (left, [party]),
        (centre, [foes]),
        (right, [clocks]),
        (middle, [field]),
        (low, [log]),
    ]
    return [*plan, (beside, [notes])] if notes else plan
