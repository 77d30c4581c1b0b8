"""A Front in words, as far as the players have learnt of it."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import Paragraph, clock_lines, under
from fallen_tui.model.campaign import Clock
from fallen_tui.model.front import Front, Part, Role, Stake, Threat
from fallen_tui.model.game import Scene
from fallen_tui.model.text import as_wish
from fallen_tui.rules import memories
from fallen_tui.text.spans import BOLD, GOOD, MUTED, RichText


def part_name(scene: Scene, part: Part) -> str:
    match part:
        case Front():
            return f"The drive of {part.name}"
        case Stake():
            return part.question
        case Role():
            return npc.name if (npc := scene.game.npcs.get(part.id)) else f"{part.id} (missing)"
    return part.name


def part_news(front: Front, part: Part) -> list[memories.Part]:
    match part:
        case Front():
            return ["The drive of ", front, ": ", (front, "drive")]
        case Threat() if part.impulse:
            return ["A threat from ", front, ": ", part, ", whose impulse is ", (part, "impulse")]
        case Threat():
            return ["A threat from ", front, ": ", part]
        case Stake():
            return ["At stake: ", part, " ", (part, "answer")]
        case Clock():
            return ['A clock is running: "', part, f'" stands at {part.filled} of {part.segments}']
    return [part, " has a part in ", front]


def threat_text(threat: Threat) -> RichText:
    return [(threat.name, BOLD), threat.impulse and f": {as_wish(threat.impulse)}"]


def stake_text(stake: Stake) -> RichText:
    return [stake.question, (stake.answer and f" {stake.answer}", GOOD)]


def front_lines(scene: Scene, front: Front) -> Iterator[Paragraph]:
    yield from under("Drive", [as_wish(front.drive)])
    yield from under("Threats", map(threat_text, front.threats.values()))
    for clock in front.clocks.values():
        yield from under("Clock", clock_lines(clock))
    yield from under("Stakes", map(stake_text, front.stakes.values()))
    yield from under("Cast", [", ".join(part_name(scene, role) for role in front.cast.values())])
    if not (front.drive or front.threats or front.stakes or front.cast or front.clocks):
        yield Paragraph("", ("So far you know only its name.", MUTED))
