"""The six traits, each with its modifier and odds as things stand."""

from fallen_tui.model.game import View
from fallen_tui.model.terms import Band, Trait
from fallen_tui.model.text import signed
from fallen_tui.rules import attempt, dice
from fallen_tui.ui import rolling
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.panel import SheetPanel
from fallen_tui.ui.text import ink
from fallen_tui.ui.widgets.rows import Row
from fallen_tui.words.roles import BAD, GOOD, MUTED, STRONG


class TraitsPanel(SheetPanel):
    TITLE = "Roll"
    BINDINGS = [
        key("enter", "roll", "Roll it", "Roll the trait at the cursor"),
        key("plus", "change(1)", "Raise", "Raise the trait"),
        key("minus", "change(-1)", "Lower", "Lower the trait", bar=False),
    ]

    def rows_for(self, view: View, width: int) -> list[Row]:
        who, rows = self.who, [Row("", ink(("trait now   7+".rjust(23), MUTED)))]
        for number, trait in enumerate(Trait, 1):
            score = who.traits[trait]
            now = attempt.total(view, attempt.Attempt(who=who, trait=trait)).modifier
            hit = 1 - dice.odds(attempt.throw(view, who, now))[Band.MISS]
            style = BAD if now < score else GOOD if now > score else ""
            line = ink(
                (f"{number} ", STRONG),
                f"{trait.label:9}",
                (f"{signed(score):>3}", "bold" if score else MUTED),
                (f"{signed(now):>4}", style),
                (f"{dice.percent(hit):>5}", MUTED),
            )
            rows.append(Row(trait, line, trait, terms=(trait,)))
        return rows

    @task
    async def action_roll(self) -> None:
        await rolling.roll(self.controller, self.who.id, self.value)

    @task
    async def action_change(self, by: int) -> None:
        await self.controller.send(
            "set", who=self.who.id, field=self.value, value=self.who.traits[self.value] + by
        )
