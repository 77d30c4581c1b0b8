"""The team as one character sees it: Hx both ways, Trust, and how everyone is holding up."""

from attrs import evolve
from textual.content import Content

from fallen_tui.drawing.cells import cell
from fallen_tui.flows import hurting
from fallen_tui.model.campaign import Tally
from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.text import signed
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.panel import SheetPanel
from fallen_tui.ui.sheet.team_steps import team_steps
from fallen_tui.ui.text import ink, joined
from fallen_tui.ui.widgets.clocks import clock_row
from fallen_tui.ui.widgets.rows import Row, remark
from fallen_tui.words.phrases import first_aid
from fallen_tui.words.roles import ACCENT, BAD, GOOD, MUTED
from fallen_tui.words.track import bare_rows, standing


def _score(score: int) -> tuple[str, str]:
    return f"{signed(score):>2}", GOOD if score > 0 else BAD if score else MUTED


def hx_lines(view: View) -> list[Content]:
    """Everyone's Hx with everyone, then the reasons."""
    team = list(view.game.characters.values())
    size = max(4, min(9, 60 // max(1, len(team))))
    names = "".join(cell(one.name, size - 1) + " " for one in team)
    lines = [ink((cell("of ↓ with →", 12) + names, MUTED))]
    for who in team:
        scores = [
            ink(
                (" ·", MUTED) if one is who else _score(who.hx.get(one.id, 0)),
                ("T" * (who.trust == one.id)).ljust(size - 2),
            )
            for one in team
        ]
        lines.append(ink((cell(who.name, 12), "bold"), *scores))
    lines += [ink(("T marks a Trust.", MUTED)), ink()]
    reasons = ((who, key, why) for who in team for key, why in who.hx_reasons.items())
    return lines + [
        ink((f"{who.name} on {view.name_of(key)}: ", MUTED), why) for who, key, why in reasons
    ]


class PartyPanel(SheetPanel):
    TITLE = "Party"
    TAB_KEY = "p"
    BINDINGS = [
        key("n", "steps", "Team steps", "Meet the team: Hx, Trust and the three questions"),
        key("plus", "hx(1)", "Hx up", "Raise your Hx with the teammate"),
        key("minus", "hx(-1)", "Hx down", "Lower your Hx with the teammate"),
        key("enter", "more", "With them…", "Hx with a reason, Trust, Breach, heal them, Forward"),
        key("v", "everyone", "All Hx", "The whole team's Hx and Trust"),
    ]

    def rows_for(self, view: View, width: int) -> list[Row]:
        who = self.who
        rows = [self._row(who, one) for one in view.game.characters.values() if one.id != who.id]
        if rows and not who.hx:
            rows.append(
                remark("Once the team has met, press n for Hx, Trust and the three questions.")
            )
        campaign = view.game.campaign
        record = [ink((f"{t.label} ", MUTED), str(campaign.total(t))) for t in Tally]
        return [
            *(rows or [remark("Nobody else is at the table yet.")]),
            Row("", joined([("The team's", MUTED), *record])),
            *(evolve(clock_row(clock), key="") for clock in campaign.clocks.values()),
        ]

    def _row(self, who: Character, one: Character) -> Row:
        trust = ["you Trust"] * (who.trust == one.id) + ["Trusts you"] * (one.trust == who.id)
        notes = joined([(", ".join(trust), ACCENT), (who.hx_reasons.get(one.id, ""), MUTED)])
        state = standing(one)
        line = ink(
            (cell(one.name, 9), "bold"), (" Hx ", MUTED), _score(who.hx.get(one.id, 0)),
            (" theirs ", MUTED), _score(one.hx.get(who.id, 0)), "  ",
            joined([ink(("wounds ", MUTED), state) if state[0] != "0" else "", notes]),
        )  # fmt: skip
        return Row(one.id, line, one, 10, ("hx", "trust"))

    @task
    async def action_hx(self, by: int) -> None:
        if self.value:
            await self.controller.send("hx", who=self.who.id, other=self.value.id, change=by)

    @task
    async def action_everyone(self) -> None:
        await self.controller.read("The team's Hx", hx_lines(self.view))

    @task
    async def action_steps(self) -> None:

        await team_steps(self.controller)

    @task
    async def action_more(self) -> None:
        if (one := self.value) is None:
            return
        controller, who = self.controller, self.who
        trusting = [("Call a Breach of Trust", "breach"), ("End the Trust quietly", "quietly")]
        options = [
            ("Change your Hx, with a reason", "hx"),
            ("Heal them", "heal"),
            ("Give them a Forward", "forward"),
            ("Give them a comment card", "card"),
            *(trusting if who.trust == one.id else [("Trust them", "trust")]),
        ]
        verb = await controller.menu(
            one.name, options, joined([*bare_rows(one), (first_aid(one), MUTED)], "\n")
        )
        if verb == "hx":
            why = who.hx_reasons.get(one.id)
            await controller.form(verb, {"why": why}, only="change why", who=who.id, other=one.id)
        elif verb == "heal":
            await controller.run(hurting.heal, one)
        elif verb in ("forward", "card"):
            await controller.form(verb, only="value source on text", who=one.id)
        elif verb == "trust":
            await controller.send(verb, who=who.id, other=one.id)
        elif verb:
            await controller.send("breach", who=who.id, quietly=verb == "quietly")
