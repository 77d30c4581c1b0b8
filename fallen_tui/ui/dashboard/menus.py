"""The GM's flows that go through lists: foes, encounters, options and GM Moves."""

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.terms import Option
from fallen_tui.model.text import counted
from fallen_tui.rules.battlefield import field_names
from fallen_tui.rules.stat_block import read_stat_blocks, stat_line
from fallen_tui.ui.desk import Desk
from fallen_tui.ui.dialogs.picker import Picker
from fallen_tui.ui.text import Piece, cell, clip, ink, joined
from fallen_tui.ui.theme import MUTED
from fallen_tui.ui.widgets.fields import tick
from fallen_tui.verbs.encounters import all_encounters, summary
from fallen_tui.verbs.kinds import Pick, suggesting
from fallen_tui.verbs.parser import parse
from fallen_tui.verbs.running import OPTIONS


async def add_foe(desk: Desk) -> None:
    if desk.view.encounter is None:
        raise Refusal("No encounter is running. Press n to start one.")
    creatures = desk.view.content.creatures.values()
    picks = [Pick(c.id, c.name, c, f"{stat_line(c)}. {c.notes} ({c.origin})") for c in creatures]
    others = {
        "paste": "Paste stat blocks…",
        "foe": "Improvise a foe…",
        "captive": "A captive…",
        "device": "A device…",
    }
    picks[:0] = [Pick(verb, name, verb) for verb, name in others.items()]
    pick = await desk.ask(
        Picker("Add a foe", picks, free="as one line: Dog w=2 d=1H sh=4", free_last=True)
    )
    if pick is None:
        return
    if pick.value == "paste":
        await paste(desk)
    elif isinstance(pick.value, str):
        await desk.form(pick.value)
    elif pick.value is None:
        order = parse(f"foe {pick.name}", desk.view)
        await (desk.submit(order) if "=" in pick.name else desk.form("foe", order.arguments))
    else:
        await _how_many(desk, pick)


async def _how_many(desk: Desk, pick: Pick) -> None:
    hidden = waiting = False
    while True:
        hints = {
            "enter": "one",
            "2 3 4 5 6 7 8 9": "",
            "h": "hidden" + " ✓" * hidden,
            "w": "waiting" + " ✓" * waiting,
        }
        if (answer := await desk.key(f"{clip(pick.name, 14)}: how many?", hints)) not in ("h", "w"):
            break
        hidden, waiting = hidden ^ (answer == "h"), waiting ^ (answer == "w")
    if answer in ("enter", *"123456789"):
        await desk.send(
            "foe", name=pick.id, count=answer.replace("enter", "1"), hidden=hidden, waiting=waiting
        )


def _preview(text: str) -> Piece:
    if not text.strip():
        return "Paste one or more blocks: Name: Brute [Mutant] W: 6 A: 1 Sz: 2 D: 2H Sh: 4", MUTED
    lines: list[Piece] = []
    for creature in read_stat_blocks(text):
        extras = [
            ", ".join(creature.tags),
            counted(len(creature.specials), "special"),
            creature.notes and f"notes: {creature.notes}",
        ]
        lines += [
            ink((creature.name, "bold"), "  ", stat_line(creature)),
            ("  " + "; ".join(filter(None, extras)), MUTED),
        ]
    return joined(lines, "\n")


async def paste(desk: Desk, text: str = "") -> None:
    from fallen_tui.ui.dialogs.editor import Editor

    await desk.ask(
        Editor("Stat blocks", text, lambda blocks: desk.send("paste", text=blocks), _preview)
    )


def _describe(pick: Pick, scene: Scene) -> Pick:
    one: Encounter = pick.value
    field = field_names(scene).get(one.field, one.field)
    return Pick(
        pick.id,
        pick.name,
        one,
        f"{pick.hint}, {field}, {counted(len(one.foes), 'foe')}. {one.notes}",
    )


async def encounters(desk: Desk) -> None:
    view = desk.view

    def rank(pick: Pick) -> int:
        return (
            0
            if pick.id in view.game.encounters
            else 1
            if pick.value.field in view.content.grids
            else 2
        )

    picks = [
        Pick("new", "New encounter…", "new"),
        *(_describe(p, view) for p in sorted(all_encounters(view, {}), key=rank)),
    ]
    pick = await desk.pick("Encounters", picks, free="as a new encounter")
    if pick is None:
        return
    if not isinstance(pick.value, Encounter):
        await _new_encounter(desk, "" if pick.value else pick.name)
        return
    own, campaign = pick.id in view.game.encounters, view.game.campaign
    running = pick.id == campaign.encounter
    options = [
        *[("Run it now", "encounter")] * (not running or view.preparing),
        *[("End it, with a summary", "end"), ("Pause it", "pause")]
        * (running and not view.preparing),
        *[
            (
                "Put it away"
                if pick.id == campaign.preparing
                else "Work on it, unseen by the players",
                "prepare",
            )
        ]
        * (not running),
        *[("Duplicate it", "duplicate"), ("Delete it", "scrap")] * own,
    ]
    verb = await desk.menu(pick.name, options, (pick.hint, MUTED))
    if verb == "end":
        await end(desk)
    elif verb in ("encounter", "prepare"):
        await desk.send(
            verb, name="" if (verb, pick.id) == ("prepare", campaign.preparing) else pick.id
        )
    elif verb:
        await (desk.form if verb == "duplicate" else desk.send)(
            verb, encounter=None if verb == "pause" else pick.id
        )


async def _new_encounter(desk: Desk, name: str) -> None:
    if not name:
        typed = await desk.pick("Name the encounter", [], free="as its name")
        if typed is None:
            return
        name = typed.name
    field = await desk.menu(
        "Which battlefield?", [(label, key) for key, label in field_names(desk.view).items()]
    )
    when = [("Start it now", "encounter"), ("Prepare it, unseen by the players", "prepare")]
    if field and (verb := await desk.menu(name, when)):
        await desk.send(verb, name=name, field=field)


async def end(desk: Desk) -> None:
    """The summary, what the team has earned, and then the end itself."""
    if desk.view.encounter is None or desk.view.preparing:
        raise Refusal("No running encounter is on show.")
    while encounter := desk.view.encounter:
        options = [
            ("End it: passing tags, Hold, Ongoings and tokens go", "end"),
            *((f"Record {name}", name.lower()) for name in ("Hope", "Despair", "MIASMA")),
            ("Give someone XP, Salvage or Rift", "gain"),
            ("Promote someone", "promote"),
        ]
        verb = await desk.menu(
            f"The end of {encounter.name}", options, "\n".join(summary(desk.view, encounter))
        )
        if verb is None:
            return
        await (desk.send(verb) if verb == "end" else desk.form(verb))


async def options(desk: Desk) -> None:
    def label(option: Option) -> Piece:
        return ink(tick(desk.view.uses(option)), cell(option, 12), (OPTIONS[option], MUTED))

    while option := await desk.menu(
        "Optional rules", [(label(option), option) for option in Option]
    ):
        await desk.send("rule", name=option, setting="off" if desk.view.uses(option) else "on")


async def gm_move(desk: Desk, owed: str = "") -> None:
    debts = desk.view.game.campaign.owed
    cause = debts.get(owed) or next(iter(debts.values()), "")
    picks = [Pick("", "Just mark it as made", ""), *suggesting("gm-moves")(desk.view, {})]
    if pick := await desk.pick(
        "GM Move" + (cause and f": {cause}"), picks, free="in your own words"
    ):
        await desk.send("gm-move", text=pick.id, owed=owed)


async def notes(desk: Desk) -> None:
    from fallen_tui.ui.dialogs.editor import Editor

    encounter = desk.view.encounter
    table = encounter is None or await desk.menu(
        "GM notes", [(f"On {encounter.name}", False), ("On the whole table", True)]
    )
    if table is not None:
        was = encounter.notes if encounter and not table else desk.view.game.campaign.notes
        await desk.ask(
            Editor(
                "GM notes", was, lambda text: desk.send("gm-notes", text=text, table=table, was=was)
            )
        )
