"""Running a battlefield's flows."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from fallen_tui.fields.controls import FieldSend, Sketch
from fallen_tui.flows.steps import Flow, Send
from fallen_tui.model.game import View
from fallen_tui.ui.prompter import Prompter


async def run(
    controller: Prompter, start: Callable[[], Flow], select: Callable[[str], object]
) -> None:
    """As the prompter runs a flow, with whatever more a FieldSend asks for."""
    send = await _ending(controller, start)
    while send:
        more = send if isinstance(send, FieldSend) else FieldSend(None)
        if more.select:
            select(more.select)
        if more.notice:
            controller.tell(more.notice)
        if more.sketch:
            await _edit(controller, more.sketch)
        result = await controller.follow(evolve(send, then=None))
        if more.warning:
            controller.tell(more.warning, "warning")
        send = send.then and await _ending(controller, partial(send.then, controller.view, result))


async def _ending(controller: Prompter, start: Callable[[], Flow]) -> Send | None:
    """Put a flow's questions, and stop short of sending."""
    endings: list[Send | None] = []

    def questions(_: View) -> Flow:
        endings.append((yield from start()))
        return None

    await controller.run(questions)
    return endings[-1]


async def _edit(controller: Prompter, sketch: Sketch) -> None:
    # A dialog is a screen, and is imported when it is first opened.
    from fallen_tui.ui.dialogs.editor import Editor

    editor = Editor(sketch.title, sketch.text, lambda text: controller.submit(sketch.store(text)))
    editor.area.soft_wrap = False
    await controller.ask(editor)
