"""Dates as people write them in a session, a journal or a Loyalty's history."""

import pytest

from fallen_tui.campaign.journal.words import entries
from fallen_tui.campaign.recap.chronicle import whole_campaign
from fallen_tui.campaign.recap.loyalty_chart import chart_text, course_of
from fallen_tui.model.character import Declaration, LoyaltyChange
from fallen_tui.model.game import WATCHER

UNORDERED = ["31/01/2024", "1/31/2024", "31.01.2024", "31 Jan 2024", "2024-31-01"]


def test_a_date_needs_no_quotes_and_survives_a_save(box):
    box.write("sessions/session-1.toml", "number = 1\ndate = 2024-01-31\n")
    box.do("title-session The north road")
    session = box.view().game.sessions["session-1"]
    assert (session.date, session.title) == ("2024-01-31", "The north road")


@pytest.mark.parametrize("earlier", ["2024-01-31", "2024/01/31", "2024.1.31", "2024-2-9"])
def test_a_date_that_begins_with_its_year_is_put_in_order(box, earlier):
    memories = f'1 = {{text = "b", date = "2024-02-10"}}\n2 = {{text = "a", date = "{earlier}"}}'
    box.write("sessions/session-1.toml", f"number = 1\n[memories]\n{memories}")
    assert [one.text for one in entries(box.view())] == ["b", "a"]
    assert box.fallen("check").stderr == ""


def test_the_check_names_each_date_that_cannot_be_put_in_order(box):
    memories = (f'{n} = {{text = "a", date = "{date}"}}' for n, date in enumerate(UNORDERED))
    box.write(
        "sessions/one.toml", 'number = 1\ndate = "Monday"\n[memories]\n' + "\n".join(memories)
    )
    entry = '{text = "a", date = "3/4/2024"}'
    journals = f"journal.1 = {entry}\nprivate.journal.treason = {entry}"
    box.write("ash.toml", f'name = "Ash"\nplaybook = "scout"\n{journals}')
    checked = box.fallen("check")
    lines = checked.stderr.splitlines()
    assert checked.returncode == 0
    assert all("write the year first" in line for line in lines)
    assert sorted(line.split(": ")[2] for line in lines) == [
        "date",
        "journal.1.date",
        *(f"memories.{n}.date" for n in range(len(UNORDERED))),
        "private.journal.(a key).date",
    ]


@pytest.mark.parametrize("date", ["01/31/2999", "2999/01/31"])
def test_a_sessions_date_hides_nothing_that_came_before_it(pair, date):
    pair.do("encounter Gate", "end")
    pair.write("sessions/session-1.toml", f'number = 1\ndate = "{date}"\n')
    story = whole_campaign(pair.view(WATCHER), pair.table.whole_log(WATCHER))
    assert story.accounts[0].title == "Earlier"


@pytest.mark.parametrize(
    ("date", "shown"),
    [*zip(UNORDERED, UNORDERED, strict=True), ("2024/1/31", "2024-01-31"), ("```<b>", "b")],
)
def test_the_loyalty_chart_keeps_a_date_readable(date, shown):
    declared = Declaration(score=8, history=[LoyaltyChange(date=date, change=-1)])
    assert chart_text(course_of("Ash", declared))[-1][:12].rstrip() == shown
