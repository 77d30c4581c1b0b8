"""Starting, preparing, pausing and ending encounters."""

from collections.abc import Iterator

from fallen_tui.commands.arguments import Pick
from fallen_tui.commands.content_lists import all_encounters
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.model.text import counted
from fallen_tui.rules.battlefield import field_names
from fallen_tui.ui.prompter import Prompter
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


async def choose(controller: Prompter) -> None:
    fresh = Pick("new", "New encounter…", "new", "Name it, pick a battlefield, then add foes.")
    pick = await controller.pick(
        "Encounters", [fresh, *_listed(controller.view)], free="as a new encounter"
    )
    if pick and isinstance(pick.value, Encounter):
        await _handle(controller, pick)
    elif pick:
        await _create(controller, "" if pick.value else pick.name)


async def handle_shown(controller: Prompter) -> None:
    if controller.view.encounter:
        await _handle(controller, _listed(controller.view)[0])


def _options(view: View, key: str) -> Iterator[tuple[str, str]]:
    campaign = view.game.campaign
    if key != campaign.encounter or view.preparing:
        yield "Run it now", "encounter"
    else:
        yield from (("End it, with a summary", "end"), ("Pause it", "pause"))
    if key == campaign.preparing:
        yield "Put it away", "shelve"
    elif key != campaign.encounter:
        yield "Work on it, unseen by the players", "prepare"
    if key in view.game.encounters:
        yield from (("Duplicate it", "duplicate"), ("Delete it", "scrap"))


async def _handle(controller: Prompter, pick: Pick) -> None:
    about = pick.hint[:1].upper() + pick.hint[1:], MUTED
    match verb := await controller.menu(pick.name, _options(controller.view, pick.id), about):
        case "end":
            await end(controller)
        case "encounter" | "prepare":
            await controller.send(verb, name=pick.id)
        case "shelve":
            await controller.send("prepare", name="")
        case "pause":
            await controller.send(verb)
        case "duplicate":
            await controller.form(verb, encounter=pick.id)
        case "scrap":
            await controller.send(verb, encounter=pick.id)


async def _create(controller: Prompter, name: str | None) -> None:
    if not (name := name or await controller.line("A new encounter", "What is it called?")):
        return
    fields = [(label, key) for key, label in field_names(controller.view).items()]
    field = await controller.menu("Which battlefield?", fields)
    when = [("Start it now", "encounter"), ("Prepare it, unseen by the players", "prepare")]
    if field and (verb := await controller.menu(name, when)):
        await controller.send(verb, name=name, field=field)


async def end(controller: Prompter) -> None:
    """The summary, what the team has earned, and then the end itself."""
    if controller.view.encounter is None or controller.view.preparing:
        raise Refusal("No running encounter is on show.")
    while encounter := controller.view.encounter:
        options = [
            ("End it: passing tags, Hold, Ongoings and tokens go", "end"),
            *((f"Record {name}", name.lower()) for name in ("Hope", "Despair", "MIASMA")),
            ("Give someone XP, Salvage or Rift", "gain"),
            ("Promote someone", "promote"),
        ]
        verb = await controller.menu(
            f"The end of {encounter.name}", options, "\n".join(summary(controller.view, encounter))
        )
        if verb is None:
            return
        await (controller.send(verb) if verb == "end" else controller.form(verb))
