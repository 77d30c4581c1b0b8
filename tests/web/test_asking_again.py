"""Another seat acts while a question is open on a phone."""


def test_a_surprise_is_what_it_showed_when_a_teammate_finishes_first(box, host):
    phone = host.phone().tap("Create a character", "Surprise me")
    button = next(one for one in phone.controls() if one.text.startswith("Create "))
    books = box.view().content.playbooks.values()
    book = next(one for one in books if one.name in phone.question.text)
    box.do(f"new Early playbook={book.id}")
    phone.tap(button)
    assert "Early" in phone.question.text
    phone.tap("The table allows it")
    made = {who.name: who.playbook for who in box.view().game.characters.values()}
    assert made[button.text.removeprefix("Create ")] == book.id


def test_a_roll_is_asked_again_when_its_foe_falls_and_keeps_its_dice(box, ash):
    box.do("gear ash pistol", "foe Other w=9")
    ash.tap("Moves", "Inflict Violence")
    box.do("harm thing 99 raw")
    ash.tap("Roll", values={"set.dice": "5 4"})
    assert (ash.status, box.view().log[-1].verb) == (409, "harm")
    ash.tap("Roll")
    assert all(word in box.view().log[-1].text for word in ("Other", "5 + 4"))


def test_a_lapsed_answer_is_asked_again_and_typed_text_is_kept(box, ash):
    box.do("new Cy playbook=scout")
    ash.get("/play/ash/sheet?do=team-steps").tap("First question", "Bo")
    box.do("delete-character bo")
    assert ash.tap("Go on", values={"words": "Never sleeps"}).status == 409
    ash.tap("Cy", "Go on", "goes up")
    (card,) = box.who("ash").cards.values()
    assert (card.text, card.author) == ("Never sleeps", "cy")


def test_a_form_keeps_its_text_while_an_earlier_question_is_asked_again(box, ash):
    box.do("new Cy playbook=scout")
    ash.get("/play/ash/sheet?do=team-steps").tap("Hx, your", "Bo")
    box.do("delete-character bo")
    assert ash.tap("Do it", values={"field.why": "Held the stairs"}).status == 409
    ash.tap("Cy", "Do it")
    assert box.who("ash").hx_reasons == {"cy": "Held the stairs"}


def test_a_form_shows_another_players_answer_before_replacing_it(box, ash):
    box.do("endgame")
    box.do("future city It burns", seat="bo")
    ash.get("/play/ash/sheet?do=actions").tap("Future")
    ash.tap("Do it", values={"field.question": "city", "field.text": "It floods"})
    assert "It burns" in ash.notices
    assert box.view().game.campaign.endgame.future["city"] == "It burns"
    ash.tap("Do it")
    assert box.view().game.campaign.endgame.future["city"] == "It floods"
