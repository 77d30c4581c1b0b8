"""What is put off until after the first paint. The times themselves are the benchmark's."""

import subprocess
import sys


def test_a_sheet_paints_without_verbs_dialogs_or_the_network():
    program = (
        "import sys, fallen_tui.cli.screens, fallen_tui.ui.app, fallen_tui.ui.sheet.screen\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    ours = ("ui.dialogs", "network", "play.verbs.", "play.actions.", "battlefields.actions")
    ours += ("campaign.recap", "campaign.roster")
    theirs = ("jinja2", "tomlkit", "watchdog", "websockets")
    late = (*(f"fallen_tui.{name}" for name in ours), *theirs)
    assert [name for name in loaded if name.startswith(late)] == []
