"""The sheet screen: one or two characters, and the keys that work from any of its panels."""

from collections.abc import Sequence

from attrs import astuple
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.model.errors import Refusal
from fallen_tui.model.terms import Damage, Trait
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.table import Result
from fallen_tui.ui import hurting, rolling
from fallen_tui.ui.desk import flow
from fallen_tui.ui.field.panel import step
from fallen_tui.ui.keys import Key, key, quiet
from fallen_tui.ui.sheet import status
from fallen_tui.ui.sheet.layout import SheetPanels
from fallen_tui.ui.sheet.moves import make, ordered_moves
from fallen_tui.ui.sheet.panel import sitter
from fallen_tui.ui.table_screen import Plan, TableScreen
from fallen_tui.ui.text import clip, ink, joined
from fallen_tui.ui.theme import MUTED, STRONG
from fallen_tui.ui.widgets.bars import StatusLine
from fallen_tui.verbs.command import Command
from fallen_tui.verbs.kinds import Pick

_PAGES = {
    "w": "track",
    "m": "moves",
    "g": "gear",
    "c": "conditions",
    "p": "party",
    "y": "story",
    "b": "field",
    "o": "foes",
}


class SheetScreen(TableScreen):
    ABOUT = (
        "Your character sheet. Every action is saved at once, and u takes it back. "
        "An underlined letter opens its panel; Tab and the mouse do too."
    )
    LINKS = {r"Loyalty \S+": "unmask"}
    BINDINGS = [
        key("h", "damage('harm')", "Harm", "Then a digit: take that much, less armour"),
        key("s", "damage('stress')", "Stress", "Then a digit: take that much"),
        key("e", "heal", "Heal", "Heal a wound"),
        key("r", "roll", "Roll", "Roll any Move or trait; 1 to 6 roll a trait at once"),
        key("t", "tag", "Tag", "Gain a tag, or lose one that you have"),
        key("k", "tools", "Field", "This battlefield's own controls"),
        key(
            "comma,less_than_sign",
            "advance(True)",
            "Closer",
            "Move your token towards the foes",
            pair="Move",
        ),
        key(
            "full_stop,greater_than_sign",
            "advance(False)",
            "Away",
            "Move your token back",
            pair="Move",
        ),
        key("f", "forward", "Forward", "Gain a modifier for your next roll"),
        key(
            "a",
            "answer",
            "Answer",
            "Answer what is waiting: choices, or a roll asked for",
            bar=False,
        ),
        key("d", "downtime", "Downtime", "Go through Downtime"),
        key("L", "unmask", "Loyalty", "Show or mask your Loyalty and secrets", bar=False),
        key("X", "switch", "Switch", "Switch to your other character", bar=False),
        *(
            key(k, f"page('{name}')", f"To {name}", "Open that panel", bar=False)
            for k, name in _PAGES.items()
        ),
        *(quiet(str(number), f"trait('{trait}')") for number, trait in enumerate(Trait, 1)),
    ]

    def __init__(self, characters: Sequence[str]) -> None:
        super().__init__(characters[0])
        self._kept = list(dict.fromkeys(characters))
        self.parts = SheetPanels(StatusLine(self._status, status.LINKS))

    def panels(self) -> Sequence[Widget]:
        return astuple(self.parts, recurse=False)

    def plan(self, area: Region) -> Plan:
        return self.parts.plan(self, self.view, area)

    def context(self) -> dict[str, str]:
        return {"who": self.seat}

    def terms(self) -> list[str]:
        return [tag.name for tag in sitter(self.view).tags]

    def title_parts(self) -> tuple[Content, Content]:
        view, who = self.view, sitter(self.view)
        name = clip(who.name.upper() + (who.nickname and f' "{who.nickname}"'), 26)
        loyalty = who.private.loyalty if who.private and self.parts.story.unmasked else "··"
        figures = {"XP": who.xp, "Rift": who.rift, "Loyalty": loyalty}
        left = joined(
            [(name, STRONG), f"{view.content.playbook_name(who.playbook)} · {who.rank.label}"]
        )
        numbers = [ink((f"{label} ", MUTED), str(value)) for label, value in figures.items()]
        fight = view.encounter.name if view.encounter and self.app.size.width >= 100 else ""
        where = joined([clip(fight, 30), (battlefield(view).place_name(who.id), "bold")], " · ")
        room = self.app.size.width - left.cell_length - len(self.desk.table.status) - 6
        while numbers and joined([*numbers, where]).cell_length > room:
            numbers.pop(0)
        return left, self.trouble() or joined([*numbers, where])

    def _status(self) -> tuple[Content, Content]:
        return status.status(self.view, sitter(self.view), self.parts.status.planned[0])

    def bar_keys(self) -> list[Key]:
        moving = bool(battlefield(self.view).places())
        return [key for key in super().bar_keys() if moving or not key.binding.group]

    async def after(self, order: Command, result: Result) -> None:
        await super().after(order, result)
        if order.verb in ("roll", "choose", "keep", "reroll", "sent"):
            await rolling.answer(self.desk, self.seat, everything=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "tools" or self.parts.field.has_tools()

    def action_tools(self) -> None:
        self.bring(self.parts.field)
        self.parts.field.action_tools()

    def action_status(self) -> None:
        if status.waiting(sitter(self.view), 1):
            self.action_answer()
        else:
            self.bring(self.parts.conditions)

    def action_page(self, name: str) -> None:
        self.bring(getattr(self.parts, name))

    @flow
    async def action_damage(self, kind: str) -> None:
        await hurting.damage(self.desk, sitter(self.view), Damage(kind))

    @flow
    async def action_heal(self) -> None:
        track = self.parts.track
        await hurting.heal(
            self.desk, sitter(self.view), track.wound_number() if track.has_focus else None
        )

    @flow
    async def action_trait(self, trait: str) -> None:
        await rolling.roll(self.desk, self.seat, Trait(trait))

    @flow
    async def action_roll(self) -> None:
        moves = [m for m in ordered_moves(self.view, sitter(self.view)) if m.trait or m.use]
        picks = [
            Pick(m.id, m.name, m, f"{'+' + m.trait.label if m.trait else 'use':10}{m.summary}")
            for m in moves
        ]
        pick = await self.desk.pick("Roll", picks + [Pick(t, t.label, t, "trait") for t in Trait])
        if pick:
            await (rolling.roll if isinstance(pick.value, Trait) else make)(
                self.desk, self.seat, pick.value
            )

    @flow
    async def action_tag(self) -> None:
        known = set(sitter(self.view).prompts)
        await hurting.tag(self.desk, sitter(self.view))
        await rolling.answer(self.desk, self.seat, known=known)

    @flow
    async def action_forward(self) -> None:
        values = {"1": "+1", "2": "+2", "-": "-1"}
        answer = await self.desk.key("Forward:", values | {"enter": "more"})
        if answer in values:
            await self.desk.send("forward", who=self.seat, value=values[answer])
        elif answer == "enter":
            await self.desk.form("forward", {"who": self.seat})

    @flow
    async def action_advance(self, closer: bool) -> None:
        await step(self.desk, self.seat, closer=closer)

    @flow
    async def action_answer(self) -> None:
        if not status.waiting(sitter(self.view), 1):
            raise Refusal("Nothing is waiting for an answer.")
        await rolling.answer(self.desk, self.seat)

    @flow
    async def action_downtime(self) -> None:
        from fallen_tui.ui.sheet.downtime import downtime

        await downtime(self.desk)

    def action_unmask(self) -> None:
        story = self.parts.story
        story.unmasked = not story.unmasked
        story.rebuild()
        self.title_bar.redraw()
        if story.unmasked:
            self.bring(story)
            story.select("mask:loyalty")

    @flow
    async def action_switch(self) -> None:
        team = self.view.game.characters
        self._kept = [kept for kept in self._kept if kept in team or kept == self.seat]
        if len(self._kept) < 2:
            others = [
                (one.name, one.id)
                for one in team.values()
                if one.id != self.seat and self.desk.table.admits(one.id)
            ]
            if not others:
                raise Refusal("There is no other character for you to play here.")
            if (other := await self.desk.menu("Your second character", others)) is None:
                return
            self._kept.append(other)
        self.seat = self._kept[(self._kept.index(self.seat) + 1) % len(self._kept)]
        self.parts.story.unmasked = False
        self.show_view()
