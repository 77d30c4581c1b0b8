"""The battlefield panel, with its keys and the mouse."""

from collections.abc import Callable, Sequence

from attrs import evolve
from textual import events
from textual.content import Content
from textual.geometry import Region

from fallen_tui.battlefields.controls import (
    controls_for,
    go,
    measure,
    place_clicked,
    step,
    tools,
)
from fallen_tui.battlefields.painters import legend, painter_for, roster
from fallen_tui.model.game import GM, WATCHER, Scene, View
from fallen_tui.model.text import listed
from fallen_tui.play.words.tokens import tokens_of
from fallen_tui.rules.battlefield import battlefield, other_field
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.spans import MUTED, STRONG
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key, quiet
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import Showable, as_content, joined

_RIGHT_BUTTON = 3


class FieldPanel(Panel):
    TITLE = "Battlefield"
    TAB_KEY = "b"
    BINDINGS = [
        key("left", "advance(True)", "Step in", "Move the token towards the foes"),
        key("right", "advance(False)", "Step out", "Move the token away from the foes"),
        key("enter", "actions", "Actions", "List what the token can do, and the places"),
        key("M", "go", "Go to", "Move the token anywhere", bar=False),
        key("v", "roster", "Who is where", "List everyone, and how to read the drawing"),
        quiet("up", "cycle(-1)"),
        quiet("down", "cycle(1)"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.overlay = Overlay()
        self.token: Callable[[], str] = lambda: self.view.seat
        self.on_token: Callable[[str], object] = lambda _: None
        self.held = ""  # the token that the mouse has picked up
        self._passing = False  # ← and → brought the focus here, so they take it on again

    def heading(self, view: View) -> Showable:
        if view.encounter is None or len(self.tabs) > 1:
            return ""
        name = battlefield(view).name
        return joined([(f"{view.encounter.name} · {name}", MUTED), (self.overlay.caption, STRONG)])

    def advice(self, view: View) -> Showable:
        return self.held and (f"Click where {clip(view.name_of(self.held), 16)} goes.", STRONG)

    def footing(self, view: View) -> Showable:
        if view.encounter is None or not battlefield(view).places():
            return ""
        away = [t.name for t in tokens_of(view, self.overlay) if not t.place and t.flag != "gone"]
        return f"Off the board: {listed(away)}" if away else ""

    def picture(self, view: View, width: int, height: int) -> Sequence[Content]:
        if view.encounter is None:
            advice = f" Press {self.key_for('encounter')} to start one." if view.seat == GM else ""
            return [as_content((f"No encounter is running.{advice}", MUTED))]
        painter = painter_for(view)
        if height < painter.heights()[0]:
            return list(map(as_content, roster(view, self.overlay)))
        selected = self.overlay.selected or self.token()
        picture = painter.draw(width, height, evolve(self.overlay, selected=selected))
        self.hits = [(Region(*region), what) for region, what in picture.hits]
        return list(map(as_content, picture.canvas.lines()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "advance" or (not self._passing and bool(battlefield(self.view).places()))

    def reached(self, *, by_arrow: bool) -> None:
        self._passing = by_arrow
        self.redraw()

    def has_tools(self) -> bool:
        """Return whether this kind of battlefield has controls of its own."""
        return bool(other_field(self.view)) and self.view.seat != WATCHER

    def action_tools(self) -> None:
        self.controller.begin(tools, self.token())

    def show(self, overlay: Overlay) -> None:
        self.overlay, self.held = overlay, ""
        self.redraw()

    @task
    async def action_roster(self) -> None:
        if self.view.encounter:
            marks = [(line, MUTED) for line in legend(self.view)]
            await self.controller.read(
                "Who is where", [*roster(self.view, self.overlay), "", *marks]
            )

    def action_advance(self, closer: bool) -> None:
        self.controller.begin(step, self.token(), closer=closer)

    @task
    async def action_actions(self) -> None:
        from fallen_tui.battlefields.actions import token_actions

        await self.controller.run(token_actions, self.token(), *self.holder.around_actions())

    def action_go(self) -> None:
        self.controller.begin(go, self.token())

    def action_cycle(self, by: int) -> None:
        tokens = tokens_of(self.view, self.overlay) if self.view.encounter else []
        if keys := [token.id for token in tokens]:
            index = keys.index(self.token()) + by if self.token() in keys else 0
            self.on_token(keys[index % len(keys)])

    # The mouse selects a token, picks it up, and puts it down. Under the pointer is `token:ID`,
    # `place:ID`, `roster`, or nothing.

    def on_mouse_down(self, event: events.MouseDown) -> None:
        held, self.held, what = self.held, "", self.hit(event)
        if what and not self.controller.catch(what):
            self._press(what, held, right=event.button == _RIGHT_BUTTON)
        self.redraw()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """A drag ends here. After a mere click the token stays in hand, if it is one to move."""
        view = self.view
        foes = view.encounter.foes if view.encounter and not other_field(view) else {}
        if self.held and (self._drop(self.held, self.hit(event) or "") or self.held in foes):
            self.held = ""
        self.redraw()

    def on_blur(self) -> None:
        self.held = ""
        self._passing &= self.screen.focused is self  # a dialog borrows the focus, and no more

    def _press(self, what: str, held: str, *, right: bool) -> None:
        kind, _, name = what.partition(":")
        if kind == "roster":
            self.action_roster()
        elif kind == "token" and self._measures(name, held, right=right):
            self.controller.begin(measure, self.token(), name)
        elif kind == "token" and (self.view.seat == GM or held in ("", name)):
            self.on_token(name)
            self.held = name if name != held and self.token() == name else ""
        elif held:
            self._drop(held, what)

    def _measures(self, token: str, held: str, *, right: bool) -> bool:
        """A right click picks a second token. So does any click that could mean nothing else."""
        if not self.has_tools() or self.token() in ("", token):
            return False
        return right or (controls_for(self.view).CLICK_MEASURES if held else self.view.seat != GM)

    def _drop(self, token: str, what: str) -> bool:
        board = battlefield(self.view)
        place = place_clicked(board, what)
        if moves := bool(place) and place != board.position(token):
            self.controller.start(self.controller.send("move", who=token, place=place))
        return moves


def naming_height(scene: Scene) -> int:
    """Return what it takes to name a few in one place, rather than show their badges alone."""
    least, most = field_heights(scene)
    return max(least, min(most, 8))


def field_heights(scene: Scene) -> tuple[int, int]:
    least, most = painter_for(scene).heights() if scene.encounter else (1, 1)
    return least + 2, most + 2
