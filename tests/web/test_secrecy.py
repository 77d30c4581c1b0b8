"""Secrets are planted, and each seat follows every link that it is offered."""

import re

import pytest

from fallen_tui.web import limits
from tests.web.scenes import mid_campaign

THE_GMS = [
    "foe Canary01 w=6 hidden",
    "gm-notes Canary02",
    "clock Canary03 hidden",
    "front Canary04 drive=Canary05",
    "threat canary04 Canary06",
    "npc Canary07 hidden",
    "npc Porter secret=Canary08",
    "prepare Canary09",
    "prepare",
]
BOS = ["secret Canary20", "diary Canary21", "loyalty -1 why=Canary22"]
SEARCHES = ["log?topic=canar", "campaign?do=search", "more?do=actions", "download/sheet.toml"]
_OVER_ANY_PAGE = r"/\w+\?(topic=[^&]*&)?(?=do=(?!topic|create))"  # so that it is tried once


def canaries(phone, starts):
    """In all that it is sent. A flow's later questions are left out, since they never end."""
    waiting, seen = list(starts), set(starts)
    while waiting:
        assert phone.get(waiting.pop()).status == 200, phone.path
        links = {link["href"] for link in phone.page.all("a")} if "do=" not in phone.path else set()
        fresh = {re.sub(_OVER_ANY_PAGE, "/more?", one) for one in links}
        waiting += fresh - seen
        seen |= fresh
    return set(re.findall(r"canary(\d+)", "".join(phone.received).lower()))


@pytest.fixture
def planted(box, serve, monkeypatch):
    monkeypatch.setattr(limits, "WITH_A_LINK", (1000, 1000))
    mid_campaign(box).do(*THE_GMS)
    box.do(*BOS, seat="bo")
    box.do("secret Canary30", seat="ash")
    return serve()


def test_a_player_is_sent_their_own_secret_and_nobody_elses(planted):
    starts = ["/", *(f"/play/ash/{page}" for page in SEARCHES)]
    assert canaries(planted.phone("ash"), starts) == {"30"}


def test_the_tables_link_leads_to_none(planted):
    assert canaries(planted.phone(), ["/"]) == set()


def test_a_players_own_stay_out_of_the_page_until_they_are_asked_for(planted):
    bo = planted.phone("bo").tap("Moves", "Fight", "Gear", "Team", "More", "Story")
    assert "Canary" not in "".join(bo.received)
    shown = bo.tap("Loyalty and secrets").text
    assert all(word in shown for word in ("Canary20", "Canary22"))
