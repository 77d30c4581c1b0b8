"""What a page shows of routes, squares, notes and searches."""

from fallen_tui.rules.endgame import epilogue_questions
from tests.battlefields.tables import at, sample


def cells(node):
    rows = (one for one in node.all("span") if one["role"] == "row")
    return [[cell.text for cell in row.children] for row in rows]


def test_routes_are_compared_in_a_table(box, serve):
    sample(box, "rated")
    ash = serve().phone("ash").tap("Fight", "This battlefield", "Route", "City Gate")
    assert cells(ash.question)[:2] == [
        ["", "Quickest", "Safest"],
        ["Way", "Camp to Checkpoint to City Gate", "Camp to Old Market to Allotments to City Gate"],
    ]
    ash.tap("Go the safest way")
    assert at(box, "ash") == "city-gate"


def test_a_tapped_square_is_only_pointed_at_until_it_is_confirmed(box, serve):
    sample(box, "board")
    ash = serve().phone("ash").tap("Fight", "G4")
    assert (ash.title, at(box, "ash")) == ("Move Ash to G4 (7.5 m)", "b4")
    ash.tap("G3", "Do it")  # Without a script, a link changes nothing until that is pressed.
    assert at(box, "ash") == "g3"


def test_long_notes_are_whole_on_the_story_page(box, ash):
    box.do("note ash The first line", "note ash " + "So it goes on. " * 50, "note ash The last")
    notes = ash.tap("More", "Story").page.by_id("card-notes").text
    assert " ".join(box.who("ash").notes.split()) in notes


def test_a_search_of_the_log_marks_its_words_and_keeps_them_text(box, ash):
    box.do("set bo name <i>Zoë")
    ash.get("/play/ash/log?topic=%3Ci%3Ezoe")
    assert "Zoë" in " ".join(one.text for one in ash.page.all("span") if one["class"] == "r-found")
    assert "<i>Z" not in ash.html


def test_a_players_own_epilogue_questions_are_tapped_where_they_stand(box, ash):
    box.do("endgame")
    ash.get("/play/ash/journal?topic=endgame/epilogues")
    (article,) = (one for one in ash.page.all("div") if one["class"] == "article")
    asked = epilogue_questions(box.view().content, box.who("ash"))
    links = list(article.all("a"))
    assert [link.text for link in links] == [one.text for one in asked]
    ash.tap(links[-1]).tap("Save", values={"words": "She walked home."})
    assert (box.who("ash").epilogue, box.who("bo").epilogue) == (
        {asked[-1].id: "She walked home."},
        {},
    )
