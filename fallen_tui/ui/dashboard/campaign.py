"""What is owed, what is counting down, and the team's record."""

from collections.abc import Iterator

from textual.content import Content

from fallen_tui.drawing.cells import cell
from fallen_tui.model.campaign import Clock, Tally
from fallen_tui.model.game import View
from fallen_tui.model.terms import Option
from fallen_tui.model.text import counted, signed
from fallen_tui.ui.controller import task
from fallen_tui.ui.dashboard.running import gm_move
from fallen_tui.ui.keys import key
from fallen_tui.ui.text import ink
from fallen_tui.ui.widgets.clocks import clock_row
from fallen_tui.ui.widgets.foes import gauge
from fallen_tui.ui.widgets.panel import Panel
from fallen_tui.ui.widgets.rows import Row
from fallen_tui.words.roles import BAD, MUTED


def _option_rows(view: View) -> Iterator[Row]:
    campaign = view.game.campaign
    if view.uses(Option.GM_CLOCK):
        wound = campaign.gm_clock
        yield Row("wind:gm-clock", ink(gauge(wound, 6, 6), f" GM clock {wound}"), wound)
    if view.uses(Option.STACK):
        rerolls = f", {counted(campaign.stack_rerolls, 'reroll')}", MUTED
        yield Row("wind:stack", ink(f"The Stack is {campaign.stack} high", rerolls), campaign.stack)
    if view.uses(Option.ROUNDS) and view.encounter:
        yield Row("round:", ink(f"Round {view.encounter.round}"))


def _figure(label: str, value: int) -> Content:
    return ink((cell(label, 9), MUTED), str(value))


def _deed_lines(view: View, tally: Tally) -> list[Content]:
    lines = []
    for deed in view.game.campaign.deeds.values():
        if deed.tally is tally:
            when = f" (mission {deed.mission}{deed.who and ', ' + view.name_of(deed.who)})", MUTED
            lines.append(ink(f"{signed(deed.amount):>3}  ", deed.why or "no reason given", when))
    return lines or [ink("None yet. Press + on its line to record some.")]


class CampaignList(Panel):
    TITLE = "Clocks"
    TAB_KEY = "c"

    def rows_for(self, view: View, width: int) -> list[Row]:
        campaign = view.game.campaign
        owed = "Owed ", f"bold {BAD}"
        return [
            *(Row(f"owed:{k}", ink(owed, why), k, 5) for k, why in campaign.owed.items()),
            *map(clock_row, campaign.clocks.values()),
            *_option_rows(view),
            *(Row(f"tally:{t}", _figure(t.label, campaign.total(t)), t, terms=(t,)) for t in Tally),
            Row("mission:", _figure("Mission", campaign.mission)),
        ]


class CampaignPanel(CampaignList):
    BINDINGS = [
        key("plus", "change(1)", "Tick", "Advance the clock, tally, round or mission"),
        key("minus", "change(-1)", "Untick", "Wind it back"),
        key("enter", "open", "Open", "Make the Move owed, hide or show a clock, read a tally"),
        key("delete", "remove", "Strike off", "Remove the clock", bar=False),
    ]

    @task
    async def action_change(self, by: int) -> None:
        kind, name = self.at
        if kind == "clock":
            await self.controller.send("tick", clock=name, change=by)
        elif kind == "wind":
            await self.controller.send("wind", what=name, value=self.value + by)
        elif kind == "tally":
            await self.controller.form(name, only="why who", change=by)
        elif kind in ("round", "mission") and by > 0:
            await self.controller.send(kind)
        elif kind == "mission":
            await self.controller.send(
                "wind", what=kind, value=self.view.game.campaign.mission + by
            )

    @task
    async def action_remove(self) -> None:
        if isinstance(self.value, Clock):
            await self.controller.send("unclock", clock=self.value.id)

    async def _clock_menu(self, clock: Clock) -> None:
        showing = "Show it to the players" if clock.hidden else "Hide it from the players"
        verb = await self.controller.menu(
            clock.name, [(showing, "tick"), ("Strike it off", "unclock")]
        )
        if verb == "tick":
            await self.controller.send(
                verb, clock=clock.id, change=0, hidden="no" if clock.hidden else "yes"
            )
        elif verb:
            await self.controller.send(verb, clock=clock.id)

    @task
    async def action_open(self) -> None:

        (kind, name), view = self.at, self.view
        if kind == "owed":
            await gm_move(self.controller, name)
        elif kind == "clock":
            await self._clock_menu(self.value)
        elif kind == "tally":
            await self.controller.read(self.value.label, _deed_lines(view, self.value))
        elif name == "stack" and await self.controller.menu("The Stack", [("It fell", True)]):
            await self.controller.send("fell")
