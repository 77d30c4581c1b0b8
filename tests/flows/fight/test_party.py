from fallen_tui.play.flows.fight.party import character_menu
from fallen_tui.text.spans import plain


def test_the_sheet_is_read_with_long_notes_kept_in_their_column(fight, gm):
    fight.sheet("Cy", extra='notes = "one\\ntwo"')
    gm.start(character_menu, fight.who("cy")).answer("Read")
    assert plain(gm.now.text).split("\n")[-2:] == [f"{'Notes':20}one", f"{'':20}two"]


def test_a_character_is_taken_off_the_board(fight, gm):
    gm.start(character_menu, fight.who("bo")).answer("Take off")
    assert "bo" not in fight.view().encounter.positions
