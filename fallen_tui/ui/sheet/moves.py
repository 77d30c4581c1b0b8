"""The character's Moves: those that are rolled, their own first, and then the rest."""

from fallen_tui.commands.arguments import Pick
from fallen_tui.drawing.cells import cell
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import Situation
from fallen_tui.model.terms import Origin, Trait
from fallen_tui.rules.attempt import known_moves
from fallen_tui.rules.needs import follow_up
from fallen_tui.ui import rolling
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key
from fallen_tui.ui.move_text import move_lines, move_title
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.sheet.panel import SheetPanel
from fallen_tui.ui.text import Piece, ink
from fallen_tui.ui.widgets.rows import Row
from fallen_tui.words.roles import ACCENT, MUTED, WARY

_ROOMY = 72


def ordered_moves(view: View, who: Character) -> list[Move]:
    def rank(move: Move) -> tuple[bool, ...]:
        return not move.trait, not move.use, move.id not in who.moves

    return sorted(known_moves(view, who), key=rank)


def _how(move: Move) -> str:
    return f"+{move.trait.label}" if move.trait else "use" if move.use else "always"


def _aim(controller: Prompter, who: str, move: Move) -> Situation:
    return follow_up(controller.view, controller.view.game.characters[who], move)


async def make(controller: Prompter, who: str, move: Move) -> None:
    if move.trait:
        await rolling.roll(controller, who, move)
    elif move.use is None:
        await read(controller, move)
    elif (
        at := await rolling.target_for(controller, who, move.use, _aim(controller, who, move))
    ) is not None:
        known = set(controller.view.game.characters[who].prompts)
        await controller.send("use", who=who, move=move.id, at=at)
        await rolling.answer(controller, who, known=known)


async def pick_roll(controller: Prompter, who: Character) -> None:
    moves = [move for move in ordered_moves(controller.view, who) if move.trait or move.use]
    picks = [Pick(move.id, move.name, move, f"{_how(move):10}{move.summary}") for move in moves]
    picks += [Pick(trait, trait.label, trait, "trait") for trait in Trait]
    if pick := await controller.pick("Roll", picks):
        await (rolling.roll if isinstance(pick.value, Trait) else make)(
            controller, who.id, pick.value
        )


async def read(controller: Prompter, move: Move) -> None:

    await controller.read(move_title(move), move_lines(move))


class MovesPanel(SheetPanel):
    TITLE = "Moves"
    TAB_KEY = "m"
    BINDINGS = [
        key("enter", "make", "Make it", "Roll or use the Move at the cursor"),
        key("v", "read", "Read", "Read the Move and its outcomes"),
        key("n", "new", "Add Move", "Learn a Move, or write one of your own"),
        key("delete", "forget", "Forget", "Take the Move off the sheet"),
    ]

    def slice(self, view: View) -> object:
        return known_moves(view, self.who), self.who.moves

    def heading(self, view: View) -> Piece:
        return ("† house", MUTED) if len(self.tabs) == 1 and self.planned[0] < _ROOMY else ""

    def rows_for(self, view: View, width: int) -> list[Row]:
        moves, rows = ordered_moves(view, self.who), []
        names = min(21, max((len(move.name) for move in moves), default=0))
        mark = " house" if width >= _ROOMY else " †"
        for move in moves:
            name = (cell(move.name, names), ACCENT if move.id in self.who.moves else "")
            left = ink(name, f" {_how(move):10}", (move.summary, MUTED))
            left = left.truncate(width - len(mark), ellipsis=True, pad=True)
            line = ink(left, (mark * (move.origin is Origin.HOUSE), MUTED))
            rows.append(Row(move.id, line, move, terms=(move.trait,) if move.trait else ()))
        missing = (name for name in self.who.moves if name not in view.content.moves)
        return rows + [
            Row(name, ink(cell(name, 22), ("missing from this table", WARY))) for name in missing
        ]

    def _move(self) -> Move:
        if not isinstance(self.value, Move):
            raise Refusal("This table has no such Move. A homebrew file can supply it.")
        return self.value

    @task
    async def action_make(self) -> None:
        await make(self.controller, self.who.id, self._move())

    @task
    async def action_read(self) -> None:
        await read(self.controller, self._move())

    @task
    async def action_new(self) -> None:
        options = [("Learn one from any playbook", "learn"), ("Write one of your own", "invent")]
        if (verb := await self.controller.menu("Add a Move", options)) == "learn":
            await self.controller.quick(verb, who=self.who.id)
        elif verb:
            await self.controller.form(verb, who=self.who.id)

    @task
    async def action_forget(self) -> None:
        if (row := self.selected) and row.key not in self.who.moves:
            raise Refusal("Everyone has the Basic Moves.")
        await self.controller.send("forget", who=self.who.id, move=row.key if row else None)
