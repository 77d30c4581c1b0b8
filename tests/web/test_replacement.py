"""A death on a phone, and the next character in the same seat."""

from fallen_tui.network.server.access import AccessFile
from tests.network.helpers import wait_until


def test_a_phone_says_farewell_and_goes_on_with_the_same_link(box, host, ash):
    tablet = host.phone("ash")
    box.do("gear ash Locket", "harm ash 30 raw")
    ash.get("/play/ash/sheet").tap("say farewell", "Last words")
    ash.post(*ash.filled(next(ash.question.all("button")), {"words": "Run"}))
    ash.tap(
        "Who takes the gear", "Bo takes it all", "Make a new character", "Surprise me", "Create"
    )
    (heir,) = (who for who in box.view().game.characters.values() if who.replaces == "ash")
    assert ash.path.startswith(f"/play/{heir.id}/sheet")
    assert (box.who("ash").last_words, [*box.who("bo").gear]) == ("Run", ["locket"])
    assert heir.id in box.view().encounter.positions
    for phone in (tablet.get("/"), host.phone("ash")):
        assert (phone.status, phone.path) == (200, f"/play/{heir.id}/sheet")
    assert tablet.get("/play/ash/sheet").status == 200
    assert host.phone("bo").get(f"/play/{heir.id}/sheet").status == 403


def test_a_replacement_made_by_the_gm_reaches_the_phone_until_it_is_freed(box, host, ash):
    access = AccessFile(box.root)
    box.do("harm ash 30 raw", "new Cy playbook=scout replaces=ash")
    wait_until(lambda: "cy" in access.read().passes)
    assert ash.get("/play/ash/sheet").tap("go on as Cy", "Go on as Cy").path.startswith("/play/cy/")
    access.remove("cy", box.view().game.characters, free=True)
    access.renew_links()
    other = host.phone("cy")
    box.do("gain cy xp")
    assert ash.get("/play/ash/sheet").tap("go on as Cy", "Go on as Cy").status == 403
    assert (ash.get("/play/cy/sheet").status, other.get("/play/cy/sheet").status) == (403, 200)


def test_a_phone_retires_from_more_and_the_old_seat_stays_within_reach(box, ash):
    ash.get("/play/ash/more").tap("Your place on the team", "Retire", "Retire them")
    assert box.who("ash").retired
    ash.tap("Make a new character", "Surprise me", "Create")
    assert ash.tap("More", "Play Ash").path == "/play/ash/sheet"
