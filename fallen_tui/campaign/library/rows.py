"""An entry's parts as the rows of its page."""

from collections.abc import Iterator
from typing import Any

from attrs import NOTHING, evolve, frozen

from fallen_tui.campaign.chapter import Paragraph, edit_text
from fallen_tui.campaign.library.parts import Part, flattened, parts_of
from fallen_tui.campaign.library.shelves import Shelf
from fallen_tui.campaign.page import adding, edit_line, headed, open_page, row
from fallen_tui.engine.arguments import BY_ID, Candidate
from fallen_tui.engine.asking import Branch, branch, ending, menu, search, send
from fallen_tui.engine.command import Result
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.game import View
from fallen_tui.model.text import opening
from fallen_tui.text.spans import MUTED, RichText

_LONGEST_MENU = 9
_STEP = "  "


@frozen
class EntryRows:
    view: View
    shelf: Shelf
    entry: Any

    def rows(self) -> Iterator[Paragraph]:
        """The usual parts come first, each under its label. The rest show once they are set."""
        parts = parts_of(self.entry)
        usual = [part for part in parts if self._is_usual(part)]
        for name in dict.fromkeys(part.shape.name for part in usual):
            own = [part for part in usual if part.shape.name == name]
            yield from headed(own[0].label, (one for part in own for one in self._usual(part)))
        if rest := list(flattened([part for part in parts if not self._is_usual(part)])):
            more = adding("more", "Add another rule", self._add_one_of("Add what?", rest))
            yield from headed("Also", [*self._that_are_set(rest, ""), more])

    def _is_usual(self, part: Part) -> bool:
        return part.parent is None and bool(part.shape.label.usual(self.entry))

    def _usual(self, part: Part) -> Iterator[Paragraph]:
        if part.is_new:
            yield adding(part.key, part.shape.label.advice, self._change(part))
        elif part.is_nested:
            yield from self._nested(part, "", "")
        else:
            yield row(part.key, "", part.shown(self.view), self._change(part), self._clear(part))

    def _that_are_set(self, parts: list[Part], indent: str) -> Iterator[Paragraph]:
        """Effects come before the choices that follow them."""
        for part in sorted((one for one in parts if one.is_set), key=lambda one: one.is_nested):
            if part.is_nested:
                yield from self._nested(part, indent, "" if part.parent else f"{part.label}: ")
                continue
            value = "" if part.shape.kind is bool else part.shown(self.view)
            text: RichText = [indent, (part.label + (value and ": "), MUTED), value]
            yield row(part.key, "", text, self._change(part), self._clear(part))

    def _nested(self, part: Part, indent: str, lead: str) -> Iterator[Paragraph]:
        """A choice's effects are added from its menu, which keeps a long list of them short."""
        inner = list(flattened(part.inner()))
        offer = "an effect or a choice" if hasattr(part.value, "choices") else "an effect"
        add = self._add_one_of(f"{part.trail}: add {offer}", inner)
        change, clear = self._change(part), self._clear(part)
        if part.shape.several and clear:
            ways: list[Branch] = [
                ("Reword it", change),
                (f"Add {offer}…", add),
                ("Take it out", clear),
            ]
            change, lead = branch(opening(part.typed, 60) or part.label, ways), lead or "• "
        text: RichText = [indent, (lead, MUTED), part.typed]
        yield row(part.key, "", text, change, clear, blank="Say what happens")
        yield from self._that_are_set(inner, indent + _STEP)
        if not part.shape.several:
            yield adding(f"{part.key}.more", f"Add {offer}", add)

    def _which(self, part: Part) -> dict[str, str]:
        return {"kind": self.shelf.word, "entry": self.entry.id, "part": part.key}

    def _set(self, part: Part, value: str) -> Send:
        return send("library-edit", None, **self._which(part), value=value)

    def _clear(self, part: Part) -> Send | None:
        """A usual part that is picked, such as who has a Move, has no value that means nothing."""
        setting = part.is_picked or part.shape.kind is bool
        if setting and not part.shape.several and self._is_usual(part):
            return None
        if part.is_set and part.shape.default is not NOTHING:
            return send("library-edit", None, **self._which(part), clear=True)
        return None

    def _add_one_of(self, title: str, parts: list[Part]) -> Flow:
        picks = [Candidate(one.key, one.label, one) for one in parts if not one.is_set]
        if (pick := (yield from search(title, picks))) is None:
            return None
        change = self._change(pick.value)
        return change if isinstance(change, Send) else (yield from change)

    def _change(self, part: Part) -> Send | Flow:
        if part.shape.kind is bool:
            return self._set(part, "no" if part.value else "yes")
        if part.is_picked:
            return self._pick(part)
        label, which = part.shape.label, self._which(part)
        if label.long:
            title = f"{self.entry.name}: {part.trail}"
            return edit_text(title, part.typed, "library-edit", "value", **which)
        # A usual list's advice is the wording of the row that adds to it.
        advice = "" if part.shape.several and self._is_usual(part) else label.advice
        line = edit_line(part.trail, part.typed, advice, "library-edit", "value", **which)
        return evolve(line, then=self._after_renaming) if part.key == "name" else line

    def _after_renaming(self, _: View, result: Result | None) -> Flow:
        """A secret entry's id changes with its name."""
        key = result.facts.get("id", self.entry.id) if result else self.entry.id
        return ending(None if key == self.entry.id else open_page(self.shelf.section, key))

    def _pick(self, part: Part) -> Flow:
        picks, clear = part.options(self.view), self._clear(part)
        ways = [(pick, self._set(part, BY_ID + pick.id)) for pick in picks]
        if clear and (part.shape.several or not part.shape.default) and all(p.value for p in picks):
            ways.insert(len(ways) if len(ways) < _LONGEST_MENU else 0, (_take_out(part), clear))
        if len(ways) <= _LONGEST_MENU:
            now = next((n for n, (pick, _) in enumerate(ways, 1) if pick.value == part.typed), 1)
            options = [(pick.name, way) for pick, way in ways]
            return (yield from menu(part.trail, options, suggested=str(now)))
        free = "in your own words" if part.shape.own_words else ""
        ways.sort(key=lambda way: way[0].value != part.typed)
        found = yield from search(part.trail, [p._replace(value=way) for p, way in ways], free=free)
        return found and (found.value or self._set(part, found.name))


def _take_out(part: Part) -> Candidate:
    return Candidate(f"out-{part.typed}", "Take it out", None)
