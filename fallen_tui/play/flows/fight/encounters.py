"""Starting, preparing, pausing and ending encounters."""

from collections.abc import Callable, Iterable, Iterator

from fallen_tui.engine.arguments import Candidate, named
from fallen_tui.engine.asking import (
    Branch,
    Label,
    branch,
    ending,
    form,
    keyed,
    later,
    menu,
    search,
    send,
    write,
)
from fallen_tui.engine.steps import Asking, Flow, Send
from fallen_tui.model.campaign import Tally
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import View
from fallen_tui.model.text import counted, listed
from fallen_tui.play.content_lists import all_encounters
from fallen_tui.play.flows.fight.grids import edit_grid, editable, own_grids
from fallen_tui.play.flows.fight.menus import about_field, grid_picture, need_running
from fallen_tui.play.flows.fight.tuning import tune
from fallen_tui.play.flows.miasma import harvest, harvest_label
from fallen_tui.play.words.fight.difficulty import difficulty_words
from fallen_tui.play.words.summary import summary
from fallen_tui.rules.battlefield import NO_FIELD, field_names
from fallen_tui.rules.campaign import current_mission
from fallen_tui.rules.difficulty import Scales
from fallen_tui.rules.fitting import as_shown
from fallen_tui.rules.miasma import to_harvest, yield_of
from fallen_tui.text.spans import MUTED, WARY, RichText, spaced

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
    """No battlefield is settled on until its picture has been seen."""
    while field := field or (yield from _which(view, others=others)) or "":
        if field == _OWN:
            return (yield from own_grids(view, lambda v, key: choose_field(v, title, uses, key)))
        again = "Choose another battlefield", _AGAIN
        options: list[tuple[Label, Send | str]] = [*uses(field), again]
        heading = f"{title} · {field_names(view)[field]}"
        about = about_field(view, field) if field in view.content.grids else _ABOUT.get(field, "")
        chosen = yield from menu(heading, options, about, leave="back")
        if isinstance(chosen, Send):
            return chosen
        field = ""
    return None


def _described(pick: Candidate, view: View) -> Candidate:
    one = as_shown(view, pick.value)
    field = field_names(view).get(one.field, one.field)
    about = f"{pick.hint}, {field}, {counted(len(one.foes), 'foe')}. {one.notes}"
    return Candidate(pick.id, pick.name, one, about.strip())


def _listed(view: View) -> list[Candidate]:
    """The one on show is first, then the table's own, this mission's, the grids and the rest."""
    mission = current_mission(view.game)
    planned = mission.encounters if mission and not mission.review else []

    def rank(pick: Candidate) -> tuple[bool, ...]:
        own = pick.id in view.game.encounters
        on_show = view.encounter is not None and pick.id == view.encounter.id
        foreign = not own and pick.value.field not in view.content.grids
        return not on_show, not own, pick.id not in planned, foreign

    return sorted(all_encounters(view, {}), key=rank)


def _to_be_fought(one: Encounter) -> bool:
    return not one.ended and any(foe.state == "up" for foe in one.foes.values())


def _gauged(view: View, picks: list[Candidate]) -> list[Candidate]:
    """The verdict comes first, where a narrow list cannot cut it off."""
    scales = Scales(view)

    def hint(pick: Candidate) -> str:
        found = _to_be_fought(pick.value) and scales.of(pick.value)
        return f"{found.verdict.label}, {pick.hint}" if found else pick.hint

    return [Candidate(pick.id, pick.name, pick.value, hint(pick)) for pick in picks]


def choose_encounter(view: View) -> Flow:
    listed = [_described(pick, view) for pick in _listed(view)]
    ready_made = (pick for pick in listed if pick.id not in view.game.encounters)
    foreign = [pick for pick in ready_made if from_another_game(view, pick.value.field)]
    # A search for one of those finds the entry that it is behind.
    names = tuple(pick.name for pick in foreign)
    picks = [
        Candidate("new", "New encounter…", "new", "Name it, pick a battlefield, then add foes."),
        *_gauged(view, [pick for pick in listed if pick not in foreign]),
        Candidate("grids", "A grid of your own…", "grids", "Copy a grid, and change it."),
        Candidate("others", OTHER_GAMES, "others", "Zones, rings, boards and maps.", names),
    ]
    pick = yield from search("Encounters", picks, free="as a new encounter")
    if others := bool(pick and pick.value == "others"):
        fresh = Candidate("new", "New encounter…", "new", "On one of these battlefields.")
        pick = yield from search("Other games' battlefields", [fresh, *_gauged(view, foreign)])
    if pick is None:
        return None
    if pick.value == "grids":
        return (yield from own_grids(view))
    if isinstance(pick.value, Encounter):
        return (yield from encounter_actions(view, pick.id))
    name = "" if pick.value else pick.name
    return (yield from create_encounter(view, name, others=others))


def shown_encounter(view: View) -> Flow:
    return _encounter_menu(view, _listed(view)[0]) if view.encounter else ending(None)


def encounter_actions(view: View, key: str) -> Flow:
    return _encounter_menu(view, next(pick for pick in _listed(view) if pick.id == key))


def _encounter_menu(view: View, pick: Candidate) -> Flow:
    pick = _described(pick, view)
    about = pick.hint[:1].upper() + pick.hint[1:], MUTED
    how_hard = difficulty_words(view, pick.value) if _to_be_fought(pick.value) else ""
    # One that is not the table's yet has few choices, which leaves room for its picture.
    picture = "" if pick.id in view.game.encounters else grid_picture(view, pick.value.field)
    return branch(pick.name, _branches(view, pick.value), spaced([picture, about, how_hard], "\n"))


def _branches(view: View, one: Encounter) -> Iterator[Branch]:
    """The first entry is the one that Enter takes, so it shows the players nothing."""
    campaign, key = view.game.campaign, one.id
    run = send("encounter", name=key)
    if key != campaign.encounter:
        if key == campaign.preparing:
            yield "Put it away", send("prepare", name="")
        else:
            yield "Work on it, unseen by the players", send("prepare", name=key)
        yield "Run it now", run
    elif view.preparing:
        yield "Go back to it", run
    else:
        yield keyed("End it, with a summary", "End fight"), _wind_up(view)
        yield "Pause it", send("pause")
    label = "Tune it: Easy, Fair, Hard or Deadly…"
    yield keyed(label, "Tune") if one is view.encounter else label, tune(view, one)
    if key in view.game.encounters:
        yield "Rename it", form("edit-encounter", only="name", encounter=key)
        yield "Change its battlefield", _change_field(view, one)
        yield "Duplicate it", form("duplicate", encounter=key)
        yield "Delete it", send("scrap", encounter=key)
        if grid := editable(view).get(one.field):
            yield f"Change its grid, {grid.name}", edit_grid(view, grid.id)


def _change_field(view: View, one: Encounter) -> Flow:
    def uses(field: str) -> list[tuple[Label, Send]]:
        if field == one.field:
            return [("Keep this battlefield", Send(None))]
        move = send("edit-encounter", encounter=one.id, field=field)
        return [("Move the encounter here, with everyone in it", move)]

    return choose_field(view, one.name, uses)


def create_encounter(view: View, name: str | None, *, others: bool = False) -> Flow:
    """The first way to go on is the one that Enter takes, so it shows the players nothing."""
    if not (name := name or (yield from write("A new encounter", "What is it called?"))):
        return None
    if known := named(name, _listed(view)):
        return (yield from _encounter_menu(view, known))
    when = {"Prepare it, unseen by the players": "prepare", "Start it now": "encounter"}

    def uses(field: str) -> list[tuple[Label, Send]]:
        return [(label, send(verb, name=name, field=field)) for label, verb in when.items()]

    return (yield from choose_field(view, name, uses, others=others))


def end_encounter(view: View) -> Flow:
    need_running(view)
    return _wind_up(view)


def _wind_up(view: View, _: object = None) -> Flow:
    if (encounter := view.encounter) is None:
        return ending(None)
    rewards = {f"Record {tally.label}": tally.value for tally in Tally}
    rewards |= {"Give someone XP, Salvage or Rift": "gain", "Promote someone": "promote"}
    branches: list[Branch] = [
        ("End it, and clear the bonuses and conditions that last only for a fight", send("end")),
        *((label, form(verb, None, _wind_up)) for label, verb in rewards.items()),
    ]
    text: list[RichText] = ["\n".join(summary(view, encounter))]
    if fallen := to_harvest(view):
        lost = f"{sum(yield_of(foe, view.content) for foe in fallen)} MIASMA"
        names = listed(foe.name for foe in fallen)
        text.insert(0, (f"{lost} is still unharvested, in {names}.", WARY))
        # The first entry is the one that Enter takes, so it must lose nothing.
        branches[:1] = [
            (f"{harvest_label(view)} first", later(_harvest_first)),
            (f"End it, and lose the {lost}", send("end")),
        ]
    return branch(f"The end of {encounter.name}", branches, spaced(text, "\n"))


def _harvest_first(view: View) -> Flow:
    return (yield from harvest(view, then=_wind_up)) or Send(None, then=_wind_up)
