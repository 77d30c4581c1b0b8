"""The battlefield panel, and its keys."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from attrs import evolve
from textual import events
from textual.content import Content

from fallen_tui.drawing.cells import clip
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER, View
from fallen_tui.model.text import listed
from fallen_tui.rules.battlefield import battlefield, other_field
from fallen_tui.ui.controller import task
from fallen_tui.ui.field.art import art_for, roster
from fallen_tui.ui.field.hand import Hand
from fallen_tui.ui.field.moving import choose_place, step
from fallen_tui.ui.keys import key, quiet
from fallen_tui.ui.text import Piece, ink, joined
from fallen_tui.ui.widgets.panel import Panel
from fallen_tui.words.roles import MUTED, STRONG
from fallen_tui.words.tokens import Overlay, tokens_of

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
        self.hand = Hand(self)

    def heading(self, view: View) -> Piece:
        if view.encounter is None or len(self.tabs) > 1:
            return ""
        name = battlefield(view).name
        return joined([(f"{view.encounter.name} · {name}", MUTED), (self.overlay.caption, STRONG)])

    def advice(self, view: View) -> Piece:
        held = self.hand.held
        return held and (f"Click where {clip(view.name_of(held), 16)} goes.", STRONG)

    def footing(self, view: View) -> Piece:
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
        return list(map(ink, picture.canvas.lines()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "advance" or bool(battlefield(self.view).places())

    def has_tools(self) -> bool:
        """Whether this kind of battlefield has controls of its own."""
        return bool(other_field(self.view)) and self.view.seat != WATCHER

    @task
    async def action_tools(self) -> None:
        from fallen_tui.ui.field.other_tools import offer

        await offer(self)

    @task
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
        self.overlay, self.hand.held = overlay, ""
        self.redraw()

    @task
    async def action_roster(self) -> None:
        if self.view.encounter:
            legend = [ink((line, MUTED)) for line in art_for(self.view).legend()]
            await self.controller.read(
                "Who is where", [*roster(self.view, self.overlay), ink(), *legend]
            )

    @task
    async def action_advance(self, closer: bool) -> None:
        await step(self.controller, self.token(), closer=closer)

    @task
    async def action_go(self) -> None:
        token, board = self.token(), battlefield(self.view)
        if token and other_field(self.view):
            from fallen_tui.ui.field.other_tools import go

            if await go(self, token):
                return
        places = list(board.places())
        if not places or not token:
            raise Refusal("There is no battlefield to move on.")
        if place := await choose_place(
            self.controller, f"Move {self.view.name_of(token)} to:", places
        ):
            await self.controller.send("move", who=token, place=place)

    def action_cycle(self, by: int) -> None:
        tokens = tokens_of(self.view, self.overlay) if self.view.encounter else []
        if keys := [token.id for token in tokens]:
            index = keys.index(self.token()) + by if self.token() in keys else 0
            self.on_token(keys[index % len(keys)])

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.hand.press(self.hit(event) or "", right=event.button == _RIGHT_BUTTON)
        self.redraw()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.hand.release(self.hit(event) or "")
        self.redraw()

    def on_blur(self) -> None:
        self.hand.held = ""
