"""A table in the middle of a campaign, so that every page has something on it."""

import shutil

from fallen_tui.storage.builtin import sample_folder


def mid_campaign(box):
    """The sample's team and fight, with a briefing, people, entries and wounds."""
    ignore = shutil.ignore_patterns(".*", "exports")
    shutil.copytree(sample_folder(), box.root, ignore=ignore, dirs_exist_ok=True)
    box.do("mission playbook=night-tram", "front from=salt-choir", "disclose salt-choir everything")
    box.do('npc "Mother Ilse" about="Keeps the depot kitchen."', "meet mother-ilse")
    box.do("journal The last tram was already full.", "secret I owe the Choir", seat="ash")
    box.do("roll bo take-cover dice=5,5")
    return box
