"""Who the character is: looks, rank, cards, notes, and behind a mask their Loyalty and secrets."""

from collections.abc import Iterator

from fallen_tui.drawing.cells import cell
from fallen_tui.model.character import LOOKS, Character
from fallen_tui.model.game import View
from fallen_tui.model.text import signed
from fallen_tui.rules.hx import RIFT_PER_MUTATION, XP_PER_ADVANCE, endgame_due
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.panel import SheetPanel
from fallen_tui.ui.text import Piece, ink
from fallen_tui.ui.widgets.rows import Row
from fallen_tui.words.roles import BAD, MUTED

_LABEL = 17


def _row(name: str, label: str, *text: Piece, value: object = None) -> Row:
    return Row(
        name, ink((cell(label, _LABEL), MUTED), *text), value, _LABEL, (name.partition(":")[2],)
    )


class StoryPanel(SheetPanel):
    TITLE = "Story"
    TAB_KEY = "y"
    BINDINGS = [
        key("enter", "edit", "Change", "Change the line at the cursor, or play the card"),
        key("n", "new", "Add to story", "A note, card, advance, mutation, secret or Loyalty"),
        key("plus", "count(1)", "Gain", "One more XP or Rift"),
        key("minus", "count(-1)", "Lose", "One less XP or Rift", bar=False),
        key("delete", "strike", "Strike", "Strike out a card, advance, mutation or secret"),
    ]
    unmasked = False

    def rows_for(self, view: View, width: int) -> list[Row]:
        who = self.who
        texts = {"name": who.name, "nickname": who.nickname, "rank": who.rank.label}
        texts |= {"playbook": view.content.playbook_name(who.playbook)}
        looks = {look: getattr(who.looks, look) for look in LOOKS}
        rows = [_row("notes:", "Notes", who.notes or ("Enter writes some.", MUTED))]
        for label, score, buys in (
            ("XP", who.xp, f"{XP_PER_ADVANCE} buy an advance"),
            ("Rift", who.rift, f"{RIFT_PER_MUTATION} buy a mutation"),
        ):
            price = f"  {buys} (house)", MUTED
            rows.append(_row(f"count:{label.lower()}", label, str(score), price))
        rows += self._private(view, who)
        for card in who.cards.values():
            played = " (played)" * card.played, MUTED
            rows.append(_row(f"card:{card.id}", f"{card.kind.title()} card", card.text, played))
        for label, entries in (("Advance", who.advances), ("Mutation", who.mutations)):
            rows += (_row(f"entry:{label}{n}", label, t, value=t) for n, t in enumerate(entries))
        for name, text in (looks | texts).items():
            rows.append(_row(f"set:{name}", name.replace("_", " ").capitalize(), text, value=text))
        return rows

    def _private(self, view: View, who: Character) -> Iterator[Row]:
        if not self.unmasked or who.private is None:
            yield _row("mask:loyalty", "Loyalty, secrets", "··", ("  L shows them", MUTED))
            return
        due = ("  the Endgame is due" * endgame_due(who.private.loyalty), BAD)
        shared = who.private.confided_to and f"  shown to {view.name_of(who.private.confided_to)}"
        yield _row(
            "mask:loyalty", "Loyalty", (str(who.private.loyalty), "bold"), due, (shared, MUTED)
        )
        for n, change in enumerate(who.private.history):
            why = ", ".join(filter(None, [signed(change.change), change.place, change.why]))
            yield _row(f"history:{n}", f"  {change.date}", why)
        for n, secret in enumerate(who.private.secrets, 1):
            yield _row(f"secret:{n}", "Secret", secret)
        for other in view.game.characters.values():
            if other.private and other.id != who.id:
                told = [f"Loyalty {other.private.loyalty}", *other.private.secrets]
                yield _row(f"confided:{other.id}", f"{other.name} confides", "\n".join(told))

    @task
    async def action_edit(self) -> None:
        (kind, name), controller, who = self.at, self.controller, self.who
        if kind == "notes":
            from fallen_tui.ui.dialogs.editor import Editor

            async def save(text: str) -> None:
                await controller.send("notes", who=who.id, text=text, was=who.notes)

            await controller.ask(Editor("Notes", who.notes, save))
        elif kind in ("set", "count"):
            start = self.value if kind == "set" else getattr(who, name)
            await controller.form("set", {"value": start}, who=who.id, field=name)
        elif kind == "card":
            await controller.send("play", who=who.id, card=name)
        elif kind == "mask" and self.unmasked:
            await controller.form("loyalty", who=who.id)
        elif kind == "mask":
            await self.holder.run_action("unmask")

    @task
    async def action_count(self, by: int) -> None:
        kind, name = self.at
        if kind == "count":
            await self.controller.send("gain", who=self.who.id, what=name, change=by)

    @task
    async def action_strike(self) -> None:
        (kind, name), who = self.at, self.who.id
        if kind == "card":
            await self.controller.send("play", who=who, card=name, away=True)
        elif kind == "entry":
            await self.controller.send("strike", who=who, entry=self.value)
        elif kind == "secret":
            await self.controller.send("unsecret", who=who, number=name)

    @task
    async def action_new(self) -> None:
        who = self.who
        confiding = bool(who.private and who.private.confided_to)
        showing = "Stop showing those two" if confiding else "Show those two to the one you Trust"
        options = [
            ("A line in the notes", "note"),
            ("A card: something said of you", "card"),
            ("An advance", "advance"),
            ("A mutation", "mutate"),
            ("A change of Loyalty (private)", "loyalty"),
            ("A secret (private)", "secret"),
            (showing, "confide"),
        ]
        if (verb := await self.controller.menu("Add to the story", options)) == "confide":
            await self.controller.send(verb, who=who.id, stop=confiding)
        elif verb:
            await self.controller.form(verb, who=who.id)
