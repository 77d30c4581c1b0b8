"""A table in the middle of a campaign, so that every page has something on it."""

import shutil

from fallen_tui.storage.builtin import sample_folder


def mid_campaign(box):
    """The sample's campaign, with a roll just made."""
    shutil.copytree(sample_folder(), box.root, dirs_exist_ok=True)
    box.do("roll bo take-cover dice=5,5")
    return box
