"""What is owed, what is counting down, and the team's record."""

from collections.abc import Iterator

from fallen_tui.model.campaign import Clock, Tally
from fallen_tui.model.game import View
from fallen_tui.model.terms import Option
from fallen_tui.model.text import counted, signed
from fallen_tui.play.words.phrases import clock_box
from fallen_tui.rules.campaign import clocks_in_play, current_mission
from fallen_tui.text.marks import Gauge
from fallen_tui.text.spans import BAD, BOLD, GUTTER, MUTED, Entry, RichText, figure, spaced


def clock_entry(clock: Clock, key: str = "") -> Entry:
    note = " (hidden)" if clock.hidden else ""
    note += " (objective)" if clock.objective and clock.segments > 1 else ""
    return Entry(f"clock:{key or clock.id}", [clock_box(clock), " ", clock.name, (note, MUTED)])


def campaign_entries(view: View) -> Iterator[Entry]:
    """Each key is `kind:name`. Only a plain count has a detail, which is its figure."""
    campaign = view.game.campaign
    for key, why in campaign.owed.items():
        yield Entry(f"owed:{key}", [("Owed ", f"{BOLD} {BAD}"), why])
    yield from (clock_entry(clock, key) for key, clock in clocks_in_play(view.game).items())
    if view.uses(Option.GM_CLOCK):
        wound = campaign.gm_clock
        yield Entry("wind:gm-clock", [Gauge(wound, 6, 6), f" GM clock {wound}"])
    if view.uses(Option.STACK):
        rerolls = f", {counted(campaign.stack_rerolls, 'reroll')}", MUTED
        yield Entry("wind:stack", [f"The Stack is {campaign.stack} high", rerolls])
    if view.uses(Option.ROUNDS) and view.encounter:
        yield Entry("round:", f"Round {view.encounter.round}")
    for tally in Tally:
        yield Entry(f"tally:{tally}", tally.label, tally_text(view, tally), terms=(tally,))
    yield Entry("mission:", "Mission", str(campaign.mission))


def tally_text(view: View, tally: Tally) -> str:
    """MIASMA is set against the quota, while there is one to meet."""
    mission, total = current_mission(view.game), view.game.campaign.total(tally)
    quota = mission.quota if mission and not mission.review and tally is Tally.MIASMA else 0
    return f"{total} of {quota}" if quota else str(total)


def record(view: View) -> RichText:
    return spaced([figure(one.label, tally_text(view, one), BOLD) for one in Tally], (" · ", MUTED))


def deeds_text(view: View, tally: Tally) -> RichText:
    lines: list[RichText] = []
    for deed in view.game.campaign.deeds.values():
        if deed.tally is tally:
            when = f" (mission {deed.mission}{deed.who and ', ' + view.name_of(deed.who)})", MUTED
            amount = f"{signed(deed.amount):>3}  ", GUTTER
            lines.append([amount, deed.why or "no reason given", when])
    return spaced(lines, "\n") or "None is recorded yet."
