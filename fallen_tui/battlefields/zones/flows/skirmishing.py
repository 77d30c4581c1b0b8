"""The tools of a skirmish: turns, contact, stances, weapon patterns and objectives."""

from fallen_tui.battlefields.controls import Tool, by_key, following
from fallen_tui.battlefields.shared.flows.controls import OpenControls, next_target
from fallen_tui.battlefields.zones.rules import objectives
from fallen_tui.battlefields.zones.rules.patterns import Pattern, spread
from fallen_tui.battlefields.zones.rules.skirmish import ATTACKS, SkirmishField
from fallen_tui.battlefields.zones.state import Stance
from fallen_tui.engine.asking import form, menu, quickly, send
from fallen_tui.engine.command import command
from fallen_tui.engine.steps import BACK, Flow, Send
from fallen_tui.model.game import GM
from fallen_tui.model.text import listed
from fallen_tui.text.drawing.tokens import Overlay

_STANCES = {
    Stance.NONE: "give up the stance",
    Stance.OVERWATCH: "shoot an enemy who enters or leaves the zone",
    Stance.BRACED: "take half damage, and have a short next turn",
    Stance.PREPARED: "say what you wait for, and what you will then do",
}
_PATTERNS = {
    Pattern.SINGLE: "one target",
    Pattern.PAIR: "two targets",
    Pattern.ZONE: "a whole zone",
    Pattern.ENGAGED_BURST: "all in contact",
    Pattern.SELF_ZONE: "own zone",
}


class SkirmishTools(OpenControls):
    board: SkirmishField

    def tools(self) -> list[Tool]:
        return [
            Tool("t", "Turn", "begin someone's turn", self.turn),
            Tool("a", "Action", "spend a quick action or a full one", self.act),
            Tool("b", "Boost", "spend a quick action on another move", self.own_command("boost")),
            Tool("e", "Engage", "close to hand-to-hand contact", self.engage),
            Tool("x", "Disengage", "step out of contact", self.own_command("disengage")),
            Tool("s", "Stance", "watch, brace or prepare until the next turn", self.stance),
            Tool("r", "React", "act out of turn, or settle an Overwatch shot", self.react),
            Tool("p", "Pattern", "aim a weapon that can hit several at once", self.pattern),
            Tool("o", "Objectives", "set or score what the fight is for", self.objectives, gm=True),
        ]

    def turn(self) -> Flow:
        if self.view.seat != GM:
            return send("turn", who=self.who)
        due = self.board.up_next()
        later = [token for token in self.board.fighters() if token not in due]
        names = listed(map(self.view.name_of, due[:4]), "or")
        who = yield from self.choose(
            f"Whose turn? Next is {names}." if due else "Whose turn?", [*due, *later]
        )
        return Send(command("turn", who=who), select=who) if who else None

    def act(self) -> Flow:
        costs = {"q": "quick", "f": "full"}
        cost = costs.get((yield from by_key("Which action?", costs)))
        return send("act", who=self.who, cost=cost) if cost else None

    def engage(self) -> Flow:
        board, who = self.board, self.who
        rest = [token for token in board.fighters() if token != who]
        beside = [token for token in rest if board.position(token) == board.position(who)]
        other = yield from self.choose("Close with:", beside or rest)
        return send("engage", who=who, other=other) if other else None

    def stance(self) -> Flow:
        stances = {stance[0]: stance for stance in Stance}
        labels = {key: stance.label for key, stance in stances.items()}
        explained = {key: f"{one.label}: {_STANCES[one]}" for key, one in stances.items()}
        stance = stances.get((yield from by_key("Which stance?", labels, None, explained)))
        if stance is Stance.PREPARED:
            return form("stance", who=self.who, stance=stance)
        return send("stance", who=self.who, stance=stance) if stance else None

    def react(self) -> Flow:
        """A foe's Overwatch shot that is waiting comes first, whoever is selected."""
        postures, name = self.board.skirmish.postures, self.view.name_of
        watcher = next((key for key, posture in postures.items() if posture.sights), None)
        if watcher is None or self.view.seat != GM:
            return send("react", who=self.who)
        target = postures[watcher].sights
        shot = f"{name(watcher)} shoots {name(target)}, {self.board.difficulty(watcher, target)}:"
        answer = yield from by_key(shot, {"h": "hit", "m": "miss"})
        return send("react", who=watcher, hit=answer == "h") if answer in ("h", "m") else None

    def pattern(self) -> Flow:
        """Show who would be hit as the aim changes. The GM can go on to deal the damage."""
        board, who, name = self.board, self.who, self.view.name_of
        targets, is_gm = self.others(), self.view.seat == GM
        target, first, pattern, attack = targets[0], "", Pattern.SINGLE, ATTACKS[0]
        while True:
            aimed = list(dict.fromkeys([first or target, target]))
            found = spread(board, who, pattern, aimed)
            overlay = Overlay(selected=who, lit=[f"token:{t}" for t in found.targets])
            each = (
                f"{name(t)} (Difficulty {board.difficulty(who, t, attack).total})"
                for t in found.targets
            )
            notes = [f"It would hit {listed(each) or 'nobody'}.", *found.warnings]
            notes += ["Bonus damage is halved."] if len(found.targets) > 1 else []
            hints = {"p": f"pattern: {_PATTERNS[pattern]}", "f": f"attack: {attack}"}
            hints |= {"up down": "whom"} if pattern.aimed else {}
            hints |= {"enter": "deal damage" if is_gm else "done"}
            answer = yield from quickly(" ".join(notes), hints, overlay=overlay)
            if answer == "enter" and is_gm:
                return form("volley", who=who, pattern=pattern, at=",".join(aimed), zone="")
            if answer in ("enter", BACK):
                return None
            attack = following(ATTACKS, attack) if answer == "f" else attack
            if answer == "p":
                pattern = following(Pattern, pattern)
                # A pair keeps the single target as its first, and the arrows pick the second.
                first = target if pattern is Pattern.PAIR else ""
            target = next_target(targets, target, answer)

    def objectives(self) -> Flow:
        known = [
            (f"{one.name}: {objectives.standing(self.board, one)}", one.id)
            for one in self.board.skirmish.objectives.values()
        ]
        key = (yield from menu("Objectives", [*known, ("A new objective…", "")])) if known else ""
        if key is None:
            return None
        return (yield from self._score(key)) if key else form("objective")

    def _score(self, key: str) -> Flow:
        outcomes = {"w": "won", "l": "lost", "o": "open"}
        hints = {"+": "add a round or hit", "-": "take one back", **outcomes, "x": "strike off"}
        answer = yield from by_key(f"{self.board.skirmish.objectives[key].name}:", hints)
        if answer in ("+", "-"):
            return send("score", objective=key, by=f"{answer}1")
        if answer in outcomes:
            return send("score", objective=key, outcome=outcomes[answer])
        return send("cancel", objective=key) if answer == "x" else None
