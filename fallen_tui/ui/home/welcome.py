"""What greets a newcomer: the city's skyline, and the demo's first question."""

from collections.abc import Sequence

from textual.content import Content

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.text.spans import FAINT, STRONG
from fallen_tui.ui.guide import lessons
from fallen_tui.ui.guide.lessons import Guide
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.text import as_content
from fallen_tui.ui.widgets.drawing import Drawing

_SKYLINE = (
    "    ▂       ▖            ▗▖        ▂▂            ▖     ",
    " ▗▖ █▌  ▄▄ ▐█▖   ▂   ▄▖  ██▖  ▗▄   ██▌ ▗▖   ▄▄  ▐█  ▂  ",
    "▄██▄██▖▟██▄███▄▗▟█▙▄▟██▄▄███▄▟███▄▟███▄██▙▄▟██▙▄██▙▄█▙▄",
)


class Banner(Drawing):
    def draw(self, width: int, height: int) -> Sequence[Content]:
        city = [as_content(((row * (width // len(row) + 1))[:width], FAINT)) for row in _SKYLINE]
        return [*city, as_content(("F A L L E N   C I T I E S".center(width), STRONG))][-height:]


async def offer(controller: Prompter) -> None:
    view, app = controller.view, controller.app
    who = next(iter(view.game.characters.values()), None)
    if who is None or view.encounter is None:
        raise Refusal("The guide needs a character and a fight. Start the demo again for both.")
    seat = await controller.menu(
        "Welcome to the demo",
        [
            (f"Guide me through a first fight as a player ({who.name})", who.id),
            ("Guide me through a first fight as the GM", GM),
            ("Skip the guide: I will look around by myself", None),
        ],
        "This is a scratch copy of a sample table, so try anything. The guide has five steps.",
        leave="skip",
    )
    if seat:
        steps = lessons.GAME_MASTER if seat == GM else lessons.PLAYER
        app.guide = Guide(steps, controller.table.view(seat))
        await app.open(*(("gm",) if seat == GM else ("sheet", seat)))
