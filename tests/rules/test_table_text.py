"""Random tables as people keep them."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.model.random_table import RandomTable, TableResult
from fallen_tui.rules.random_tables import chances, result_on
from fallen_tui.rules.table_text.tables import as_written, read_table, read_tables
from fallen_tui.storage.builtin import builtin_content


def read(text, old=None):
    content = builtin_content() | Content(tables={old.id: old} if old else {})
    return read_table(old.name if old else "Weather", text, content)


def shape(table):
    return table.dice, [(one.roll, one.text) for one in table.results]


WEATHER = "d6", [("1-4", "Fog, thick"), ("5", "Rain"), ("6", "Clear")]


@pytest.mark.parametrize(
    "text",
    [
        "1-4 Fog, thick\n5 Rain\n6 Clear",
        "1-4 Fog, thick; 5 Rain; 6 Clear",
        "Weather (1d6)\r\n\r\n1–4. Fog, thick\r\n5. Rain\r\n6. Clear\r\n",
        "d6 Weather\n1 - 4: Fog,\n  thick\n5: Rain\n6: Clear",
        "1 to 4 - Fog, thick\n5 - Rain\n6 - Clear",
        "- **1-4** Fog, thick\n- **5** Rain\n- **6** Clear",
        "1,2,3,4 Fog, thick\n5 Rain\n6 Clear",
        "1-4\nFog, thick\n5\nRain\n6\nClear",
        "d6\n4 or less: Fog, thick\n5: Rain\n6+: Clear",
        "# Weather\n| d6 | Sky |\n|:-:|---|\n| 1–4 | Fog, thick |\n| 5 | Rain |\n| 6 | Clear |",
        "Roll | Result\n--- | ---\n**1-4** | Fog, thick\n5 | Rain\n6 | **Clear**",
        'Roll,Result\n1-4,"Fog, thick"\n5,Rain\n6,Clear',
        "1-4,Fog, thick\n5,Rain\n6,Clear",
        "```csv\nd6;Result\n1-4;Fog, thick\n5E+00;Rain\n6;Clear\nTotal;3\n```",
        "\ufeffsep=;\nWeather;;\n;;\nd6;Result;\n1-4;Fog, thick;\n5;Rain;\n6;Clear;\n;;",
        '1-4\t"Fog,\nthick"\n5.0\tRain\n6\tClear',
        'Result,Roll\n"Fog, thick",="1-4"\nRain,5\nClear,6',
        "From;To;Result\n1;4;Fog, thick\n5;5;Rain\n6;;Clear",
        "1\t4\tFog, thick\n5\t5\tRain\n6\t6\tClear",
    ],
)
def test_every_way_of_writing_ranges_gives_the_same_table(text):
    table, doubts = read(text)
    assert (shape(table), table.text, doubts) == (WEATHER, "", [])


@pytest.mark.parametrize(
    "date", ["4-Jan", "01-Apr", "Jan 4", "1/4/2031", "04.01.31", "2031-04-01 00:00:00", "04. Jan"]
)
def test_a_range_that_became_a_date_is_put_right_and_named(date):
    table, (doubt,) = read(f"d6;Result\n{date};Fog, thick\n5;Rain\n6;Clear")
    assert (shape(table), date in doubt) == (WEATHER, True)


@pytest.mark.parametrize(
    ("text", "dice", "odds"),
    [
        ("01–50 A\n51–99 B\n00 C", "d100", "1/2 49/100 1/100"),
        ("01-95 A\n96-00 B", "d100", "19/20 1/20"),
        ("00-49 A\n50-99 B", "d100", "1/2 1/2"),
        ("1-75% A\n76-100% B", "d100", "3/4 1/4"),
        ("A,1-3\nB,4", "d4", "3/4 1/4"),
        ("1-9 A\n0 B", "d10", "9/10 1/10"),
        ("11-16 A\n21-65 B\n66 C", "d66", "1/6 29/36 1/36"),
        ("d66,Result\nNov-65,A\n66,B", "d66", "35/36 1/36"),
        ("2 A\n3-6 B\n7 C\n8-12 D", "2d6", "1/36 14/36 1/6 15/36"),
        ("2, 12 A\n3-11 B", "2d6", "2/36 34/36"),
        ("6- A\n7-9 B\n10+ C", "2d6", "15/36 15/36 6/36"),
        ("10+ A\n7-9 B\n6- C", "2d6", "6/36 15/36 15/36"),
        ("3-10 A\n11-18 B", "3d6", "1/2 1/2"),
        ("d4+d8\n2 A\n3-12 B", "d4+d8", "1/32 31/32"),
        ("2d2\nA\nB\nC", "2d2", "1/4 1/2 1/4"),
        ("1-10 A\n11-66 B", "d100", "10/66 56/66"),
        ("Result,Weight\nA,3\nB,1", "", "3/4 1/4"),
        ("| Find | Chance |\n|-|-|\n| A | 12.5% |\n| B | 87.5% |", "", "1/8 7/8"),
        ("| d4 | X | d4 | X |\n|-|-|-|-|\n| 1 | A | 3 | C |\n| 2 | B | 4 | D |", "d4", "1/4 " * 4),
        ("1 A    3 C\n2 B    4-5 D", "d5", "1/5 1/5 1/5 2/5"),
    ],
)
def test_the_odds_are_those_of_the_dice(text, dice, odds):
    table = read(text).table
    assert (table.dice, chances(table)) == (dice, list(map(Fraction, odds.split())))
    assert "".join(one.text for one in table.results) == "ABCD"[: len(table.results)]
    assert read(as_written(table), table).table == table


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("1 A tin, swollen\nand ticking.\n2 A boot.", ["A tin, swollen and ticking.", "A boot."]),
        ("1 A tin with\n20 credits in it.\n2 A boot", ["A tin with 20 credits in it.", "A boot"]),
        ("1 A nest of\n2 rats\n2 A boot", ["A nest of 2 rats", "A boot"]),
        ("1. A tin:\n   1. red\n   2. blue\n2. A boot", ["A tin: 1. red 2. blue", "A boot"]),
        ("100 Trinkets\n1. A tin\n2. A boot", ["A tin", "A boot"]),
        ("1. A tin\n1. A boot", ["A tin", "A boot"]),
        ("1 - A tin\n2 - A boot\n3 - 8 rats", ["A tin", "A boot", "8 rats"]),
        ("- A tin,\n  swollen\n- 2 Ammo", ["A tin, swollen", "2 Ammo"]),
        ("1 Resource; 2 Ammo; 3 Salvage", ["1 Resource", "2 Ammo", "3 Salvage"]),
        ("2 Ammo\n3 Salvage\n10 credits", ["2 Ammo", "3 Salvage", "10 credits"]),
        ("Dogs, 2-3\nRats, 4-5", ["Dogs, 2-3", "Rats, 4-5"]),
        ("1 A\n2 Rats, 3\n3 Dogs, 4", ["A", "Rats, 3", "Dogs, 4"]),
        ("- 1 Ammo\n- 2 Salvage", ["1 Ammo", "2 Salvage"]),
        ("A boot\n1 Resource\n2 Ammo\nA hat", ["A boot", "1 Resource", "2 Ammo", "A hat"]),
        ("A boot\n2-3 rats\nA hat", ["A boot", "2-3 rats", "A hat"]),
        ("d6 rats\nRats, 2d6\nA tin, swollen", ["d6 rats", "Rats, 2d6", "A tin, swollen"]),
        ('Result\n"A tin, swollen"\nA boot', ["A tin, swollen", "A boot"]),
        ('"Run," she says\n"Now!"', ['"Run," she says', '"Now!"']),
        ("| Name | Wants |\n|--|--|\n| Ada | Out \\| in |", ["Name: Ada · Wants: Out | in"]),
    ],
)
def test_a_list_without_ranges_counts_from_one(text, results):
    table = read(text).table
    assert shape(table) == ("", [("", one) for one in results])
    assert result_on(table, len(results)).text == results[-1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1-4 Fog\n4-6 Rain", 'on 4: line 1, "Fog", and line 2, "Rain"'),
        ("1 Fog\n2 Rain\n4 Clear", "Nothing is on 3. If the numbers are rolls"),
        ("d6\n1-4 Fog\n5-7 Rain", "d6 cannot show 7, which is on line 3"),
        ("d66\n11-17 Fog\n21-66 Rain", "d66 cannot show 17"),
        ("d6\n4-1 Fog\n5-6 Rain", "4-1 on line 2.*backwards"),
        ("5-6 Fog\n7-9 Rain", "from 5 to 9, which fits no usual dice"),
        ("1-3 Fog\n4+ Rain", "line 2.*no highest roll"),
        ("d6\nFog\nRain", "d6 shows 6 numbers, but the list has 2"),
        ("d6,Result\n1-4,Fog\n5,\n6,Clear", "Line 3 has a number, but no result"),
        ("d6,Result\n45661,Fog\n5,Rain\n6,Clear", 'line 2, "45661" is no roll'),
        ("d6,Result\n3-Jan,Fog\n5,Rain\n6,Clear", 'Nothing is on 4.*"3-Jan" on line 2'),
        ("Result,Weight\nFog,often\nRain,1", 'line 2, "often" is no weight'),
        ("d2,Sky\n1,Fog\n2,Sun\nd2,Sea\n1,Foam\n2,Weed", "Line 4 begins another table"),
        ("1-5000 Fog\n5001 Rain", "limit of 1,000"),
        ("d100000\n1 Fog\n2 Rain", "up to d1000"),
        ("# Sky\nFog\n# Sea\nFoam", "Line 3.*begins another table"),
        ("a\n" * 5001, "limit of 5,000 results"),
        ("a" * 50_001, "limit of 50,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_ambiguous_or_impossible_is_refused_by_name(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_a_gap_and_a_doubtful_line_are_named():
    table, doubts = read("1-2 Fog\nHail\n5-6 Rain")
    assert doubts == [
        'Line 2, "Hail", is taken as more of line 1, "Fog".',
        "Nothing is on 3-4, so that is rolled again.",
    ]
    assert chances(table) == [Fraction(1, 2)] * 2
    with pytest.raises(Refusal, match="nothing on 3"):
        result_on(table, 3)


def test_columns_say_what_a_result_brings_and_it_outlasts_rewording():
    text = "d6,Result,Creature,Item\n1-5,Something howls,Fog Hound,\n6,A cot,,Medkit"
    old = read(text).table
    for reworded in ("d6\n1-5: Something wails\n6: A crib", "Something wails\nA crib"):
        table = read(reworded, old).table
        assert [(one.roll, one.creature, one.item) for one in table.results] == [
            ("1-5", "fog-hound", ""),
            ("6", "", "medkit"),
        ]
    table, (doubt,) = read("Something howls\nA cot\nA drum", old)
    assert ([one.weight for one in table.results], "weights" in doubt) == ([5, 1, 1], True)


def test_every_ready_made_table_reads_back_as_itself():
    for table in builtin_content().tables.values():
        assert read(as_written(table), table) == (table, [])


@pytest.mark.parametrize(
    "texts",
    [["1-4 Fog", "5 Rain"], ["| d6 | Sky |", "|---|---|", "| 1 | Fog |"], ["1 Ammo", "2 Oil"]],
)
def test_results_that_only_look_like_rolls_keep_their_meaning(texts):
    results = [TableResult(text=text, weight=n) for n, text in enumerate(texts, 1)]
    old = RandomTable(id="old", name="Old", results=results)
    assert read(as_written(old), old).table == old


def test_each_heading_of_a_file_has_its_table():
    text = "# Ruins\nFor the outer rings.\n## Sky (d6)\n1-5 Fog\n6 Sun\n\n## Names\n- Ada\n- Bo"
    sky, names = read_tables(text, Content())
    assert [(one.table.name, one.table.dice) for one in (sky, names)] == [
        ("Sky", "d6"),
        ("Names", ""),
    ]
    assert "Ruins" in sky.doubts[0]


PIECES = [
    *'\n\n\n\t|,;-+.:#"0126',
    "00",
    "11",
    "66",
    "d6",
    "2d6",
    "d0",
    " ",
    "Jan",
    "Fog",
    "٣",
    "²",
]
PIECES += ["|---|---|\n", "Weight", "Result", "To", "Item", "<", " or ", "/", "**"]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=24).map("".join))
def test_any_text_gives_a_table_that_can_be_drawn_from_or_a_refusal(text):
    try:
        table = read(text).table
    except Refusal:
        return
    assert (sum(chances(table)), all(chances(table))) == (1, True)
