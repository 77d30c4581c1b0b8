import pytest

from fallen_tui.engine.command import command
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.table.archive import shared_text, with_its_private_file
from tests.harness import Sandbox

HOMEBREW = """
[playbooks.diver]
name = "Diver"
kit = ["harpoon"]

[moves.dive]
name = "Dive"
playbook = "diver"
trait = "body"
success = { text = "Down you go.", tags = ["Soaked"] }

[moves.spoiler]
name = "Spoiler"
playbook = "custom"

[tags.soaked]
name = "Soaked"
penalty = -1

[tags.barbed]
name = "Barbed"
kind = "gear"
inflicts = "hooked"

[tags.hooked]
name = "Hooked"

[items.harpoon]
name = "Harpoon"
harm = 2
tags = ["barbed"]

[creatures.spoiler]
name = "Spoiler"
boxes = 9
"""


@pytest.fixture
def away(tmp_path):
    return Sandbox(tmp_path / "away")


def share(box, key="ash"):
    return shared_text(box.who(key), box.view(key))


def take(box, text, verb="import", **how):
    return box.table.submit(command(verb, sheet=text, **how), GM)


def test_a_shared_copy_has_no_loyalty_secrets_comments_or_own_keys(box, away):
    box.sheet("Ash", extra='# whisper\nreminder = "whisper"\nxp = 2')
    box.do("loyalty ash -3 why=whisper", "secret ash whisper", "harm ash 2", seat="ash")
    text = share(box)
    assert not any(word in text for word in ("whisper", "loyalty", "private"))
    take(away, text)
    assert away.view().game.characters == box.view().game.characters


def test_a_shared_sheet_brings_the_homebrew_that_it_needs_and_no_more(box, away):
    box.write("homebrew/sea.toml", HOMEBREW)
    box.do("new Ash playbook=diver")
    assert "Spoiler" not in share(box)
    assert "Diver, Dive, Soaked, Barbed, Hooked and Harpoon" in take(away, share(box)).message
    away.do("roll ash dive dice=6,6")
    assert "Soaked" in away.do("odds ash calm").message
    assert away.table.archive.check(away.view()) == []
    assert "Down you go." in share(away)


def test_what_a_sheet_brings_never_replaces_the_tables_own(box, away):
    box.write("homebrew/x.toml", '[moves.iron-fist]\nname = "Big Fist"\nplaybook = "grenadier"')
    box.sheet("Ash", extra='moves = ["iron-fist"]')
    assert "own Big Fist" in take(away, share(box)).warnings[0]
    assert away.view().content.moves["iron-fist"].name == "Iron Fist"


def test_a_new_import_keeps_its_comments_and_its_private_part(away):
    take(away, '# mine\nname = "Ash"\nplaybook = "scout"\n[private]\nloyalty = 3')
    assert "# mine" in (away.root / "ash.toml").read_text()
    assert away.who("ash").private.loyalty == 3


def test_a_namesake_is_replaced_only_when_asked(box):
    box.sheet("Ash", extra="xp = 2")
    text = 'name = "ASH"\nplaybook = "scout"'
    with pytest.raises(Refusal, match="already at this table"):
        take(box, text)
    assert take(box, text, add=True).facts["id"] == "ash-2"
    assert box.who("ash").xp == 2


@pytest.mark.parametrize(
    ("line", "difference"),
    [
        ("gain ash xp 2", "XP: 0 -> 2"),
        ("harm ash 1", "Track: ..|..|.. over ..|..|.. -> X.|..|.. over ..|..|.."),
        ("refit ash rope notes=frayed", "Notes on Rope"),
        ("invent ash Kick", "The homebrew that it brings"),
    ],
)
def test_a_comparison_shows_what_differs(box, away, line, difference):
    box.sheet("Ash")
    box.do("gear ash Rope")
    take(away, share(box))
    assert take(away, share(box), "compare").facts["differences"] == []
    box.do(line)
    assert difference in "\n".join(take(away, share(box), "compare").facts["differences"])


@pytest.mark.parametrize("private", ["", "[private]", "[private]\nloyalty = 12\nsecrets = []"])
def test_an_update_never_erases_private_data(box, private):
    path = box.sheet("Ash", extra="# mine")
    box.do("loyalty ash -3 why=mercy", "secret ash My sister lives", seat="ash")
    kept = box.who("ash").private
    text = f'name = "Ash"\nplaybook = "fusilier"\nxp = 4\n{private}'
    assert take(box, text, "compare").facts["differences"] == ["XP: 0 -> 4"]
    take(box, text, update=True)
    assert (box.who("ash").xp, box.who("ash").private) == (4, kept)
    assert "# mine" in path.read_text()
    box.do("undo")
    assert box.who("ash").xp == 0


def test_an_update_carries_on_a_private_history(box, away):
    path = box.sheet("Ash")
    box.do("loyalty ash -1", seat="ash")
    take(away, with_its_private_file(path, path.read_text()))
    away.do("secret ash Here", seat="ash")
    box.do("loyalty ash -1", "secret ash There", seat="ash")
    take(away, with_its_private_file(path, path.read_text()), update=True)
    private = away.who("ash").private
    assert (private.loyalty, private.secrets) == (7, ["Here", "There"])
