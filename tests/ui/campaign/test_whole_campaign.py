"""A campaign from its first briefing to its Endgame, from the screens alone."""

import re


async def pick(user, *labels):
    """From each menu in turn, by its number."""
    for label in labels:
        text = await user.text()
        found = re.search(rf"│ (\w)  .*{re.escape(label)}", text)
        assert found, f"{label!r} is not offered:\n{text}"
        await user.press(found[1])


async def open_topic(user, name):
    await user.press("home")
    for _ in range(40):
        contents = user.app.screen.contents
        if any(name in row.text.plain for row in contents.rows if row.key == contents.key):
            return await user.press("enter")
        await user.press("down")
    raise AssertionError(f"{name!r} is not listed:\n{await user.text()}")
