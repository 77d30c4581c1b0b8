"""Tags, modifiers and Hold: listed in a panel, and summed up in the status line."""

from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.prompt import Situation
from fallen_tui.model.terms import Option
from fallen_tui.model.text import counted
from fallen_tui.ui import rolling
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.panel import SheetPanel
from fallen_tui.ui.text import Piece, ink
from fallen_tui.ui.widgets.rows import Row, remark
from fallen_tui.words import phrases
from fallen_tui.words.roles import BAD, GOOD, WARY


def condition_rows(view: View, who: Character) -> list[Row]:
    """Each row's value is the verb that ends it, with that verb's arguments."""

    def row(name: str, text: Piece, term: str, verb: str, **arguments: str | int) -> Row:
        return Row(name, ink(text), (verb, arguments), 2, (term,))

    rows = [
        row(f"tag:{tag.name}", (phrases.tag_text(tag, view), WARY), tag.name, "untag", tag=tag.name)
        for tag in who.tags
    ]
    for one in who.modifiers.values():
        text = phrases.modifier_text(one, view), GOOD if one.value > 0 else BAD
        rows.append(row(f"modifier:{one.id}", text, one.kind, "drop", modifier=one.id))
    for source, held in who.hold.items():
        text = phrases.hold_text(source, held, view), GOOD
        rows.append(row(f"hold:{source}", text, "hold", "hold", change=-1, source=source))
    if who.tokens and view.uses(Option.ROUNDS):
        rows.append(row("tokens:", (counted(who.tokens, "action token"), BAD), "", "rest"))
    if who.emotion and view.uses(Option.EMOTIONS):
        rows.append(row("emotion:", f"{who.emotion} {who.emotion_level}", "", "emotion"))
    if spare := who.track.one_use_stress:
        text = counted(spare, "one-use Stress box", "one-use Stress boxes"), GOOD
        rows.append(row("spare:", text, "stress", "boxes", one_use=spare - 1))
    return rows


class ConditionsPanel(SheetPanel):
    TITLE = "Conditions"
    TAB_KEY = "c"
    BINDINGS = [
        key("n", "new", "Add", "A tag, Forward, Ongoing, Hold, Advantage, Fear or Sanity"),
        key("enter", "use", "Use", "Spend Hold, reload, rest, or read what the tag does"),
        key("delete,minus", "end", "End", "End the tag or modifier at the cursor"),
    ]

    def rows_for(self, view: View, width: int) -> list[Row]:
        return condition_rows(view, self.who) or [remark("No tags, modifiers or Hold.")]

    @task
    async def action_end(self) -> None:
        if self.value:
            await self.controller.send(self.value[0], who=self.who.id, **self.value[1])

    @task
    async def action_use(self) -> None:
        if (row := self.selected) is None:
            return
        controller, who = self.controller, self.who.id
        kind, _, name = row.key.partition(":")
        move = self.view.content.moves.get(name) if kind == "hold" else None
        if move and move.spend:
            number = await controller.menu(
                f"Spend 1 Hold: {move.name}", [(c.text, n) for n, c in enumerate(move.spend, 1)]
            )
            at = number and await rolling.target_for(
                controller, who, move.spend[number - 1], Situation()
            )
            if at is not None:
                known = set(self.who.prompts)
                await controller.send("spend", who=who, move=move.id, choice=number, at=at)
                await rolling.answer(controller, who, known=known)
        elif kind == "hold":
            controller.tell("Tick this Hold before a roll, for +1 a point.")
        elif row.key.lower() in ("tag:reload", "tokens:"):
            await controller.send("reload" if kind == "tag" else "rest", who=who)
        elif kind == "emotion":
            await controller.form("emotion", {"emotion": self.who.emotion}, who=who)
        else:
            self.holder.action_glossary()

    @task
    async def action_new(self) -> None:
        controller, view, who = self.controller, self.view, self.who.id
        options = [
            ("A tag", "tag"),
            ("Forward, for you or a teammate", "forward"),
            ("Ongoing", "ongoing"),
            ("Hold", "hold"),
            ("Advantage on a foe", "advantage"),
            ("Fear: what calls for Freak Out!", "fear"),
            ("Sanity: what calls for I'm a Teapot", "sanity"),
            *[("An emotion", "emotion")] * view.uses(Option.EMOTIONS),
        ]
        verb = await controller.menu("Add a condition", options)
        if verb in ("fear", "sanity"):
            move = view.content.moves["freak-out" if verb == "fear" else "im-a-teapot"]
            if await controller.menu(
                verb.title(), [(f"Roll {move.name}", True)], view.content.tags[verb].text
            ):
                await rolling.roll(controller, who, move)
        elif verb == "tag":
            await self.holder.run_action("tag")
        elif verb == "advantage":
            await controller.quick(verb)
        elif verb == "forward":
            await controller.form(verb, {"who": who})
        elif verb:
            await controller.form(verb, who=who)
