"""What is wrong gets a message that says where, and what would be right."""

import subprocess
import sys

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from fallen_tui.model.errors import Refusal
from fallen_tui.storage import documents
from fallen_tui.storage.reader import read
from tests.storage.samples import FILES

HEAD = 'name = "Ash"\nplaybook = "scout"\n'

FAULTS = [
    (HEAD + "[traits]\nbody = 1.5", "traits.body: needs a whole number, as in 1"),
    (HEAD + "[traits]\nbody = true", "traits.body: needs a whole number"),
    (HEAD + "[traits]\nbody = nan", "traits.body: needs a whole number"),
    (HEAD + '[traits]\nbody = "one"', "traits.body: needs a whole number"),
    (HEAD + "[traits]\nbody = 50", "body must be from -9 to 9"),
    (HEAD + "[traits]\nbody = 1\nBody = 2", "traits.body and traits.Body are the same key"),
    (HEAD + '[gear.x]\nname = "X"\n[Gear.y]\nname = "Y"', "spell them alike"),
    (HEAD + '[gear.x]\nname = "X"\narmour = 1\narmor = 2', "are the same key; keep one"),
    (HEAD + "xp = 1\nxp = 2", "line 4: not valid TOML; a key is given twice"),
    (HEAD + "[traits]\n[traits]\n", "line 4: not valid TOML; a [section] is given twice"),
    (HEAD + 'moves = ["a" "b"]', "line 3: not valid TOML; a list needs commas"),
    (HEAD + "moves = [“a” “b”]", "line 3: not valid TOML"),
    ("name = “Ash” playbook = “scout”", "line 1: not valid TOML"),
    (HEAD + 'notes = "a" or "b"', "line 3: not valid TOML; something follows the value"),
    (HEAD + "\n" * 50_000, "over 50,000 lines"),
    (HEAD + "traits = 3", "traits: needs a section"),
    ('name = [1]\nplaybook = "scout"', "name: needs text in quotes"),
    (HEAD + 'moves = "hardway"', "moves: needs a list in square brackets"),
    (HEAD + 'rank = "general"', 'rank: needs "soldat", "caporal"'),
    (HEAD + 'notes = "open\nxp = 1', "line 3: not valid TOML; a quote is left open"),
    (HEAD + "notes = bare words", "line 3: not valid TOML; a value is missing, or is text without"),
    ("```toml\n" + HEAD + "oops\n```", "line 4: not valid TOML"),
    (HEAD + '[gear.x]\nname = "X"\nstowed = "maybe"', "gear.x.stowed: needs true or false"),
    (HEAD + '[track]\nrows = ["Z.|..|..", "..|..|.."]', "track: 'Z' is not a mark"),
    (HEAD + '[track]\nrows = ["XX|..|.."]', "track: rows needs two rows"),
    (HEAD + '[track]\nrows = ["X.|..|..", "/.|..|.."]', "box 1 is marked on both rows"),
    (HEAD + '[track]\nrows = ["X|X.|..|..", ".|..|..|.."]', "trait boxes have their own keys"),
    ('playbook = "scout"', "name: is missing"),
    ("", "the file is empty"),
    ("# only a comment\n", "the file is empty"),
    ("format = 3\n" + HEAD, "format: 3 is newer than this program reads"),
    ('format = "new"\n' + HEAD, "format: needs a whole number"),
    ("\0" * 500, "not a text file"),
    (HEAD + "#" * 1_000_000, "over 1,000,000 bytes"),
    (HEAD + "x = " + "[" * 17 + "]" * 17, "line 3: nested more than 16 deep"),
    (HEAD + "a." * 17 + "a = 1", "line 3: a key or number is over the limit"),
    (HEAD + "k" * 201 + " = 1", "over the limit of 200 characters"),
    (HEAD + f'"{"k" * 201}" = 1', "over the limit of 200 characters"),
    (HEAD + "xp = " + "9" * 5000, "line 3: a key or number is over the limit"),
    (HEAD + "[hx]\nbo = " + "9" * 13, "hx.bo: is over the limit of twelve digits"),
    (HEAD + f'notes = "{"n" * 50_001}"', "notes: is over the limit of 50,000 characters"),
    (HEAD + "moves = [" + '"a",' * 5001 + "]", "moves: is over the limit of 5,000 entries"),
]


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=range(len(FAULTS)))
def test_a_faulty_sheet_is_named_and_left_alone(box, text, message):
    path = box.write("ash.toml", text)
    with pytest.raises(Refusal, match=r"^ash\.toml: ") as refusal:
        box.do("harm ash 1")
    assert message in str(refusal.value)
    assert path.read_bytes() == text.encode()


@pytest.mark.parametrize("name", FILES)
def test_an_empty_file_of_any_kind_is_a_fault(box, name):
    box.write(name, "")
    assert [str(p).partition(";")[0] for p in box.view().problems] == [f"{name}: the file is empty"]


@pytest.mark.parametrize(
    "private",
    [
        "loyalty = 4242",
        'loyalty = "4242 or so"',
        "loyalty = 4242.5",
        'secrets = "4242"',
        "secrets = [4242.5]",
        'secrets = ["4242]',
        "secrets = [{ 4242 = 1, 4242 = 2 }]",
        '"I owe 4242" = true',
        '"I owe 4242" = true\n"I owe 4242".x = 1',
        "[private.4242]\n[private.4242]",
        "history = [{ change = 1, 4242 = 1 }]",
        'history = [{ change = "4242!" }]',
    ],
)
@pytest.mark.parametrize("parted", [False, True])
def test_no_message_quotes_what_is_private(box, private, parted):
    box.write("ash.toml", HEAD if parted else f"{HEAD}[private]\n{private}\n")
    if parted:
        box.write(
            "private/ash.toml", private if "loyalty" in private else f"loyalty = 3\n{private}"
        )
    (problem,) = box.view().problems
    assert "4242" not in str(problem)


def test_a_save_past_a_limit_is_refused_and_keeps_the_sheet(box):
    path = box.sheet("Ash", extra=f'notes = "{"n" * 49_999}"')
    before = path.read_bytes()
    with pytest.raises(Refusal, match="limit of 50,000"):
        box.do("note ash more")
    assert path.read_bytes() == before


def test_no_text_makes_the_reader_quadratic():
    """At this size quadratic would run far past the time allowed to any process here."""
    program = r"""
from fallen_tui.model.errors import Refusal
from fallen_tui.storage.documents import load
units = ['\\"', '\\' + '"' * 3, "“", "“““ ", "‘a", '"a”, \\', " ", "` ", "é", "“a” "]
for unit in units:
    try:
        load("a.toml", ('x = "' + unit * (400_000 // len(unit.encode()))).encode())
    except Refusal:
        print("refused")
"""
    command = [sys.executable, "-X", "utf8", "-"]
    done = subprocess.run(command, input=program.encode(), capture_output=True, timeout=120)
    assert done.stdout.count(b"refused") == 10


def loads_or_refuses(name, raw):
    """Whatever is read can be saved, and reads back the same."""
    try:
        document = documents.load(name, raw)
    except Refusal as error:
        message = str(error)
    else:
        assert documents.save(name, document.model, document)[1].model == document.model
        message = " ".join(["read", *document.notes()])
    assert message.strip()
    assert "Error" not in message
    assert "object" not in message


@given(st.sampled_from([*FILES]), st.binary())
def test_arbitrary_bytes_give_a_result_or_a_clear_error(name, raw):
    loads_or_refuses(name, raw)


SCRAPS = st.sampled_from([*"\"'“”‘’[]{}=#.,\\\n\r\t\0−é1x ", '"""', "'''", "```", "true"])


@settings(max_examples=300)
@given(st.sampled_from([*FILES]), st.lists(st.tuples(st.integers(0, 300), SCRAPS), max_size=4))
def test_a_mangled_file_gives_a_result_or_a_clear_error(name, edits):
    text = FILES[name]
    for place, scrap in edits:
        text = text[:place] + scrap + text[place + place % 2 :]
    loads_or_refuses(name, text.encode())


ODD = [0, -1, 10**11, 1.5, True, "", "x", [], [1], ["x"], [[]], [{}], {}, {"x": 1}, {"x": {}}]


def sections_of(data):
    yield data
    for value in data.values():
        if isinstance(value, dict):
            yield from sections_of(value)


@pytest.mark.parametrize("name", FILES)
def test_any_value_under_any_key_gives_a_result_or_a_clear_error(name):
    data = read(FILES[name].encode()).data
    for section in list(sections_of(data)):
        for key, sound in list(section.items()):
            for section[key] in ODD:
                loads_or_refuses(name, tomli_w.dumps(data).encode())
            section[key] = sound
