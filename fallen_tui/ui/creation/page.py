"""The step being answered: its advice, then a list or a form."""

from collections.abc import Callable

from attrs import asdict
from textual.app import ComposeResult
from textual.containers import Vertical

from fallen_tui.commands.arguments import Pick
from fallen_tui.model.character import LOOKS, Looks
from fallen_tui.model.game import HOME, View
from fallen_tui.rules import creation
from fallen_tui.ui.controller import controller_of
from fallen_tui.ui.creation import steps
from fallen_tui.ui.creation.draft import Draft
from fallen_tui.ui.creation.steps import LISTS, STEPS
from fallen_tui.ui.text import ink, joined
from fallen_tui.ui.widgets.controls import on_left_arrow
from fallen_tui.ui.widgets.drawing import Prose
from fallen_tui.ui.widgets.field_line import Field
from fallen_tui.ui.widgets.fields import Fields
from fallen_tui.ui.widgets.rows import Row, Rows
from fallen_tui.words.roles import MUTED, STRONG, WARY


class Page(Vertical):
    def __init__(self, draft: Draft, changed: Callable[[], object]) -> None:
        super().__init__(classes="framed")
        self.step, self._draft, self._changed = "Playbook", draft, changed
        self.advice, self.list, self.about = Prose(" "), Rows(most=12), Rows()
        self.about.can_focus, self.about.styles.height = False, "1fr"
        self.list.styles.margin = (1, 0)
        self.list.on_move, self.list.on_choose = self._moved, self._clicked
        looks = [Field(look, look.replace("_", " ").capitalize(), by_name=True) for look in LOOKS]
        name = Field("names", "Name", start=draft.name, by_name=True)
        self.forms = {
            "Looks": Fields(looks, self._suggest, 15),
            "Name": Fields([name], self._suggest, 15),
        }
        for form in self.forms.values():
            form.on_change, form.styles.margin = self._typed, (1, 0, 0, 0)

    @property
    def view(self) -> View:
        return controller_of(self).table.view(HOME)

    def compose(self) -> ComposeResult:
        yield from (self.advice, self.list, *self.forms.values(), self.about)

    def open(self, step: str) -> None:
        self.step, self.border_title = step, ink((step, STRONG))
        self.advice.say((STEPS[step], MUTED))
        self.list.display = self.about.display = step in LISTS
        for name, form in self.forms.items():
            form.display = name == step
        if step in LISTS:
            self.list.fill(LISTS[step](self._draft, self.view), restart=True)
            self.screen.set_focus(self.list)
            if step == "Playbook":
                self.list.select(self._draft.book(self.view).id)
        else:
            self.forms[step].enter(self.forms[step].fields[0].name)
        self._update()

    def write_in(self, name: str, looks: Looks) -> None:
        self.forms["Name"].put("names", name)
        for look, words in asdict(looks).items():
            self.forms["Looks"].put(look, words)
        self._typed()

    def change(self, by: int) -> None:
        if self.step in LISTS:
            self._draft.change(self.view, self.list.value, by)
            self._update()

    def _suggest(self, topic: str) -> list[Pick]:
        used = {one.name for one in self.view.game.characters.values()}
        words = creation.suggestions(self.view.content, topic)
        return [Pick(word, word, word) for word in words if word not in used]

    def _typed(self) -> None:
        self._draft.looks = Looks(**self.forms["Looks"].values)
        self._draft.name = self.forms["Name"].values["names"]
        self._update()

    def _moved(self) -> None:
        if self.step == "Playbook":
            self._draft.playbook = self.list.value.id
        self._update()

    def _clicked(self) -> None:
        self.change(-1 if on_left_arrow(self.list, steps.TRAIT_LABEL) else 1)

    def _update(self) -> None:
        draft, view = self._draft, self.view
        if self.step in LISTS:
            self.list.fill(LISTS[self.step](draft, view))
            # Left to itself, it can keep the last step's height when keys outrun the layout.
            self.list.styles.height = min(self.list.most, len(self.list.rows))
            faults = creation.trait_breaches(draft.recruit(view).traits, draft.book(view))
            warning = " ".join(faults) if self.step == "Traits" else ""
            text = joined([(warning, WARY), steps.detail(self.list.value, draft, view)], "\n")
            self.about.fill([Row("", text, wrap=0)], restart=True)
        self._changed()
