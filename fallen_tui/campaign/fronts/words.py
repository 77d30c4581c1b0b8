"""A Front in words. The GM's view marks what is still secret; a player's has none of it."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import SECRET, Paragraph, clock_lines, under
from fallen_tui.model.campaign import Clock
from fallen_tui.model.front import Front, Part, Role, Stake, Threat, is_known
from fallen_tui.model.game import GM, Scene
from fallen_tui.model.text import as_wish
from fallen_tui.rules import memories
from fallen_tui.text.spans import BOLD, GOOD, MUTED, RichText, spaced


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


def front_lines(scene: Scene, front: Front) -> Iterator[Paragraph]:
    def marked(part: Part, *text: RichText) -> RichText:
        # Of a Front that is wholly secret, one line says so.
        return [*text, "" if front.hidden or is_known(front, part) else SECRET]

    if front.hidden:
        shows_a_clock = any(is_known(front, one) for one in front.clocks.values())
        but = ", but for what is marked" if shows_a_clock else ""
        yield Paragraph("", (f"The players know nothing of this Front{but}.", MUTED))
    yield from under("Drive", [front.drive and marked(front, as_wish(front.drive))])
    threats = [
        marked(one, (one.name, BOLD), one.impulse and f": {as_wish(one.impulse)}")
        for one in front.threats.values()
    ]
    yield from under("Threats", threats)
    for clock in front.clocks.values():
        shown = " (the players see it)" if front.hidden and not clock.hidden else ""
        yield from under("Clock", clock_lines(clock, marked(clock, shown and (shown, MUTED))))
    stakes = [
        marked(one, one.question, (one.answer and f" {one.answer}", GOOD))
        for one in front.stakes.values()
    ]
    yield from under("Stakes", stakes)
    cast = (marked(role, part_name(scene, role)) for role in front.cast.values())
    yield from under("Cast", [spaced(cast, ", ")])
    yield from under("Notes", [front.notes])
    if not (front.drive or threats or stakes or front.cast or front.clocks):
        gm = "Give it a drive, three or four threats, a clock and some stakes."
        yield Paragraph("", (gm if scene.seat == GM else "So far you know only its name.", MUTED))
