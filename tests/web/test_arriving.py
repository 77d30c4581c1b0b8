"""The table's link, a character's link, and how long a seat lasts."""

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.network.client.table import RemoteTable
from tests.harness import Sandbox
from tests.network.helpers import do, wait_until
from tests.web.client import Phone

SHEET = '# Mine\nname = "Cy"\nplaybook = "scout"\n\n[private]\nloyalty = 3\n'


def test_a_character_is_created_by_the_guided_steps(box, host):
    phone = host.phone().tap("Create a character")
    phone.tap("Next", values={"set.playbook": "sapper"})
    phone.tap("Next", values={"set.dress": "red scarf"}).tap("Back")
    assert phone.filled(phone.control("Next"))[1]["set.dress"] == "red scarf"
    phone.tap("Next").tap("Next", values={"set.name": "Zoë"})
    phone.tap("Next", values={"set.mind": "1", "set.calm": "1"}).tap("Next")
    moves = [one["name"] for one in phone.question.all("input") if one["type"] == "checkbox"][:2]
    phone.tap("Create Zoë", values=dict.fromkeys(moves, "yes"))
    zoe = box.who("zoe")
    assert (zoe.playbook, zoe.looks.dress, zoe.traits.calm) == ("sapper", "red scarf", 1)
    assert {name.partition("=")[2] for name in moves} <= set(zoe.moves)
    assert phone.path.startswith("/play/zoe/sheet")
    assert phone.tap("Harm", "9").status == 200


def test_a_surprise_stays_the_same_and_is_created_once(box, host):
    phone = host.phone().tap("Create a character", "Surprise me")
    button = next(one for one in phone.controls() if one.text.startswith("Create "))
    form = phone.filled(button)
    assert phone.get(phone.path).control(button.text)
    first, again = phone.post(*form).path, phone.post(*form).path
    assert first == again
    names = {who.name for who in box.view().game.characters.values()}
    assert names == {"Ash", "Bo", button.text.removeprefix("Create ")}


def test_creation_says_what_is_missing_and_warns_of_a_breach(box, host):
    phone = host.phone().tap("Create a character", "Moves", "Create")
    assert "needs a name" in phone.notices
    phone.tap("Name").tap("Moves", values={"set.name": "Ida"}).tap("Create Ida")
    assert phone.title == "Against the rules"
    assert "Ida" in phone.tap("The table allows it").notices


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sheet_is_brought_as_it_was_saved(box, host, encoding):
    phone = host.phone().upload(SHEET.replace("\n", "\r\n").encode(encoding))
    assert phone.path.startswith("/play/cy/sheet")
    assert "# Mine" in (box.root / "cy.toml").read_text().splitlines()
    assert box.who("cy").private.loyalty == 3


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "Choose a sheet's file"),
        (b"name = ", "line 1"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b'name = "ash"\nplaybook = "scout"', "already at this table"),
        (b"#" * 1_000_001, "over 1,000,000 bytes"),
    ],
    ids=["empty", "broken", "picture", "namesake", "large"],
)
def test_a_bad_sheet_is_refused_with_its_cause(box, host, raw, cause):
    before, phone = box.files(), host.phone().upload(raw)
    assert (phone.status, box.files()) == (422, before)
    assert cause in phone.notices


def test_a_sheets_homebrew_adds_no_move_for_everyone(box, host):
    host.phone().upload(f'{SHEET}[homebrew.moves.win]\nname = "Win"\n'.encode())
    assert "cy" in box.view().game.characters
    assert "win" not in box.view().content.moves


def test_a_seat_outlasts_a_restart_and_a_resent_form_still_acts_once(box, host, ash):
    form = ash.tap("Harm").filled(ash.control("1"))
    ash.post(*form)
    host.stop()
    host.start()
    assert ash.post(*form).status == 200
    assert (box.track("ash")["top"], box.track("ash")["bottom"]) == ("X.|..|..", "..|..|..")


def test_a_deleted_characters_seat_waits_and_never_passes_to_another(box, host, ash):
    box.do("delete-character ash")
    wait_until(lambda: "not at the table just now" in ash.get("/play/ash/sheet").text)
    box.do("undo")
    wait_until(lambda: "Wounds" in ash.get("/play/ash/sheet").text)
    box.do("delete-character ash")
    wait_until(lambda: host.access.read().absent)
    newcomer = host.phone().upload(b'name = "Ash"\nplaybook = "scout"')
    assert newcomer.status == 200
    assert ash.get(newcomer.path).status == 403


def test_a_character_has_a_file_or_a_browser_and_never_both(host, ash, tmp_path):
    home = Sandbox(tmp_path / "laptop")
    with pytest.raises(Refusal, match="has a seat in a browser"):
        RemoteTable(host.invitation, home.sheet("Ash")).open()
    RemoteTable(host.invitation, home.sheet("Cy")).open().close()
    with pytest.raises(Refusal, match="player's own file"):
        host.link("cy")


def test_a_player_at_a_terminal_confides_in_one_on_a_phone(host, ash, tmp_path):
    cy = RemoteTable(host.invitation, Sandbox(tmp_path / "laptop").sheet("Cy")).open()
    try:
        wait_until(lambda: cy.in_step)
        do(cy, "secret I owe the Choir", "trust ash", "confide")
        wait_until(lambda: "I owe the Choir" in ash.get("/play/ash/secrets").text)
        assert "Choir" not in host.phone("bo").get("/play/bo/secrets").text
    finally:
        cy.close()
    wait_until(lambda: "Choir" not in ash.get("/play/ash/secrets").text)


def test_a_resent_form_is_told_what_came_of_it_though_its_question_has_gone(box, host, ash):
    box.do("harm ash 1")
    form = ash.tap("Heal").filled(ash.control("Heal 1 box"))
    told = ash.post(*form).notices
    host.stop()
    host.start()
    assert (ash.post(*form).status, ash.notices) == (200, told)
    assert [line.verb for line in box.view().log].count("heal") == 1


def test_a_resent_creation_finds_its_seat_after_a_restart_until_that_is_freed(box, host):
    phone = host.phone().tap("Create a character", "Surprise me")
    form = phone.filled(phone.control("Create "))
    sheet = phone.post(*form).path
    host.stop()
    host.start()
    unanswered = host.phone()
    assert (unanswered.post(*form).path, unanswered.status) == (sheet, 200)
    host.access.remove(sheet.split("/")[2], (), free=True)
    assert "/play/" not in host.phone().post(*form).path
    assert len(box.view().game.characters) == 3


def test_a_step_of_meeting_the_team_goes_on_after_a_restart(box, host, ash):
    ash.get("/play/ash/team?do=team-steps").tap("Trust someone", "Bo", "Third question", "A Hope")
    host.stop()
    host.start()
    ash.tap("Go on", values={"words": "She gets out"})
    assert [card.text for card in box.who("ash").cards.values()] == ["She gets out"]


def test_a_seated_player_gets_their_own_link_and_no_other(host, ash):
    link = ash.tap("More", "Move to another browser").page.by_id("own-link")["value"]
    assert (link, Phone(link).path) == (host.link("ash"), "/play/ash/sheet")
    assert (ash.get("/play/bo/link").status, host.phone().get("/table/link").status) == (403, 404)


def test_only_a_browser_that_had_the_seat_is_told_that_it_was_freed(host, ash):
    host.access.remove("ash", ["ash"], free=True)
    assert all("freed this seat" in ash.get(path).text for path in ("/", "/play/ash/gear"))
    assert "no seat here" in host.phone("bo").get("/play/ash/gear").text
