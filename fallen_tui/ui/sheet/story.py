"""Who the character is: looks, rank, cards, notes, and behind a mask their Loyalty and secrets."""

from fallen_tui.engine.steps import File
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.play.flows.following import about
from fallen_tui.play.flows.sheet import offers, story
from fallen_tui.play.flows.sheet.offers import Offering
from fallen_tui.play.words.sheet.story import MASK, story_rows
from fallen_tui.table.archive import shared_text
from fallen_tui.text.spans import MUTED
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key
from fallen_tui.ui.sheet.panel import ACTIONS, SheetPanel, begins, for_cursor
from fallen_tui.ui.text import column
from fallen_tui.ui.widgets.rows import ListRow, row_of

_LABEL = 17


class StoryPanel(SheetPanel):
    TITLE = "Story"
    TAB_KEY = "y"
    BINDINGS = [
        ACTIONS,
        key("space", "edit", "Change", "Change the line at the cursor, or play the card"),
        key("n", "new", "Add to story", "A note, card, advance, mutation, secret or Loyalty"),
        key("plus", "count(1)", "Gain", "One more XP or Rift"),
        key("minus", "count(-1)", "Lose", "One less XP or Rift", bar=False),
        key("delete", "strike", "Strike", "Strike out a card, advance, mutation or secret"),
        key("W", "whole", "Save whole", "Save your character as one file, secrets too", bar=False),
    ]
    action_new = begins(story.add)
    action_count = for_cursor(story.count, "key")
    unmasked = False

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        entries = story_rows(view, self.who, unmasked=self.unmasked)
        hints = {} if self.unmasked else {MASK: f"  {self.key_for('loyalty')} shows them"}
        return [
            row_of(e, column(e.label, _LABEL), e.detail, (hints.get(e.key, ""), MUTED), wrap=_LABEL)
            for e in entries
        ]

    @property
    def at_the_mask(self) -> bool:
        return self.at[0] == "mask" and not self.unmasked

    def offer(self) -> Offering | None:
        if (row := self.selected) is None:
            return None
        return about(offers.for_story, row.key, unmasked=self.unmasked)

    async def action_edit(self) -> None:
        if self.at_the_mask:
            await self.holder.run_action("unmask")
        else:
            self.begin_with_key(story.edit)

    def action_strike(self) -> None:
        self.begin_with_key(story.strike, self.value)

    @task
    async def action_whole(self) -> None:
        if self.who.private is None:
            raise Refusal(
                "Your Loyalty is not known here. Restore its file, or set it again, first."
            )
        text = shared_text(self.who, self.view, private=True)
        await self.controller.save(File(f"{self.who.id}-with-secrets.toml", text))
