"""Starting, preparing, pausing and ending encounters."""

from collections.abc import Iterator

from fallen_tui.commands.arguments import Pick
from fallen_tui.commands.content_lists import all_encounters
from fallen_tui.flows.asking import Branch, branch, ending, form, menu, search, send, write
from fallen_tui.flows.fight.needs import need_running
from fallen_tui.flows.steps import Flow
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import View
from fallen_tui.model.text import counted
from fallen_tui.rules.battlefield import field_names
from fallen_tui.words.roles import MUTED
from fallen_tui.words.summary import summary


def _described(pick: Pick, view: View) -> Pick:
    one: Encounter = pick.value
    field = field_names(view).get(one.field, one.field)
    about = f"{pick.hint}, {field}, {counted(len(one.foes), 'foe')}. {one.notes}"
    return Pick(pick.id, pick.name, one, about.strip())


def _listed(view: View) -> list[Pick]:
    """The one on show, the table's own, then the ready-made ones with the grids first."""

    def rank(pick: Pick) -> tuple[bool, ...]:
        own = pick.id in view.game.encounters
        on_show = view.encounter is not None and pick.id == view.encounter.id
        return not on_show, not own, not own and pick.value.field not in view.content.grids

    return [_described(pick, view) for pick in sorted(all_encounters(view, {}), key=rank)]


def choose_encounter(view: View) -> Flow:
    fresh = Pick("new", "New encounter…", "new", "Name it, pick a battlefield, then add foes.")
    pick = yield from search("Encounters", [fresh, *_listed(view)], free="as a new encounter")
    if pick is None:
        return None
    if isinstance(pick.value, Encounter):
        return (yield from _encounter_menu(view, pick))
    return (yield from _create(view, "" if pick.value else pick.name))


def shown_encounter(view: View) -> Flow:
    return _encounter_menu(view, _listed(view)[0]) if view.encounter else ending(None)


def _encounter_menu(view: View, pick: Pick) -> Flow:
    about = pick.hint[:1].upper() + pick.hint[1:], MUTED
    return branch(pick.name, _branches(view, pick.id), about)


def _branches(view: View, key: str) -> Iterator[Branch]:
    campaign = view.game.campaign
    if key != campaign.encounter or view.preparing:
        yield "Run it now", send("encounter", name=key)
    else:
        yield "End it, with a summary", _wind_up(view)
        yield "Pause it", send("pause")
    if key == campaign.preparing:
        yield "Put it away", send("prepare", name="")
    elif key != campaign.encounter:
        yield "Work on it, unseen by the players", send("prepare", name=key)
    if key in view.game.encounters:
        yield "Duplicate it", form("duplicate", encounter=key)
        yield "Delete it", send("scrap", encounter=key)


def _create(view: View, name: str | None) -> Flow:
    if not (name := name or (yield from write("A new encounter", "What is it called?"))):
        return None
    fields = [(label, key) for key, label in field_names(view).items()]
    if not (field := (yield from menu("Which battlefield?", fields))):
        return None
    when = {"Start it now": "encounter", "Prepare it, unseen by the players": "prepare"}
    verb = yield from menu(name, when.items())
    return send(verb, name=name, field=field) if verb else None


def end_encounter(view: View) -> Flow:
    need_running(view)
    return _wind_up(view)


def _wind_up(view: View, _: object = None) -> Flow:
    """The summary, to which each reward comes back, and then the end itself."""
    if (encounter := view.encounter) is None:
        return ending(None)
    rewards = {f"Record {name}": name.lower() for name in ("Hope", "Despair", "MIASMA")}
    rewards |= {"Give someone XP, Salvage or Rift": "gain", "Promote someone": "promote"}
    branches = [
        ("End it: passing tags, Hold, Ongoings and tokens go", send("end")),
        *((label, form(verb, None, _wind_up)) for label, verb in rewards.items()),
    ]
    return branch(f"The end of {encounter.name}", branches, "\n".join(summary(view, encounter)))
