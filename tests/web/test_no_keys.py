"""A phone has no keys and no shell, so nothing that it is shown names a key or quotes a command."""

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


QUOTES_A_COMMAND = re.compile(r"`|\b(?!max-age|age)[a-z][\w-]*=|(^|\s)--[a-z]|Usage")
_A_PHONE_MEETS = "engine play campaign battlefields rules seats table web storage/scan"
_EXEMPT = (
    *("engine/parser", "engine/verb"),  # They answer a typed command.
    *("play/flows/fight", "play/verbs/shifts", "play/verbs/grids"),  # They are the GM's.
    *("campaign/library", "table/archive"),  # So are these.
    *(
        "rules/stat_block",
        "rules/table_text",
        "table/demo",
    ),  # These texts are read, and never shown.
)


def _not_for_phones(node):
    if isinstance(node, ast.FunctionDef) and node.decorator_list:
        return re.search(r"Access\.GM|seats=True", ast.unparse(node.decorator_list[0]))
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("verb", "Misused")


def sentences(node, *, is_verb=False):
    """Each text with several words in it. Of docstrings only a verb's is shown, as its summary."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(one.value if isinstance(one, ast.Constant) else "{}" for one in node.values)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif not _not_for_phones(node):
        docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        marks = map(ast.unparse, getattr(node, "decorator_list", ()))
        verb = any(mark.startswith("verb(") for mark in marks)
        for child in () if docstring and not is_verb else ast.iter_child_nodes(node):
            yield from sentences(child, is_verb=verb)


def quoted_commands(source):
    found = sentences(ast.parse(source))
    return [one for one in found if " " in one and "<" not in one and QUOTES_A_COMMAND.search(one)]


def test_no_message_for_a_phone_quotes_a_command():
    root = Path(fallen_tui.__file__).parent
    files = {file.relative_to(root).as_posix(): file for file in root.glob("*/**/*.py")}
    quoting = {
        name: found
        for name, file in files.items()
        if name.startswith(tuple(_A_PHONE_MEETS.split())) and not name.startswith(_EXEMPT)
        if (found := quoted_commands(file.read_text(encoding="utf-8")))
    }
    assert quoting == {}


@pytest.mark.parametrize("text", ["Add price=N.", "Try `undo` now.", "Give it --lan first."])
def test_the_search_for_commands_finds_them(text):
    assert quoted_commands(f"def f():\n    raise Refusal(f{text!r})") == [text]


def test_a_command_that_lacks_something_is_refused_without_its_usage(ash):
    ash.tap("More", "Type a command").tap("Go on", values={"words": "harm"})
    assert ash.notices == 'Fill in "Amount" first.'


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
