"""Missions: the one under way, those being prepared, and those that are over."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from fallen_tui.campaign.chapter import (
    NEW,
    Article,
    Chapter,
    Paragraph,
    go_to,
    new_topic,
)
from fallen_tui.campaign.clock_rows import key_of
from fallen_tui.campaign.fronts.between import once_fronts_have_moved
from fallen_tui.campaign.missions.page import mission_page
from fallen_tui.campaign.missions.words import encounter_of, mission_article, standing
from fallen_tui.campaign.page import edit_first, edit_line, then_open
from fallen_tui.campaign.review.flows import review_flow
from fallen_tui.campaign.subjects import mission_playbooks
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import Branch, branch, ending, later, menu, search, send, tell
from fallen_tui.engine.command import Command, Result, command
from fallen_tui.engine.steps import File, Flow, Page, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, View
from fallen_tui.model.mission import Mission, MissionPlaybook
from fallen_tui.model.text import listed
from fallen_tui.play.flows.fight.clocks import open_entry
from fallen_tui.play.flows.fight.encounters import encounter_actions
from fallen_tui.play.words.phrases import clock_box
from fallen_tui.rules.campaign import is_running, is_untouched
from fallen_tui.text.spans import MUTED, WARY, Entry, RichText, spaced

_WHAT_A_MISSION_IS = (
    "A mission has a briefing, objectives and a quota of MIASMA, and ends in the Commander's "
    "Review, where the team is paid. Start from a ready-made Mission Playbook, or from nothing. "
    "You can prepare the next one while this one runs."
)
_HOW_TO_PASTE = (
    'A GM makes the file with "Save it as one file", in their mission\'s menu. Paste all of '
    "its text here, or drag the file in. You see what it holds before anything is added."
)


def _topics(view: View) -> Iterator[Entry]:
    def place(one: Mission) -> tuple[bool, bool, int]:
        return one.number != view.game.campaign.mission, bool(one.number), -one.number

    for one in sorted(view.game.missions.values(), key=place):
        yield Entry(one.id, one.name, standing(view, one))
    if view.seat == GM:
        yield new_topic("New mission…")


def _article(view: View, key: str) -> Article:
    if mission := view.game.missions.get(key):
        return (mission_page if view.seat == GM else mission_article)(view, mission)
    return Article("A new mission", [Paragraph("", _WHAT_A_MISSION_IS)])


def _actions(view: View, key: str) -> Flow:
    if view.seat != GM:
        return ending(None)
    if key == NEW:
        return new_mission(view)
    mission = view.game.missions[key]
    return branch(mission.name, _branches(view, mission))


def _begin(view: View, name: str = "", playbook: str | None = None) -> Send:
    first = 1 if is_untouched(view.game) else None
    begin = send("mission", _to_the_current, name=name, playbook=playbook, number=first)
    return once_fronts_have_moved(view, begin)


def _to_the_current(view: View, _: Result | None) -> Flow:
    return ending(Send(None, select=f"missions:{next(iter(_topics(view))).key}"))


def new_mission(view: View) -> Flow:
    used = {one.playbook for one in view.game.missions.values()}
    books = mission_playbooks(view, {})
    picks = [
        *(one for one in books if one.id not in used),
        Candidate("nothing", "Start from nothing…", "nothing", "Name it, and then fill it in."),
        Candidate("paste", "Another GM's mission…", "paste", "Paste the text of their file."),
        *(one._replace(hint=f"Used before. {one.hint}") for one in books if one.id in used),
    ]
    pick = yield from search("A new mission", picks, free="as a mission of your own")
    if pick is None:
        return None
    if pick.value == "paste":
        return _paste()
    if pick.value == "nothing":
        naming = edit_line("A new mission", "", "What is it called?", "prepare-mission", "name")
        return evolve(naming, then=then_open("missions"))
    if not isinstance(book := pick.value, MissionPlaybook):
        return send("prepare-mission", then_open("missions"), name=pick.name)
    prepare = send("prepare-mission", go_to("missions"), playbook=book.id)
    ways = [
        ("Prepare it, unseen by the players", prepare),
        ("Begin it now", _begin(view, "", book.id)),
    ]
    return (yield from menu(book.name, ways, book.briefing))


def _paste() -> Send:
    def look(text: str) -> Command:
        if not text.strip():
            raise Refusal("Paste the file's text first.")
        return command("preview-mission", file=text)

    def advice(_: str) -> RichText:
        return _HOW_TO_PASTE, MUTED

    page = Page("Another GM's mission", "", look, advice, wraps=False, saves="see what it holds")
    return Send(None, page=page, then=_confirm_import)


def import_mission(_: View, file: str) -> Flow:
    return ending(send("preview-mission", _confirm_import, file=file))


def _confirm_import(_: View, result: Result | None) -> Flow:
    if result is None:
        return ending(None)
    text = spaced([result.message, *((one, WARY) for one in result.warnings)], "\n")
    bring = send("import-mission", go_to("missions"), file=result.facts["file"])
    ways = [("Add it, unseen by the players", bring), ("Leave it out", None)]
    return menu(f"Add {listed(result.facts['missions'])}?", ways, text)


def _how_it_ended(view: View, mission: Mission) -> str:
    if mission.number != view.game.campaign.mission:
        return (
            f"{mission.name} is over, and a later mission has begun. Its page can still be edited."
        )
    return (
        f"{mission.name} is over. To play on, find its Review in the log, and take that line back."
    )


def _branches(view: View, mission: Mission) -> Iterator[Branch]:
    """Every mission has the same rows, so that each keeps its key."""
    key = mission.id
    yield edit_first("missions", key)
    if not mission.number:
        yield "Begin it now", _begin(view, f"@{key}")
    elif is_running(view.game, mission):
        yield "End it with the Commander's Review…", later(review_flow)
    else:
        yield ("It is over", MUTED), tell(_how_it_ended(view, mission))
    objectives = [
        ([clock_box(one), " ", one.name], later(open_entry, f"clock:{key_of(view, one)}"))
        for one in mission.objectives.values()
    ]
    yield "Tick an objective…", _one_of("objective", objectives)
    fights = filter(None, (encounter_of(view, one) for one in mission.encounters))
    ways = [(one.name, later(encounter_actions, one.id)) for one in fights]
    yield "Run one of its encounters…", _one_of("encounter", ways)

    def hand_over(_: View, result: Result | None) -> Flow:
        return ending(Send(None, file=File(f"{key}.toml", result.message)) if result else None)

    yield "Save it as one file, for another GM", send("export-mission", hand_over, mission=key)
    yield "Delete it", send("delete-mission", mission=key)


def _one_of(noun: str, ways: Sequence[Branch]) -> Flow:
    return (
        branch(f"Which {noun}?", ways) if ways else tell(f"It has no {noun}. Add one on its page.")
    )


MISSIONS = Chapter("missions", "Missions", _topics, _article, _actions)
