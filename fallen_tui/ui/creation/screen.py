"""Steps 1 to 6, back and forward without loss, beside a live preview."""

from collections.abc import Sequence
from random import Random

from attrs import asdict
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.model.character import LOOKS, Looks
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import HOME
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Trait
from fallen_tui.rules import creation
from fallen_tui.ui.creation import steps
from fallen_tui.ui.creation.preview import Preview
from fallen_tui.ui.creation.steps import LISTS, STEPS
from fallen_tui.ui.desk import flow
from fallen_tui.ui.keys import key, quiet
from fallen_tui.ui.table_screen import Plan, TableScreen
from fallen_tui.ui.text import ink, joined
from fallen_tui.ui.theme import BAD, CURSOR, GOOD, MUTED, PICKED, STRONG, WARY
from fallen_tui.ui.widgets.bars import StatusLine
from fallen_tui.ui.widgets.drawing import Prose
from fallen_tui.ui.widgets.fields import Field, Fields
from fallen_tui.ui.widgets.rows import Row, Rows
from fallen_tui.verbs.kinds import Pick

_LINKS = {f" {n} {name} ": f"open('{name}')" for n, name in enumerate(STEPS, 1)} | {
    " Surprise me ": "surprise"
}


class CreationScreen(TableScreen):
    ABOUT = (
        "Creating a Cleaner. Nothing is saved until the last step, and going back loses nothing."
    )
    BINDINGS = [
        key("enter", "next", "Next", "The next field or step; at the last, create the character"),
        key("escape,pageup", "back", "Back", "The step before; from the first, home"),
        key("space", "change(0)", "Pick", "Pick what is at the cursor"),
        key(
            "ctrl+r",
            "surprise",
            "Surprise me",
            "A whole legal character, ready to create or change",
        ),
        key("q", "quit", "Quit", "Leave; it asks first, as nothing is saved yet"),
        quiet("pagedown", "go(1)", priority=True),
        quiet("pageup", "go(-1)", priority=True),
        quiet("right,plus", "change(1)"),
        quiet("left,minus", "change(-1)"),
    ]

    def __init__(self, name: str = "", playbook: str = "") -> None:
        super().__init__(HOME)
        self.draft, self.step = steps.Draft(playbook=playbook, name=name), "Playbook"
        self.advice, self.list, self.about = Prose(" "), Rows(most=12), Rows()
        self.about.can_focus, self.about.styles.height = False, "1fr"
        self.list.on_move, self.list.on_choose = self._moved, lambda: self.action_change(0)
        looks = [Field(look, look.replace("_", " ").capitalize(), by_name=True) for look in LOOKS]
        self.forms = {
            "Looks": Fields(looks, self._suggest, 15),
            "Name": Fields([Field("names", "Name", start=name, by_name=True)], self._suggest, 15),
        }
        for form in self.forms.values():
            form.on_change, form.styles.margin = self._typed, (1, 0, 0, 0)
        self.page = Vertical(
            self.advice, self.list, *self.forms.values(), self.about, classes="framed"
        )
        self.list.styles.margin = (1, 0)
        self.preview, self.progress = Preview(self.draft), StatusLine(self._progress, _LINKS)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("undo", "line", "palette", "log", "home", "problems")

    @property
    def shows_log(self) -> bool:
        """Its one command is reported by the sheet that opens next."""
        return True

    def panels(self) -> Sequence[Widget]:
        return self.progress, self.page, self.preview

    def plan(self, area: Region) -> Plan:
        line, rest = area.split_horizontal(1)
        page, preview = (
            rest.split_vertical(max(48, rest.width // 2)) if rest.width >= 76 else (rest, Region())
        )
        return [(line, [self.progress]), (page, [self.page]), (preview, [self.preview])]

    def title_parts(self) -> tuple[Content, Content]:
        recruit = self.draft.recruit(self.view)
        left = {
            "Trait points left": creation.points_left(recruit.traits),
            "Moves left": creation.PICKS - len(recruit.moves),
        }
        counts = [
            ink((f"{k} ", MUTED), (str(n), BAD if n < 0 else WARY if n else GOOD))
            for k, n in left.items()
        ]
        return ink(("A NEW CLEANER", STRONG)), joined([*counts])

    def _progress(self) -> tuple[Content, Content]:
        names = [
            (f" {n} {name} ", PICKED if name == self.step else MUTED)
            for n, name in enumerate(STEPS, 1)
        ]
        return joined([*names], " "), ink((" Surprise me ", f"{STRONG} {CURSOR}"))

    def on_mount(self) -> None:
        self.call_later(self.action_open, self.step)

    def _suggest(self, topic: str) -> list[Pick]:
        used = {one.name for one in self.view.game.characters.values()}
        return [
            Pick(w, w, w) for w in creation.suggestions(self.view.content, topic) if w not in used
        ]

    def _typed(self) -> None:
        self.draft.looks, self.draft.name = (
            Looks(**self.forms["Looks"].values),
            self.forms["Name"].values["names"],
        )
        self._update()

    def _moved(self) -> None:
        if self.step == "Playbook":
            self.draft.playbook = self.list.value.id
        self._update()

    def _update(self) -> None:
        listed = self.step in LISTS
        if listed:
            self.list.fill(LISTS[self.step](self.draft, self.view))
            # Left to itself, it can keep the last step's height when keys outrun the layout.
            self.list.styles.height = min(self.list.most, len(self.list.rows))
        recruit = self.draft.recruit(self.view)
        faults = (
            creation.trait_breaches(recruit.traits, self.draft.book(self.view))
            if self.step == "Traits"
            else []
        )
        about = steps.detail(self.list.value, self.draft, self.view) if listed else ""
        text = joined([(" ".join(faults), WARY), about], "\n")
        self.about.display = listed
        self.about.fill([Row("", text, wrap=0)], restart=True)
        self.preview.rebuild()
        self.title_bar.redraw()
        self.progress.redraw()

    def action_go(self, by: int) -> None:
        names = list(STEPS)
        self.action_open(names[max(0, min(len(names) - 1, names.index(self.step) + by))])

    def action_open(self, step: str) -> None:
        self.step = step
        self.page.border_title = ink((self.step, STRONG))
        self.advice.say((STEPS[self.step], MUTED))
        self.list.display = self.step in LISTS
        for name, form in self.forms.items():
            form.display = name == self.step
        if self.step in LISTS:
            self.list.fill(LISTS[self.step](self.draft, self.view), restart=True)
            self.set_focus(self.list)
            if self.step == "Playbook":
                self.list.select(self.draft.book(self.view).id)
        else:
            self.forms[self.step].enter(self.forms[self.step].fields[0].name)
        self._update()

    def action_change(self, by: int) -> None:
        """With 0, the next sensible value."""
        recruit, value = (
            self.draft.recruit(self.view),
            self.list.value if self.list.display else None,
        )
        if isinstance(value, Trait):
            score = recruit.traits[value]
            recruit.traits[value] = (
                max(-2, min(2, score + by)) if by else {0: 1, 1: -1}.get(score, 0)
            )
        elif isinstance(value, tuple):
            recruit.kit[value[0]] = value[1]
        elif isinstance(value, Move):
            recruit.moves = [m for m in recruit.moves if m != value.id] + [value.id] * (
                value.id not in recruit.moves
            )
        self._update()

    def action_surprise(self) -> None:
        draft, team = self.draft, list(self.view.game.characters.values())
        keep = draft.playbook if self.step not in ("Playbook", "Moves") else ""
        recruit = creation.surprise(self.view.content, team, Random(), keep)
        draft.playbook, draft.tried[recruit.playbook] = recruit.playbook, recruit
        self.forms["Name"].put("names", recruit.name)
        for look, words in asdict(recruit.looks).items():
            self.forms["Looks"].put(look, words)
        self._typed()
        self.action_open("Moves")

    @flow
    async def action_back(self) -> None:
        if self.step != "Playbook":
            self.action_go(-1)
        elif await self._may_leave():
            await self.desk.app.go_home()

    @flow
    async def action_quit(self) -> None:
        if await self._may_leave():
            self.app.exit()

    async def _may_leave(self) -> bool:
        begun = self.draft.name or self.draft.looks != Looks()
        options = [("Stay", False), ("Leave, and lose these answers", True)]
        return not begun or bool(await self.desk.menu("Leave creation?", options))

    def on_input_submitted(self) -> None:
        if not self.forms[self.step].go(1):
            self.action_go(1)

    @flow
    async def action_next(self) -> None:
        if self.step != "Moves":
            self.action_go(1)
            return
        view, recruit = self.view, self.draft.recruit(self.view)
        if not recruit.name:
            self.action_open("Name")
            raise Refusal("Your Cleaner needs a name.")
        faults = creation.breaches(recruit, view.content, view.game.characters.values())
        options = [
            ("Go back and change it", False),
            ("The table allows it: create the character", True),
        ]
        if faults and not await self.desk.menu(
            "Against the rules", options, ("\n".join(faults), WARY)
        ):
            self.action_open(steps.at_fault(self.draft, view))
            return
        result = await self.desk.send(
            "new", name=recruit.name, playbook=recruit.playbook, moves_=",".join(recruit.moves),
            kit=",".join(recruit.kit), **asdict(recruit.traits), **asdict(recruit.looks),
        )  # fmt: skip
        await self.desk.app.open("sheet", result.facts["id"], replace=True)
