"""What the GM needs of the mission in the middle of a fight, on one page."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import SECRET, clock_lines, edit_text, under
from fallen_tui.campaign.people.flows import into_the_fight
from fallen_tui.campaign.people.words import person_lines, standing
from fallen_tui.engine.asking import Branch, branch, browse, rewrite, send
from fallen_tui.engine.steps import Flow, Option, Send
from fallen_tui.model.campaign import Tally
from fallen_tui.model.front import Npc
from fallen_tui.model.game import View
from fallen_tui.model.mission import Mission
from fallen_tui.play.flows.fight.clocks import open_entry
from fallen_tui.play.words.fight.clocks import deeds_text, record, tally_text
from fallen_tui.play.words.fight.foes import creature_text
from fallen_tui.play.words.phrases import clock_box
from fallen_tui.rules.campaign import all_clocks, current_mission
from fallen_tui.text.notes import notes
from fallen_tui.text.spans import BOLD, MUTED, WARY, Entry, RichText, passage, spaced

Row = tuple[Option, Send | Flow]

_NONE_YET = "None yet. Only you see what is written here.", MUTED


def notes_at_hand(view: View) -> Flow:
    mission = _mission_on_show(view)

    def rows() -> Iterator[Row]:
        yield from _notes(view, mission)
        if mission:
            yield from _objectives(view, mission)
            yield from _cast(view, mission)
        yield from _record(view)

    return browse(mission.name if mission else "Your notes", rows, record(view))


def _mission_on_show(view: View) -> Mission | None:
    """An encounter that is being prepared may belong to a mission that has yet to begin."""
    now, key = current_mission(view.game), view.game.campaign.preparing
    if not view.preparing or (now and key in now.encounters):
        return now
    coming = (one for one in view.game.missions.values() if not one.number)
    return next((one for one in coming if key in one.encounters), now)


def _notes(view: View, mission: Mission | None) -> Iterator[Row]:
    def row(label: str, *texts: RichText) -> Option:
        sections = [entry for text in texts for entry in passage(text)]
        return Option("", label, heading="Notes", sections=sections, taking="write")

    if mission:
        planning, briefing = (
            edit_text(f"{mission.name}: {part}", text, "edit-mission", part, mission=mission.id)
            for part, text in (("notes", mission.notes), ("briefing", mission.briefing))
        )
        yield (
            row("On the mission", (mission.summary, BOLD), notes(mission.notes) or _NONE_YET),
            planning,
        )
        yield row("Its briefing", notes(mission.briefing) or ("None yet.", MUTED)), briefing
    if fight := view.encounter:
        rewriting = rewrite(f"{fight.name}: notes", "gm-notes", fight.notes)
        yield row("On this fight", notes(fight.notes) or _NONE_YET), rewriting
    own = view.game.campaign.notes
    rewriting = rewrite("The table: notes", "gm-notes", own, table=True)
    yield row("On the whole table", notes(own) or _NONE_YET), rewriting


def _objectives(view: View, mission: Mission) -> Iterator[Row]:
    for key, clock in all_clocks(view.game).items():
        if mission.objectives.get(clock.id) is clock:
            lines = clock_lines(clock, SECRET if clock.hidden else "")
            option = Option(
                "", [clock_box(clock), " ", clock.name], means=key, heading="Objectives",
                sections=passage(spaced(lines, "\n")), taking="tick or change…",
            )  # fmt: skip
            yield option, open_entry(view, f"clock:{key}")


def _person(view: View, npc: Npc) -> list[Entry]:
    lines = [*person_lines(view, npc), *under("Secret", [(npc.secret, WARY)])]
    if npc.stats:
        lines += under("In a fight", [creature_text(npc.stats), *npc.stats.specials])
    texts = ([(line.label and f"{line.label}: ", MUTED), line.text] for line in lines)
    return [entry for text in texts for entry in passage(text)]


def _enter(view: View, npc: Npc) -> Flow:
    ways: list[Branch] = [("Put them into the fight…", into_the_fight(view, npc))]
    ways += [("The team meets them", send("meet", npc=npc.id))] if npc.hidden else []
    return branch(npc.name, ways)


def _cast(view: View, mission: Mission) -> Iterator[Row]:
    people = view.content.npcs | view.game.npcs
    for npc in (people[key] for key in mission.cast if key in people):
        ours = npc.id in view.game.npcs
        option = Option(
            "", npc.name, (standing(view, npc), MUTED), means=npc.id, heading="Cast",
            sections=_person(view, npc),
            taking="meet, or bring on…" if ours else "add to your people",
        )  # fmt: skip
        adding = send("npc", from_=npc.id, hidden=True)
        yield option, _enter(view, npc) if ours else adding


def _record(view: View) -> Iterator[Row]:
    for tally in Tally:
        option = Option(
            "", tally.label, (tally_text(view, tally), BOLD), heading="The team's record",
            sections=passage(deeds_text(view, tally)), taking="record…",
        )  # fmt: skip
        yield option, open_entry(view, f"tally:{tally}")
