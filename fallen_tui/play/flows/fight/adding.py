"""Adding foes: from the bestiary, improvised, or from pasted stat blocks."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby

from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import form, quickly, search, send
from fallen_tui.engine.command import Argument, Command, command
from fallen_tui.engine.steps import Flow, Option, Page, Send, Switch
from fallen_tui.model.foe import Creature, Foe
from fallen_tui.model.game import View
from fallen_tui.play.flows.fight.menus import need_encounter
from fallen_tui.play.flows.hurting import DIGITS
from fallen_tui.play.words.fight.difficulty import verdict_word
from fallen_tui.play.words.fight.foes import creature_text
from fallen_tui.rules.difficulty import gauge, with_more
from fallen_tui.rules.tags import rule_for
from fallen_tui.text.drawing.cells import clip

_MOST_RECENT = 5


def paste(view: View, text: str = "") -> Send:
    # The reader of stat blocks is slow to load, and the first screen is drawn without it.
    from fallen_tui.play.words.fight.stat_blocks import stat_block_preview

    preview = partial(stat_block_preview, view)
    page = Page("Stat blocks", text, lambda blocks: command("paste", text=blocks), preview)
    return Send(None, page=page)


def _again(view: View, foes: Iterable[Foe], why: str) -> dict[str, Candidate]:
    found: dict[str, Candidate] = {}
    for foe in foes:
        one = view.content.creatures.get(foe.source) or foe.creature()
        key = one.id if one.id in view.content.creatures else one.name
        hint = f"{why} {creature_text(one)}. {one.notes}"
        found.setdefault(key, Candidate(key, one.name, one, hint))
    return found


def _familiar(view: View) -> list[Candidate]:
    """Return this encounter's foes, newest first, then a few from the table's other encounters."""
    latest = {line.encounter: n for n, line in enumerate(view.log) if not line.undone}
    here = _again(view, reversed(need_encounter(view).foes.values()), "In this encounter.")
    fights = sorted(view.game.encounters.values(), key=lambda one: -latest.get(one.id, -1))
    before = _again(view, (foe for one in fights for foe in reversed(one.foes.values())), "Recent.")
    recent = [pick for key, pick in before.items() if key not in here]
    return [*here.values(), *recent[:_MOST_RECENT]]


def _described(view: View, one: Creature) -> dict[str, Argument]:
    """Return the arguments that bring on another, without this one's conditions."""
    if one.id in view.content.creatures:
        return {"name": one.id}
    rules = ((tag, rule_for(tag, view.content)) for tag in one.tags)
    tags = [tag for tag, rule in rules if not rule or rule.kind != "condition"]
    return {
        "name": one.name, "w": one.boxes, "a": one.armour, "sz": one.size, "d": one.attack or "0H",
        "sh": one.shift, "nature": one.nature, "group": one.group,
        "tags": ", ".join(tags), "vulnerable": ", ".join(one.vulnerable),
        "notes": one.notes, "specials": "; ".join(one.specials),
    }  # fmt: skip


def _people(view: View) -> Iterator[Candidate]:
    for npc in view.game.npcs.values():
        role = f"as a foe. {creature_text(npc.stats)}" if npc.stats else "as a bystander"
        yield Candidate("", npc.name, send("bring", npc=npc.id), f"From the campaign, {role}.")


def add_foe(view: View, parse: Callable[[str, View], Command] | None = None) -> Flow:
    """`parse` is the catalogue's. With it, a foe can be written as one line."""
    familiar = _familiar(view)
    others = [
        (
            "Paste stat blocks…",
            paste(view),
            "One or more, from a book or your own notes.",
        ),
        ("Improvise a foe…", form("foe"), "A name and a few numbers."),
        ("An ally or bystander…", form("ally"), "Someone who is no foe, and stands anywhere."),
        ("A captive…", form("captive"), "Someone to rescue, whom a foe can carry off."),
        ("A device…", form("device"), "A mine, a charge or a trap."),
    ]
    picks = [*familiar, *(Candidate("", *other) for other in others)]
    offered = {pick.id for pick in familiar}
    for one in (one for one in view.content.creatures.values() if one.id not in offered):
        picks.append(Candidate(one.id, one.name, one, f"{creature_text(one)}. {one.notes}"))
    picks += _people(view)
    free = "as one line: Dog w=2 d=1H sh=4" if parse else "as a new foe's name"
    found = gauge(view, need_encounter(view))
    title = f"Add a foe (so far the fight looks {found.verdict})" if found else "Add a foe"
    pick = yield from search(title, picks, free=free, free_last=True)
    if pick is None:
        return None
    if pick.value is None:
        if parse is None:
            return form("foe", {"name": pick.name})
        order = parse(f"foe {pick.name}", view)
        return Send(order, typed=True) if "=" in pick.name else form("foe", order.arguments)
    return pick.value if isinstance(pick.value, Send) else (yield from _how_many(view, pick))


def _counts(view: View, one: Creature) -> list[Option]:
    verdicts = with_more(view, need_encounter(view), one, len(DIGITS))
    if not verdicts:
        return [Option("enter", "one"), Option(" ".join(DIGITS[1:]))]
    runs = groupby(zip(DIGITS[1:], verdicts[1:], strict=True), key=lambda pair: pair[1])
    options = [Option("enter", "one ", ["(", verdict_word(verdicts[0]), " fight)"])]
    for verdict, run in runs:
        options.append(Option(" ".join(n for n, _ in run), "", ["(", verdict_word(verdict), ")"]))
    return options


def _how_many(view: View, pick: Candidate) -> Flow:
    hidden = waiting = False
    title, counts = f"{clip(pick.name, 22)}: how many?", _counts(view, pick.value)
    while True:
        switches = [Switch("h", "hidden", hidden), Switch("w", "waiting", waiting)]
        if (answer := (yield from quickly(title, counts, switches))) not in ("h", "w"):
            break
        hidden, waiting = hidden ^ (answer == "h"), waiting ^ (answer == "w")
    if (count := "1" if answer == "enter" else answer) not in DIGITS:
        return None
    return send("foe", **_described(view, pick.value), count=count, hidden=hidden, waiting=waiting)
