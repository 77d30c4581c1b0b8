"""The battlefield panel, and moving tokens on it by key or mouse."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from attrs import evolve
from textual import events
from textual.content import Content

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER, View
from fallen_tui.model.text import listed
from fallen_tui.rules.battlefield import T13_FIELDS, battlefield, other_field
from fallen_tui.ui.desk import flow
from fallen_tui.ui.field.art import art_for, roster
from fallen_tui.ui.field.art import field_heights as field_heights
from fallen_tui.ui.field.moving import choose_place
from fallen_tui.ui.field.moving import step as step
from fallen_tui.ui.field.tokens import Overlay, tokens_of
from fallen_tui.ui.keys import key, quiet
from fallen_tui.ui.text import Piece, ink, joined
from fallen_tui.ui.theme import MUTED, STRONG
from fallen_tui.ui.widgets.panel import Panel

_RIGHT_BUTTON = 3


class FieldPanel(Panel):
    TITLE = "Battlefield"
    TAB_KEY = "b"
    BINDINGS = [
        key("left", "advance(True)", "Step in", "Move the token towards the foes"),
        key("right", "advance(False)", "Step out", "Move the token away from the foes"),
        key("enter", "go", "Go to", "Move the token anywhere"),
        key("v", "roster", "Who is where", "List everyone, and how to read the drawing"),
        quiet("up", "cycle(-1)"),
        quiet("down", "cycle(1)"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.overlay = Overlay()
        self.token: Callable[[], str] = lambda: self.view.seat
        self.on_token: Callable[[str], object] = lambda _: None
        self._held = ""  # the token that the mouse has picked up

    def heading(self, view: View) -> Piece:
        if view.encounter is None or len(self.tabs) > 1:
            return ""
        name = battlefield(view).name
        return joined([(f"{view.encounter.name} · {name}", MUTED), (self.overlay.caption, STRONG)])

    def footing(self, view: View) -> Piece:
        if self._held:
            return f"Click where {view.name_of(self._held)} goes.", STRONG
        if view.encounter is None or not battlefield(view).places():
            return ""
        away = [t.name for t in tokens_of(view, self.overlay) if not t.place and t.flag != "gone"]
        return f"Off the board: {listed(away)}" if away else ""

    def picture(self, view: View, width: int, height: int) -> Sequence[Content]:
        if view.encounter is None:
            advice = " Press n to start one." * (view.seat == GM)
            return [ink((f"No encounter is running.{advice}", MUTED))]
        art = art_for(view)
        if height < art.heights()[0]:
            return roster(view, self.overlay)
        selected = self.overlay.selected or self.token()
        picture = art.draw(width, height, evolve(self.overlay, selected=selected))
        self.hits = picture.hits
        return picture.canvas.lines()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "advance" or bool(battlefield(self.view).places())

    def has_tools(self) -> bool:
        """Whether this kind of battlefield has controls of its own."""
        return bool(other_field(self.view)) and self.view.seat != WATCHER

    @flow
    async def action_tools(self) -> None:
        from fallen_tui.ui.field.other_tools import offer

        await offer(self)

    @flow
    async def measure_to(self, other: str) -> None:
        from fallen_tui.ui.field.other_tools import measure_to

        await measure_to(self, other)

    @contextmanager
    def planning(self) -> Iterator[None]:
        """Whatever is shown meanwhile is cleared away afterwards."""
        try:
            yield
        finally:
            self.show(Overlay())

    def show(self, overlay: Overlay) -> None:
        self.overlay = overlay
        self.redraw()

    @flow
    async def action_roster(self) -> None:
        if self.view.encounter:
            legend = [ink((line, MUTED)) for line in art_for(self.view).legend()]
            await self.desk.read("Who is where", [*roster(self.view, self.overlay), ink(), *legend])

    @flow
    async def action_advance(self, closer: bool) -> None:
        await step(self.desk, self.token(), closer=closer)

    @flow
    async def action_go(self) -> None:
        token, board = self.token(), battlefield(self.view)
        if token and other_field(self.view):
            from fallen_tui.ui.field.other_tools import go

            if await go(self, token):
                return
        places = list(board.places())
        if not places or not token:
            raise Refusal("There is no battlefield to move on.")
        if place := await choose_place(self.desk, f"Move {self.view.name_of(token)} to:", places):
            await self.desk.send("move", who=token, place=place)

    def action_cycle(self, by: int) -> None:
        tokens = tokens_of(self.view, self.overlay) if self.view.encounter else []
        if keys := [token.id for token in tokens]:
            index = keys.index(self.token()) + by if self.token() in keys else 0
            self.on_token(keys[index % len(keys)])

    def on_mouse_down(self, event: events.MouseDown) -> None:
        what = self.hit(event) or ""
        kind, _, name = what.partition(":")
        if not what or self.desk.catch(what):
            return
        if kind == "roster":
            self.action_roster()
        elif kind == "token" and self._second_selection(name, event):
            self._held = ""
            self.measure_to(name)
        elif kind == "token" and self._held in ("", name):
            self.on_token(name)
            self._held = name if not self._held and self.token() == name else ""
        elif self._held:
            self._drop(event)
        self.redraw()

    def _second_selection(self, token: str, event: events.MouseDown) -> bool:
        """A right click picks a second token. So does any click that could mean nothing else."""
        if not self.has_tools() or self.token() in ("", token):
            return False
        if self._held:
            return other_field(self.view) in T13_FIELDS
        return event.button == _RIGHT_BUTTON or self.view.seat != GM

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if self._held:
            self._drop(event)

    def _drop(self, event: events.MouseEvent) -> None:
        board = battlefield(self.view)
        kind, _, name = (self.hit(event) or "").partition(":")
        place = name if kind == "place" else board.position(name)
        if place and place != board.position(self._held):
            self.desk.start(self.desk.send("move", who=self._held, place=place))
            self._held = ""
        elif name != self._held and isinstance(event, events.MouseDown):
            self._held = ""

    def on_blur(self) -> None:
        self._held = ""
