"""Supplies and gear."""

from collections.abc import Iterator

from fallen_tui.commands.command import Argument
from fallen_tui.commands.content_lists import catalogue
from fallen_tui.drawing.cells import cell
from fallen_tui.model.game import View
from fallen_tui.model.gear import Item
from fallen_tui.model.prompt import Situation
from fallen_tui.model.terms import Origin
from fallen_tui.rules.matching import use_of
from fallen_tui.ui import rolling
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.panel import SheetPanel
from fallen_tui.ui.text import ink
from fallen_tui.ui.widgets.rows import Row
from fallen_tui.words.phrases import item_summary
from fallen_tui.words.roles import BAD, MUTED

_SUPPLIES = {"ammo": "ammo", "resources": "resource", "salvage": "salvage", "credits": ""}
Order = tuple[str, dict[str, Argument]]  # a verb, and its arguments besides the character


def _handling(item: Item, view: View, who: str) -> Iterator[tuple[str, Order]]:
    own: dict[str, Argument] = {"item": item.id}
    if use_of(item, view.content):
        yield "Use it", ("use", {"move": item.id})
    if "medkit" in (item.source, item.id):
        yield "Turn 1 Resource into Drugs", ("drugs", {})
    stowing, stowed = ("Take it out", "no") if item.stowed else ("Stow it", "yes")
    yield stowing, ("refit", own | {"stowed": stowed})
    for fault in ("jammed", "broken"):
        if not item.has(fault):
            yield f"It is {fault.title()}", ("refit", own | {"tags": ",".join([*item.tags, fault])})
    if item.has("jammed", "broken"):
        yield "It works again", ("repair", own)
    if view.encounter:
        yield "Set it as a device, where you stand", ("device", {"name": item.id})
    for one in view.game.characters.values():
        if one.id != who:
            yield f"Hand it to {one.name}", ("discard", own | {"to": one.id})


class GearPanel(SheetPanel):
    TITLE = "Gear"
    TAB_KEY = "g"
    BINDINGS = [
        key("plus", "count(1)", "More", "One more of the supply, or one more use of the item"),
        key("minus", "count(-1)", "Fewer", "One fewer"),
        key("enter", "edit", "Edit", "Change the item, or set the number"),
        key("n", "new", "Add item", "Add an item from the catalogue, or your own"),
        key("v", "more", "Handle…", "Use, stow, jam, break, repair, set as a device, hand over"),
        key("delete", "drop", "Drop", "Drop the item"),
    ]

    def rows_for(self, view: View, width: int) -> list[Row]:
        who = self.who
        rows = []
        for name, term in _SUPPLIES.items():
            line = ink(cell(name.title(), 19), (str(getattr(who, name)), "bold"))
            rows.append(Row(name, line, name, terms=(term,)))
        for item in who.gear.values():
            style = BAD if item.has("broken", "jammed") else "" if item.ready else MUTED
            house = (" (house)" * (item.origin is Origin.HOUSE and bool(item.source)), MUTED)
            details = item_summary(item, view) or item.notes
            line = ink((cell(item.name, 18) + " ", style), (details, style or MUTED), house)
            rows.append(Row(f"item:{item.id}", line, item, 19, tuple(item.tags)))
        return rows

    @task
    async def action_count(self, by: int) -> None:
        if isinstance(item := self.value, Item):
            await self.controller.send("uses", who=self.who.id, item=item.id, change=by)
        else:
            await self.controller.send("gain", who=self.who.id, what=item, change=by)

    @task
    async def action_edit(self) -> None:
        who, item = self.who, self.value
        if not isinstance(item, Item):
            await self.controller.form("set", {"value": getattr(who, item)}, who=who.id, field=item)
            return
        fields = ("name", "harm", "stress", "armour", "uses", "notes", "stowed")
        now = {name: getattr(item, name) for name in fields} | {"tags": ", ".join(item.tags)}
        await self.controller.form("refit", now, who=who.id, item=item.id)

    @task
    async def action_new(self) -> None:

        pick = await self.controller.pick(
            "Add an item", catalogue(self.view, {}), free="as an item of your own"
        )
        if pick and pick.value:
            await self.controller.send("gear", who=self.who.id, name=pick.id)
        elif pick:
            await self.controller.form("gear", {"name": pick.name}, who=self.who.id)

    @task
    async def action_drop(self) -> None:
        if isinstance(item := self.value, Item):
            await self.controller.send("discard", who=self.who.id, item=item.id)

    @task
    async def action_more(self) -> None:
        if not isinstance(item := self.value, Item):
            await self.controller.form("gain", {"what": item}, who=self.who.id)
            return
        options = _handling(item, self.view, self.who.id)
        if (picked := await self.controller.menu(item.name, options, (item.notes, MUTED))) is None:
            return
        verb, arguments = picked
        if verb == "use" and (effect := use_of(item, self.view.content)):
            arguments["at"] = await rolling.target_for(
                self.controller, self.who.id, effect, Situation()
            )
            if arguments["at"] is None:
                return
        await self.controller.send(verb, who=self.who.id, **arguments)
