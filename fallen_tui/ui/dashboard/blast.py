"""A blast, laid on the grid to see who is caught before it goes off."""

from attrs import Factory, define

from fallen_tui.drawing.cells import clip
from fallen_tui.model.character import Character
from fallen_tui.model.encounter import LooseBlast
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.model.terms import Blast
from fallen_tui.rules import charges
from fallen_tui.rules.blasts import Victim, caught
from fallen_tui.rules.damage import Blow, against_character, against_foe, describe
from fallen_tui.rules.grid import GridField
from fallen_tui.ui.dashboard.modes import on_grid
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.text import Piece, ink
from fallen_tui.ui.widgets.controls import tick
from fallen_tui.words.roles import MUTED
from fallen_tui.words.tokens import Overlay, tokens_of

Area = tuple[str, ...]

_KINDS = ("", "ap", "carbon", "electric", "stress")
_MOST_NAMED = 8  # a larger crowd is listed by its badges


def _areas(board: GridField, size: Blast) -> dict[Area, tuple[str, int]]:
    """Each area once, with the place and the option by which the command names it."""
    areas: dict[Area, tuple[str, int]] = {}
    for place in sorted(board.places(), key=board.depth):
        for number, found in enumerate(board.areas(size, place), 1):
            areas.setdefault(tuple(found), (place, number))
    return areas


def toll(blow: Blow, victim: Victim, view: View) -> str:
    """What the victim would take, to follow their name."""
    if isinstance(victim, Character):
        return f"→{against_character(blow, victim, view.content).total}"
    return f"→{against_foe(blow, victim).total}" if isinstance(victim, Foe) else ""


@define
class _Plan:
    view: View
    size: Blast
    areas: list[Area]  # the one on show is first
    loose: LooseBlast | None = None  # a character's, whose damage is known
    amount: int = 3
    kinds_passed: int = 0
    sides_passed: int = 0
    cursor: int = 0
    spared: set[str] = Factory(set)

    @property
    def kind(self) -> str:
        return _KINDS[self.kinds_passed % len(_KINDS)]

    @property
    def blow(self) -> Blow:
        if loose := self.loose:
            return Blow(
                harm=loose.harm, stress=loose.stress, tags=frozenset([self.size, *loose.tags])
            )
        harm, stress = (0, self.amount) if self.kind == "stress" else (self.amount, 0)
        return Blow(harm=harm, stress=stress, tags=frozenset([self.size, self.kind]))

    @property
    def sides(self) -> list[int]:
        """Each of the Target's separated groups, and then 0 for all of them."""
        foes = [one for one in caught(self.view, self.areas[0]) if isinstance(one, Foe)]
        return [*sorted({foe.side for foe in foes}), 0]

    @property
    def side(self) -> int:
        return self.sides[self.sides_passed % len(self.sides)]

    @property
    def victims(self) -> list[Victim]:
        return caught(self.view, self.covered, self.side)

    @property
    def covered(self) -> Area:
        gaps = charges.spared(self.loose.tags if self.loose else ())
        return tuple(place for place in self.areas[0] if place not in gaps)

    @property
    def current(self) -> str:
        return self.victims[self.cursor % len(self.victims)].id if self.victims else " "

    def take(self, answer: str) -> None:
        match answer.split(":", 1):
            case ["left" | "right"]:
                self._turn(-1 if answer == "left" else 1)
            case ["place", place]:
                later = [*self.areas[1:], self.areas[0]]
                self._turn(next((n for n, area in enumerate(later, 1) if place in area), 0))
            case ["up" | "down"]:
                self.cursor += -1 if answer == "up" else 1
            case [" " | "space"]:
                self.spared ^= {self.current}
            case ["token", token]:
                self.spared ^= {token}
            case ["-" | "+"]:
                self.amount = max(1, self.amount + int(f"{answer}1"))
            case ["k"]:
                self.kinds_passed += 1
            case ["g"]:
                self.sides_passed += 1
            case _ if answer in [*"123456789"]:
                self.amount = int(answer)

    def _turn(self, by: int) -> None:
        self.areas = self.areas[by:] + self.areas[:by]

    def hints(self) -> dict[str, Piece]:
        badges = {token.id: token.badge[1:-1] for token in tokens_of(self.view, Overlay())}
        victims, current = self.victims, self.current
        hints: dict[str, Piece] = {} if victims else {"token:": ("nobody", MUTED)}
        for victim in victims:
            name = clip(victim.name, 12) if len(victims) <= _MOST_NAMED else badges[victim.id]
            label = name + toll(self.blow, victim, self.view), "reverse" * (victim.id == current)
            hints[f"token:{victim.id}"] = ink(tick(victim.id not in self.spared), label)
        hints |= {"left right": "area", "up down": "who", "space": "untick"}
        hints |= {} if self.loose else {"- +": "damage", "k": "kind"}
        return hints | ({"g": "group"} if len(self.sides) > 2 else {}) | {"enter": "apply"}


async def _size(controller: Prompter, by: str, loose: LooseBlast | None) -> Blast | None:
    """A character's blast has a size, but a Move may have changed it."""
    if loose is None:
        return await controller.digit("Blast size:", [(size.label, size) for size in Blast])
    sizes = {str(number): size for number, size in enumerate(Blast, 1)}
    hints = {"enter": loose.size.label} | {number: size.label for number, size in sizes.items()}
    answer = await controller.key(
        f"{controller.view.name_of(by)}'s blast:", hints | {"x": "nobody else"}
    )
    if answer == "x":
        await controller.send("fizzle", by=by)
    return (sizes | {"enter": loose.size}).get(answer)


async def blast(screen: TableScreen) -> None:
    controller = screen.controller
    with on_grid(screen) as (panel, board):
        by = next(iter(board.encounter.blasts), "")
        loose = board.encounter.blasts.get(by)
        if (size := await _size(controller, by, loose)) is None:
            return
        if not (areas := _areas(board, size)):
            raise Refusal(f"This grid has no area for a blast of size {size.label}.")
        plan, answer = _Plan(controller.view, size, list(areas), loose), ""
        if loose and (struck := board.encounter.foes.get(loose.struck)):
            plan.spared.add(struck.id)
            plan.sides_passed = plan.sides.index(struck.side) if struck.side in plan.sides else 0
        while answer not in ("enter", "escape"):
            plan.take(answer)
            blow, tag = plan.blow, "" if loose else plan.kind.replace("stress", "")
            caption = f"{size.label} blast"
            panel.show(Overlay(selected=plan.current, lit=plan.covered, caption=caption))
            question = f"{describe(blow.harm, blow.stress)} {tag.replace('ap', 'AP')}".strip()
            answer = await controller.key(f"{question}:", plan.hints())
    if answer == "enter":
        place, option = areas[plan.areas[0]]
        spare = ",".join(victim.id for victim in plan.victims if victim.id in plan.spared)
        await controller.send(
            "blast", size=size, place=place, option=option, harm=blow.harm, stress=blow.stress,
            tags=",".join(loose.tags) if loose else tag, side=plan.side, spare=spare, by=by,
        )  # fmt: skip
