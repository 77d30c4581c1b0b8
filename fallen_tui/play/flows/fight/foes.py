"""What the GM does with a foe, a device or a captive."""

from collections.abc import Sequence

from fallen_tui.engine.asking import Branch, branch, form, keyed, later, menu, pick_rest, send
from fallen_tui.engine.command import Argument
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.encounter import Marker
from fallen_tui.model.foe import Foe, has_eyes
from fallen_tui.model.game import View
from fallen_tui.model.terms import Blast
from fallen_tui.play.flows import hurting
from fallen_tui.play.flows.fight.attack import attack
from fallen_tui.play.flows.fight.blast import damage_preview
from fallen_tui.play.flows.fight.menus import applying, hurts, meets, need_grid
from fallen_tui.play.flows.fight.shift import shift
from fallen_tui.play.flows.miasma import harvest
from fallen_tui.play.words.fight.foes import foe_lines
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.blasts import aftermath
from fallen_tui.rules.damage import describe
from fallen_tui.rules.miasma import to_harvest
from fallen_tui.rules.sight import is_waiting
from fallen_tui.text.marks import tick
from fallen_tui.text.spans import MUTED, RichText, spaced


def marker_menu(
    view: View, marker: Marker, moving: Sequence[Branch], last: Sequence[Branch]
) -> Flow:
    removal = keyed("Take it out of the encounter", "Remove"), send("remove", who=marker.id)
    if marker.kind == "captive":
        advice = "A foe that Shifts them into the Target holds them.", MUTED
        return branch(marker.name, [*moving, removal, *last], advice)
    handling: list[Branch] = [
        ("Lure: one Block towards the Target", send("lure", device=marker.id)),
        ("Link a foe to it", pick_rest("rig", device=marker.id)),
        ("Trigger it", trigger(view, marker)),
    ]
    return branch(marker.name, [*handling, *moving, removal, *last])


def trigger(view: View, device: Marker) -> Flow:
    blow, victims = aftermath(view, device)
    size = next(size for size in Blast if size in blow.tags)
    start: dict[str, Argument] = {"harm": blow.harm, "stress": blow.stress, "size": size}
    deals = describe(blow.harm, blow.stress) or "no damage"
    text = f"It deals {deals}. {'Untick anyone it misses.' if victims else 'It catches nobody.'}"
    spared: set[str] = set()
    while True:
        spare = ",".join(sorted(spared))
        changed = form("trigger", start | {"spare": spare}, device=device.id)
        options: list[tuple[RichText, Send | str]] = [
            ("Set it off", send("trigger", device=device.id, spare=spare)),
            ("Change its damage or size", changed),
            *(
                ([tick(one.id not in spared), one.name, damage_preview(view, blow, one)], one.id)
                for one in victims
            ),
        ]
        answer = yield from menu(device.name, options, (text, MUTED))
        if not isinstance(answer, str):
            return answer
        spared ^= {answer}


def shortcuts(one: Foe | Marker) -> dict[str, Send]:
    found = {"remove": send("remove", who=one.id)}
    if isinstance(one, Foe):
        found["hide"] = send("reveal" if one.hidden else "hide", foe=one.id)
        if has_eyes(one):
            found["eyes"] = send("eyes", foe=one.id)
    return found


def manage(
    view: View, one: Foe | Marker, moving: Sequence[Branch] = (), last: Sequence[Branch] = ()
) -> Flow:
    """`moving` comes from the battlefield's controls. `last` is whatever should end the menu."""
    if isinstance(one, Marker):
        return marker_menu(view, one, moving, last)
    branches = [*_fighting(view, one), *moving, *_running(view, one), *last]
    return branch(one.name, branches, spaced(foe_lines(view, one), "\n"))


def _fighting(view: View, foe: Foe) -> list[Branch]:
    able, keys = foe.state == "up", shortcuts(foe)
    waiting = is_waiting(battlefield(view), foe)
    shifts = able and meets(view, need_grid) and foe.shift != "0"
    return applying(
        (waiting, *_coming_or_going(view, foe)),
        (foe in to_harvest(view), "The team harvests its MIASMA", later(harvest, foe)),
        (able, keyed("It attacks a character", "Attack"), later(attack, foe)),
        (shifts, keyed("It Shifts characters", "Shift"), later(shift, foe)),
        *((True, *one) for one in hurts(foe)),
        (has_eyes(foe), keyed("Destroy one of its Eyes", "Eye"), send("eyes", foe=foe.id)),
        (foe.damage, keyed("Heal it", "Heal"), later(hurting.heal, foe)),
        (True, keyed("Give a tag, or take one away", "Tag"), later(hurting.tag, foe)),
        (True, keyed("Reveal it" if foe.hidden else "Hide it", "Hide"), keys["hide"]),
        (able, keyed("It flees one step", "Escape"), send("escape", foe=foe.id)),
    )


def _running(view: View, foe: Foe) -> list[Branch]:
    key = foe.id
    return applying(
        (True, "Change its numbers, notes or specials", form("amend", foe=key)),
        (not is_waiting(battlefield(view), foe), *_coming_or_going(view, foe)),
        (True, "Place Advantage on it", send("advantage", foe=key)),
        (foe.advantage, "Remove an Advantage", send("advantage", foe=key, change=-1)),
        (foe.group, "Break the group in two", send("break", foe=key)),
        (foe.eyes_lost, "Give an Eye back", send("eyes", foe=key, count=-1)),
        (foe.escape, "Pursuit: take off a level of Escape", send("escape", foe=key, back=True)),
        (True, "Swallow a character", pick_rest("swallow", foe=key)),
        (True, "Keep it in the table's bestiary", send("bestiary", foe=key)),
        (True, keyed("Take it out of the encounter", "Remove"), send("remove", who=key)),
    )


def arrival(view: View, foe: Foe) -> Send:
    shifts = meets(view, need_grid) and foe.shift != "0"
    return send("arrive", (lambda now, _: shift(now, foe)) if shifts else None, foe=foe.id)


def _coming_or_going(view: View, foe: Foe) -> tuple[str, Send]:
    if not is_waiting(battlefield(view), foe) and foe.state != "gone":
        return "Send it off the board to wait", send("arrive", foe=foe.id, wait=True)
    return "It arrives, and may Shift", arrival(view, foe)
