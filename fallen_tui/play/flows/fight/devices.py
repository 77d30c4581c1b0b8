"""What the GM does with a device or a captive."""

from collections.abc import Sequence

from fallen_tui.engine.asking import Branch, branch, form, keyed, menu, pick_rest, send
from fallen_tui.engine.command import Argument
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.encounter import Marker
from fallen_tui.model.game import View
from fallen_tui.model.terms import Blast
from fallen_tui.play.flows.fight.blast import damage_preview
from fallen_tui.rules.blasts import aftermath
from fallen_tui.rules.damage import describe
from fallen_tui.text.marks import tick
from fallen_tui.text.spans import MUTED, RichText


def marker_menu(
    view: View, marker: Marker, moving: Sequence[Branch] = (), last: Sequence[Branch] = ()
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
