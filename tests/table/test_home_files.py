"""Sharing, importing and restoring from the home screen."""

from tests.ui.driver import terminal

PASTED = '```toml\rName = “Ash”\rplaybook = "fusilier"\rxp = 3\r```'


async def test_a_pasted_sheet_is_added_or_compared_and_updates(box):
    async with terminal(box.table, "home") as user:
        await user.paste(PASTED)
        assert await user.sees("Ash is new to this table.")
        await user.press("1")
        await user.paste(PASTED.replace("3", "4"))
        assert await user.sees("XP: 3 -> 4")
        await user.press("1")
    assert {key: who.xp for key, who in box.view().game.characters.items()} == {"ash": 4}


async def test_a_file_is_imported_by_its_path(box, tmp_path):
    path = tmp_path / "From Sam.toml"
    path.write_bytes(PASTED.encode("utf-16"))
    async with terminal(box.table, "home") as user:
        await user.press("I")
        await user.paste(f'"{path}"')
        await user.press("enter")
        assert await user.sees("Add Ash")
        await user.press("1")
    assert box.who("ash").xp == 3


async def test_every_export_is_a_new_file_without_secrets(box):
    box.sheet("Ash", extra='private = { secrets = ["whisper"] }')
    async with terminal(box.table, "home") as user:
        for keys in ("1", "2", "2", "3", "4", "5", "6 'scout' enter"):
            await user.press(f"x {keys}")
        await user.press("r")
        assert 'name = "Ash"' in user.app.clipboard
        assert "whisper" not in user.app.clipboard
    made = {path.name: path.read_text("utf-8") for path in (box.root / "exports").iterdir()}
    endings = ["-2.toml", ".html", ".md", ".toml", ".txt"]
    assert sorted(made) == [*(f"ash{ending}" for ending in endings), "recap.md", "scout.html"]
    assert not any("whisper" in text for text in made.values())


async def test_a_deleted_character_is_restored(box):
    box.sheet("Ash")
    box.do("gain ash xp 2", "delete-character ash")
    async with terminal(box.table, "home") as user:
        await user.press("b enter")
        assert await user.sees("Ash, XP 2")
        await user.press("enter")
        assert await user.sees("Fusilier")
    assert box.who("ash").xp == 2
