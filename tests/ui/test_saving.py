from fallen_tui.engine.asking import ending
from fallen_tui.engine.steps import File, Send
from tests.ui.driver import terminal


async def test_a_flows_file_is_written_to_exports_named_and_never_overwritten(box):
    async with terminal(box.table, "home") as user:
        for text in ("first", "second"):
            file = File("../Night Tram.md", text)
            await user.app.controller.run(lambda _, file=file: ending(Send(None, file=file)))
        assert await user.sees("Wrote")
    made = {path.name: path.read_text("utf-8") for path in (box.root / "exports").iterdir()}
    assert made == {"night-tram.md": "first", "night-tram-2.md": "second"}
