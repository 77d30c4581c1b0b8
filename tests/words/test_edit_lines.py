"""What the log says of an edit."""

import pytest

from fallen_tui.play.words.log import what_was_said
from fallen_tui.text.spans import plain

NOTES = '"## Plan\n- **Flood** the cellars"'


@pytest.mark.parametrize(
    "line",
    [
        "edit-mission cold notes=",
        "edit-mission cold briefing=",
        "edit-front damp notes=",
        "gm-notes ",
    ],
)
def test_markdown_is_quoted_as_it_reads(pair, line):
    pair.do("prepare-mission Cold", "front Damp", f"{line}Nothing")
    told = pair.do(line + NOTES).message
    assert "Flood the cellars" in told
    assert not {"#", "*"} & set(told)


def test_a_missions_lists_are_told_by_name(pair):
    told = pair.do("prepare-mission Cold", "edit-mission cold issued=miasma-siphon").message
    assert "MIASMA Siphon" in told


def test_a_secret_line_is_marked_at_its_start(pair):
    pair.do("prepare-mission Cold")
    assert plain(what_was_said(pair.view().log[-1])).startswith("(secret)")
