"""Where the dashboard's panels go. The watch screen has the same shape."""

from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.model.game import View
from fallen_tui.ui.dashboard.party import party_lines
from fallen_tui.ui.field.panel import field_heights, naming_height
from fallen_tui.ui.placing import Plan

_WIDE = 110
_FRAME = 2
_DETAIL = 2
_ROOM_FOR_DETAIL = 20


def _lines_listed(view: View) -> int:
    foes = 0
    if encounter := view.encounter:
        living = sum(foe.state == "up" for foe in encounter.foes.values())
        foes = min(len(encounter.foes), living + 2) + len(encounter.markers)
    return _FRAME + max(party_lines(view), foes, 6)


def _spare(view: View, height: int) -> int:
    """Count the lines left once everyone is listed and named, over a short log."""
    return height - _lines_listed(view) - naming_height(view) - 2


def _heights(view: View, height: int, *, wide: bool) -> tuple[int, int]:
    """The lists and the battlefield each take their least, then their fill in turn."""
    least, most = field_heights(view)
    lists, field, log = 4, min(least, height - 4), 0
    listed = _lines_listed(view)
    if _spare(view, height) >= 0:
        lists, field = listed, naming_height(view)

    def grown(now: int, wanted: int) -> int:
        return now + max(0, min(wanted - now, height - lists - field - log))

    log = grown(log, 2)
    lists = grown(lists, 8)
    log = grown(log, 3)
    lists = grown(lists, listed)
    log = grown(log, 5 if wide and height > 28 else 3)
    field = grown(field, most)
    log = grown(log, height // 3)
    field = grown(field, 10 if view.encounter else 0)
    return grown(lists, listed + 4), field


def arrange(
    view: View,
    area: Region,
    party: Widget,
    foes: Widget,
    clocks: Widget,
    field: Widget,
    log: Widget,
    notes: Widget | None = None,
    detail: Widget | None = None,
) -> Plan:
    wide = area.width >= _WIDE
    spelt = _DETAIL if detail and area.height >= _ROOM_FOR_DETAIL else 0
    if spelt and _spare(view, area.height) == 1:
        spelt = 1
    lists_height, field_height = _heights(view, area.height - spelt, wide=wide)
    top, rest = area.split_horizontal(lists_height)
    under, rest = rest.split_horizontal(spelt)
    middle, low = rest.split_horizontal(field_height)
    left, right = top.split_vertical(top.width // 3 if wide else top.width // 2)
    plan: Plan = [(left, [party]), (middle, [field])]
    if detail:
        plan.append((under, [detail]))
    if not wide:
        return [*plan, (right, [foes, clocks] if view.encounter else [clocks, foes]), (low, [log])]
    centre, right = right.split_vertical(-max(28, top.width // 5))
    if notes and low.height > 4:
        low, beside = low.split_vertical(low.width * 3 // 5)
        plan.append((beside, [notes]))
    return [*plan, (centre, [foes]), (right, [clocks]), (low, [log])]
