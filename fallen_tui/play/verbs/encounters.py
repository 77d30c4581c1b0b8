"""Starting, preparing, pausing and ending encounters."""

import copy
from typing import Annotated

from fallen_tui.engine.arguments import Candidate, Given, any_name, flag, named, one_of
from fallen_tui.engine.verb import Access, values_of, verb
from fallen_tui.model.campaign import Campaign
from fallen_tui.model.encounter import Encounter, SetAside
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.text import fresh_id, listed, same_name, slug
from fallen_tui.play.actions.edits import rewritten, warn_if_taken
from fallen_tui.play.actions.memories import keep, of_a_fight
from fallen_tui.play.actions.roster import take_place
from fallen_tui.play.content_lists import all_encounters, saved, status
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import LongText, Name, Was
from fallen_tui.play.words.fight.tuning import changes
from fallen_tui.play.words.summary import live_marks, summary
from fallen_tui.rules import passing
from fallen_tui.rules.battlefield import (
    battlefield,
    field_names,
    keep_waiting,
    on_the_board,
)
from fallen_tui.rules.fitting import fitted
from fallen_tui.rules.miasma import to_harvest
from fallen_tui.rules.passing import unplayed
from fallen_tui.rules.roster import in_play, present
from fallen_tui.seats.secrecy import as_told


def _fields(scene: Scene, _: Given) -> list[Candidate]:
    ranks = {key: rank for rank, key in enumerate(scene.content.grids, 1)}
    return [Candidate(k, name, k, rank=ranks.get(k, 0)) for k, name in field_names(scene).items()]


Saved = Annotated[Encounter, one_of("ENCOUNTER", "encounter", saved)]
Title = Annotated[str, any_name("a new name, or an encounter to go back to", all_encounters)]
Field = Annotated[str, one_of("F", "battlefield", _fields)]


def _change_field(play: Play, encounter: Encounter, field: str) -> None:
    """Tokens start afresh, unless the new battlefield has the very same places."""
    old = battlefield(play, encounter)
    tokens, places = on_the_board(play, encounter), old.places()
    keep_waiting(play, encounter)
    encounter.field = field
    new = battlefield(play, encounter)
    if new.places() != places:
        for token in {*tokens, *encounter.positions}:
            old.remove(token)
        for token in tokens:
            new.place(token)


def _find(play: Play, name: str) -> Encounter:
    """Return the table's encounter of that name, a copy of a ready-made one, or else a new one."""
    if pick := named(name, list(all_encounters(play.seen, {}))):
        found: Encounter = play.game.encounters.get(pick.id) or copy.deepcopy(pick.value)
        return found
    taken = {*play.file_ids("encounters"), *play.content.encounters}
    return Encounter(id=fresh_id(name, taken, "encounter"), name=name)


def _open(play: Play, name: str) -> Encounter:
    """Find the encounter, and fit it to the team if it is a mission's ready-made one."""
    found = _find(play, name)
    # A fight must not wait for a sheet to be mended, so the GM is warned instead.
    with play.unread.in_passing() as gaps:
        fit = fitted(play, found)
    play.unread.passed += gaps
    if news := changes(play, found, fit):
        play.say(" ".join([f"{fit.name} is fitted to the team.", *news]), public="")
    return found if fit is found else copy.deepcopy(fit)


def _set_up(play: Play, encounter: Encounter, field: str | None) -> None:
    play.game.encounters[encounter.id] = encounter
    if field and field != encounter.field:
        _change_field(play, encounter, field)
    board = battlefield(play, encounter)
    board.lay_out()
    here = {who.id for who in present(play.seen.game)}
    for who in play.seen.game.characters.values():
        if who.id in here and (board.places() or who.id not in encounter.spotlight):
            take_place(play, encounter, who)
        elif who.id not in here and encounter.id != play.game.campaign.encounter:
            board.remove(who.id)
    for token in play.unread.keys("characters"):
        if board.position(token) is None:
            board.place(token)
    if encounter.field not in field_names(play):
        play.warn(f'The battlefield "{encounter.field}" is missing from this table.')


def _leave_the_fight(play: Play) -> SetAside | None:
    """Stop the running encounter, and return whatever lasted only for it."""
    campaign = play.game.campaign
    campaign.encounter = ""
    return passing.take_all(campaign, in_play(play.game), play.content)


def _pause(play: Play) -> None:
    if running := play.game.encounters.get(play.game.campaign.encounter):
        running.set_aside = _leave_the_fight(play)


@verb("encounter Bridge field=fort", Access.GM, in_play=True)
def encounter(play: Play, name: Title, *, field: Field | None = None) -> None:
    """Start an encounter with the party placed, or go back to one. Any other is paused."""
    opened = _open(play, name)
    opened.settled = opened.settled or bool(opened.intended)
    had = opened.id in play.game.encounters
    resumed = had and status(opened, play) in ("paused", "ended", "running")
    _set_up(play, opened, field)
    news = "" if opened.id == play.game.campaign.encounter and play.preparing else None
    if opened.ended or not resumed:
        team = present(play.seen.game)
        opened.wounded = {who.id: marks for who in team if (marks := live_marks(who))}
    opened.ended = False
    if opened.id != play.game.campaign.encounter:
        if running := play.game.encounters.get(play.game.campaign.encounter):
            play.say(f"{running.name} is paused, with the conditions that belong to it.")
        _pause(play)
        passing.give_back(play, opened.set_aside or SetAside(gm_clock=play.game.campaign.gm_clock))
        opened.set_aside = None
    play.game.campaign.encounter, play.game.campaign.preparing = opened.id, ""
    play.say(f"{opened.name} {'resumes' if resumed else 'begins'}.", public=news)


def _put_away(play: Play) -> None:
    play.say(f"{play.fight().name} is put away.", public="")
    play.game.campaign.preparing = ""


@verb("prepare Night Market", Access.GM)
def prepare(play: Play, name: Title = "", *, field: Field | None = None) -> None:
    """Work on an encounter out of the players' sight. With no name, stop."""
    campaign = play.game.campaign
    if not name:
        if not play.preparing:
            raise Refusal("Name the encounter to prepare.")
        _put_away(play)
        return
    opened = _open(play, name)
    _set_up(play, opened, field)
    if opened.id == campaign.encounter:
        raise Refusal(f"{opened.name} is running. Pause it first, to work on it unseen.")
    campaign.preparing = opened.id
    play.say(f"Preparing {opened.name}. The players cannot see it.", public="")


def _move_to_field(play: Play, encounter: Encounter, field: str) -> None:
    """Whoever stands in a Block that the new grid has too stays in it."""
    tokens, stood = on_the_board(play, encounter), dict(encounter.positions)
    grids = {field, encounter.field} <= play.content.grids.keys()
    _change_field(play, encounter, field)
    board = battlefield(play, encounter)
    board.lay_out()
    for token in tokens:
        if grids and stood.get(token) in board.places():
            board.place(token, stood[token])
        elif board.position(token) is None:
            board.place(token)


@verb(
    "edit-encounter depot name=Last Stand field=fort",
    Access.GM,
    edits=values_of("encounter", lambda one: {"name": one.name, "field": one.field}),
)
def edit_encounter(
    play: Play, encounter: Saved, *, name: Name = "", field: Field | None = None
) -> None:
    """Rename an encounter, or move it to another battlefield with everyone in it."""
    public = None if encounter.id == play.game.campaign.encounter else ""
    renamed, moved = name not in ("", encounter.name), field not in (None, encounter.field)
    if not renamed and not moved:
        raise Refusal("Give it another name or another battlefield.")
    if renamed:
        warn_if_taken(play, name, all_encounters(play.seen, {}), encounter.id)
        play.say(f"{encounter.name} is now called {name}.", public=public)
        encounter.name = name
    if field and moved:
        names = field_names(play)
        was = names.get(encounter.field, encounter.field)
        _move_to_field(play, encounter, field)
        news = f"The battlefield of {encounter.name} was {was}, and is now {names[field]}."
        play.say(news, public=public)


@verb("duplicate depot name=Second Depot", Access.GM)
def duplicate(play: Play, encounter: Saved, *, name: Name = "") -> None:
    """Copy an encounter, with its foes unhurt and the party at the start."""
    twin = unplayed(play, encounter)
    twin.name = name or f"{encounter.name[:74]} copy"
    twin.id = fresh_id(twin.name, play.file_ids("encounters"), "encounter")
    namesake = any(same_name(other.name, twin.name) for other in play.seen.game.encounters.values())
    if namesake and twin.id != slug(twin.name):
        numbered = f"{twin.name[:74]} {twin.id.rpartition('-')[2]}"
        if name:
            play.warn(f"There is an encounter called {name} already, so the copy is {numbered}.")
        twin.name = numbered
    warn_if_taken(play, twin.name, all_encounters(play.seen, {}), twin.id)
    play.game.encounters[twin.id] = twin
    play.say(f"{twin.name} is ready.", public="")


@verb("scrap depot", Access.GM)
def scrap(play: Play, encounter: Saved) -> None:
    """Delete an encounter. Undo or `fallen restore` brings it back."""
    campaign = play.game.campaign
    running = encounter.id == campaign.encounter
    del play.game.encounters[encounter.id]
    if running:
        _leave_the_fight(play)
    campaign.preparing = "" if campaign.preparing == encounter.id else campaign.preparing
    play.say(f"{encounter.name} is scrapped.", public=None if running else "")


@verb("pause", Access.GM)
def pause(play: Play) -> None:
    """Put the encounter aside just as it stands, with all that lasts only for it."""
    if play.preparing:
        _put_away(play)
        return
    play.say(f"{play.fight().name} is paused.")
    _pause(play)


@verb("end", Access.GM)
def end(play: Play) -> None:
    """End the encounter with a summary. What lasts only for an encounter ends with it."""
    if play.preparing:
        raise Refusal("That encounter has not begun, so it can only be put away.")
    fight = play.fight()
    if fallen := to_harvest(play):
        play.warn(
            f"The MIASMA in {listed(foe.name for foe in fallen)} was not harvested. "
            "Undo, or go back to the encounter, to draw it."
        )
    told = " ".join([f"{fight.name} ends.", *summary(play, fight)])
    play.say(told, public=as_told(told, play, veiled=False))
    with play.unread.in_passing():
        memories = of_a_fight(play, fight)
    for memory in memories:
        keep(play, memory)
    fight.ended, fight.blasts, fight.wounded = True, {}, {}
    _leave_the_fight(play)


def _notebook(scene: Scene, *, table: bool) -> Campaign | Encounter:
    return scene.game.campaign if table else scene.encounter or scene.game.campaign


@verb(
    "gm-notes The bridge is mined",
    Access.GM,
    edits=lambda scene, given: {"text": _notebook(scene, table=given.get("table", False)).notes},
)
def gm_notes(
    play: Play,
    text: LongText = "",
    *,
    table: Annotated[bool, flag("the table's notes, not the encounter's")] = False,
    was: Was | None = None,
) -> None:
    """Replace the GM's notes, which no player sees."""
    holder = _notebook(play, table=table)
    whose = holder.name if isinstance(holder, Encounter) else "the table"
    play.say(f"The GM's notes on {whose} are rewritten.", public="")
    holder.notes = rewritten(play, holder.notes, text, was, markdown=True).strip()
