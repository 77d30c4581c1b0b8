"""What is typed or tapped on a phone outlasts slips, a bad link and the host's restart."""

import re
from itertools import count

from tests.battlefields.tables import at, fight

ENTRY = "/play/ash/journal?topic=journal/%2B"


def written(phone):
    return phone.page.locator(".question [data-start]").first.input_value()


def stored(phone):
    return " ".join(phone.evaluate("() => Object.values(localStorage)"))


def diary(box):
    return [entry.text for entry in box.who("ash").private.journal.values()]


def begin_entry(phone, text=""):
    phone.tap("Write a private entry")
    return phone.fill("A private entry", text) if text else phone


def lose_posts(phone, how_many, *, arriving=False):
    """So many forms get no answer. With `arriving`, the host has them all the same."""
    counter = count()

    def handle(route):
        if route.request.method != "POST" or next(counter) >= how_many:
            return route.continue_()
        if arriving:
            route.fetch()
        return route.abort()

    phone.page.route(re.compile("do="), handle)
    phone.evaluate("() => PAUSES.fill(0)")


def test_an_entry_outlasts_every_slip_and_ends_with_its_sending(box, host, device):
    phone = begin_entry(device(host.link("ash")).go(ENTRY), "I am\nthe mole")
    assert written(begin_entry(phone.back())) == "I am\nthe mole"
    assert written(phone.reload()) == "I am\nthe mole"
    phone.tap("Close")
    assert (phone.faults(), written(phone.tap("Unfinished"))) == ([], "I am\nthe mole")
    phone.page.click("#dock .harm")
    phone.settle()
    phone.tap("1", "Write an entry for the whole table")
    assert written(phone) == ""
    host.stop()
    host.start()
    begin_entry(phone.tap("Close")).tap("Save")
    assert (diary(box), stored(phone)) == (["I am\nthe mole"], "")
    assert written(begin_entry(phone)) == ""


def test_a_draft_is_not_shown_to_another_seat_on_the_same_phone(host, device):
    phone = begin_entry(device(host.link("ash")).go(ENTRY), "Canary")
    phone.page.goto(host.link("bo"))
    assert "Unfinished" not in phone.tap("More").page.content()
    assert written(begin_entry(phone.go(ENTRY.replace("ash", "bo")))) == ""
    assert phone.go("/play/ash/more").sees("Unfinished: A private entry")


def test_a_draft_does_not_replace_a_text_that_has_changed_since(box, host, device):
    phone = (
        device(host.link("ash")).tap("More", "Story", "Write in your notes").fill("Notes", "Mine")
    )
    phone.tap("Close")
    box.do("note ash Theirs")
    phone.tap("Write in your notes")
    assert (written(phone), phone.page.input_value("#kept textarea")) == ("Theirs", "Mine")
    phone.page.once("dialog", lambda dialog: dialog.accept())
    assert stored(phone.tap("Start afresh")) == ""


def test_answers_put_off_are_taken_up_again(box, host, device):
    box.do("close-session")
    phone = device(host.link("ash")).go("/play/ash/sheet?do=waiting&of=debrief")
    phone.tap("Yes", "No", "Answer later", "Next:")
    assert "question 3" in phone.title
    phone.tap("Bo", "Nobody")
    assert (box.who("ash").xp, box.who("ash").hx, stored(phone)) == (1, {"bo": 1}, "")


def test_back_goes_one_step_and_finished_questions_leave_no_entries(box, host, device):
    box.do("harm ash 1", "stress ash 1")
    phone = device(host.link("ash")).tap("Gear", "Heal", "wound 2")
    assert phone.back().title == "Treat which of Ash's wounds?"
    assert phone.back().title is None
    phone.tap("Harm", "1", "Heal", "wound 1", "Heal 1", "Roll", "Close", "Roll", "Calm")
    assert phone.reload().tap("Roll").page.url.endswith("/gear")
    assert (phone.back().page.url, phone.title) == (f"{phone.origin}/play/ash/sheet", None)


def test_a_tap_that_gets_no_answer_is_sent_again_and_counts_once(box, host, device):
    for wounds, arriving in ((1, False), (2, True)):
        phone = device(host.link("ash")).tap("Harm")
        lose_posts(phone, 1, arriving=arriving)
        assert phone.tap("1").sees("Ash takes 1 Harm", "#notices")
        assert (len(box.who("ash").track.marks), stored(phone)) == (wounds, "")


def test_a_tap_that_still_fails_stays_in_sight_until_it_is_sent(box, host, device):
    phone = device(host.link("ash")).tap("Harm")
    lose_posts(phone, 3)
    assert phone.tap("2").sees("Harm: 2", "#unsent")
    assert phone.reload().sees("was not done", "#unsent")
    assert (phone.faults(), box.who("ash").track.marks) == ([], {})
    phone.page.get_by_text("Send it again").click()
    assert phone.sees("Ash takes 2 Harm", "#notices")
    assert (phone.page.text_content("#unsent"), len(box.who("ash").track.marks)) == ("", 2)


def test_an_entry_that_arrived_unanswered_is_found_after_a_restart(box, host, device):
    phone = begin_entry(device(host.link("ash")).go(ENTRY), "Once only")
    lose_posts(phone, 3, arriving=True)
    phone.evaluate("() => (document.hidden || hangUp(), (window.listen = () => {}))")
    assert phone.tap("Save").sees("may not have reached", "#unsent")
    host.stop()
    host.start()
    assert phone.reload().sees("writes a private journal entry", "#notices")
    assert (diary(box), stored(phone), phone.title) == (["Once only"], "", None)


def test_a_request_shows_above_an_editor_whose_buttons_clear_the_keyboard(box, host, device):
    phone = begin_entry(device(host.link("ash")).go(ENTRY), "Half a thought")
    box.do("ask ash calm")
    phone.sees("Calm", "#request")
    in_sight = """(foot) => ["#request a", "footer .primary", "textarea"].every((name) => {
      const { x, y, width, height, bottom } = document.querySelector(name).getBoundingClientRect();
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      return bottom <= foot && onTop.closest(name);
    })"""
    # An iPhone's keyboard leaves the page as tall as it was.
    phone.evaluate(
        """() => {
          Object.defineProperty(visualViewport, "height", { value: 400, configurable: true });
          visualViewport.dispatchEvent(new Event("resize"));
          delete visualViewport.height;
        }"""
    )
    assert phone.evaluate(in_sight, 400)
    phone.resize((360, 450))
    phone.page.wait_for_function("() => !document.documentElement.style.length")
    assert (phone.evaluate(in_sight, 450), phone.faults()) == (True, [])
    phone.page.click("#request a")
    phone.settle()
    assert (
        written(phone.tap("Roll Calm").fill("dice", "66").tap("Roll", "Unfinished"))
        == "Half a thought"
    )


def test_a_late_second_tap_does_not_fall_through_the_pad(box, host, device):
    phone = device(host.link("ash")).tap("Fight", "Harm")
    spot = phone.control("2").bounding_box()
    x, y = spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2
    phone.tap("2")
    under = phone.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('a')?.href", [x, y])
    phone.evaluate("() => (lastTap.at = performance.now() - 500)")
    phone.page.touchscreen.tap(x + 25, y)
    phone.settle()
    assert ("do=" in under, box.view().log[-1].verb, phone.title) == (True, "harm", None)


def test_quick_taps_on_the_boards_arrows_all_count(box, serve, device):
    fight(box, "board", "move ash c3")
    phone = device(serve().link("ash")).tap("Fight", "Move anywhere")
    phone.control("where: right").click(click_count=3)
    phone.control("there").click()
    phone.sees("F3", "#notices")
    assert at(box, "ash") == "f3"
    phone.evaluate("lastTap.at = -Infinity")
    moves = len(box.view().log)
    phone.control("Step in").click(click_count=2)
    phone.page.wait_for_function("() => !waitingFor && !steps.length")
    assert [line.verb for line in box.view().log[moves:]] == ["move", "move"]


def test_real_dice_are_in_sight_in_an_attack_and_must_fit_their_total(box, host, device):
    box.do("gear ash pistol", "forward ash 1", "hold ash 2 source=take-cover")
    phone = device(host.link("ash")).tap("Fight", "Foe 1", "Exchange Violence")
    assert phone.evaluate(
        """() => {
          const field = document.getElementById("set.dice");
          const { x, y } = field.getBoundingClientRect();
          return document.elementFromPoint(x + 9, y + 9) === field;
        }"""
    )
    assert phone.fill("dice", "43").fill("total", "9").tap("Roll").sees("Those dice make 7")
    assert box.view().log[-1].verb == "hold"


def test_the_host_sets_the_cookie_of_the_theme(host, device):
    phone = device(host.link("ash")).tap("More")
    with phone.page.expect_response("**/theme/light") as answer:
        phone.tap("Dark or light")
    assert "fallen-theme=light" in answer.value.header_value("Set-Cookie")
    assert phone.reload().page.get_attribute("html", "class") == "light"
