"""Choosing an encounter's battlefield."""

from collections.abc import Callable, Iterable

from fallen_tui.engine.asking import Label, menu
from fallen_tui.engine.steps import Asking, Flow, Send
from fallen_tui.model.game import View
from fallen_tui.play.flows.fight.grids import own_grids
from fallen_tui.play.flows.fight.previews import about_field
from fallen_tui.rules.battlefield import NO_FIELD, field_names
from fallen_tui.text.spans import MUTED, RichText

OTHER_GAMES = "Other games' battlefields…"
_OTHERS, _OWN, _AGAIN = "/others", "/own", "/again"  # no battlefield's id holds a slash
_ABOUT = {
    NO_FIELD: "Nobody has a place. The GM says who can reach whom.",
    "zones": "Linked zones with cover, turns and objectives.",
    "rated": "Zones with Terrain and Threats, for journeys.",
    "theatre": "No map: positions are told in words.",
    "rings": "Rings of distance around one person.",
    "shots": "Close-up, Medium-shot and Long-shot, as in a film.",
    "nodes": "Places joined by lines, like a metro map.",
    "sketch": "Your own rough drawing.",
    "board": "Squares of 1.5 m, with ground and walls.",
    "scaled": "Your own drawing, measured with a ruler.",
    "psychosocial": "A dream or a mind, crossed by paths.",
}

# It takes a battlefield's id, and gives the ways of going ahead with it.
Uses = Callable[[str], Iterable[tuple[Label, Send]]]


def from_another_game(view: View, field: str) -> bool:
    return field != NO_FIELD and field not in view.content.grids and field in field_names(view)


def _rows(view: View, *, others: bool) -> list[tuple[Label, str]]:
    def row(key: str, name: str) -> RichText:
        grid = view.content.grids.get(key)
        return [name, "  ", (grid.note if grid else _ABOUT.get(key, ""), MUTED)]

    names = field_names(view).items()
    return [(row(k, name), k) for k, name in names if from_another_game(view, k) == others]


def _which(view: View, *, others: bool) -> Asking[str | None]:
    if others:
        return (yield from menu("Other games' battlefields", _rows(view, others=True)))
    more = [("A grid of your own…", _OWN), (OTHER_GAMES, _OTHERS)]
    while True:
        field = yield from menu("Which battlefield?", [*_rows(view, others=False), *more])
        if field != _OTHERS or (field := (yield from _which(view, others=True))):
            return field


def choose_field(view: View, title: str, uses: Uses, field: str = "", others: bool = False) -> Flow:
    """Nothing is settled until its picture has been seen."""
    while field := field or (yield from _which(view, others=others)) or "":
        if field == _OWN:
            return (yield from own_grids(view, lambda v, key: choose_field(v, title, uses, key)))
        options: list[tuple[Label, Send | str]] = [
            *uses(field),
            ("Choose another battlefield", _AGAIN),
        ]
        heading = f"{title} · {field_names(view)[field]}"
        about = about_field(view, field) if field in view.content.grids else _ABOUT.get(field, "")
        chosen = yield from menu(heading, options, about, leave="back")
        if isinstance(chosen, Send):
            return chosen
        field = ""
    return None
