"""A phone has no keys, so nothing that it is shown names one."""

import ast
import re
from pathlib import Path

import pytest

import fallen_tui
from tests.battlefields.test_actions import SAMPLES, fight
from tests.web.scenes import mid_campaign

NAMES_A_KEY = re.compile(
    r"\b[Pp]ress (\S|Enter|Esc|Space|Tab)(?!\w)|\bkey (?!a\b)\w\b|\(key |\b(Enter|Esc|PgDn|PgUp)\b"
    r"|(^|\s)[B-HJ-NP-WYZb-z] (shows|opens|lists|adds)\b"
)


def texts(file):
    nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (n for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    return [node.value for node in constants if isinstance(node.value, str)]


def test_only_the_terminals_own_code_names_a_key():
    root = Path(fallen_tui.__file__).parent
    named = [
        (file.name, text)
        for file in root.glob("*/**/*.py")
        if file.relative_to(root).parts[0] not in ("ui", "cli")
        for text in texts(file)
        if NAMES_A_KEY.search(text)
    ]
    assert named == [("marks.py", "(key ")]  # the hint that a page leaves out


def test_no_page_names_a_key(box, serve):
    mid_campaign(box)
    phone = serve().phone("bo")
    for page in ("sheet", "moves", "fight", "gear", "team", "more", "story", "campaign", "log"):
        assert not NAMES_A_KEY.search(phone.get(f"/play/bo/{page}").text), page
    for flow in ("story&of=mask:loyalty", "anything", "harm", "go", "downtime"):
        assert not NAMES_A_KEY.search(phone.get(f"/play/bo/sheet?do={flow}").question.text), flow


@pytest.mark.parametrize("field", SAMPLES)
def test_a_battlefields_controls_are_plain_buttons(box, serve, field):
    fight(box, field)
    phone = serve().phone("ash").get("/play/ash/fight?do=tools")
    assert "list" not in [one.text for one in phone.controls()]
    phone.get("/play/ash/fight?do=field").tap("controls")
    assert "Measure" in phone.question.text
    assert not NAMES_A_KEY.search(phone.question.text)
