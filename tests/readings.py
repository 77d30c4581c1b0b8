"""Short ways to read a sandbox's state."""

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM


def rows(box, who="ash"):
    track = box.track(who)
    return track["top"], track["bottom"]


def tags(box, who="ash"):
    return [tag.name for tag in box.who(who).tags]


def prompts(box, who="ash"):
    return [prompt.id for prompt in box.who(who).pending()]


def modifier(box, what="calm", who="ash"):
    return box.do(f"odds {who} {what}").facts["modifier"]


def place(box, token):
    return box.view().encounter.positions.get(token)


def owed(box):
    return list(box.view().game.campaign.owed.values())


def warns(result, words):
    return any(words in warning for warning in result.warnings)


def refused(box, line, words, seat=GM):
    """The line is refused for this cause, and no file changes."""
    before = box.files()
    with pytest.raises(Refusal) as refusal:
        box.do(line, seat=seat)
    assert words in str(refusal.value)
    assert box.files() == before
