"""The program never leaves a table that `fallen check` complains of."""

from contextlib import suppress
from random import Random

import pytest

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.command import command
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.table.archive import shared_text
from tests.engine.lines import random_line
from tests.harness import Sandbox
from tests.laws.stages import each_verb, example, on_a_draft, play, sample, seat_for, staged


def complaints(box):
    return list(map(str, box.table.archive.check(box.view())))


@each_verb
def test_each_example_works_and_can_be_undone_and_leaves_nothing_amiss(tmp_path, verb):
    box, seat = staged(tmp_path, verb), seat_for(verb)
    before = box.view(seat).game
    with on_a_draft(box, seat):
        assert box.table.submit(example(box, verb), seat).message
    assert complaints(box) == []
    if not (verb.asks or verb.rewinds) and verb.name not in (
        "choose",
        "dismiss",
        "keep",
        "reroll",
        "sent",
    ):
        box.do("undo", seat=seat)
        assert (complaints(box), box.view(seat).game) == ([], before)


@pytest.mark.parametrize("seed", range(4))
def test_nor_does_a_walk_through_the_campaign(tmp_path, seed):
    box, chance, done = sample(tmp_path), Random(seed), 0
    archive = box.table.archive
    common = [verb.name for verb in VERBS.all() if verb.on or verb.asks or verb.touches_others]
    for step in range(150):
        seat = chance.choice([GM, GM, GM, "ash"])
        line = random_line(chance, box.view(seat), without=common)
        with suppress(Refusal):
            box.do(line, seat=seat)
            done += 1
        if step % 15 == 14 and (backups := archive.backups()):
            backup = chance.choice(backups[chance.choice(sorted(backups))])
            line = archive.restore(backup)
        assert complaints(box) == [], line
    assert done > 40


@pytest.mark.parametrize(
    "lines",
    [
        ["npc Vera", "npc Vera Impostor", "edit-npc @vera-impostor name=Vera"],
        ["npc Vera", "npc Vera Impostor", "edit-npc @vera name=Vera Impostor"],
        ["npc Vera", "npc Vera conflict 2"],
        ["new Ash Grey playbook=scout", "set @ash-grey name Ash"],
        ["front Tide", "front Tide Two", "edit-front @tide-two name=Tide"],
    ],
)
def test_no_file_of_the_programs_is_taken_for_a_copy_even_without_its_history(
    pair, tmp_path, lines
):
    pair.do(*lines)
    moved = Sandbox(tmp_path / "moved")
    for path, raw in pair.files().items():
        moved.write(path.relative_to(pair.root), raw)
    assert (complaints(pair), complaints(moved)) == ([], [])
    assert moved.view().game == pair.view().game


def test_a_sync_tools_copy_of_a_renamed_file_is_still_a_copy(pair):
    pair.do("set bo name Rex")
    pair.write("bo-laptop.toml", (pair.root / "bo.toml").read_bytes())
    assert list(pair.view().game.characters) == ["ash", "bo"]


def test_what_named_a_deleted_thing_lets_go_of_it_until_it_is_restored(pair):
    pair.do('random-table Gossip "A; B"', "prepare Pier", "prepare", "prepare-mission Harbour")
    pair.do(
        "edit-mission harbour tables=gossip encounters=pier", "scrap pier", "random-table Gossip"
    )
    mission = pair.view().game.missions["harbour"]
    assert (mission.tables, mission.encounters) == ([], [])
    archive = pair.table.archive
    archive.restore(archive.backups()["encounters/pier.toml"][0])
    assert pair.view().game.missions["harbour"].encounters == ["pier"]


def test_a_table_that_a_move_draws_from_is_not_deleted_from_under_it(pair):
    pair.do('random-table Gossip "A; B"')
    pair.write("homebrew/own.toml", '[moves.pry]\nname = "Pry"\n[moves.pry.use]\ndraw = "gossip"')
    with pytest.raises(Refusal, match="gossip"):
        pair.do("random-table Gossip")


def test_a_move_that_a_sheet_brought_stays_with_whoever_learnt_it(pair):
    sheet = (
        'name = "Cy"\nplaybook = "scout"\n[homebrew.moves.pry]\nname = "Pry"\nplaybook = "custom"'
    )
    pair.table.submit(command("import", sheet=sheet), GM)
    pair.do("learn ash pry", "delete-character cy")
    assert (complaints(pair), pair.view().content.moves["pry"].name) == ([], "Pry")


@pytest.mark.parametrize(
    ("then", "tags"), [(["end"], []), (["end", "encounter Next"], []), ([], ["cover"])]
)
def test_a_restored_sheet_has_cover_only_while_that_fight_lasts(fight, then, tags):
    fight.do("tag bo cover", "delete-character bo", *then)
    archive = fight.table.archive
    archive.restore(archive.backups()["bo.toml"][0])
    assert [tag.name for tag in fight.who("bo").tags] == tags
    fight.do("undo")
    assert "bo" not in fight.view().game.characters


def test_a_missions_file_holds_nothing_of_this_campaign(pair):
    pair.do("encounter Yard", "device ash Ashmine", "npc Leftovers kind=rival", "mission Raid")
    pair.do("edit-npc leftovers rating=77", "edit-mission raid encounters=yard cast=leftovers")
    text = pair.do("export-mission raid").message
    assert [word for word in ("Ashmine", "77", "ash", "bo ") if word in text] == []


def test_an_id_that_a_missions_file_does_not_explain_finds_no_stranger(pair):
    pair.do("prepare Pier", "prepare")
    file = '[missions.raid]\nname = "Raid"\nencounters = ["pier", "toll-gate"]'
    assert pair.table.submit(command("import-mission", file=file), GM).warnings
    assert pair.view().game.missions["raid"].encounters == ["toll-gate"]


@pytest.mark.parametrize("order", [("ash", "bo"), ("bo", "ash")])
@pytest.mark.parametrize("way", ["shared", "shared, past a stranger", "as files"])
def test_a_team_keeps_its_ties_at_another_table(pair, tmp_path, order, way):
    play(pair, "hx ash bo 2 why=The stairs", "hx bo ash 1", "trust ash bo", "ash> confide")
    pair.do("set bo name Rex")
    other = Sandbox(tmp_path / "other")
    if "stranger" in way:
        other.sheet("Bo")
    for key in order:
        shared = shared_text(pair.who(key), pair.view())
        text = (pair.root / f"{key}.toml").read_text() if way == "as files" else shared
        other.table.submit(command("import", sheet=text), GM)
        assert complaints(other) == []
    team = {who.name: who for who in other.view().game.characters.values()}
    ash, rex = team["Ash"], team["Rex"]
    assert (ash.hx, ash.hx_reasons, ash.trust) == ({rex.id: 2}, {rex.id: "The stairs"}, rex.id)
    assert (rex.hx, ash.teammates, rex.teammates) == ({ash.id: 1}, {}, {})
