import pytest

from fallen_tui.campaign.journal.words import entries, entry_at
from fallen_tui.engine.command import command
from fallen_tui.model.game import GM, WATCHER
from tests.readings import refused, warns


def read_by(box, seat):
    return sorted(one.text for one in entries(box.view(seat)))


def test_each_seat_reads_what_is_shared_and_its_own(pair):
    pair.do("journal Open", "diary Canary", "hx bo 1", "trust bo", "confide", seat="ash")
    pair.do('gm-journal "Told" shared', 'gm-journal "The plot is not shared"')
    assert read_by(pair, "ash") == ["Canary", "Open", "Told"]
    assert read_by(pair, GM) == ["Open", "The plot is not shared", "Told"]
    assert read_by(pair, "bo") == read_by(pair, WATCHER) == ["Open", "Told"]
    for seat in (GM, "bo"):
        assert "Canary" not in repr(pair.view(seat).game)
        assert "private" not in repr([line.text for line in pair.view(seat).log])
    assert "secret" not in repr([line.text for line in pair.view("bo").log])
    for view in map(pair.view, (GM, "ash")):
        assert [entry_at(view, one.key) for one in entries(view)] == entries(view)


@pytest.mark.parametrize(
    ("verb", "seat", "key"),
    [("journal", "ash", "1"), ("diary", "ash", "1"), ("gm-journal", GM, "2.1")],
)
def test_an_entry_is_dated_rewritten_deleted_and_brought_back(pair, verb, seat, key):
    pair.do("session")
    pair.do(f"{verb} First", f"{verb} Second entry={key}", seat=seat)
    (one,) = entries(pair.view(seat))
    assert (one.text, one.date, one.session) == ("Second", "2030-05-04", 2)
    refused(pair, verb, "needs some text", seat=seat)
    refused(pair, f"{verb} entry={key}", "delete it", seat=seat)
    refused(pair, f"{verb} delete", "which entry", seat=seat)
    refused(pair, f"{verb} entry=9 delete", "There is no", seat=seat)
    pair.do(f"{verb} entry={key} delete", seat=seat)
    assert read_by(pair, seat) == []
    pair.do("undo", seat=seat)
    assert read_by(pair, seat) == ["Second"]


def test_nobody_writes_in_anothers_journal(pair):
    refused(pair, "journal ash Forged", "Only Ash's player", seat="bo")
    refused(pair, "diary ash Forged", "own player")


def test_the_gm_shares_and_hides_an_entry(pair):
    pair.do("gm-journal Plot", "gm-journal entry=1.1 shared")
    assert read_by(pair, "ash") == ["Plot"]
    pair.do("gm-journal entry=1.1 shared=no", "gm-journal Twist entry=1.1")
    assert (read_by(pair, "ash"), read_by(pair, GM)) == ([], ["Twist"])


def test_two_rewrites_at_once_are_both_kept(pair):
    pair.do("journal ash Old", "journal ash Theirs entry=1")
    mine = command("journal", who="ash", entry="1", text="Mine", was="Old")
    assert warns(pair.table.submit(mine, "ash"), "both versions")
    assert all(text in read_by(pair, "ash")[0] for text in ("Mine", "Theirs"))


def test_updating_a_sheet_keeps_the_private_entries_of_both(pair):
    pair.do("diary Here", seat="ash")
    sheet = 'name = "Ash"\nplaybook = "fusilier"\n[private.journal.1]\ntext = "Brought"'
    for _ in range(2):
        pair.table.submit(command("import", sheet=sheet, update=True), GM)
    assert read_by(pair, "ash") == ["Brought", "Here"]
