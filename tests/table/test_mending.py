"""Taking back one action, or doing it differently, while all that came after it stands."""

from random import Random

import pytest
from attrs import evolve

from fallen_tui.campaign.recap.chronicle import whole_campaign
from fallen_tui.campaign.recap.files import as_markdown
from fallen_tui.engine.command import Command
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER
from fallen_tui.model.terms import Trait
from fallen_tui.play.flows.mending import mend
from fallen_tui.play.flows.sheet.roll_setup import set_up
from fallen_tui.storage.codec import to_plain
from fallen_tui.storage.file_kinds import split
from fallen_tui.text.spans import plain
from tests.flows.player import Player
from tests.harness import Sandbox


def table(root):
    box = Sandbox(root)
    for name in ("Ash", "Bo", "Cleo"):
        box.sheet(name, extra="ammo = 4")
    box.do("encounter Yard", "foe Rat w=5 d=2H", "foe Dog w=9 d=1H")
    return box


@pytest.fixture
def box(tmp_path):
    return table(tmp_path / "played")


def done(box, line, seat=GM):
    box.do(line, seat=seat)
    return box.view(seat).log[-1].id


def state(box):
    """Ids that are made up in turn are left out, since later entries keep theirs."""

    def bare(value, key=""):
        if not isinstance(value, dict):
            return value
        entries = {name: bare(inner, name) for name, inner in value.items()}
        return (
            sorted(entries.values(), key=repr)
            if key in ("memories", "deeds", "modifiers")
            else entries
        )

    files = split(
        evolve(box.view().game, characters={k: box.who(k) for k in ("ash", "bo", "cleo")})
    )
    return {name: bare(to_plain(model)) for name, model in files.items()}


def recap(box):
    return as_markdown(whole_campaign(box.view(WATCHER)))


@pytest.mark.parametrize(
    ("before", "mistake", "later"),
    [
        ([], "harm ash 2", ["stress ash 1", "harm ash 2"]),
        (["harm ash 1"], "harm ash 2", ["stress ash 2", "harm bo 1"]),
        ([], "harm ash 2", ["hospital ash", "harm ash 2"]),
        ([], "harm ash 5", ["harm ash 3", "end"]),
        ([], "harm ash 8", ["harm ash 5", "end"]),
        (["harm ash 2"], "heal ash 2", ["harm ash 5", "end"]),
        ([], "harm rat 4", ["harm rat 3", "end"]),
        ([], "harm rat 5", ["harm dog 1", "end"]),
        ([], "gain ash ammo -2", ["gain ash ammo -1", "gain ash xp"]),
        ([], "gain ash xp 2", ["set ash xp 3", "gain ash xp"]),
        ([], "set ash xp 3", ["gain ash xp"]),
        ([], "note ash One", ["note ash Two"]),
        ([], "forward ash 1", ["forward ash 2"]),
        ([], "tag ash cover", ["tag ash unstable"]),
        (["tag ash cover"], "untag ash cover", ["end"]),
        ([], "move ash close", ["move ash far"]),
        ([], "hope 2", ["hope 1", "despair 1"]),
        (["clock Dam"], "tick dam 2", ["tick dam"]),
        ([], "npc Quill", ["npc Marsh", "end"]),
        ([], "roll ash body dice=5,5", ["roll ash body dice=4,4"]),
        ([], "hx ash bo 1", ["hx ash bo 1"]),
        (
            [],
            "advance ash trait=calm xp=0",
            ["advance ash trait=calm xp=0", "mutate ash Gills rift=0"],
        ),
    ],
)
def test_the_table_is_as_it_would_have_been(tmp_path, box, before, mistake, later):
    clean = table(tmp_path / "clean")
    clean.do(*before, *later)
    box.do("say Go", *before)
    line = done(box, mistake)
    box.do(*later)
    played = state(box)
    box.do(f"take-back {line}")
    ours, theirs = state(box), state(clean)
    for files in (ours, theirs):
        for turn in files["encounters/yard.toml"]["spotlight"].values():
            del turn["last"]
    assert ours == theirs
    assert recap(box) == recap(clean)
    box.do("undo")
    assert state(box) == played


ACTIONS = [
    "harm {who} {n}", "stress {who} {n}", "harm {foe} {n}", "gain {who} xp {n}",
    "note {who} Line {n}",
    "gain {who} salvage {n}", "tag {who} cover", "gear {who} Rope {n}", "hope {n}",
    "forward {who} 1",
    "move {who} far", "attack {foe} {who}", "journal {who} Day {n}", "rating {n}", "npc Person {n}",
    "hold {who} {n}", "set {who} eyes grey {n}", "afflict {who} poison",
]  # fmt: skip


@pytest.mark.parametrize("seed", range(12))
def test_an_action_that_nothing_later_touched_leaves_no_trace(tmp_path, box, seed):
    chance, lines, ids = Random(seed), [], []
    while len(lines) < 12:
        who, foe = chance.choice(["ash", "bo", "cleo"]), chance.choice(["rat", "dog"])
        line = chance.choice(ACTIONS).format(who=who, foe=foe, n=chance.randint(1, 3))
        if line not in lines:
            ids.append(done(box, line))
            lines.append(line)
    untouched = [n for n in range(9) if box.do(f"what-if {ids[n]}").facts.get("leaning") == []]
    gone = chance.choice(untouched)
    box.do(f"take-back {ids[gone]}")
    clean = table(tmp_path / "clean")
    clean.do(*lines[:gone], *lines[gone + 1 :])
    assert state(box) == state(clean), (lines, gone)


@pytest.mark.parametrize("order", [(0, 1), (1, 0), (0, 2), (2, 0), (1, 2), (2, 1)])
def test_wounds_are_told_apart_through_several_mends(tmp_path, box, order):
    blows = ["harm ash 1", "stress ash 2", "harm ash 2"]
    ids = [done(box, blow) for blow in blows]
    box.do("harm ash 1", "undo", *(f"take-back {ids[n]}" for n in order))
    clean = table(tmp_path / "clean")
    clean.do(*(blow for n, blow in enumerate(blows) if n not in order))
    assert box.track("ash") == clean.track("ash")


@pytest.mark.parametrize(("wound", "left"), [(1, "XX|..|.."), (2, "XO|..|..")])
def test_care_stays_with_the_wound_that_had_it(box, wound, left):
    line = done(box, "harm ash 2")
    box.do("harm ash 2", f"heal ash 1 wound={wound}", f"take-back {line}")
    assert box.track("ash")["top"] == left


def test_an_edit_by_hand_stands(box):
    line = done(box, "gain ash xp 2")
    path = box.root / "ash.toml"
    box.write("ash.toml", path.read_text().replace("ammo = 4", "ammo = 9"))
    box.do("gain ash xp", f"take-back {line}")
    assert (box.who("ash").xp, box.who("ash").ammo) == (1, 9)


def test_the_action_in_the_way_is_named(box):
    line = done(box, "foe Brute w=9")
    later = done(box, "harm brute 2")
    before = box.files()
    with pytest.raises(Refusal, match="Brute takes 2 Harm"):
        box.do(f"take-back {line}")
    assert box.files() == before
    box.do(f"take-back {later}", f"take-back {line}")
    assert "brute" not in box.view().encounter.foes


def test_the_preview_changes_nothing_and_names_the_roll_that_leaned_on_a_wound(box):
    line = done(box, "harm ash 3")
    box.do("roll bo body dice=4,4")
    roll = box.do("roll ash body dice=4,4").message
    before, log = box.files(), box.view().log
    (leaning,) = box.do(f"what-if {line}").facts["leaning"]
    assert roll.startswith(leaning)
    assert (box.files(), box.view().log) == (before, log)


def test_it_is_done_differently_on_the_table_as_it_was(tmp_path, box):
    later = ["harm rat 9", "harm bo 1", "gear bo heavy-armour", "end", "session"]
    line = done(box, "attack rat ash")
    box.do(*later, f"take-back {line} instead=who=bo")
    clean = table(tmp_path / "clean")
    clean.do("attack rat bo", *later)
    assert (box.track("ash"), box.track("bo")) == (clean.track("ash"), clean.track("bo"))
    assert "Bo came out of Yard with 3 Harm." in recap(box)
    assert "Ash came out" not in recap(box)


def test_a_correction_can_be_corrected_taken_back_and_undone(box):
    def wounds():
        return [sum(w["size"] for w in box.track(key)["wounds"]) for key in ("ash", "bo", "cleo")]

    first = done(box, f"take-back {done(box, 'harm ash 2')} instead=who=bo")
    box.do("harm cleo 1")
    second = done(box, f'take-back {first} instead="who=cleo&amount=3"')
    assert wounds() == [0, 0, 4]
    box.do(f"take-back {second}")
    assert wounds() == [0, 0, 1]
    box.do("undo", "undo")
    assert wounds() == [0, 2, 1]


def test_a_roll_keeps_its_dice_and_its_choices_when_its_target_changes(box):
    box.do("gear ash Club harm=2")
    line = done(box, "roll ash exchange-violence at=rat", seat="ash")
    while box.who("ash").prompts:
        box.do("choose ash 1 at=rat", seat="ash")
    dealt, dice = box.foe("rat").damage, box.view().log[-2].roll.dice
    box.do(f"take-back {line} instead=at=@dog", seat="ash")
    assert (box.foe("rat").damage, box.foe("dog").damage, dealt > 0) == (0, dealt, True)
    assert box.view().log[-1].roll.dice == dice


def test_a_roll_from_the_dialog_keeps_its_dice_and_is_moved_only_to_another_foe(box):
    box.do("gear ash Club harm=2")
    blank = {"dice": "", "total": ""}
    roll = Command("roll", {"who": "ash", "what": "exchange-violence", "at": "rat", **blank})
    box.table.submit(roll, GM)
    rolled = box.view().log[-1]
    for _ in range(2):
        gm = Player(box, GM, mend, box.view().log[-1].id)
        assert gm.pick("someone else").labels in (["Dog"], ["Rat"])
        gm.pick(*gm.labels).pick("Correct it")
        assert (box.view().log[-1].verb, box.view().log[-1].roll.dice) == (
            "take-back",
            rolled.roll.dice,
        )


def test_a_player_mends_only_their_own_and_learns_nothing_of_the_rest(box):
    own, other = done(box, "gain ash xp", seat="ash"), done(box, "gain bo xp", seat="bo")
    secret, private = done(box, "foe Spy w=3 hidden"), done(box, "secret bo Mine", seat="bo")

    def refusal(line, seat="ash"):
        with pytest.raises(Refusal) as error:
            box.do(f"take-back {line}", seat=seat)
        return str(error.value)

    assert refusal(other) != refusal(secret) == refusal(private) == refusal("nothing")
    assert refusal(private, GM) == refusal("nothing")
    box.do(f"take-back {own}", seat="ash")
    box.do(f"take-back {private}", seat="bo")
    assert (box.who("ash").xp, box.who("bo").private.secrets) == (0, [])
    assert "Mine" not in repr(box.view().log)


def test_the_correction_is_shown_to_those_who_saw_the_action(box):
    wound, reveal = done(box, "harm ash 2"), done(box, "npc Quill about=canary")
    hidden = done(box, "foe Spy w=3 hidden")
    box.do(*(f"take-back {line}" for line in (wound, reveal, hidden)))
    log = box.view("bo").log
    assert [line.undone for line in log if line.id == wound] == [True]
    assert [line.verb for line in log].count("take-back") == 2
    assert not any(word in repr(box.view("bo")) for word in ("canary", "Spy"))


def test_the_form_opens_with_the_answers_filled_in(box):
    line = done(box, "harm ash 2 ap")
    gm = Player(box, GM, mend, line).pick("differently")
    assert {one.name: one.start for one in gm.form.fields if one.start} == {
        "who": "Ash", "amount": "2", "ap": "yes",
    }  # fmt: skip


def test_it_is_asked_again_if_the_outcome_changes_meanwhile(box):
    gm = Player(box, GM, mend, done(box, "harm ash 2")).pick("Take it back")
    box.do("harm ash 1")
    assert "3 Harm" in plain(gm.pick("Take it back").ask.text)
    gm.pick("Take it back")
    assert box.track("ash")["top"] == "X.|..|.."


@pytest.mark.parametrize(
    ("later", "score"), [(["loyalty 1", "loyalty 2"], 12), (["set-loyalty 4", "loyalty 1"], 5)]
)
def test_later_changes_of_loyalty_add_up_without_the_one_taken_back(box, later, score):
    mistake = done(box, "loyalty -2", "ash")
    box.do(*later, f"take-back {mistake}", seat="ash")
    assert box.view("ash").game.characters["ash"].private.loyalty == score


def test_a_skirmishs_later_score_adds_up_without_the_one_taken_back(box):
    box.do("encounter Ridge field=zones", "zone Top", "objective Keep kind=hold zone=top goal=9")
    mistake = done(box, "score keep by=3")
    box.do("score keep by=2", f"take-back {mistake}")
    assert box.view().encounter.sections["skirmish"].objectives["keep"].progress == 2


def do_differently(box, line, seat=GM, **values):
    Player(box, seat, mend, line).pick("Do it differently").fill(**values).pick("Correct it")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("amend rat notes=Sly", 'amend rat notes="" a=1'),
        ("gear ash Club tags=heavy", 'refit ash club tags="" harm=2'),
        ("absent bo", 'edit-encounter yard name="Back Yard"'),
        ("gm-notes Old", "gm-notes New"),
        ("notes ash Old", 'notes ash ""'),
    ],
)
def test_a_form_that_is_left_alone_does_the_same_again(box, first, second):
    box.do(first)
    line, after = done(box, second), box.view().game
    do_differently(box, line)
    assert box.view().game == after


@pytest.mark.parametrize(
    "lines",
    [
        ["draw finds"],
        ["ask ash calm", "choose ash 1"],
        ["harm ash 2", "miasma 1", "gain ash rift 3", "inject ash"],
        ["rule stack on", "roll ash body dice=1,3", "reroll ash 1"],
    ],
)
def test_whatever_fell_by_chance_falls_alike_in_each_correction(box, lines):
    told, after = box.do(*lines).message, box.view().game
    for seed in (2, 3):
        box.dice.seed(seed)
        do_differently(box, box.view().log[-1].id)
        assert box.view().game == after
        assert told in box.view().log[-1].text


def test_emptying_the_dice_rolls_new_ones(box):
    line = done(box, "throw 9d20")
    old = box.view().log[-1].roll.dice
    do_differently(box, line, dice="")
    assert box.view().log[-1].roll.dice != old


def test_a_roll_from_the_dialog_is_done_again_with_the_new_trait_and_the_old_dice(box):
    box.do("set ash calm 2")
    Player(box, "ash", set_up, Trait.BODY, None).answer("enter")
    first = box.view().log[-1]
    do_differently(box, first.id, "ash", what="Calm")
    roll = box.view().log[-1].roll
    assert (roll.dice, roll.total) == (first.roll.dice, first.roll.total + 2)
