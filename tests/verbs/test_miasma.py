import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.rules.campaign import miasma_held
from fallen_tui.rules.miasma import moves_of
from tests.harness import Sandbox


@pytest.fixture
def box(tmp_path):
    box = Sandbox(tmp_path)
    box.sheet("Ash")
    box.sheet("Bo")
    box.do("encounter Depot", "foe Thing w=17 nature=alien sz=4", "foe Brute w=2")
    return box


def held(box):
    return miasma_held(box.view().game)


def told(box, seat):
    view = box.view(seat)
    return " ".join(line.text for line in view.log) + repr(view.game.campaign.deeds)


@pytest.mark.parametrize("blow", ["harm thing 17 raw", "eyes thing 9"])
def test_an_alien_that_falls_is_harvested_once(box, blow):
    assert "MIASMA can be harvested" in box.do(blow).message
    assert box.do("harvest ash", seat="ash").warnings == ()
    assert (held(box), box.who("ash").rift) == (3, 1)
    with pytest.raises(Refusal, match="harvested already"):
        box.do("harvest bo thing", seat="bo")
    with pytest.raises(Refusal, match="No Alien in sight"):
        box.do("harvest bo", seat="bo")
    box.do("undo", seat="ash")
    assert (held(box), box.who("ash").rift, box.foe("thing").harvested) == (0, 0, False)


def test_a_siphon_spares_the_rift(box):
    box.do("gear ash miasma-siphon", "eyes thing 9", "harvest ash")
    assert (held(box), box.who("ash").rift) == (3, 0)


def test_a_foe_saved_without_a_yield_has_its_bestiary_entrys(box):
    block = (
        'name = "Old"\nsource = "lamplighter"\nnature = "alien"\nboxes = 1\ndamage = 1\nsize = 9'
    )
    path = box.root / "encounters/depot.toml"
    box.write("encounters/depot.toml", f"{path.read_text()}\n[foes.old]\nnumber = 3\n{block}\n")
    box.do("harvest ash old")
    assert held(box) == box.view().content.creatures["lamplighter"].miasma


def test_only_the_gm_knows_of_a_yield_in_another_kind_of_foe(box):
    assert "MIASMA" not in box.do("harm brute 2 raw").message
    with pytest.raises(Refusal, match="is no Alien"):
        box.do("harvest ash brute")
    box.do("amend brute miasma=2")
    with pytest.raises(Refusal, match="is no Alien"):
        box.do("harvest ash brute", seat="ash")
    box.do("harvest ash brute")
    assert held(box) == 2


def test_harvesting_a_living_alien_is_a_breach_and_an_empty_one_gives_nothing(box):
    box.do("amend thing miasma=0")
    assert box.do("harvest ash thing").warnings == ("Thing is still fighting.",)
    assert (held(box), box.who("ash").rift) == (0, 0)


def test_a_hidden_alien_is_not_given_away(tmp_path):
    box = Sandbox(tmp_path)
    box.sheet("Ash")
    box.do("encounter Depot", "foe Lurker w=3 nature=alien hidden", "eyes lurker 9")
    with pytest.raises(Refusal, match="No Alien in sight"):
        box.do("harvest ash", seat="ash")
    assert "MIASMA" not in told(box, "ash")
    box.do("harvest ash lurker")
    assert held(box) == 1
    assert "Lurker" not in told(box, "ash")


def test_a_masked_aliens_yield_says_nothing_of_its_boxes(box):
    box.do("rule mask-foes on", "foe Other w=40 nature=alien sz=4", "eyes thing 9", "eyes other 9")
    with pytest.raises(Refusal, match="Name the Alien: Thing or Other"):
        box.do("harvest ash", seat="ash")
    box.do("harvest ash thing", "harvest ash other", seat="ash")
    assert [deed.amount for deed in box.view("ash").game.campaign.deeds.values()] == [3, 3]


def test_a_broken_group_shares_out_its_yield(box):
    box.do("amend thing group=big miasma=5", "break thing")
    foes = box.view().encounter.foes.values()
    assert [foe.miasma for foe in foes if foe.nature == "alien"] == [3, 2]


def test_an_injection_heals_a_complex_wound_for_miasma_and_rift(box):
    box.do("miasma 2", "harm ash 2 stress=2")
    assert box.do("inject ash die=2", seat="bo").warnings == ()
    ash = box.who("ash")
    assert (box.track("ash")["top"], held(box), ash.rift, ash.mutations) == ("OO|OO|..", 1, 1, [])


def test_an_injection_brings_back_the_dying(box):
    box.do("miasma 1", "harm ash 8")
    assert "conscious again" in box.do("inject ash die=6", seat="bo").message
    assert box.track("ash")["top"] == "OO|OO|OO"


def test_an_injection_lifts_a_permanent_wound(box):
    box.do("harm ash 2", "permanent ash harm wound=1")
    assert box.do("inject ash die=6").warnings == ("The team had no MIASMA to spend.",)
    assert box.who("ash").track.lasting() == {}


@pytest.mark.parametrize(
    ("rift", "die", "left", "count"), [(2, 4, 3, 0), (2, 3, 0, 1), (7, 6, 3, 1)]
)
def test_a_die_within_the_rift_brings_a_mutation_with_an_effect(box, rift, die, left, count):
    box.do("miasma 1", "harm ash 1", f"gain ash rift {rift}", f"inject ash die={die}")
    ash, content = box.who("ash"), box.view().content
    assert (ash.rift, [len(moves_of(one, content)) for one in ash.mutations]) == (left, [1] * count)


def test_an_injection_never_repeats_a_mutation(box):
    *borne, last = box.view().content.lists["mutations"]
    box.sheet("Ash", extra=f"rift = 20\nmutations = {borne}")
    box.do("miasma 2", "harm ash 1", "inject ash")
    assert box.who("ash").mutations == [*borne, last]
    assert "the GM says" in box.do("harm ash 1", "inject ash").warnings[0]


def test_no_dose_is_wasted_on_the_unhurt(box):
    with pytest.raises(Refusal, match="no wound"):
        box.do("miasma 1", "inject ash")
    assert held(box) == 1
