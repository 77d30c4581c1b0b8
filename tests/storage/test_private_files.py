"""A sheet's file holds no secret, and a lost private file is never taken for a Loyalty of 9."""

import shutil
import tomllib

import pytest

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.command import command
from fallen_tui.engine.verb import Access
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.table.archive import read_text, shared_text, with_its_private_file
from tests.harness import Sandbox
from tests.laws.stages import example, staged
from tests.readings import refused

HEAD = '# public\nname = "Ash"\nplaybook = "scout"\n'
TRAITS = "\n# also public\n[traits]\nbody = 1\n"
SECTIONS = """
# canary above
[Private]  # canary beside
loyalty = 3  # canary after
canary_key = "canary"
secrets = ['''canary
[traits]
x = 1''']

[Private.journal.1]
text = "canary entry"
"""
LAYOUTS = {
    "last": HEAD + TRAITS + SECTIONS,
    "in the middle": HEAD + SECTIONS + TRAITS,
    "Windows": (HEAD + SECTIONS + TRAITS).replace("\n", "\r\n"),
    "inline": HEAD + '# canary\nprivate = { loyalty = 3, a = "canary" }  # canary 2\n' + TRAITS,
    "dotted": HEAD
    + 'private.loyalty = 3  # canary\n"private".secrets = [\n"canary",\n]\n'
    + TRAITS,
    "out of order": HEAD + '[private.journal.1]\ntext = "canary"\n[private]\nloyalty = 3' + TRAITS,
    "no Loyalty": HEAD + TRAITS + '[private]\nsecrets = ["canary"]',
    "an own key called format": HEAD + TRAITS + '[private]\nloyalty = 3\nformat = "canary"',
    "a claim": HEAD + TRAITS + "[loyalty_owed.a]\nclaimed = 12  # canary\n[private]\nloyalty = 3",
}


def text(box, name):
    return (box.root / name).read_text("utf-8")


def problems(box, seat=GM):
    return [(one.file, one.fatal) for one in box.view(seat).problems]


@pytest.fixture
def ash(pair):
    pair.do("loyalty ash -6 why=canary", "secret ash canary", seat="ash")
    return pair


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_sheet_is_parted_at_its_next_save_and_nothing_is_lost(box, layout):
    old = box.write("ash.toml", LAYOUTS[layout]).read_bytes()
    before = box.who("ash")
    box.do("gain ash xp 1", "gain ash xp -1")
    sheet, private = text(box, "ash.toml"), text(box, "private/ash.toml")
    assert not any(word in sheet for word in ("canary", "loyalty =", "claimed"))
    assert (sheet.count("public"), private.count("public")) == (2, 0)
    assert private.count("canary") == LAYOUTS[layout].count("canary")
    assert Sandbox(box.root).who("ash") == before
    assert box.table.archive.backups()["ash.toml"][-1].path.read_bytes() == old


def test_a_private_command_leaves_the_sheets_file_alone(ash):
    before = text(ash, "ash.toml")
    ash.do("diary ash canary", "loyalty ash -1", "undo", seat="ash")
    assert text(ash, "ash.toml") == before
    assert tomllib.loads(text(ash, "private/ash.toml"))["loyalty"] == 3


def test_a_claim_is_kept_in_the_private_file(ash):
    ash.do("profile ash", "testify ash 12 dice=6,6")
    assert "claimed" not in text(ash, "ash.toml")
    assert Sandbox(ash.root).who("ash").claims == {"profiling": 12}
    ash.do("record-loyalty ash", seat="ash")
    assert ash.who("ash").private.loyalty == 6
    assert "claimed" not in text(ash, "private/ash.toml")


def test_a_section_beside_a_private_file_is_joined_to_it(ash):
    ash.write("ash.toml", text(ash, "ash.toml") + '[private]\nloyalty = 12\nsecrets = ["more"]')
    assert problems(ash) == [("ash.toml", False)]
    ash.do("gain ash xp")
    private = ash.who("ash").private
    assert (private.loyalty, private.secrets, problems(ash)) == (3, ["canary", "more"], [])
    assert "# loyalty = 12" in text(ash, "private/ash.toml")


def test_a_new_sheet_starts_at_9_with_no_complaint(box):
    box.sheet("Ash", extra="format = 2")
    box.do("harm ash 1", "new Bo playbook=scout")
    assert [box.who(key).private.loyalty for key in ("ash", "bo")] == [9, 9]
    assert box.table.archive.check(box.view()) == []
    assert [path.name for path in (box.root / "private").iterdir()] == ["bo.toml"]


def lose(box, how):
    if how == "gone":
        (box.root / "private/ash.toml").unlink()
    else:
        box.write("private/ash.toml", how)


LOSSES = pytest.mark.parametrize("how", ["gone", "", "loyalty = canary", "loyalti = 3\ncanary = 1"])


@LOSSES
def test_a_loss_is_told_and_the_rest_still_plays(ash, how):
    lose(ash, how)
    ash.do("harm ash 1", "undo", "redo")
    for box in (ash, Sandbox(ash.root)):
        assert box.who("ash").private is None
        assert problems(box) == problems(box, "ash") == [("private/ash.toml", how != "gone")]
        assert problems(box, "bo") == []
    assert "canary" not in str(ash.view().problems)
    assert how == "gone" or text(ash, "private/ash.toml") == how


@LOSSES
def test_it_can_be_restored_or_set_again(ash, how):
    before = ash.who("ash")
    lose(ash, how)
    ash.view()
    ash.table.archive.restore(ash.table.archive.last_private("ash"))
    assert (ash.who("ash"), problems(ash)) == (before, [])
    lose(ash, "gone")
    ash.do("set-loyalty ash 5", seat="ash")
    assert (ash.who("ash").private.loyalty, problems(ash)) == (5, [])
    ash.do("undo", seat="ash")
    assert ash.who("ash").private is None


@pytest.mark.parametrize(
    "verb",
    [one for one in VERBS.all() if one.access is Access.PRIVATE and one.name != "set-loyalty"],
    ids=lambda verb: verb.name,
)
def test_no_private_command_goes_on_without_the_file(tmp_path, verb):
    box = staged(tmp_path, verb)
    lose(box, "gone")
    with pytest.raises(Refusal, match=r"private/ash\.toml"):
        box.table.submit(example(box, verb), "ash")


def test_what_would_change_an_unreadable_private_file_waits(ash):
    ash.do("trust ash bo", "profile ash")
    lose(ash, "oops")
    for line in ("breach ash", "testify ash 3"):
        refused(ash, line, "private/ash.toml")
    refused(ash, "set-loyalty ash 5", "private/ash.toml", seat="ash")


def test_deleting_takes_both_files_and_undo_or_restore_brings_both_back(ash):
    ash.write("private/ash.toml", text(ash, "private/ash.toml") + "# mine\n")
    before = ash.files()

    def delete(play):
        play.say(f"{play.game.characters.pop('ash').name} is deleted.")

    for bring_back in (
        lambda: ash.do("undo"),
        lambda: ash.table.archive.restore(ash.table.archive.backups()["ash.toml"][0]),
    ):
        ash.table.transact(GM, "delete", delete)
        assert [path.name for path in ash.files()] == ["bo.toml"]
        bring_back()
        assert ash.files() == before


def test_a_sheet_that_is_sent_alone_arrives_without_a_loyalty(ash, tmp_path):
    away, path = Sandbox(tmp_path / "away"), ash.root / "ash.toml"
    result = away.table.submit(command("import", sheet=read_text(path)), GM)
    assert any("without Ash's Loyalty" in warning for warning in result.warnings)
    shared = shared_text(ash.who("ash"), ash.view())
    away.table.submit(command("import", sheet=shared, update=True), GM)
    assert (away.who("ash").private, problems(away)) == (None, [])
    whole = with_its_private_file(path, read_text(path))
    away.table.submit(command("import", sheet=whole, update=True), GM)
    assert away.who("ash").private == ash.who("ash").private


def test_only_its_player_gets_the_whole_character(ash, tmp_path):
    assert ash.fallen("share", "ash", "--private").returncode == 1
    whole = ash.fallen("share", "ash", "--private", "--as", "ash").stdout
    away = Sandbox(tmp_path / "away")
    away.table.submit(command("import", sheet=whole), GM)
    assert away.who("ash").private == ash.who("ash").private
    assert "canary" not in text(away, "ash.toml")


def test_strays_are_named_and_give_nobody_their_secrets(ash):
    private = ash.root / "private"
    for name in ("cy.toml", "ash (conflicted copy).toml"):
        shutil.copy(private / "ash.toml", private / name)
    assert [(one.copy_of, one.fatal) for one in ash.view().problems] == [
        ("private/ash.toml", False),
        ("", False),
    ]
    assert ash.who(ash.do("new Cy playbook=scout").facts["id"]).private.secrets == []


@pytest.mark.parametrize("saves", [1, 2], ids=["made", "changed"])
def test_a_file_that_goes_straight_after_a_save_is_missed(pair, saves):
    pair.do(*["secret Canary", "secret Linnet"][:saves], seat="ash")
    lose(pair, "gone")
    assert [problem.file for problem in pair.view("ash").problems] == ["private/ash.toml"]
