from tests.ambush import ambush
from tests.ui.driver import terminal


async def test_the_title_counts_the_files_that_cannot_be_read(box):
    fight = ambush(box)
    for name in ("cy.toml", "di.toml"):
        fight.write(name, "name = ")
    async with terminal(fight.table, "gm") as gm:
        assert "cy.toml and 1 more cannot be read" in await gm.text()
