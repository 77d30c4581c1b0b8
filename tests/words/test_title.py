from fallen_tui.play.words.sheet.status import title_figures
from fallen_tui.text.spans import plain


def test_a_loyalty_is_masked_only_until_it_is_declared(pair):
    def shown():
        return plain(title_figures(pair.who("ash"), unmasked=False)[-1])

    pair.do("endgame")
    assert shown() == "Loyalty hidden"
    pair.do("declare ash", seat="ash")
    assert shown() == f"Loyalty {pair.who('ash').declared.score}"
