"""What the GM does with a device or a captive."""

from fallen_tui.commands.command import Argument
from fallen_tui.model.encounter import Marker
from fallen_tui.model.terms import Blast
from fallen_tui.rules.blasts import aftermath
from fallen_tui.rules.damage import describe
from fallen_tui.ui.dashboard.blast import toll
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.text import Piece, ink
from fallen_tui.ui.widgets.controls import tick
from fallen_tui.words.roles import MUTED


async def handle(controller: Prompter, marker: Marker) -> None:
    handling = [
        ("Lure: one Block towards the Target", "lure"),
        ("Link a foe to it", "rig"),
        ("Trigger it", "trigger"),
    ]
    captive = marker.kind == "captive"
    options = [*handling * (not captive), ("Take it out of the encounter", "remove")]
    advice = "A foe that Shifts a captive into the Target (S) holds them." * captive
    verb = await controller.menu(marker.name, options, (advice, MUTED))
    if verb == "remove":
        await controller.send(verb, who=marker.id)
    elif verb == "trigger":
        await _trigger(controller, marker)
    elif verb:
        await controller.quick(verb, device=marker.id)


async def _trigger(controller: Prompter, device: Marker) -> None:
    """Who a device would catch, and for how much, before it goes off."""
    spared: set[str] = set()
    while True:
        view = controller.view
        blow, victims = aftermath(view, device)
        options: list[tuple[Piece, str]] = [
            ("Set it off", "/go"),
            ("Change its damage or size", "/form"),
        ]
        options += [
            (ink(tick(one.id not in spared), one.name + toll(blow, one, view)), one.id)
            for one in victims
        ]
        deals = describe(blow.harm, blow.stress) or "no damage"
        text = f"It deals {deals}. " + (
            "Untick anyone it misses." if victims else "It catches nobody."
        )
        answer = await controller.menu(device.name, options, (text, MUTED))
        if answer in (None, "/go", "/form"):
            break
        spared ^= {answer or ""}
    spare = ",".join(sorted(spared))
    if answer == "/go":
        await controller.send("trigger", device=device.id, spare=spare)
    elif answer:
        size = next(size for size in Blast if size in blow.tags)
        start: dict[str, Argument] = {"harm": blow.harm, "stress": blow.stress, "size": size}
        await controller.form("trigger", start | {"spare": spare}, device=device.id)
