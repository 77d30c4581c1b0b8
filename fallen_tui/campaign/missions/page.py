"""A mission as the GM prepares it: one page, which says what is amiss."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from fallen_tui.campaign.chapter import SECRET, Article, Paragraph, edit_text
from fallen_tui.campaign.clock_rows import clock_rows
from fallen_tui.campaign.library.labels import LABELS
from fallen_tui.campaign.library.table_flows import edit_table
from fallen_tui.campaign.missions.lists import (
    CAST,
    ENCOUNTER_LIST,
    GEAR,
    MISSION_LISTS,
    MOVES,
    TABLES,
    MissionList,
)
from fallen_tui.campaign.missions.words import (
    encounter_of,
    mission_title,
    quota_text,
    review_lines,
)
from fallen_tui.campaign.page import (
    adding,
    amiss,
    edit_line,
    headed,
    open_page,
    row,
    then_open,
    with_the_new,
)
from fallen_tui.campaign.subjects import any_front
from fallen_tui.engine.arguments import BY_ID, Candidate
from fallen_tui.engine.asking import Branch, branch, ending, later, menu, search, send
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Creature
from fallen_tui.model.game import View
from fallen_tui.model.mission import Mission
from fallen_tui.model.text import counted, listed
from fallen_tui.play.content_lists import bestiary
from fallen_tui.play.flows.fight.encounters import encounter_actions
from fallen_tui.play.flows.fight.tuning import tune
from fallen_tui.play.words.fight.difficulty import out_of_reach, verdict_word
from fallen_tui.rules.campaign import has_begun, is_running, miasma_held
from fallen_tui.rules.difficulty import Verdict, gauge, gauge_one, with_more
from fallen_tui.rules.miasma import yield_of
from fallen_tui.text.notes import notes
from fallen_tui.text.spans import MUTED, WARY, RichText

_MOST_AT_ONCE = 6
_FIRST_NUMBERS = ("boxes", "armour", "attack")
_TOLD = "the briefing, the objectives, the quota, the pay and what is lent"


def mission_page(view: View, mission: Mission) -> Article:
    fights = filter(None, (encounter_of(view, key) for key in mission.encounters))
    page = _MissionPage(view, mission, {one.id: (one, _verdict(view, one)) for one in fights})
    return Article(mission_title(mission), list(page.lines()))


def _verdict(view: View, encounter: Encounter) -> Verdict | None:
    found = None if encounter.ended else gauge(view, encounter)
    return found.verdict if found else None


@frozen
class _MissionPage:
    view: View
    mission: Mission
    fights: dict[str, tuple[Encounter, Verdict | None]]

    def lines(self) -> Iterator[Paragraph]:
        view, mission = self.view, self.mission
        yield from review_lines(view, mission)
        yield from amiss(() if mission.review else self._faults())
        yield self._value("name", "Name", mission.name)
        yield self._text("briefing", "Briefing", "Write what the Commander tells the team")
        yield from headed("Objectives", self._objectives())
        yield from headed("Encounters", self._list(ENCOUNTER_LIST, "Add an encounter"))
        yield from headed("People", self._list(CAST, "Add a person"))
        yield self._value("quota", "Quota", quota_text(view, mission), "MIASMA to bring back.")
        pay = f"{mission.pay} credits each, for a success" if mission.pay else ""
        yield self._value("pay", "Pay", pay, "Credits for each character, on a success.")
        yield from headed("Gear", self._list(GEAR, "Lend everyone an item"))
        yield from headed("Moves", self._list(MOVES, "Lend everyone a Move"))
        yield from headed("Tables", self._list(TABLES, "Add a random table"))
        yield self._front()
        yield self._value("summary", "In short", mission.summary, "A line on how it plays.")
        yield self._text("notes", "Your notes", "none")
        seen = f"They see {_TOLD}." if mission.number else f"Nothing until it begins. Then {_TOLD}."
        yield Paragraph("Players", (seen, MUTED))

    def _faults(self) -> Iterator[str]:
        view, mission = self.view, self.mission
        foes = (foe for fight, _ in self.fights.values() for foe in fight.foes.values())
        there = sum(yield_of(foe, view.content) for foe in foes if not foe.harvested)
        # Until its Review, what the team holds is owed to the mission under way.
        there += miasma_held(view.game) if is_running(view.game, mission) else 0
        if mission.quota > there:
            yield f"The quota is {mission.quota}, with {there or 'no'} MIASMA to be had."
        if not mission.quota and not mission.objectives:
            yield "It has no objective or quota for the Review to judge."
        if empty := [one.name for one, _ in self.fights.values() if not one.foes]:
            yield f"There are no foes in {listed(empty, 'or')}."
        for fight, verdict in self.fights.values():
            if verdict is Verdict.DEADLY:
                yield f"{fight.name} is Deadly for this team."
        for kind in MISSION_LISTS:
            for pick in kind.held(view, mission) if kind.keys(mission) else ():
                if pick.value is None:
                    yield f"{pick.name} is missing, or is no {kind.noun} that a mission can have."
                elif kind is MOVES and not (pick.value.text or pick.value.trait or pick.value.use):
                    yield f"The Move {pick.name} says nothing yet."

    def _value(self, part: str, label: str, text: RichText, advice: str = "") -> Paragraph:
        value, key = getattr(self.mission, part), self.mission.id
        change = edit_line(label, value, advice, "edit-mission", part, mission=key)
        return row(part, label, text, change, None if part == "name" else self._clear(part))

    def _text(self, part: str, label: str, blank: str) -> Paragraph:
        mission, text = self.mission, getattr(self.mission, part)
        change = edit_text(
            f"{mission.name}: {part}", text, "edit-mission", part, mission=mission.id
        )
        return row(part, label, notes(text), change, self._clear(part), blank=blank)

    def _clear(self, part: str) -> Send:
        nothing = type(getattr(self.mission, part))()
        return send("edit-mission", None, mission=self.mission.id, **{part: nothing})

    def _objectives(self) -> Iterator[Paragraph]:
        key, advice = self.mission.id, "What must the team do?"
        for one in self.mission.objectives.values():
            yield from clock_rows(self.view, one, SECRET if one.hidden else "")
        openly = edit_line("A new objective", "", advice, "clock", "name", mission=key)
        yield adding("objectives", "Add an objective", openly)
        if has_begun(self.view.game, self.mission):  # The players would be told of it at once.
            title = "A new secret objective"
            secretly = edit_line(title, "", advice, "clock", "name", mission=key, hidden=True)
            yield adding("secret-objectives", "Add a secret objective", secretly)

    def _list(self, kind: MissionList, offer: str) -> Iterator[Paragraph]:
        for pick in kind.held(self.view, self.mission) if kind.keys(self.mission) else ():
            out = send("exclude", mission=self.mission.id, kind=kind.word, which=pick.id)
            ways = [*self._ways(kind, pick), (f"Take it out of {self.mission.name}", out)]
            text = [pick.name, "  ", self._note(kind, pick)]
            yield row(f"{kind.field}:{pick.id}", "", text, branch(pick.name, ways), out)
        yield adding(kind.field, offer, self._add(kind, offer))

    def _note(self, kind: MissionList, pick: Candidate) -> RichText:
        if pick.value is None:
            return "missing", WARY
        if kind is CAST:
            return "not met" if pick.value.hidden else "", MUTED
        if kind is not ENCOUNTER_LIST:
            return "" if kind is TABLES else pick.hint, MUTED
        fight, verdict = self.fights[pick.id]
        state = "ended" if fight.ended else counted(len(fight.foes), "foe")
        return [verdict_word(verdict), (f", {state}", MUTED)] if verdict else (state, MUTED)

    def _ways(self, kind: MissionList, pick: Candidate) -> Iterator[Branch]:
        if pick.value is None:
            yield "Leave it in", Send(None)
        elif kind is ENCOUNTER_LIST:
            yield "Add foes…", _add_foes(self.view, self.fights[pick.id][0])
            yield "Tune it: Easy, Fair, Hard or Deadly…", tune(self.view, self.fights[pick.id][0])
            yield "Work on it, or run it…", later(encounter_actions, pick.id)
        elif kind is CAST and pick.id not in self.view.game.npcs:
            yield "Open its page", send("npc", then_open("people"), from_=pick.id, hidden=True)
        else:
            yield "Open its page", open_page(kind.chapter, pick.id)

    def _add(self, kind: MissionList, title: str) -> Flow:
        picks = [one for one in kind.among(self.view, {}) if one.id not in kind.keys(self.mission)]
        if (pick := (yield from search(title, picks, free=f"as a new {kind.noun}"))) is None:
            return None
        where = {"mission": self.mission.id, "kind": kind.word}
        if pick.value is not None:
            return send("include", None, **where, name=BY_ID + pick.id)
        if kind is not TABLES:
            # A name is all that a person or an encounter needs. An item or a Move needs more.
            then = then_open(kind.chapter) if kind in (GEAR, MOVES) else None
            return send("include", then, **where, name=pick.name)

        then = with_the_new(lambda key: send("include", None, **where, name=BY_ID + key))
        return evolve(edit_table(self.view, pick.name), then=then)

    def _front(self) -> Paragraph:
        key, fronts = self.mission.front, self.view.game.fronts
        if key not in fronts:
            return adding("front", "Tie it to a Front", self._choose_front(), "Front")
        out = send("edit-mission", mission=self.mission.id, front="none")
        ways: list[Branch] = [
            ("Open its page", open_page("fronts", key)),
            ("Choose another…", self._choose_front()),
            (f"Take it out of {self.mission.name}", out),
        ]
        return row("front", "Front", fronts[key].name, branch(fronts[key].name, ways), out)

    def _choose_front(self) -> Flow:
        key, picks = self.mission.id, any_front(self.view, {})
        pick = yield from search("Which Front is behind it?", picks, free="as a new Front")
        if pick is None or pick.value is not None:
            return pick and send("edit-mission", mission=key, front=pick.id)

        tie = with_the_new(lambda new: send("edit-mission", mission=key, front=new))
        return send("front", tie, name=pick.name)


def _add_foes(view: View, fight: Encounter) -> Flow:
    picks = sorted(bestiary(view, {}), key=lambda pick: pick.id in view.built_in.creatures)
    pick = yield from search(f"Add foes to {fight.name}", picks, free="as a new creature")
    if pick is None:
        return None
    if pick.value is not None:
        return (yield from _how_many(view, fight.id, pick.id))
    then = with_the_new(lambda key: _ask_numbers(fight.id, key, _FIRST_NUMBERS))
    return send("library-new", then, kind="creature", name=pick.name)


def _creature(view: View, key: str) -> Creature:
    if (creature := view.content.creatures.get(key)) is None:
        raise Refusal("That creature is no longer there.")
    return creature


def _ask_numbers(fight: str, key: str, parts: Sequence[str]) -> Send:
    """A foe is a copy of its creature, so a new one gets its numbers before any is added."""
    if not parts:
        return later(_how_many, fight, key)

    def ask(view: View) -> Flow:
        creature, part = _creature(view, key), parts[0]
        label, value = LABELS[Creature][part], getattr(creature, part)
        which = {"kind": "creature", "entry": key, "part": part}
        title, advice = f"{creature.name}: {label.text}", f"{label.advice} Cancel to keep this."
        line = edit_line(title, value, advice, "library-edit", "value", **which)
        return ending(evolve(line, then=lambda *_: ending(_ask_numbers(fight, key, parts[1:]))))

    return later(ask)


def _how_many(view: View, encounter: str, key: str) -> Flow:
    creature = _creature(view, key)
    if (fight := encounter_of(view, encounter)) is None:
        raise Refusal("That encounter is no longer there.")

    def add(count: int) -> Send:
        if encounter == view.game.campaign.encounter and not view.preparing:
            return send("foe", name=key, count=count)
        return send("plan-foe", encounter=encounter, creature=key, count=count)

    verdicts = with_more(view, fight, creature, _MOST_AT_ONCE)
    ways = [
        ([f"Add {count}  ", verdict_word(verdicts[count - 1]) if verdicts else ""], add(count))
        for count in range(1, _MOST_AT_ONCE + 1)
    ]
    why = out_of_reach(gauge_one(view, fight, creature))
    return (yield from menu(f"{creature.name}: how many?", ways, why and (why, WARY)))
