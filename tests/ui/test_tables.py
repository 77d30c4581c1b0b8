"""Finding a table again, switching between tables, and their archives."""

import shutil
from contextlib import asynccontextmanager

import pytest

from fallen_tui.cli.launch import remember_table
from fallen_tui.network.server.server import Server
from fallen_tui.network.shared.presence import presence_at
from fallen_tui.storage import opened, settings
from fallen_tui.table import finding
from fallen_tui.table.local import LocalTable
from fallen_tui.ui.base_app import Preferences
from fallen_tui.ui.choosing import ChoosingApp
from tests.harness import Sandbox
from tests.ui.driver import SMALL, Terminal, terminal


@pytest.fixture(autouse=True)
def nowhere(tmp_path, monkeypatch):
    (tmp_path / "nowhere").mkdir()
    monkeypatch.chdir(tmp_path / "nowhere")


@pytest.fixture
def other(tmp_path):
    box = Sandbox(tmp_path / "Friday night")
    box.sheet("Vera")
    opened.note(box.root)
    return box


@asynccontextmanager
async def choosing(tmp_path):
    """The app stays up after its answer, since a pilot cannot wait on one that has ended."""
    app = ChoosingApp(LocalTable(tmp_path / "nowhere" / "sheets"))
    async with app.run_test(size=SMALL, notifications=True) as pilot:
        app.exit = lambda: None
        user = Terminal(app, pilot)
        await user.settle()
        yield user


def at_home(table, **options):
    return terminal(
        table, "home", preferences=Preferences(remember_table=remember_table), **options
    )


def remembered():
    return [table.root.name for table in opened.newest_first()]


async def test_tables_are_offered_newest_first_and_told_apart(pair, other, tmp_path):
    opened.note(pair.root)
    async with choosing(tmp_path) as user:
        assert (await user.find("Ash, Bo"))[1] < (await user.find("Friday night  Vera"))[1]
        await user.press("down enter")
        assert user.app.chosen.root == other.root


async def test_nothing_is_made_until_a_new_table_has_a_free_name(tmp_path):
    async with choosing(tmp_path) as user:
        await user.press("n 'Ours' escape escape")
        assert user.app.chosen is None
    assert [*settings.home().iterdir(), *(tmp_path / "nowhere").iterdir()] == []
    Sandbox(settings.tables_folder() / "Ours").sheet("Ash")
    async with choosing(tmp_path) as user:
        await user.press("n 'OURS' enter")
        assert await user.sees("already")
        await user.press("'Act_2:_why?' enter")
        assert user.app.chosen.root == settings.tables_folder() / "Act 2 why"
        assert user.app.chosen.root.is_dir()


async def test_a_moved_table_is_found_again_and_a_deleted_one_forgotten(pair, other, tmp_path):
    opened.note(pair.root)
    shutil.rmtree(pair.root)
    moved = other.root.rename(tmp_path / "Saturday night")
    async with choosing(tmp_path) as user:
        assert (await user.text()).count("Moved or deleted") == 2
        await user.press("1 2")
        assert remembered() == ["Friday night"]
        await user.press("1 1")
        await user.paste(f"{(moved / 'vera.toml').as_uri()} ")
        await user.press("enter")
        assert (user.app.chosen.root, remembered()) == (moved, [])


async def test_an_old_table_is_found_among_many(other, tmp_path):
    for number in range(6):
        opened.note(Sandbox(tmp_path / f"one-shot {number}").root)
    (settings.home() / "tables" / "damaged.json").write_text('{"folder": 1')
    async with choosing(tmp_path) as user:
        assert "Open an archive" in await user.text()
        await user.press("m 'friday' enter")
        assert user.app.chosen.root == other.root


async def test_play_goes_on_at_the_table_that_was_switched_to(pair, other):
    async with at_home(pair.table) as user:
        await user.press("o 1")
        assert "Friday night" in (await user.lines())[0]
        await user.press("enter h 2")
        other.do("gain vera xp 3", "say Seen here.")
        assert await user.sees("Seen here.")
    assert (other.track("vera")["top"], pair.track("ash")["top"]) == ("XX|..|..", "..|..|..")
    assert remembered() == ["Friday night", "table"]


async def test_a_host_is_asked_before_anything_is_made(pair):
    async with at_home(pair.table) as user:
        user.app.host = Server(pair.root, port=0)
        user.app.host.start()
        await user.press("o n 'Next' enter enter")
        assert presence_at(pair.root)
        assert not settings.tables_folder().exists()
        await user.press("n 'Next' enter 2")
        assert user.app.controller.table.folder.root == settings.tables_folder() / "Next"
        assert (user.app.host, presence_at(pair.root)) == (None, None)


async def test_neither_the_demo_nor_a_table_that_was_never_made_is_remembered(pair, tmp_path):
    async with at_home(pair.table, demo=True), at_home(LocalTable(tmp_path / "typo")):
        pass
    assert remembered() == []


async def test_an_archive_is_saved_and_opened_by_dragging(pair, tmp_path):
    pair.do("loyalty ash -2", seat="ash")
    (stick := tmp_path / "USB stick").mkdir()
    async with at_home(pair.table) as user:
        await user.press("S")
        assert await user.sees("every secret")
        await user.press("enter S")
        await user.paste(f"'{stick}' ")
        await user.press("enter")
        (archive,) = stick.iterdir()
        assert (settings.tables_folder() / archive.name).is_file()
        await user.paste(f"& '{archive}'")
        await user.press("enter")
        copy = user.app.controller.table
        assert copy.folder.root == settings.tables_folder() / "table"
        assert copy.view("ash").game == pair.view("ash").game


async def test_a_dragged_file_is_read_where_its_text_could_be_pasted(fight, other, tmp_path):
    (blocks := tmp_path / "my foes.txt").write_text("Name: Lock Eel W: 3")
    async with terminal(fight.table, "home") as user:
        await user.paste(f'"{other.root / "vera.toml"}" ')
        assert await user.sees("Add Vera")
        await user.press("escape g")
        await user.paste(blocks.as_uri())
        assert await user.sees("Lock Eel")
        blocks.write_text("\nName: Mud Crab W: 2")
        await user.paste(f"'{tmp_path / 'lost.txt'}'")
        await user.paste(f"'{blocks}' ")
        await user.press("ctrl+s")
    assert (fight.foe("lock-eel").boxes, fight.foe("mud-crab").boxes) == (3, 2)


@pytest.mark.parametrize(
    ("name", "folder"), [("../up", "up"), ("CON", "CON table"), ("Zoë's. ", "Zoë's"), ("??", "")]
)
def test_a_tables_name_suits_every_system(name, folder):
    assert finding.folder_name(name) == folder
