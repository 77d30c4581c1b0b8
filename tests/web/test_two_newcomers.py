"""Two browsers take turns through creation and meeting the team."""


def test_two_make_their_characters_at_once_and_then_meet(box, serve, device):
    host = serve()
    one, two = device(host.link()), device(host.link())
    one.tap("Create a character", "Sapper", "Next").fill("Dress", "red scarf")
    two.tap("Create a character", "Scout", "Next", "Next").fill("Name", "Ida")
    one.tap("Next").fill("Name", "Ida").tap("Surprise me")
    two.tap("Next", "Close").reload()
    one.tap("Create Ida")
    two.tap("Create a character")
    assert (two.title, two.sees("Ida is at this table")) == ("Name", True)
    assert two.tap("Next").title == "Name"
    assert two.fill("Name", "Jun").back().title == "Looks"
    two.fill("Eyes", "grey").reload().tap("Surprise me", "Create Jun")
    ida, jun = box.who("ida"), box.who("jun")
    assert (ida.playbook, ida.looks.dress) == ("sapper", "red scarf")
    assert (jun.playbook, jun.looks.eyes) == ("scout", "grey")
    assert [one.evaluate("() => localStorage.length") for one in (one, two)] == [0, 0]

    one.sees("meet the team", "#status")
    for phone, other in ((one, "Jun"), (two, "Ida")):
        phone.tap("Next: meet the team", "Hx, your", other).fill("Why", f"{other} held the stairs")
    one.tap("Do it", "First question", "Jun").fill("Who am I", "Never sleeps")
    two.tap("Do it", "Second question", "Ida").fill("closest friend", "Carried me out")
    one.tap("Go on", "goes up")
    two.tap("Go on", "Close", "Team", "Meet the team", "Second question", "Ida")
    host.stop()
    host.start()
    two.tap("Go on", "goes up")
    ida, jun = box.who("ida"), box.who("jun")
    assert [card.text for who in (ida, jun) for card in who.cards.values()] == [
        "Never sleeps",
        "Carried me out",
    ]
    assert (ida.hx_reasons, jun.hx_reasons) == (
        {"jun": "Jun held the stairs"},
        {"ida": "Ida held the stairs"},
    )
