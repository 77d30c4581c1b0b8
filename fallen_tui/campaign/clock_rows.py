"""A mission's objective or a Front's clock, as rows of its page."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import Paragraph, clock_lines
from fallen_tui.campaign.page import adding, edit_line, row
from fallen_tui.engine.asking import Branch, branch, send
from fallen_tui.model.campaign import Clock
from fallen_tui.model.game import View
from fallen_tui.rules.campaign import all_clocks
from fallen_tui.text.spans import RichText


def key_of(view: View, clock: Clock) -> str:
    return next(key for key, one in all_clocks(view.game).items() if one is clock)


def clock_rows(view: View, clock: Clock, note: RichText) -> Iterator[Paragraph]:
    key, single = key_of(view, clock), clock.objective and clock.segments == 1
    advice = "What happens at each step, with semicolons between."
    written = "; ".join(clock.steps)
    steps = edit_line(f"{clock.name}: steps", written, advice, "edit-clock", "steps", clock=key)
    size = edit_line("How many steps?", clock.segments, "", "edit-clock", "segments", clock=key)
    out = send("unclock", clock=key)
    ways: list[Branch] = [
        ("Reword it", edit_line("Name", clock.name, "", "edit-clock", "name", clock=key)),
        (
            "Show it to the players" if clock.hidden else "Keep it from the players",
            send("tick", clock=key, change=0, hidden="no" if clock.hidden else "yes"),
        ),
        ("It is achieved" if single else "Go on a step", send("tick", clock=key, change=1)),
        ("It is not achieved" if single else "Go back a step", send("tick", clock=key, change=-1)),
        ("Say what happens at each step", steps),
        ("Change how many steps it has", size),
        ("Take it out", out),
    ]
    first, *rest = clock_lines(clock, note)
    yield row(f"clock:{clock.id}", "", first, branch(clock.name, ways), out)
    if rest:
        yield row(f"steps:{clock.id}", "", ["  ", rest[0]], steps)
        yield from (Paragraph("", ["  ", line]) for line in rest[1:])
    elif not clock.objective:
        yield adding(f"steps:{clock.id}", "Say what happens at each step", steps)
