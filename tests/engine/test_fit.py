import pytest

from fallen_tui.engine.arguments import Candidate, Fit, fit

COVER = Candidate("1", "Take Cover!", None, "get out of the way", ("duck",))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("take cover", Fit.WHOLE),
        ("DUCK", Fit.WHOLE),
        ("ta", Fit.START),
        ("cov", Fit.WORD_START),
        ("ver", Fit.WITHIN),
        ("way", Fit.HINT),
        ("1", Fit.NONE),
        ("!", Fit.NONE),
    ],
)
def test_how_well_typed_text_fits(typed, expected):
    assert fit(typed, COVER) is expected


@pytest.mark.parametrize(
    ("typed", "name", "expected"),
    [("zoe", "Zoë", Fit.WHOLE), ("ελενη", "Ελένη", Fit.START), ("Ελένη", "Ελένη", Fit.WHOLE)],
)
def test_a_name_is_found_without_its_marks(typed, name, expected):
    assert fit(typed, Candidate("1", name, None)) is expected
