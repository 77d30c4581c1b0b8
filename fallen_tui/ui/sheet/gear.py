"""Supplies and gear."""

from fallen_tui.model.game import View
from fallen_tui.model.gear import Item
from fallen_tui.model.terms import Origin
from fallen_tui.report.phrases import item_summary
from fallen_tui.ui.desk import Argument, flow
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.panel import SheetPanel
from fallen_tui.ui.text import cell, ink
from fallen_tui.ui.theme import BAD, MUTED
from fallen_tui.ui.widgets.rows import Row

_SUPPLIES = {"ammo": "ammo", "resources": "resource", "salvage": "salvage", "credits": ""}


class GearPanel(SheetPanel):
    TITLE = "Gear"
    TAB_KEY = "g"
    BINDINGS = [
        key("plus", "count(1)", "More", "One more of the supply, or one more use of the item"),
        key("minus", "count(-1)", "Fewer", "One fewer"),
        key("enter", "edit", "Edit", "Change the item, or set the number"),
        key("n", "new", "Add item", "Add an item from the catalogue, or your own"),
        key("v", "more", "Handle…", "Stow, jam, break, repair, set as a device, hand over"),
        key("delete", "drop", "Drop", "Drop the item"),
    ]

    def rows_for(self, view: View, width: int) -> list[Row]:
        who = self.who
        rows = [
            Row(
                name,
                ink(cell(name.title(), 19), (str(getattr(who, name)), "bold")),
                name,
                terms=(term,),
            )
            for name, term in _SUPPLIES.items()
        ]
        for item in who.gear.values():
            style = BAD if item.has("broken", "jammed") else "" if item.ready else MUTED
            house = (" (house)" * (item.origin is Origin.HOUSE and bool(item.source)), MUTED)
            details = item_summary(item, view) or item.notes
            line = ink((cell(item.name, 18) + " ", style), (details, style or MUTED), house)
            rows.append(Row(f"item:{item.id}", line, item, 19, tuple(item.tags)))
        return rows

    @flow
    async def action_count(self, by: int) -> None:
        if isinstance(item := self.value, Item):
            await self.desk.send("uses", who=self.who.id, item=item.id, change=by)
        else:
            await self.desk.send("gain", who=self.who.id, what=item, change=by)

    @flow
    async def action_edit(self) -> None:
        who, item = self.who, self.value
        if not isinstance(item, Item):
            await self.desk.form("set", {"value": getattr(who, item)}, who=who.id, field=item)
            return
        fields = ("name", "harm", "stress", "armour", "uses", "notes", "stowed")
        now = {name: getattr(item, name) for name in fields} | {"tags": ", ".join(item.tags)}
        await self.desk.form("refit", now, who=who.id, item=item.id)

    @flow
    async def action_new(self) -> None:
        from fallen_tui.verbs.gear import catalogue

        pick = await self.desk.pick(
            "Add an item", catalogue(self.view, {}), free="as an item of your own"
        )
        if pick and pick.value:
            await self.desk.send("gear", who=self.who.id, name=pick.id)
        elif pick:
            await self.desk.form("gear", {"name": pick.name}, who=self.who.id)

    @flow
    async def action_drop(self) -> None:
        if isinstance(item := self.value, Item):
            await self.desk.send("discard", who=self.who.id, item=item.id)

    @flow
    async def action_more(self) -> None:
        if not isinstance(item := self.value, Item):
            await self.desk.form("gain", {"what": item}, who=self.who.id)
            return
        own: dict[str, Argument] = {"item": item.id}
        options: list[tuple[str, tuple[str, dict[str, Argument]]]] = [
            (
                "Take it out" if item.stowed else "Stow it",
                ("refit", own | {"stowed": "no" if item.stowed else "yes"}),
            ),
            *(
                (f"It is {fault.title()}", ("refit", own | {"tags": ",".join([*item.tags, fault])}))
                for fault in ("jammed", "broken")
            ),
            ("It works again", ("repair", own)),
            ("Set it as a device, where you stand", ("device", {"name": item.id})),
        ]
        if "medkit" in (item.source, item.id):
            options.insert(0, ("Turn 1 Resource into Drugs", ("drugs", {})))
        team = (one for one in self.view.game.characters.values() if one.id != self.who.id)
        options += [(f"Hand it to {one.name}", ("discard", own | {"to": one.id})) for one in team]
        if picked := await self.desk.menu(item.name, options, (item.notes, MUTED)):
            await self.desk.send(picked[0], who=self.who.id, **picked[1])
