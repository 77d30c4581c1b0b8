"""A player's pages, with no script."""

import tomllib

import pytest

from fallen_tui.engine.asking import ending, send
from fallen_tui.engine.steps import File, Send
from fallen_tui.web import starts
from tests.web.scenes import mid_campaign


def test_harm_takes_two_taps_and_a_roll_three_from_any_page(box, ash):
    ash.tap("Gear", "Harm", "2")
    assert (box.track("ash")["top"], ash.question) == ("XX|..|..", None)
    assert "Ash takes 2 Harm" in ash.notices
    assert ash.path.startswith("/play/ash/gear")
    ash.tap("Roll", "Calm", "Roll")
    assert box.view().log[-1].text.startswith("Ash rolls Calm")


def test_the_track_can_be_said(box, ash):
    box.do("harm ash 2")
    labels = [node["aria-label"] for node in ash.get("/").page.all() if node["role"] == "img"]
    assert any("Wound 1 is 2 Harm, in box 1 and box 2." in label for label in labels)


def test_a_switch_changes_what_is_sent(box, ash):
    box.do("gear ash heavy-armour")
    ash.tap("Harm")
    assert ash.title == "Harm (-2 armour)"
    ash.tap("Exact", "1")
    assert box.track("ash")["top"] == "X.|..|..|.."


def test_a_roll_with_a_modifier_and_real_dice_leads_to_its_choices(box, ash):
    box.do("gear ash pistol", "move ash hand")
    ash.tap("Fight", "Foe 1", "Exchange Violence")
    assert "0 on 2d6 miss 42%" in ash.question.text
    ash.tap("Update", values={"set.mod": "1"})
    assert "+1 on 2d6 miss 28%" in ash.question.text
    ash.tap("Roll", values={"set.dice": "43"})
    assert (ash.title, ash.notices) == ("Ash: choose", "8 partial success")
    ash.tap("Trade damage and be left Winded")
    assert (box.foe("thing").damage, ash.question) == (2, None)
    assert box.who("ash").tag("winded")


def test_a_refused_roll_stays_open_with_its_settings(box, ash):
    ash.tap("Calm").tap("Roll", values={"set.mod": "2", "set.dice": "99"})
    assert (ash.status, ash.title) == (422, "Roll Calm")
    assert "each shows 1 to 6" in ash.notices
    ash.tap("Roll", values={"set.dice": "", "set.total": "7"})
    assert "9 = 7 on the dice" in box.view().log[-1].text


def test_the_next_attack_is_at_the_same_foe(box, ash):
    box.do("gear ash pistol", "foe Other w=9")
    ash.tap("Moves", "Inflict Violence").tap("Roll", values={"set.at": "other", "set.dice": "11"})
    ash.get("/play/ash/moves").tap("Inflict Violence")
    assert ash.filled(ash.control("Roll"))[1]["set.at"] == "other"


def test_the_gms_request_waits_on_every_page(box, ash):
    box.do("ask ash calm")
    ash.tap("Team", "Next:", "Roll Calm").tap("Roll", values={"set.dice": "66"})
    assert not box.who("ash").prompts


def test_a_place_is_a_link_that_asks_before_it_moves(box, ash):
    ash.tap("Fight", "Close")
    assert (ash.title, box.view().encounter.positions["ash"]) == ("Move · Ash · Close", "removed")
    ash.tap("Do it")
    assert box.view().encounter.positions["ash"] == "close"
    ash.tap("Undo", "Do it")
    assert box.view().encounter.positions["ash"] == "removed"


def test_back_returns_to_the_question_before(box, ash):
    box.do("harm ash 1", "stress ash 1")
    assert ash.tap("Heal", "wound 2").title == "Treat Ash"
    assert ash.tap("Back").title == "Treat which of Ash's wounds?"


def test_a_form_keeps_what_was_typed_and_undoes_nobody_elses_change(box, ash):
    box.do("gear ash pistol")
    ash.tap("Gear", "Pistol", "Change its name")
    ash.tap("Do it", values={"field.notes": "Pearl grip", "field.harm": "lots"})
    assert ash.status == 422
    ash.tap("Do it", values={"field.harm": "3"})
    pistol = box.who("ash").gear["pistol"]
    assert (pistol.notes, pistol.harm) == ("Pearl grip", 3)

    ash.tap("Pistol", "Change its name")
    box.do("refit ash pistol armour=1")
    ash.tap("Do it", values={"field.notes": "Bone grip"})
    pistol = box.who("ash").gear["pistol"]
    assert (pistol.notes, pistol.armour) == ("Bone grip", 1)

    ash.tap("Pistol", "Change its name")
    box.do("refit ash pistol notes=Rusty")
    ash.tap("Do it", values={"field.notes": "Horn grip"})
    assert (ash.status, box.who("ash").gear["pistol"].notes) == (409, "Rusty")
    assert "Rusty" in ash.notices
    ash.tap("Do it")
    assert box.who("ash").gear["pistol"].notes == "Horn grip"


def test_a_list_takes_the_players_own_words(box, ash):
    ash.tap("Add a condition", "A tag").tap("Take it as a tag", values={"words": "Soaked"})
    assert [tag.name for tag in box.who("ash").tags] == ["Soaked"]


def test_an_unfinished_command_asks_for_the_rest(box, ash):
    ash.tap("Treat, trade", "Box 1", "Disabilities", "Mark a Disability", "Calm")
    assert [mark.kind for mark in box.who("ash").track.lasting().values()] == ["calm"]


def test_an_advance_is_read_and_taken_from_any_list_of_actions(box, ash):
    box.do("gain ash xp 5")
    ash.tap("More", "All actions", "Advance", "Other playbooks")
    assert "Influence 58% → 72%" in ash.question.text
    ash.tap("Looming")
    assert (box.who("ash").moves, box.who("ash").xp) == (["looming"], 0)


def test_a_long_text_is_edited_and_a_rival_edit_loses_neither(box, ash):
    ash.tap("More", "Story", "Write in your notes").tap("Save", values={"words": "One\r\nTwo"})
    assert box.who("ash").notes == "One\nTwo"
    ash.tap("Write in your notes")
    box.do("note ash Three")
    ash.tap("Save", values={"words": "Mine"})
    assert (ash.status, box.who("ash").notes) == (409, "One\nTwo\nThree")
    assert [area.text for area in ash.page.all("textarea")] == ["Mine", "One Two Three"]


def test_downtime_returns_to_its_list_and_passes_on_remarks(box, ash):
    box.do("harm ash 2", "end")
    ash.tap("More", "Downtime", "Hospital")
    assert (box.track("ash")["wounds"], ash.title) == ([], "Downtime")
    assert ash.control("Hospital").text.startswith("✓")
    assert "A step needs the team's Hope" in ash.tap("Loyalty").notices


def test_any_command_can_be_picked_or_typed(box, ash):
    ash.tap("More", "All actions", "Range").tap("Do it", values={"field.other": "thing"})
    assert "Ash to Thing" in ash.question.text
    ash.tap("Done", "Type a command").tap("Go on", values={"words": "hram 2"})
    assert "Did you mean `harm`?" in ash.notices
    ash.tap("Go on", values={"words": "gain xp 3"})
    assert box.who("ash").xp == 3


@pytest.mark.parametrize(
    ("line", "cause"),
    [("harm bo 1", "Only Bo's player"), ("foe Ogre", "only for the GM"), ("new surprise", "link")],
)
def test_a_seat_can_do_no_more_than_in_the_terminal(box, ash, line, cause):
    before = box.files()
    ash.tap("More", "Type a command").tap("Go on", values={"words": line})
    assert (cause in ash.notices, box.files()) == (True, before), ash.notices


def test_one_browser_plays_two_characters(box, host, ash):
    ash.open(host.link("bo")).tap("Stress", "1", "Play Ash", "Harm", "1")
    assert (box.track("bo")["top"], box.track("ash")["top"]) == ("/.|..|..", "X.|..|..")


def test_the_sheet_downloads_with_or_without_its_secrets(box, ash):
    box.do("secret ash My sister is alive", seat="ash")
    whole = tomllib.loads(ash.tap("More", "Download your sheet").html)
    assert (whole["name"], whole["private"]["secrets"]) == ("Ash", ["My sister is alive"])
    assert ash.headers["Content-Disposition"].endswith("ash.toml")
    assert "private" not in tomllib.loads(ash.get("/").tap("More", "Download a copy").html)


def test_a_flows_file_is_offered_after_its_command(box, host, ash, monkeypatch):
    order = send("gain", who="ash", what="xp", change=1).command
    offer = Send(order, file=File("../My story.md", "Once…"))
    monkeypatch.setitem(starts._ALONE, "story-file", lambda _: ending(offer))
    ash.get("/play/ash/sheet?do=story-file").tap("Do it", "Download")
    assert (box.who("ash").xp, ash.html) == (1, "Once…")
    assert ash.headers["Content-Disposition"] == "attachment; filename*=UTF-8''my-story.md"
    assert host.phone("bo").get(ash.path.replace("/ash/", "/bo/")).status == 404


def test_the_whole_log_is_searched(box, ash):
    box.do("harm ash 1", "stress bo 1")
    lines = [one.text for one in ash.get("/play/ash/log?topic=STRESS+bo").page.all("li")]
    assert [line[:21] for line in lines] == ["GM: Bo takes 1 Stress"]


def test_the_television_has_the_last_roll_that_stands(box, host):
    box.do("roll ash calm dice=6,5", "roll bo calm dice=1,2", "undo", "clock Alarm", "harm thing 3")
    screen = host.phone().tap("Watch the table").page
    assert screen.by_id("card-roll").text.startswith("The last roll 11 success Ash rolls Calm")
    assert "3/20" in screen.by_id("card-foes").text
    assert "Alarm 0 of 6" in screen.by_id("card-clocks").text
    assert [*screen.all("form")] == []


def test_every_clock_in_play_is_shown_beside_the_fight(box, serve):
    mid_campaign(box)
    ash = serve().phone("ash")
    for page in ("/play/ash/fight", "/table/watch"):
        clocks = ash.get(page).page.by_id("card-clocks").text
        assert all(name in clocks for name in ("last tram leaves", "Learn its route", "sluices"))
        assert "passengers" not in clocks


def test_between_fights_the_television_follows_the_campaign(box, serve):
    mid_campaign(box).do("end")
    screen = serve().phone().tap("Watch the table")
    assert "no current in the Tramyards" in screen.text
    assert "Salt Choir. The newest six" not in screen.text
    box.do("review success")
    assert "Success" in screen.get(screen.path).page.by_id("card-article").text
    box.do("endgame", "declare", seat="bo")
    assert "Bo Loyalty 9" in screen.get(screen.path).page.by_id("card-article").text


def test_a_mission_is_played_to_the_endgame_from_the_sheet(box, serve):
    mid_campaign(box).do("end", "profile ash")
    ash = serve().phone("ash")
    assert "no current in the Tramyards" in ash.tap("Night Tram").text
    ash.tap("Next:", "Tell the truth", "Roll Calm")
    assert not box.who("ash").profiled
    box.do("review success")
    ash.get("/").tap("More", "Downtime", "Quartermaster", "Buy", "Knife", "Buy it")
    assert "knife" in box.who("ash").gear
    ash.get("/").tap("More", "Journal", "Write an entry")
    assert "kept in the GM's folder" in ash.text
    ash.tap("Write a private entry").tap("Save", values={"words": "Never again"})
    assert "Never again" in [entry.text for entry in box.who("ash").private.journal.values()]
    box.do("endgame")
    ash.get("/").tap("How it stands", "Declare your Loyalty", "Show my Loyalty")
    assert box.who("ash").declared.score == box.who("ash").private.loyalty
    ash.get("/").tap("How it stands", "Save the chronicle", "Markdown")
    chronicle = ash.tap("Download").html
    assert "Night Tram" in chronicle
    assert "Never again" not in chronicle


def test_a_lost_loyalty_is_set_again_from_the_phone(box, ash):
    box.do("secret ash Mine", seat="ash")
    (box.root / "private/ash.toml").unlink()
    ash.get("/play/ash/secrets").tap("unknown", "Set your Loyalty again")
    ash.tap("Do it", values={"field.score": "4"})
    assert box.who("ash").private.loyalty == 4


def test_a_player_mends_their_own_line_from_the_log(box, ash):
    ash.tap("Harm", "3")
    box.do("stress ash 1")
    ash.get("/play/ash/log").tap("Mend…", "Do it", "Do it differently")
    ash.tap("Do it", values={"field.amount": "1"})
    assert box.track("ash")["top"] == "XX|X.|.."
    ash.tap("Correct it")
    assert (box.track("ash")["top"], box.track("ash")["bottom"]) == ("X.|..|..", "./|..|..")
