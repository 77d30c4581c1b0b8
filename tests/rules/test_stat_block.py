import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fallen_tui.model.errors import Refusal
from fallen_tui.rules import stat_block
from fallen_tui.rules.damage import foe_blow
from fallen_tui.rules.shift import Budget
from fallen_tui.storage.builtin import builtin_content


def stat_line(creature):
    kind = f"{creature.group.label} group" if creature.group else creature.nature.label
    return (
        f"{kind} W{creature.boxes} A{creature.armour} Sz{creature.size} "
        f"D{creature.attack or 0} Sh{creature.shift}"
    )


def readings(text):
    return stat_block.read_stat_blocks(text, builtin_content())


def read_stat_blocks(text):
    return [reading.creature for reading in readings(text)]


PASTED = """
From the “Sewers” page

Name: Brute [Mutant]

W: 6 A: 1 Sz: 2
D: 2H Sh: 4
X: Forceful, Vulnerable to fire
Notes: Plan A: smash. It doesn’t
have another.
Specials:
- Hurl someone
  a Block away
- Roar

name: Rat Tide [Big Group] w:12 d: 1H + 1S sh: 2x2 A: thick fur
"""


def test_blocks_are_read_through_wrapping_blank_lines_and_curly_quotes():
    brute, rats = read_stat_blocks(PASTED)
    assert (brute.name, stat_line(brute)) == ("Brute", "Monster W6 A1 Sz2 D2H Sh4")
    assert (brute.tags, brute.vulnerable) == (["Forceful", "Mutant"], ["fire"])
    assert brute.notes == 'From the "Sewers" page\nPlan A: smash. It doesn\'t have another.'
    assert brute.specials == ["Hurl someone a Block away", "Roar"]
    assert (stat_line(rats), rats.notes) == ("Big group W12 A0 Sz1 D1H+1S Sh2*2", "A: thick fur")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("W: 6", "needs a name"),
        ("Name: Ghost A: 1", "needs its boxes"),
        ("Name: Ghost W: 0", "boxes must be from 1"),
        ("Name: W: 3", "needs a name"),
        ("Ghost W: 2d6", "one whole number"),
        ("", "no stat block"),
    ],
)
def test_a_block_that_cannot_be_played_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_stat_blocks(text)


LABELS = ["Name:", "W:", "A:", "Sz:", "D:", "Sh:", "X:", "Notes:", "Specials:", "ſh:", "\n"]
VALUES = ["3", "0", "123456", "٣", "2H", "2ſ", "2*", "2×2", "[Alien]", "[", "vulnerable to", ";"]
pieces = st.lists(st.sampled_from(LABELS + VALUES) | st.text(max_size=4), max_size=14)


@settings(max_examples=300)
@given(st.sampled_from(["", "Name: Thing W: 3 "]), pieces)
def test_any_text_gives_playable_creatures_or_a_refusal(start, words):
    try:
        creatures = read_stat_blocks(start + " ".join(words))
    except Refusal:
        return
    for creature in creatures:
        assert creature.boxes > 0
        assert foe_blow(creature).harm >= 0
        assert Budget.of(creature.shift).covers([])


def test_brackets_that_begin_a_name_are_not_a_tag():
    (rat,) = read_stat_blocks("Name: [/] Rat [Mutant] W: 2")
    assert (rat.name, rat.tags) == ("[/] Rat", ["Mutant"])


BRUTE = ("Old Brute", 6, 1, 2, "2H+1S", "2*3")


def figures(creature):
    numbers = creature.boxes, creature.armour, creature.size, creature.attack, creature.shift
    return creature.name, *numbers


@pytest.mark.parametrize(
    "text",
    [
        "Name: Old Brute W6 A1 Sz2 D2H+1S Sh2*3",
        "Old Brute W6 A1 Sz2 D2H+1S Sh2*3",
        "Old Brute  Terrestrial W6 A1 Sz2 D2H+1S Sh2*3",
        "Old Brute\nTerrestrial W6 A1 Sz2 D2H+1S Sh2*3",
        "foe Old Brute w=6 a=1 sz=2 d=2H+1S sh=2*3",
        "Old Brute\nW: 6 A: 1 Sz: 2 D: 1S + 2H Sh: 2x3",
        "Old Brute - W 6, A 1, Sz 2, D 2H/1S, Sh 2×3",
        "Old Brute (W6 | A1 | Sz2 | D2H 1S | Sh2*3)",
        "Old Brute: 6 boxes · armour 1 · size 2 · deals 2 Harm and 1 Stress · Shift 2*3",
        "## Old Brute\n\n- Wounds: 6\n- Armor: 1\n- Size: 2\n"
        "- Damage: 2 harm, 1 stress\n- Shift: 2*3",
        "> **Name:** Old Brute\r\n> **W:** 6 **A:** 1 *Sz:* 2\r\n> **D**: `2H+1S` **Sh:** 2*3",
        "```text\nOld Brute\nHP: 6\nArmour: 1\nSz: 2\nDmg: 2H+1S\nSh: 2*3\n```",
        "[20:15] Sam: Old Brute\n[20:15] Sam: W: 6 A: 1 Sz: 2 D: 2H+1S Sh: 2*3",
        "Name：Old Bru\u00adte\nW:\n６ A:\u00a01 Sz: 2 D: 2H +\n1S Sh: 2*3",
        "Name\tW\tA\tSz\tD\tSh\nOld Brute\t6\t1\t2\t2H+1S\t2*3\n\t\t\n",
        'Creature,Shift,Wounds,Armour,Size,Damage\r\n"Old Brute",2*3,6,1,2,"2H, 1S"',
        "Name;W;A;Sz;D;Sh\nOld Brute;6;1;2;2H+1S;2*3",
        "| Name | W | A | Sz | D | Sh |\n|---|--:|---|---|---|---|\n"
        "| Old Brute | 6 | 1 | 2 | 2H+1S | 2*3 |",
        "Name\tOld Brute\nWounds\t6\nArmour\t1\nSize\t2\nDamage\t2H+1S\nShift\t2*3",
        " 3 Old Brute  ...... 0/6 A1 Sz2 D2H+1S Sh2*3",
        '[creatures.brute]\nname = "Old Brute"\nboxes = 6\narmour = 1\nsize = 2\n'
        'attack = "2H+1S"\nshift = "2*3"',
    ],
)
def test_every_way_of_writing_a_block_gives_the_same_creature(text):
    ((creature, doubts),) = readings(text)
    assert (figures(creature), creature.notes, doubts) == (BRUTE, "", [])


def test_the_programs_own_line_for_each_creature_reads_back():
    for one in builtin_content().creatures.values():
        ((read, doubts),) = readings(f"{one.name}  {stat_line(one)}")
        assert (read.name, stat_line(read), doubts) == (one.name, stat_line(one), [])


@pytest.mark.parametrize(
    "text",
    [
        "Rat W1 D1H\nDog W3 D2H",
        "Rat\nW: 1\nNotes: Small.\n\nDog\nW: 3",
        "Rat\nW: 1\nDog\nW: 3",
        "1. Rat W1\n2. Dog W3",
        "Name: Rat W: 1 Name: Dog W: 3",
        "Name: Rat W: 1\nNotes: It breeds, and each\nyoung one has W: 2.\n\nDog\nW: 3",
        "Name\tRat\tDog\nW\t1\t3",
        "Name\tW\nRat\t1\nDog\t3",
    ],
)
def test_several_blocks_are_told_apart(text):
    assert [(one.name, one.boxes) for one in read_stat_blocks(text)] == [("Rat", 1), ("Dog", 3)]


@pytest.mark.parametrize("damage", ["2H (AP)", "2H AP", "2H, ap", "2 Harm [AP]", "2 (AP)"])
def test_a_tag_after_the_damage_counts(damage):
    ((leech, doubts),) = readings(f"Name: Leech W: 3 D: {damage} Sh: 2")
    assert (foe_blow(leech).harm, "ap" in foe_blow(leech).tags, doubts) == (2, True, [])


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("Leech W: 3 D: 2H (drains blood)", "D: 2H (drains blood)"),
        ("Leech W: 3 D: 2d6", "D: 2d6"),
        ("Leech W: 3 A: 1-2", "A: 1-2"),
        ("Leech\nW: 3\nSpeed: 4\nA: 1", "Speed: 4"),
        ("Leech\nW: 3\nX: Slow\nMorale: low", "Morale: low"),
        ("Here is tonight's foe:\nLeech\nW: 3", "Here is tonight's foe:"),
        ("Name\tW\tLoot\nLeech\t3\tTeeth", "Loot: Teeth"),
        ("Leech W3 A1 A2", "A: 1 A2"),
    ],
)
def test_what_is_not_understood_is_kept_and_named(text, unread):
    ((leech, (doubt,)),) = readings(text)
    assert (leech.name, leech.boxes, leech.notes, unread in doubt) == ("Leech", 3, unread, True)


@pytest.mark.parametrize("text", ["Name: Unit A1 W: 3", "Unit A1 W3 A0", "Unit A1\nW: 3"])
def test_a_name_may_look_like_a_number(text):
    (unit,) = read_stat_blocks(text)
    assert (unit.name, unit.armour) == ("Unit A1", 0)


def test_the_options_of_the_foe_command_are_read():
    (mob,) = read_stat_blocks("Mob w=4 nature=alien group=big tags=slow,ap vulnerable=fire")
    assert (mob.nature, mob.group) == ("alien", "big")
    assert (mob.tags, mob.vulnerable) == (["slow", "ap"], ["fire"])


def test_a_spreadsheets_row_reaches_the_table_with_its_warning(box):
    result = box.do("encounter Yard", 'paste "Leech\t3\t1\t2\t2H\t4"')
    assert figures(box.foe("leech")) == ("Leech", 3, 1, 2, "2H", "4")
    assert "has no labels" in result.warnings[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Blob W6 D2H [Alien]", {"nature": "alien"}),
        ("Blob W6 Tags: Alien", {"nature": "alien"}),
        ("Blob (Alien) W6", {"nature": "alien"}),
        ("Blob, Large group W6", {"group": "large"}),
        ("Blob 2-harm 1-armor 6 wounds", {"attack": "2H", "armour": 1}),
        ("Blob W6 D: 2 (stress)", {"attack": "2S"}),
        ("Blob W6 Harm: 2 Stress: 1", {"attack": "2H+1S"}),
        ("Blob W6 Tags: AP / Reach", {"tags": ["AP", "Reach"]}),
        ("Blob W6 Tags: AP Reach", {"tags": ["AP", "Reach"]}),
        ("Blob W6 Vulnerable: fire and electric", {"vulnerable": ["fire", "electric"]}),
        ("Blob\nW: 6\nNotes: big\nArmour 2\nDamage 3H", {"armour": 2, "attack": "3H"}),
        (
            "Blob\nW: 6\nTags: flying\nHe hates light",
            {"tags": ["flying"], "notes": "He hates light"},
        ),
        ("Blob w=6 vulnerable=fire side=2 waiting", {"vulnerable": ["fire"]}),
        ("Dave — Today at 9:14 PM\nBlob\nW6", {"notes": ""}),
        ("Name: Blob\nW: 6\nNotes: big and mean\nHound\nW: 3", {"notes": "big and mean"}),
    ],
)
def test_each_remark_has_its_effect(text, expected):
    blob = read_stat_blocks(text)[0]
    assert (blob.name, blob.boxes) == ("Blob", 6)
    assert {name: getattr(blob, name) for name in expected} == expected


ROSTER = [("Rat", 1, 0, 1, "1H", "0"), ("Old Dog", 3, 1, 1, "2H", "0")]


@pytest.mark.parametrize(
    "text",
    [
        "Creature,Wounds (W),Armour,Damage\nRat,1.0,0,1H\nOld Dog,3.0,1,2H\n,,,",
        'sep=;\nName;W;A;D\nRat;1;0;1H\nName;W;A;D\n"Old\nDog";3E+00;1;2H',
        "# Bestiary\n\n## Rat\n\n- W: 1\n\n## Old Dog\n\n- W: 3\n- A: 1\n- D: 2H",
        "## Rat\n### Stats\nW1\n## Old Dog\n| W | A | D |\n|-|-|-|\n| 3 | 1 | 2H |",
        "## Sewers\n| Name | W |\n|-|-|\n| Rat | 1 |\n## Yards\nOld Dog W3 A1 D2H",
    ],
)
def test_every_way_of_keeping_a_roster_gives_the_same_creatures(text):
    found = readings(text)
    assert [(figures(one), one.notes, doubts) for one, doubts in found] == [
        (one, "", []) for one in ROSTER
    ]


def test_prose_under_a_creatures_heading_is_its_own_and_a_title_is_nobodys():
    text = "# Foes\nFor Friday.\n## Rat\nW: 1\n## Dog\n\nHe bites\n\nW: 3\n### Specials\n- Howl"
    (rat, (doubt,)), (dog, _) = readings(text)
    assert (rat.notes, "For Friday." in doubt) == ("", True)
    assert (dog.name, dog.notes, dog.specials) == ("Dog", "He bites", ["Howl"])
    ((rat, (doubt,)),) = readings("My foes,,\nName,W,MIASMA\nRat,1,2\nTotal,1,2")
    assert (rat.notes, rat.miasma, "My foes" in doubt) == ("", 2, True)
