"""The one place that names the modules of verbs, the flows and the battlefields."""

from functools import partial

from fallen_tui.commands import completion, parser
from fallen_tui.commands.vocabulary import Vocabulary


def _in(package: str, modules: str) -> list[str]:
    return [f"{package}.{module}" for module in modules.split()]


# In the order that help lists them. Every verb in these modules is found by itself.
_TOPICS = {
    "Wounds": _in("fallen_tui.verbs", "wounds healing"),
    "Rolls": _in("fallen_tui.verbs", "rolls plain_dice answers stack"),
    "Tags and modifiers": _in("fallen_tui.verbs", "modifiers tags"),
    "The sheet": _in("fallen_tui.verbs", "recruits imports sheet notes"),
    "Gear": _in("fallen_tui.verbs", "gear"),
    "The team": _in("fallen_tui.verbs", "team"),
    "Loyalty and secrets": _in("fallen_tui.verbs", "private"),
    "Downtime": _in("fallen_tui.verbs", "downtime"),
    "Encounters": _in("fallen_tui.verbs", "encounters"),
    "Foes": _in("fallen_tui.verbs", "foes bestiary attacks"),
    "The grid": _in("fallen_tui.verbs", "movement shifts blasts devices"),
    "Running the table": _in("fallen_tui.verbs", "running gm_moves clocks deeds"),
    "Undo": _in("fallen_tui.verbs", "history"),
}
_BATTLEFIELD_TOPICS = {
    "Zone maps": _in("fallen_tui.verbs", "zones.maps"),
    "Skirmish zones": _in("fallen_tui.verbs", "zones.turns zones.weapons zones.objectives"),
    "Rated zones": _in("fallen_tui.verbs", "zones.travel zones.hazards"),
    "Engagement": _in("fallen_tui.verbs", "contact"),
    "T13 action spaces": _in("fallen_tui.verbs", "t13.sums t13.spaces t13.drawing"),
    "Kept maps": _in("fallen_tui.verbs", "layouts"),
}

VERBS = Vocabulary(_TOPICS, _BATTLEFIELD_TOPICS)
parse = partial(parser.parse, VERBS)
complete = partial(completion.complete, VERBS)
