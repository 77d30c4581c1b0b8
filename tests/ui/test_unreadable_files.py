from tests.ambush import ambush
from tests.ui.driver import terminal


async def test_the_title_counts_the_files_that_cannot_be_read(box):
    fight = ambush(box)
    for name in ("cy.toml", "di.toml"):
        fight.write(name, "name = ")
    async with terminal(fight.table, "gm") as gm:
        assert "cy.toml and 1 more cannot be read" in await gm.text()


async def test_a_lost_private_file_is_brought_back_and_the_whole_character_saved(pair):
    pair.do("secret ash Canary", seat="ash")
    (pair.root / "private/ash.toml").unlink()
    pair.view()
    async with terminal(pair.table, "sheet ash") as ash:
        assert "private/ash.toml" in await ash.text()
        await ash.press("! enter L W")
    assert pair.who("ash").private.secrets == ["Canary"]
    assert "Canary" in (pair.root / "exports/ash-with-secrets.toml").read_text()
