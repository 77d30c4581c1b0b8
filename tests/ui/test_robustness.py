import json

import pytest
from rich.cells import cell_len
from textual import events

from tests.ui.driver import LARGE, SMALL, terminal

MARKUP = "[/][@click=app.quit]x[/b]"
HOSTILE = f"{MARKUP} \x1b[2J\x07 $a {{0}} \\[ 灰烬 👩‍🚒"

# Each opens something, and is followed by Esc.
TOURS = {
    "sheet bo": [
        *("h", "e", "t", "r", "i", "l", "!", "ctrl+p", ":", "d", "a", "X", "4"),
        *("m enter", "m v", "g end enter", "g v", "c n", "c enter", "p enter", "p v", "p n 1"),
        *("L n", "y home enter", "b v", "b enter", "o l", "w v 3"),
    ],
    "gm": [
        *("down enter", "enter 1", "r", "m", "5 enter", "enter 1", "a", "S", "b 4", "h", "t"),
        *("f", "g", "n down enter", "E", "N enter", "l", "ctrl+p", "c home enter"),
        *("end up up up enter", "d v", "o end enter"),
    ],
    "home": ["down x", "delete"],
    "watch": ["l", "i"],
    "new": ["end", "enter pagedown", "enter", "enter", "enter", "enter"],
}  # fmt: skip


@pytest.fixture
def hostile(fight):
    """Every text that a user can write, as a hand edit or a command would leave it."""
    text, quoted = json.dumps(HOSTILE, ensure_ascii=False), f'"{HOSTILE}"'
    entries = ("moves.odd", "tags.odd", "items.odd", "playbooks.odd")
    homebrew = "".join(f"[{entry}]\nname = {text}\n" for entry in entries)
    fight.write("homebrew/odd.toml", homebrew.replace("\n[tags", '\ntrait = "calm"\n[tags'))
    fight.write(f"{MARKUP.replace('/', '')}.toml", f"name = {text} oops")
    fight.do(
        *(f"set bo {field} {quoted}" for field in ("name", "nickname", "dress")),
        *(f"{verb} bo {quoted}" for verb in ("tag", "note", "card", "gear", "mutate")),
        *(f"{verb} {quoted}" for verb in ("captive", "clock", "say", "gm-notes")),
        f"foe {quoted} w=3 tags={quoted}",
        f"forward bo 1 source={quoted}",
        f"hx bo cleo 1 why={quoted}",
        f"ask bo calm why={quoted}",
        f"hope why={quoted}",
        f"duplicate tram-depot name={quoted}",
    )
    fight.do(f"secret bo {quoted}", seat="bo")
    return fight


async def assert_plain(user):
    """Returns whether the markup is on show, letter for letter."""
    text = await user.text()
    strips = user.app.screen._compositor.render_strips()
    segments = [segment for strip in strips for segment in strip]
    assert not any("\x1b" in part.text or "\x07" in part.text for part in segments)
    assert not any("@click" in part.style.meta for part in segments if part.style)
    assert {cell_len(strip.text) for strip in strips} == {user.app.size.width}
    return "[/][@" in text


@pytest.mark.parametrize("start", TOURS)
async def test_hostile_text_stays_text_in_every_widget(hostile, start):
    # Only the larger window shows every one of the dashboard's panels.
    async with terminal(hostile.table, start, LARGE if start == "gm" else SMALL) as user:
        seen = [await assert_plain(user)]
        for keys in TOURS[start]:
            await user.press(keys)
            seen.append(await assert_plain(user))
            await user.finish()
        user.app.controller.tell(HOSTILE, "error")
        assert await user.sees(MARKUP)
        await assert_plain(user)
    assert any(seen)


async def test_hostile_text_that_is_pasted_stays_text(fight):
    async with terminal(fight.table, "sheet bo") as user:
        for keys in (":", "t", "g space", "y space"):
            await user.press(keys)
            await user.paste(HOSTILE)
            assert await assert_plain(user)
            await user.press("escape")


OPEN = {
    "sheet ash": ["enter", "t 'w'", "y enter 'half'", "h"],
    "gm": ["2 enter 1", "b 2", "?"],
    "new": ["enter"],
    "home": ["x"],
}


@pytest.mark.parametrize("start", OPEN)
async def test_shrinking_to_nothing_and_back_changes_nothing(fight, start):
    async with terminal(fight.table, start) as user:
        for keys in OPEN[start]:
            await user.press(keys)
            before = await user.text()
            for size in ((30, 9), (2, 2), SMALL):
                await user.resize(*size)
                await user.text()
            assert await user.text() == before
            await user.finish()


async def test_late_news_of_having_been_hidden_does_not_turn_typing_into_keys(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press(": escape :")
        user.app.focused.post_message(events.Hide())
        await user.settle()
        await user.press("'note_cleo_h3' enter")
    assert fight.who("cleo").notes == "h3"


async def test_a_dialog_opened_in_a_tiny_window_grows_with_it(fight):
    async with terminal(fight.table, "gm", (20, 6)) as user:
        await user.press("O")
        await user.resize(*SMALL)
        assert "one emotion" in await user.text()


async def test_a_paste_of_several_lines_into_an_input_keeps_them_all(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("y n 1")
        await user.paste("Owes Dov\r\na drink\r\n")
        await user.press("enter")
    assert fight.who("cleo").notes == "Owes Dov a drink"


async def test_news_that_comes_while_the_app_is_closing_is_let_go(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        app, last = user.app, user.app.screen.parts.log
        closing = last._message_loop_exit

        async def close_with_news():
            await closing()
            app.show_view()

        last._message_loop_exit = close_with_news
    assert not app.return_code


async def test_a_warning_given_twice_at_once_shows_once(fight):
    async with terminal(fight.table, "gm") as user:
        for _ in range(2):
            user.app.controller.tell("Mind the gap.", "warning")
        await user.settle()
        assert user.toasts == ["Mind the gap."]
