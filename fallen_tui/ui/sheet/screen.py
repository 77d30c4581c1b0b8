"""The sheet screen: one or two characters, and the keys that work from any of its panels."""

from collections.abc import Sequence

from attrs import astuple, evolve
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.battlefields.controls import go, step
from fallen_tui.campaign import waiting
from fallen_tui.campaign.downtime.flows import downtime
from fallen_tui.catalogue import VERBS
from fallen_tui.engine.asking import Branch, branch, ending, keyed, later
from fallen_tui.engine.command import Command, Result
from fallen_tui.engine.steps import SEAT, Flow, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View, sitter
from fallen_tui.model.terms import Damage, Trait
from fallen_tui.play.flows import hurting
from fallen_tui.play.flows.sheet import choices, conditions, moves
from fallen_tui.play.words.sheet.story import MASK
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.roster import has_left, successor
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import Key, key, page_keys, quiet
from fallen_tui.ui.placing import Plan
from fallen_tui.ui.sheet import status
from fallen_tui.ui.sheet.layout import SheetPanels
from fallen_tui.ui.sheet.panel import SheetFoes, SheetPanel, begins
from fallen_tui.ui.table_screen import BACK, TableScreen
from fallen_tui.ui.widgets.bars import StatusLine

KEYS = [
    key("h", "damage('harm')", "Harm", "Then a digit: take that much, less armour"),
    key("s", "damage('stress')", "Stress", "Then a digit: take that much"),
    key("e", "heal", "Heal", "Heal a wound"),
    key("r", "roll", "Roll", "Roll any Move or trait; 1 to 6 roll a trait at once"),
    key("t", "tag", "Tag", "Gain a condition (a tag), or end one"),
    key("k", "tools", "Field", "This battlefield's own controls"),
    key("comma,less_than_sign", "advance(True)", "Closer", "A step towards the foes", pair="Move"),
    key("full_stop,greater_than_sign", "advance(False)", "Away", "A step back", pair="Move"),
    key("d", "downtime", "Downtime", "Rest, heal, repair and restock between missions"),
    key("J", "campaign", "Campaign", "The briefing, the people you have met, and your journal"),
    key("f", "forward", "Forward", "Gain a modifier for your next roll"),
    key("a", "answer", "Answer", "Make a choice or a roll that is waiting", bar=False),
    key("L", "unmask", "Loyalty", "Show or mask your Loyalty and secrets", bar=False),
    key("X", "switch", "Switch", "Switch to your other character", bar=False),
    *page_keys(w="wounds", m="moves", g="gear", c="conditions"),
    *page_keys(p="party", y="story", b="battlefield", o="foes"),
    quiet("enter", "offer"),
    quiet("left", "beside(-1)"),
    quiet("right", "beside(1)"),
    *(quiet(str(number), f"trait('{trait}')") for number, trait in enumerate(Trait, 1)),
]

# No flow stands for these, so the list of actions words them here, by the names of their keys.
MOVING = {
    "closer": "A step closer to the foes",
    "away": "A step away from the foes",
    "go": "See the battlefield, and go anywhere on it",
    "field": "Use this battlefield's own controls",
}
LOOKING = {
    "campaign": "The briefing, people and your journal",
    "log": "Read the log",
    "glossary": "Look up a term",
    "loyalty": "Show or mask your Loyalty and secrets",
    "switch": "Switch to your other character",
    "help": "See every key",
    "quit": "Quit",
}


def _submenu(_: View, name: str, group: list[Branch]) -> Flow:
    return branch(name, group)


def _go_on(view: View) -> Flow | None:
    """Once a character has a replacement, going on as them is all that waits."""
    who = sitter(view)
    heir = successor(view.game, who) if has_left(who) else None
    return ending(Send(None, select=SEAT + heir.id)) if heir else None


class SheetScreen(TableScreen):
    ABOUT = (
        "Every action is saved at once. Enter lists what can be done with anything, and ← → go "
        "from panel to panel. An underlined letter opens its panel, and 1 to 6 roll a trait. "
        "What is marked house is not from the rulebook."
    )
    BINDINGS = [*KEYS]
    action_roll = begins(moves.pick_and_roll)
    action_tag = begins(conditions.tag)
    action_forward = begins(conditions.forward)
    action_downtime = begins(downtime)

    def __init__(self, characters: Sequence[str]) -> None:
        super().__init__(characters[0])
        self._kept = list(dict.fromkeys(characters))
        self.parts = SheetPanels(StatusLine(self._status))

    def panels(self) -> Sequence[Widget]:
        return astuple(self.parts, recurse=False)

    def plan(self, area: Region) -> Plan:
        return self.parts.plan(self, self.view, area)

    def context(self) -> dict[str, str]:
        return {"who": self.seat}

    def terms(self) -> list[str]:
        return [tag.name for tag in sitter(self.view).tags]

    def title_parts(self) -> tuple[Content, Content]:
        room = self.app.size.width - len(BACK + self.controller.table.status)
        left, right = status.title(self.view, room, unmasked=self.parts.story.unmasked)
        return left, self.trouble() or self.with_tabs(left, right)

    def _status(self) -> tuple[Content, Content]:
        return status.status(self.view, sitter(self.view), self.parts.status.planned[0])

    def bar_keys(self) -> list[Key]:
        moving = bool(battlefield(self.view).places())
        idle = {"downtime"} if self.view.encounter else set()
        idle |= set() if moving else {"closer", "away"}
        return [key for key in super().bar_keys() if key.binding.id not in idle]

    async def after(self, order: Command, result: Result) -> None:
        await super().after(order, result)
        await self.controller.run(choices.after_typed, VERBS.find(order.verb))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "tools" or self.parts.field.has_tools()

    def action_tools(self) -> None:
        self.bring(self.parts.field)
        self.parts.field.action_tools()

    @task
    async def action_waiting(self) -> None:
        await self.controller.run(lambda view: _go_on(view) or waiting.see_to(view))

    def action_beside(self, by: int) -> None:
        self.step_along(self.parts.in_turn(self.view), by)

    def _listed(self, labels: dict[str, str]) -> list[Branch]:
        own = {key.binding.id: key.binding.action for key in self.own_keys()} | {"go": "go"}
        idle = set() if battlefield(self.view).places() else {"closer", "away", "go"}
        usable = (name for name in labels if name in own and name not in idle)
        return [(keyed(labels[n], n), self.controller.screen_action(own[n])) for n in usable]

    def _others(self) -> list[Branch]:
        # Two lists of their own keep every list short enough to be numbered.
        named = {"Move on the battlefield": MOVING, "Log, help and more": LOOKING}
        groups = {name: self._listed(labels) for name, labels in named.items()}
        return [
            (f"{name}…", later(_submenu, name, group)) for name, group in groups.items() if group
        ]

    def around_actions(self) -> tuple[list[Branch], list[Branch]]:
        rest = "Something else: damage, healing, undo…", later(waiting.choose, None, self._others())
        return waiting.leading_rows(self.view), [*super().around_actions()[1], rest]

    @task
    async def action_offer(self) -> None:
        panel = self.focused
        offering = panel.offer() if isinstance(panel, SheetPanel | SheetFoes) else None
        masked, others = panel is self.parts.story and self.parts.story.at_the_mask, self._others()

        def choose(view: View) -> Flow:
            offer = offering(view) if offering else None
            if offer and masked:
                offer = evolve(offer, branches=self._listed({"loyalty": "Show them"}))
            return _go_on(view) or waiting.choose(view, offer, others)

        await self.controller.run(choose)

    @task
    async def action_go(self) -> None:
        """The battlefield comes to the front only while the question is asked."""
        before, field = self.focused, self.parts.field
        self.bring(field)
        try:
            await self.controller.run(go, field.token())
        finally:
            self.bring(before or field)

    def action_damage(self, kind: str) -> None:
        self.controller.begin(hurting.damage, sitter(self.view), Damage(kind))

    def action_heal(self) -> None:
        number = self.parts.track.wound_number() if self.parts.track.has_focus else None
        self.controller.begin(hurting.heal, sitter(self.view), number)

    def action_trait(self, trait: str) -> None:
        self.controller.begin(moves.roll, Trait(trait))

    def action_advance(self, closer: bool) -> None:
        self.controller.begin(step, self.seat, closer=closer)

    def action_answer(self) -> None:
        if not self.controller.app.ask_about_merge():
            self.controller.begin(choices.answer)

    def action_unmask(self) -> None:
        story = self.parts.story
        story.unmasked = not story.unmasked
        story.rebuild()
        self.title_bar.redraw()
        if story.unmasked:
            self.bring(story)
            story.select(MASK)

    @task
    async def action_switch(self) -> None:
        team = self.view.game.characters
        self._kept = [kept for kept in self._kept if kept in team or kept == self.seat]
        if len(self._kept) < 2:
            others = [
                (one.name, one.id)
                for one in team.values()
                if one.id != self.seat and self.controller.table.admits(one.id)
            ]
            if not others:
                raise Refusal("There is no other character for you to play here.")
            if (other := await self.controller.menu("Your second character", others)) is None:
                return
            self._kept.append(other)
        await self.sit(self._kept[(self._kept.index(self.seat) + 1) % len(self._kept)])

    async def sit(self, seat: str) -> None:
        await self.controller.app.change_link(seat)
        self.seat, self._kept = seat, list(dict.fromkeys([*self._kept, seat]))
        self.parts.story.unmasked = False
        self.show_view()
