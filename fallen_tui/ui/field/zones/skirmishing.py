"""The controls of a skirmish: turns, contact, stances, weapon patterns and objectives."""

from attrs import frozen

from fallen_tui.model.game import GM
from fallen_tui.model.skirmish import Stance
from fallen_tui.rules.zones import objectives
from fallen_tui.rules.zones.patterns import Pattern, spread
from fallen_tui.rules.zones.skirmish import ATTACKS, SkirmishField
from fallen_tui.ui.field.measuring import next_target, others
from fallen_tui.ui.field.tools import Bench, Tool
from fallen_tui.words.tokens import Overlay


@frozen
class SkirmishTools(Bench):
    board: SkirmishField

    def tools(self) -> list[Tool]:
        send = self.panel.controller.send
        return [
            Tool("t", "Turn", self.turn),
            Tool("a", "Action", self.act),
            Tool("b", "Boost", lambda: send("boost", who=self.who)),
            Tool("e", "Engage", self.engage),
            Tool("x", "Disengage", lambda: send("disengage", who=self.who)),
            Tool("s", "Stance", self.stance),
            Tool("r", "React", self.react),
            Tool("p", "Pattern", self.pattern),
            Tool("o", "Objectives", self.objectives, gm=True),
        ]

    async def turn(self) -> None:
        board = self.board
        if board.scene.seat != GM:
            await self.panel.controller.send("turn", who=self.who)
            return
        due = board.up_next()
        later = [token for token in board.fighters() if token not in due]
        names = ", ".join(map(board.scene.name_of, due[:4]))
        if who := await self.choose(f"Whose turn? Due: {names}.", [*due, *later]):
            await self.panel.controller.send("turn", who=who)
            self.panel.on_token(who)

    async def act(self) -> None:
        costs = {"q": "quick", "f": "full"}
        if cost := costs.get(await self.panel.controller.key("Which action?", costs)):
            await self.panel.controller.send("act", who=self.who, cost=cost)

    async def engage(self) -> None:
        board, who = self.board, self.who
        rest = [token for token in board.fighters() if token != who]
        beside = [token for token in rest if board.position(token) == board.position(who)]
        if other := await self.choose("Close with:", beside or rest):
            await self.panel.controller.send("engage", who=who, other=other)

    async def stance(self) -> None:
        controller, stances = self.panel.controller, {stance[0]: stance for stance in Stance}
        stance = stances.get(await controller.key("Which stance?", stances))
        if stance:
            ask = controller.form if stance is Stance.PREPARED else controller.send
            await ask("stance", who=self.who, stance=stance)

    async def react(self) -> None:
        """A foe's OVERWATCH shot that is waiting comes first, whoever is selected."""
        controller, scene = self.panel.controller, self.board.scene
        postures = self.board.skirmish.postures
        watcher = next((key for key, posture in postures.items() if posture.sights), None)
        if watcher is None or scene.seat != GM:
            await controller.send("react", who=self.who)
            return
        target = postures[watcher].sights
        shot = f"{scene.name_of(watcher)} shoots {scene.name_of(target)}"
        difficulty = self.board.difficulty(watcher, target)
        answer = await controller.key(f"{shot}, {difficulty}:", {"h": "hit", "m": "miss"})
        if answer in ("h", "m"):
            await controller.send("react", who=watcher, hit=answer == "h")

    async def pattern(self) -> None:
        """Shows who would be hit as the aim changes. The GM can go on to deal the damage."""
        board, who, name = self.board, self.who, self.board.scene.name_of
        targets, patterns = others(board, who), list(Pattern)
        target, first, pattern, mode = targets[0], "", Pattern.SINGLE, 0
        with self.panel.planning():
            while True:
                aimed = list(dict.fromkeys([first or target, target]))
                found, attack = spread(board, who, pattern, aimed), ATTACKS[mode % len(ATTACKS)]
                self.panel.show(Overlay(selected=who, lit=[f"token:{t}" for t in found.targets]))
                each = (
                    f"{name(t)} {board.difficulty(who, t, attack).total}" for t in found.targets
                )
                notes = [f"Hits, with Difficulty: {', '.join(each) or 'nobody'}.", *found.warnings]
                notes += ["Bonus damage is halved."] * (len(found.targets) > 1)
                hints = {"p": str(pattern), "f": attack} | (
                    {"up down": "whom"} if pattern.aimed else {}
                )
                hints |= {"enter": "deal damage"} if board.scene.seat == GM else {}
                answer = await self.panel.controller.key(" ".join(notes), hints)
                if answer in ("enter", "escape"):
                    break
                mode += answer == "f"
                if answer == "p":
                    pattern = patterns[(patterns.index(pattern) + 1) % len(patterns)]
                    # A pair keeps the single target as its first, and the arrows pick the second.
                    first = target if pattern is Pattern.PAIR else ""
                target = next_target(targets, target, answer)
        if answer == "enter" and board.scene.seat == GM:
            await self.panel.controller.form(
                "volley", who=who, pattern=pattern, at=",".join(aimed), zone=""
            )

    async def objectives(self) -> None:
        controller, board = self.panel.controller, self.board
        known = [
            (f"{one.name}: {objectives.standing(board, one)}", one.id)
            for one in board.skirmish.objectives.values()
        ]
        key = (
            await controller.menu("Objectives", [*known, ("A new objective…", "")]) if known else ""
        )
        if key == "":
            await controller.form("objective")
        elif key:
            await self._score(key)

    async def _score(self, key: str) -> None:
        controller = self.panel.controller
        outcomes = {"w": "won", "l": "lost", "o": "open"}
        hints = {"+ -": "count", **outcomes, "x": "strike off"}
        answer = await controller.key(f"{self.board.skirmish.objectives[key].name}:", hints)
        if answer in ("+", "-"):
            await controller.send("score", objective=key, by=f"{answer}1")
        elif answer in outcomes:
            await controller.send("score", objective=key, outcome=outcomes[answer])
        elif answer == "x":
            await controller.send("cancel", objective=key)
