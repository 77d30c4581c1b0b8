"""Files as people save them read the same as clean ones."""

import codecs
import re
import unicodedata

import pytest

from fallen_tui.model.terms import Rank
from fallen_tui.storage.documents import load
from tests.storage.samples import FILES, SHEET


def values(change):
    """Applies a change to each known word in quotes, and not to free text."""
    known = "technicien|sergent|iron-fist|standard|target|monster|body|dice-pool|2H"
    return lambda text: re.sub(f'"({known})"', lambda found: f'"{change(found[1])}"', text)


def keys(change):
    return lambda text: re.sub(r"(?m)^[\w.\[\]]+", lambda found: change(found[0]), text)


def quotes(opening, closing):
    return lambda text: re.sub(r'"([^"]*)"', rf"{opening}\1{closing}", text)


FORMS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "two BOMs": lambda text: codecs.BOM_UTF8 + text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 without BOM": lambda text: text.encode("utf-16-le"),
    "UTF-16 big-endian without BOM": lambda text: text.encode("utf-16-be"),
    "a comment of odd signs": lambda text: f"# {'Ã©ÿþ═╗' * 200}\n{text}",
    "Windows-1252": lambda text: text.encode("cp1252"),
    "Windows-1252 with curly quotes": lambda text: quotes("“", "”")(text).encode("cp1252"),
    "no last newline": str.rstrip,
    "capital keys": keys(str.upper),
    "title keys": keys(str.title),
    "capital values": values(str.upper),
    "title values": values(lambda word: word.replace("-", " ").title()),
    "spaces in values": values(lambda word: f" {word} "),
    "spaces in keys": lambda text: re.sub(r"(?m)^(\w+) =", r'" \1 " =', text),
    "indented": lambda text: text.replace("\n", "  \n\t"),
    "True": lambda text: text.replace("true", "True"),
    "yes": lambda text: text.replace("true", '"Yes"'),
    "English": lambda text: (
        text.replace("technicien", "Technician")
        .replace("sergent", "Sergeant")
        .replace("armour", "armor")
    ),
    "quoted numbers": lambda text: re.sub(r"= ([-+]?\d+)", r'= "\1"', text),
    "whole decimals": lambda text: re.sub(r"= ([-+]?\d+)", r"= \1.0", text),
    "curly quotes": quotes("“", "”"),
    "curly single quotes": quotes("‘", "’"),
    "German quotes": quotes("„", "“"),
    "curly closing quotes": quotes('"', "”"),
    "curly opening quotes": quotes("“", '"'),
    "minus sign": lambda text: text.replace("= -", "= −"),
    "en dash": lambda text: text.replace("= -", "= –"),
    "quoted minus sign": lambda text: text.replace("= -1", '= "−1"'),
    "no-break spaces": lambda text: text.replace(" = ", "\u00a0=\u00a0"),
    "fence": lambda text: f"```\n{text}```\n",
    "fence with a language": lambda text: f"\n```toml\n{text}```",
    "fence on the same lines": lambda text: f"```{text.strip()}```",
    "fence in a message": lambda text: f"Here's mine:\n```toml\n{text}```\nSee you Friday!",
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "unquoted accented key": lambda text: text.replace('"zoé" =', "Zoé ="),
    "format number": lambda text: f"Format = 1\n{text}",
}


def read(text, name="ash.toml"):
    return load(name, text if isinstance(text, bytes) else text.encode())


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_every_kind_reads_as_the_clean_file_does(form):
    assert FORMS[form](SHEET) not in (SHEET, SHEET.encode())
    for name, text in FILES.items():
        document = read(FORMS[form](text), name)
        assert document.model == read(text, name).model
        assert document.notes() == ()


@pytest.mark.parametrize("form", FORMS)
def test_every_form_can_be_played_and_undone(box, form):
    box.write("ash.toml", FORMS[form](SHEET))
    box.do("gain ash xp 1")
    assert box.who("ash").xp == 13
    box.do("undo")
    assert box.who("ash") == read(SHEET).model


def test_the_clean_sheet_holds_what_it_says():
    ash = read(SHEET).model
    assert (ash.name, ash.rank, ash.xp) == ("Zoé Ash", Rank.SERGENT, 12)
    assert (ash.traits.body, ash.traits.calm, ash.hx) == (1, -1, {"zoé": -1})
    assert (ash.gear["vest"].stowed, ash.private.loyalty) == (True, 7)


def test_what_is_left_out_is_empty_or_at_its_starting_value(box):
    box.write("ash.toml", 'name = "Ash"\nplaybook = "fusilier"')
    ash = box.who("ash")
    assert (ash.gear, ash.ammo, ash.traits.body, ash.private.loyalty) == ({}, 0, 0, 9)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ('"He said “run”, and ran – fast"', "He said “run”, and ran – fast"),
        ("“It’s Bo’s – really”", "It’s Bo’s – really"),
        ('“a 6" blade”', 'a 6" blade'),
        ("“““two\nlines”””", "two\nlines"),
        ('"""\n```\ncode\n```"""', "```\ncode\n```"),
        ("“" + "Long. " * 200 + "”", ("Long. " * 200).strip()),
        ('"True # not a comment"', "True # not a comment"),
        (r'"a\u001b[31mb"', "a[31mb"),
    ],
)
def test_repairs_leave_the_inside_of_text_alone(written, meant):
    ash = read(f"name = “Ash”\nplaybook = “scout”\nnotes = {written}\n").model
    assert ash.notes == meant


@pytest.mark.parametrize(
    ("track", "top", "bottom"),
    [
        ('rows = ["xx|..|..", "..|\\\\.|.."]', "XX|..|..", "..|/.|.."),
        ('rows = ["X 0 . . . .", ". . / . . ."]', "XO|..|..", "..|/.|.."),
        ('body = "x"\nrows = ["M.|..|..", "MX|..|.."]', "X|M.|..|..", ".|MX|..|.."),
        ('rows = ["XX|XX|XX", "..|..|.."]\noverflow = "/"', "XX|XX|XX", "..|..|./"),
        ('rows = ["..|..|..|X.", "..|..|..|.."]', "..|..|..|X.", "..|..|..|.."),
    ],
)
def test_a_track_can_be_written_by_hand(box, track, top, bottom):
    box.write("ash.toml", f'name = "Ash"\n[track]\n{track}')
    assert (box.track("ash")["top"], box.track("ash")["bottom"]) == (top, bottom)


@pytest.mark.parametrize(
    ("extra", "note"),
    [
        ("amo = 3", "amo: unknown key, kept but not used; the nearest known one is ammo"),
        ("[traits]\nboddy = 1", "traits.boddy: unknown key, kept but not used; the nearest known"),
        ("body = 1", "body: not read here; it belongs under [traits]"),
        ("loyalty = 1", "loyalty: not read here; it belongs in the sheet's private file"),
        ("[traits]\nxp = 1", "traits.xp: not read here; it belongs at the top"),
    ],
)
def test_an_unknown_key_is_reported_with_the_nearest_known_one(extra, note):
    (found,) = read(f'name = "Ash"\nplaybook = "scout"\n{extra}').notes()
    assert found.startswith(note)


def test_other_toml_files_are_not_characters(box):
    box.sheet("Ash")
    box.write("pyproject.toml", '[project]\nname = "maps"')
    box.write("theme.toml", 'name = "Dusk"\nformat = "png"\nwidth = 3')
    box.write("stray.toml", "format = 1\n" + FILES["encounters/gate.toml"])
    box.write("._ash.toml", b"\0\5\26\7")
    assert list(box.view().game.characters) == ["ash"]
    assert box.view().problems == ()
    box.do("new Theme playbook=scout")
    assert "Dusk" in (box.root / "theme.toml").read_text()
