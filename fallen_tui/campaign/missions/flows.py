"""Missions: the one under way, those being prepared, and those that are over."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from fallen_tui.campaign.chapter import (
    NEW,
    Article,
    Chapter,
    Paragraph,
    edit_text,
    go_to,
    new_topic,
)
from fallen_tui.campaign.fronts.between import once_fronts_have_moved
from fallen_tui.campaign.missions.words import encounter_of, mission_article, standing
from fallen_tui.campaign.review.flows import review_flow
from fallen_tui.campaign.subjects import any_npc, mission_playbooks, random_tables
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import Branch, branch, ending, form, later, menu, search, send, write
from fallen_tui.engine.command import Result, command
from fallen_tui.engine.steps import File, Flow, Page, Send
from fallen_tui.engine.verb import attributes
from fallen_tui.model.game import GM, View
from fallen_tui.model.mission import Mission, MissionPlaybook
from fallen_tui.play.content_lists import all_encounters, catalogue, mission_moves
from fallen_tui.play.flows.fight.clocks import open_entry
from fallen_tui.play.flows.fight.encounters import create_encounter, encounter_actions
from fallen_tui.play.words.phrases import clock_box
from fallen_tui.rules.campaign import all_clocks, is_running, is_untouched
from fallen_tui.text.spans import Entry

_WHAT_A_MISSION_IS = (
    "A mission has a briefing, objectives and a quota of MIASMA, and ends in the Commander's "
    "Review, where the team is paid. Start from a ready-made Mission Playbook, or from nothing. "
    "You can prepare the next one while this one runs."
)
# The lists that a mission keeps, with what each may hold.
_LISTS = {
    "issued": ("Gear that everyone is lent", catalogue),
    "moves": ("Moves that everyone is lent", mission_moves),
    "encounters": ("Its encounters", all_encounters),
    "cast": ("The people in it", any_npc),
    "tables": ("Its random tables", random_tables),
}
_NEW_ONES = {"encounters": "as a new encounter", "cast": "as a new person"}


def _topics(view: View) -> Iterator[Entry]:
    def place(one: Mission) -> tuple[bool, bool, int]:
        return one.number != view.game.campaign.mission, bool(one.number), -one.number

    for one in sorted(view.game.missions.values(), key=place):
        yield Entry(one.id, one.name, standing(view, one))
    if view.seat == GM:
        yield new_topic("New mission…")


def _article(view: View, key: str) -> Article:
    if mission := view.game.missions.get(key):
        return mission_article(view, mission)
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
        title = "Paste the mission's file"
        paste = Page(title, "", lambda text: command("import-mission", file=text), wraps=False)
        return Send(None, page=paste)
    book = pick.value if isinstance(pick.value, MissionPlaybook) else None
    name = "" if pick.value else pick.name
    if pick.value == "nothing":
        name = (yield from write("A new mission", "Its name")) or ""
        if not name:
            return None
    playbook = book.id if book else None
    prepare = send("prepare-mission", go_to("missions"), name=name, playbook=playbook)
    ways = [
        ("Prepare it, unseen by the players", prepare),
        ("Begin it now", _begin(view, name, playbook)),
    ]
    return (yield from menu(book.name if book else name, ways, book.briefing if book else ""))


def _branches(view: View, mission: Mission) -> Iterator[Branch]:
    key = mission.id
    if not mission.number:
        yield "Begin it now", _begin(view, f"@{key}")
    yield "Objectives: tick, add or change…", _objectives(view, mission)
    if fights := list(filter(None, (encounter_of(view, one) for one in mission.encounters))):
        ways = [(one.name, later(encounter_actions, one.id)) for one in fights]
        yield "Run one of its encounters…", branch("Which encounter?", ways)
    if is_running(view.game, mission):
        yield "End it with the Commander's Review…", later(review_flow)
    for label, part in (("Write the briefing", "briefing"), ("Write your own notes", "notes")):
        title = f"{mission.name}: {part}"
        yield label, edit_text(title, getattr(mission, part), "edit-mission", part, mission=key)
    terms = attributes("name", "quota", "pay", "front")(mission)
    editing = form("edit-mission", terms, only="name quota pay front", mission=key)
    yield "Change its name, quota, pay or Front", editing
    lists = [(label, later(_edit_list, key, part)) for part, (label, _) in _LISTS.items()]
    yield "Choose its gear, Moves, encounters, people or tables…", branch(mission.name, lists)

    def hand_over(_: View, result: Result | None) -> Flow:
        return ending(Send(None, file=File(f"{key}.toml", result.message)) if result else None)

    yield "Save it as one file, for another GM", send("export-mission", hand_over, mission=key)
    yield "Delete it", send("delete-mission", mission=key)


def _objectives(view: View, mission: Mission) -> Flow:
    own = [
        ([clock_box(clock), " ", clock.name], later(open_entry, f"clock:{key}"))
        for key, clock in all_clocks(view.game).items()
        if mission.objectives.get(clock.id) is clock
    ]
    return branch(f"{mission.name}: objectives", [*own, ("Add an objective", _objective(mission))])


def _objective(mission: Mission) -> Flow:
    if not (name := (yield from write("A new objective", "What must the team do?"))):
        return None
    given = {"name": name, "mission": mission.id}
    stepped = form("clock", None, None, only="segments steps hidden", **given)
    ways = [
        ("Add it", send("clock", None, **given)),
        ("Add it, but keep it from the players", send("clock", None, hidden=True, **given)),
        ("Give it several steps…", stepped),
    ]
    return (yield from menu(name, ways))


def _edit_list(view: View, key: str, part: str) -> Flow:
    title, among = _LISTS[part]
    picks, kept = list(among(view, {})), getattr(view.game.missions[key], part)
    chosen = [pick for pick in picks if pick.id in kept]

    def becomes(after: Iterable[Candidate]) -> Send:
        ids = {"mission": key, part: ",".join(pick.id for pick in after)}
        return send("edit-mission", lambda view, _: _edit_list(view, key, part), **ids)

    def add() -> Flow:
        rest = [pick for pick in picks if pick.id not in kept]
        pick = yield from search(title, rest, free=_NEW_ONES.get(part, ""), free_last=True)
        if pick is None or pick.value is not None:
            return pick and becomes([*chosen, pick])
        if part == "cast":
            return send("npc", add_the_new, name=pick.name, hidden=True)
        made = yield from create_encounter(view, pick.name)
        return made and evolve(made, then=add_the_new)

    def add_the_new(after: View, _: object) -> Flow:
        new = [pick for pick in among(after, {}) if all(pick.id != old.id for old in picks)]
        ids = {"mission": key, part: ",".join(pick.id for pick in (*chosen, *new))}
        return ending(send("edit-mission", None, **ids) if new else None)

    out = [(f"Take out {p.name}", becomes(q for q in chosen if q is not p)) for p in chosen]
    return branch(title, [("Add one…", add()), *out])


MISSIONS = Chapter("missions", "Missions", _topics, _article, _actions)
