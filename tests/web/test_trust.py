"""Who is served, what acts once, and the limits."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from copy import copy

import pytest

from fallen_tui.web import limits, streams
from fallen_tui.web.assets import address_of
from tests.network.helpers import wait_until
from tests.web.client import Phone

PATHS = ["/", "/table/watch", "/table/events", "/play/ash/sheet", "/play/ash/download/sheet.toml"]


def test_without_a_link_nothing_is_served(host):
    stranger = Phone(host.link()[:-4] + "aaaa")
    assert (stranger.status, stranger.cookies) == (403, {})
    for path in (*PATHS, address_of("page.css"), "/nowhere"):
        assert stranger.get(path).status == 403
    assert not any(word in "".join(stranger.received) for word in ("Ash", "Thing"))


def test_a_link_leaves_the_address_and_opens_only_its_own_seat(host, ash):
    secret = host.link("ash").rpartition("/")[2]
    assert secret not in "".join(ash.received)
    assert all(word in ash.received[0] for word in ("HttpOnly", "SameSite=Lax"))
    for path in ("/play/bo/sheet", "/play/bo/events", "/play/bo/download/sheet.toml"):
        assert ash.get(path).status == host.phone().get(path).status == 403
    assert ash.get("/table/watch").status == 200
    assert ash.get("/table/welcome?do=create").status == 403
    assert host.phone().get("/table/watch?do=harm").question is None


def test_a_form_from_another_site_or_a_name_that_is_not_the_hosts_is_refused(box, ash):
    form, before = ash.tap("Harm").filled(ash.control("1")), box.files()
    for origin in ("http://example.org", "null", "http://127.0.0.1:1"):
        assert ash.post(*form, {"Origin": origin}).status == 403
    assert ash.request("GET", "/", headers={"Host": "example.org"}).status == 421
    assert box.files() == before
    assert ash.post(*form, {"Origin": f"http://{ash.place}"}).status == 200


def test_behind_a_proxy_its_name_is_served_and_cookies_are_secure(fight, serve):
    host = serve(url="https://table.example.org")
    assert host.server.presence.link("x") == "https://table.example.org/join/x"
    ash = host.phone("ash")
    assert "Secure" in ash.received[0]
    proxied = {"Host": "table.example.org", "Origin": "https://table.example.org"}
    assert ash.post(*ash.tap("Harm").filled(ash.control("1")), proxied).status == 200


def test_a_link_changes_nothing_even_with_every_answer_in_it(box, ash):
    before, answer = box.files(), ash.tap("Harm").control("3")["value"]
    for query in ("do=undo", "do=place&of=close", f"do=harm&a={answer}"):
        assert ash.get(f"/play/ash/sheet?{query}").control("Do it")
    assert box.files() == before


def test_a_double_tap_acts_once(box, ash):
    form = ash.tap("Harm").filled(ash.control("1"))
    with ThreadPoolExecutor(3) as pool:
        notices = set(pool.map(lambda _: copy(ash).post(*form).notices, range(3)))
    assert len(notices) == len(box.track("ash")["wounds"]) == 1


def test_an_answer_about_a_wound_that_has_moved_is_asked_again(box, ash):
    box.do("harm ash 1", "stress ash 1", "harm ash 2")
    ash.tap("Heal", "wound 2")
    box.do("heal ash 1 wound=1 erase")
    before = box.files()
    ash.tap("Heal 1 box")
    assert (ash.status, box.files(), ash.title) == (409, before, "Treat which of Ash's wounds?")
    assert ash.notices.count("The table changed") == 1


def test_an_answer_to_a_prompt_that_has_been_replaced_is_asked_again(box, ash):
    box.do("gear ash pistol", "move ash close", "roll ash exchange-violence dice=4,4")
    ash.get("/").tap("Next:")
    box.do("dismiss ash", "roll ash exchange-violence dice=6,5")
    ash.tap("Trade damage and be left Winded")
    assert (ash.status, box.foe("thing").damage, len(box.who("ash").prompts)) == (409, 0, 1)


def test_a_roll_at_a_foe_that_has_gone_does_not_fall_on_another(box, ash):
    box.do("gear ash pistol", "foe Other w=9")
    ash.tap("Moves", "Inflict Violence")
    box.do("remove thing")
    assert (ash.tap("Roll").status, box.view().log[-1].verb) == (409, "remove")


def test_a_change_elsewhere_outdates_nothing(box, ash):
    box.do("gear ash pistol")
    ash.tap("Fight", "Foe 1", "Inflict Violence")
    box.do("harm thing 2", "harm bo 1", "move bo close", "foe Other w=9")
    assert (ash.tap("Roll").status, box.view().log[-1].verb) == (200, "roll")


@pytest.mark.parametrize(
    "query",
    ["do=nonsense", "do=trait&of=luck", "do=harm&a=1", "do=harm&after=x&a=1.1", "do=foe&of=%ff"],
)
def test_a_mangled_address_gets_a_message(ash, query):
    assert ash.get(f"/play/ash/sheet?{query}").notices
    assert ash.post(f"/play/ash/sheet?{query}", {"ticket": "t"}).status in (409, 422)


def test_a_large_or_unreadable_form_is_refused(ash):
    size = {"Content-Length": str(limits.LARGEST_BODY + 1)}
    assert ash.request("POST", "/play/ash/sheet", headers=size).status == 413
    assert "up to 1 MB" in ash.text
    assert ash.post("/play/ash/sheet?do=undo", {}).status == 400
    for kind in ("multipart/form-data", "multipart/form-data; boundary=x"):
        assert ash.request("POST", "/play/ash/sheet", b"?", {"Content-Type": kind}).status == 400
    ash.get("/").tap("More", "Type a command").tap("Go on", values={"words": "x" * 2001})
    assert "up to 2,000 characters" in ash.notices


def test_one_who_asks_too_fast_is_told_to_wait_and_holds_up_nobody(host, ash, monkeypatch):
    monkeypatch.setattr(limits, "WITHOUT_A_LINK", (0.001, 3))
    monkeypatch.setattr(limits, "WITH_A_LINK", (0.001, 3))
    bo = host.phone("bo")
    assert [bo.get("/play/bo/sheet").status for _ in range(3)] == [200, 200, 429]
    assert ash.get("/play/ash/sheet").status == 200


def test_connections_are_limited_and_silent_ones_dropped(host, ash, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 3)
    place = "127.0.0.1", host.access.read().web_port
    with ExitStack() as held:
        idle = []

        def is_full():
            # The host may still be counting a connection that has just closed.
            idle.append(held.enter_context(socket.create_connection(place, 30)))
            return "The table is full" in ash.get("/play/ash/sheet").text

        wait_until(is_full)
        monkeypatch.setattr(limits, "SILENT_SECONDS", 0.2)
        assert all(one.recv(1) in (b"", b"H") for one in idle)
        wait_until(lambda: ash.get("/play/ash/sheet").status == 200)


def test_open_pages_are_counted_and_limited(host, ash, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STREAMS", 2)
    with closing(ash.events("/play/ash")[1]), closing(ash.events("/table")[1]):
        assert (host.server.presence.seated, host.server.presence.watching) == (["ash"], 1)
        assert ash.get("/play/ash/events").status == 503
    wait_until(lambda: not host.server.presence.seated)


def test_a_page_hears_only_of_what_its_seat_may_know(box, host, ash, monkeypatch):
    monkeypatch.setattr(streams, "BEAT_SECONDS", 0.05)
    stream, connection = ash.events("/play/ash")
    events = filter(None, (line.strip() for line in stream))
    with closing(connection):
        assert next(events) == b"data: change"
        box.do("secret bo I am the mole", seat="bo")
        bo = host.phone("bo")
        wait_until(lambda: "the mole" in bo.get("/play/bo/secrets").text)
        box.do("harm bo 1")
        assert b"data: change" in events
        assert [next(events) for _ in range(3)] == [b"data: beat"] * 3


def test_other_pages_hear_of_a_tap_without_the_host_having_to_look(box, host, ash, monkeypatch):
    monkeypatch.setattr(streams, "BEAT_SECONDS", 20)
    monkeypatch.setattr(streams, "_HEAD_START", 0.5)  # so that the save comes well inside it
    bo = host.phone("bo").tap("Harm")
    stream, connection = ash.events("/play/ash")
    events = filter(None, (line.strip() for line in stream))
    with closing(connection):
        next(events)
        with monkeypatch.context() as patch:
            patch.setattr("fallen_tui.network.server.server.POLL_SECONDS", 25)
            bo.tap("1")
            heard = next(events)
        box.do("undo")  # A save ends the long wait, so that the host can stop.
    assert heard == b"data: change"
