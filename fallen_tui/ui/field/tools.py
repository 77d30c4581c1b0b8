"""The controls behind `k`, which differ with the battlefield and the seat."""

from collections.abc import Awaitable, Callable, Iterable

from attrs import frozen

from fallen_tui.commands.command import Result
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.rules.open_field import OpenField
from fallen_tui.ui.field.captioned import badges
from fallen_tui.ui.field.panel import FieldPanel

Step = Callable[[], Awaitable[object]]


@frozen
class Tool:
    key: str
    label: str
    use: Step
    gm: bool = False


@frozen
class Bench:
    """What every tool works with."""

    panel: FieldPanel
    board: OpenField

    @property
    def who(self) -> str:
        if not (token := self.panel.token()):
            raise Refusal("Select a character or a foe first.")
        return token

    async def choose(self, question: str, tokens: Iterable[str]) -> str | None:
        """By the letter or number on its badge, or by a click."""
        scene, badge = self.board.scene, badges(self.board.scene)
        known = [token for token in tokens if token in badge]
        if not known:
            raise Refusal("There is nobody to choose.")
        keys = {badge[token].strip("()[]{}<>?").lower(): token for token in known}
        if len(keys) < len(known) or any(len(key) > 1 for key in keys):
            return await self.panel.controller.menu(
                question, [(scene.name_of(t), t) for t in known]
            )
        hints = {key: scene.name_of(token) for key, token in keys.items()}
        answer = await self.panel.controller.key(question, hints)
        clicked = answer.removeprefix("token:")
        return clicked if clicked != answer and clicked in known else keys.get(answer.lower())

    async def report(self, title: str, asking: Awaitable[Result | None]) -> None:
        """Show the answer to a command that only asks."""
        if result := await asking:
            await self.panel.controller.report(title, result)

    async def offer(self, tools: Iterable[Tool]) -> None:
        scene, token = self.board.scene, self.panel.token()
        usable = {tool.key: tool for tool in tools if scene.seat == GM or not tool.gm}
        lead = f"{scene.name_of(token)}:" if token and scene.seat == GM else ""
        answer = await self.panel.controller.key(lead, {key: t.label for key, t in usable.items()})
        if answer in usable:
            await usable[answer].use()
