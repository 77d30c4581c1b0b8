"""A blast, laid on the grid to see who is caught before it goes off."""

from attrs import Factory, define

from fallen_tui.engine.asking import by_number, quickly, send
from fallen_tui.engine.steps import BACK, Asking, Flow
from fallen_tui.model.character import Character
from fallen_tui.model.encounter import LooseBlast
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.model.terms import Blast
from fallen_tui.play.flows.fight.menus import need_grid
from fallen_tui.play.flows.hurting import DIGITS
from fallen_tui.rules.blasts import Victim, blast_blow, caught, covered
from fallen_tui.rules.damage import Blow, Reckoning, against_character, against_foe, describe
from fallen_tui.rules.grid import GridField
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.marks import tick
from fallen_tui.text.spans import ALARM, MUTED, WARY, RichText

Area = tuple[str, ...]

_KINDS = ("", "ap", "carbon", "electric", "stress")


def _areas(board: GridField, size: Blast) -> dict[Area, tuple[str, int]]:
    """Return each area once, with the place and the option by which the command names it."""
    areas: dict[Area, tuple[str, int]] = {}
    for place in sorted(board.places(), key=board.depth):
        for number, found in enumerate(board.areas(size, place), 1):
            areas.setdefault(tuple(found), (place, number))
    return areas


def damage_preview(view: View, blow: Blow, victim: Victim) -> str:
    """Return whose side the victim is on and what they would take, to follow their name."""
    taken: Blow | Reckoning
    if isinstance(victim, Foe):
        side, taken = " (hidden)" if victim.hidden else "", against_foe(blow, victim)
    elif isinstance(victim, Character):
        side, taken = " (team)", against_character(blow, victim, view.content)
    else:
        side, taken = f" ({victim.role})", blow
    return f"{side}: {describe(taken.harm, taken.stress) or 'no damage'}"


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
    def tags(self) -> list[str]:
        if self.loose:
            return self.loose.tags
        return [] if self.kind in ("", "stress") else [self.kind]

    @property
    def blow(self) -> Blow:
        harm, stress = (0, self.amount) if self.kind == "stress" else (self.amount, 0)
        if self.loose:
            harm, stress = self.loose.harm, self.loose.stress
        return blast_blow(self.size, harm, stress, self.tags)

    @property
    def sides(self) -> list[int]:
        """Return each of the Target's separated groups, and then 0 for all of them."""
        foes = [one for one in caught(self.view, self.areas[0]) if isinstance(one, Foe)]
        return [*sorted({foe.side for foe in foes}), 0]

    @property
    def side(self) -> int:
        return self.sides[self.sides_passed % len(self.sides)]

    @property
    def places(self) -> list[str]:
        return covered(self.areas[0], self.tags)

    @property
    def victims(self) -> list[Victim]:
        return caught(self.view, self.places, self.side)

    @property
    def current(self) -> str:
        victims = self.victims
        return victims[self.cursor % len(victims)].id if victims else " "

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
            case _ if answer in DIGITS:
                self.amount = int(answer)

    def _turn(self, by: int) -> None:
        self.areas = self.areas[by:] + self.areas[:by]

    def ask(self) -> Asking[str]:
        blow, victims, current = self.blow, self.victims, self.current
        hints: dict[str, RichText] = {} if victims else {"token:": ("nobody", MUTED)}
        for victim in victims:
            role = ALARM if victim.id == current else "" if isinstance(victim, Foe) else WARY
            label = victim.name + damage_preview(self.view, blow, victim), role
            hints[f"token:{victim.id}"] = [tick(victim.id not in self.spared), label]
        hints |= {"left right": "area", "up down": "who"}
        if victims:
            verb = "include" if current in self.spared else "spare"
            hints["space"] = f"{verb} {self.view.name_of(current)}"
        hints |= {} if self.loose else {"- +": "damage", "k": "kind of damage"}
        hints |= ({"g": "next group"} if len(self.sides) > 2 else {}) | {"enter": "set it off"}
        kinds = [] if self.loose else ["piercing" if tag == "ap" else tag for tag in self.tags]
        title = " ".join([describe(blow.harm, blow.stress), *kinds]) + ":"
        overlay = Overlay(selected=current, lit=self.places, caption=f"{self.size.in_words} blast")
        return quickly(title, hints, overlay=overlay)


def blast(view: View) -> Flow:
    """Lay the first blast that a character has loosed, or else one of the GM's own."""
    board = need_grid(view)
    by = next(iter(board.encounter.blasts), "")
    if (loose := board.encounter.blasts.get(by)) is None:
        size = yield from by_number("Blast size:", [(size.in_words, size) for size in Blast])
    else:
        # It has a size, but a Move may have changed that.
        sizes = {"enter": loose.size} | dict(zip(DIGITS, Blast, strict=False))
        hints = {key: size.in_words for key, size in sizes.items()} | {"x": "nobody else"}
        if (answer := (yield from quickly(f"{view.name_of(by)}'s blast:", hints))) == "x":
            return send("fizzle", by=by)
        size = sizes.get(answer)
    return (yield from _lay(view, board, size, by)) if size else None


def _lay(view: View, board: GridField, size: Blast, by: str) -> Flow:
    if not (areas := _areas(board, size)):
        raise Refusal(f"This grid has no area for a {size.in_words} blast.")
    plan, answer = _Plan(view, size, list(areas), board.encounter.blasts.get(by)), ""
    if plan.loose and (struck := board.encounter.foes.get(plan.loose.struck)):
        plan.spared.add(struck.id)
        plan.sides_passed = plan.sides.index(struck.side) if struck.side in plan.sides else 0
    while answer not in ("enter", BACK):
        plan.take(answer)
        answer = yield from plan.ask()
    if answer == BACK:
        return None
    (place, option), blow = areas[plan.areas[0]], plan.blow
    spare = ",".join(victim.id for victim in plan.victims if victim.id in plan.spared)
    return send(
        "blast", size=size, place=place, option=option, harm=blow.harm, stress=blow.stress,
        tags=",".join(plan.tags), side=plan.side, spare=spare, by=by,
    )  # fmt: skip
