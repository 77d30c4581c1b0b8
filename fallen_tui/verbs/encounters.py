"""Starting, preparing, pausing and ending encounters."""

import copy
from collections.abc import Iterator
from typing import Annotated

from fallen_tui.model.encounter import Encounter, SetAside
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.text import fresh_id, same_name, slug
from fallen_tui.report.summary import summary
from fallen_tui.rules import passing, tags
from fallen_tui.rules.battlefield import (
    battlefield,
    field_names,
    keep_waiting,
    on_the_board,
)
from fallen_tui.verbs.kinds import Given, Pick, named, one_of, ranked, text
from fallen_tui.verbs.namesakes import warn_if_taken
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import Access, verb
from fallen_tui.verbs.subjects import Name


def _status(encounter: Encounter, scene: Scene) -> str:
    campaign = scene.game.campaign
    if encounter.id in (campaign.encounter, campaign.preparing):
        return "running" if encounter.id == campaign.encounter else "being prepared"
    hurt = any(foe.damage for foe in encounter.foes.values())
    begun = hurt or encounter.spotlight or encounter.set_aside
    return "ended" if encounter.ended else "paused" if begun else "ready"


def _saved(scene: Scene, _: Given) -> Iterator[Pick]:
    for one in scene.game.encounters.values():
        yield Pick(one.id, one.name, one, _status(one, scene), rank=len(scene.content.encounters))


def all_encounters(scene: Scene, given: Given) -> Iterator[Pick]:
    """The table's own encounters, then the ready-made ones that it has not used."""
    yield from _saved(scene, given)
    unused = (
        one for one in scene.content.encounters.values() if one.id not in scene.game.encounters
    )
    yield from ranked(Pick(one.id, one.name, one, "ready-made") for one in unused)


def _fields(scene: Scene, _: Given) -> list[Pick]:
    ranks = {key: rank for rank, key in enumerate(scene.content.grids, 1)}
    return [Pick(k, name, k, rank=ranks.get(k, 0)) for k, name in field_names(scene).items()]


Saved = Annotated[Encounter, one_of("ENCOUNTER", "encounter", _saved)]
Title = Annotated[str, text("a new name, or an encounter to go back to", all_encounters, "NAME")]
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
    """The table's own encounter of that name, a copy of a ready-made one, or else a new one."""
    pick = named(name, list(all_encounters(play, {})))
    found: Encounter | None = pick.value if pick else None
    file = f"encounters/{found.id if found else slug(name)}.toml"
    broken = [one for one in play.problems if one.fatal and one.file.startswith("encounters/")]
    if own := [problem for problem in broken if problem.file == file]:
        raise Refusal(f"{own[0]}.")
    if found is None or found.id not in play.game.encounters:
        play.warn(
            *(
                f"This is a new encounter, and one file could not be searched. {one}."
                for one in broken
                if one.absent
            )
        )
    if found is None:
        taken = {*play.file_ids("encounters"), *play.content.encounters}
        return Encounter(id=fresh_id(name, taken, "encounter"), name=name)
    return found if found.id in play.game.encounters else copy.deepcopy(found)


def _set_up(play: Play, encounter: Encounter, field: str | None) -> None:
    """Put it on the table, with its battlefield laid out and the party placed."""
    play.game.encounters[encounter.id] = encounter
    if field and field != encounter.field:
        _change_field(play, encounter, field)
    board = battlefield(play, encounter)
    board.lay_out()
    for token in play.game.characters:
        if board.position(token) is None:
            board.place(token)
    if encounter.field not in field_names(play):
        play.warn(f'The battlefield "{encounter.field}" is missing from this table.')


def _leave_the_fight(play: Play) -> SetAside | None:
    """Stop the running encounter. Returns whatever lasted only for it."""
    campaign = play.game.campaign
    campaign.encounter = ""
    team = (who for who in play.game.characters.values() if play.can_write(f"{who.id}.toml"))
    return passing.take_all(campaign, team, play.content)


def _pause(play: Play) -> None:
    if running := play.game.encounters.get(play.game.campaign.encounter):
        running.set_aside = _leave_the_fight(play)


@verb("encounter Bridge field=fort", Access.GM)
def encounter(play: Play, name: Title, *, field: Field | None = None) -> None:
    """Start an encounter with the party placed, or go back to one. Any other is paused."""
    opened = _find(play, name)
    had = opened.id in play.game.encounters
    resumed = had and _status(opened, play) in ("paused", "ended", "running")
    _set_up(play, opened, field)
    news = "" if opened.id == play.game.campaign.encounter and play.preparing else None
    opened.ended = False
    if opened.id != play.game.campaign.encounter:
        _pause(play)
        passing.give_back(play, opened.set_aside or SetAside(gm_clock=play.game.campaign.gm_clock))
        opened.set_aside = None
    play.game.campaign.encounter, play.game.campaign.preparing = opened.id, ""
    play.say(f"{opened.name} {'resumes' if resumed else 'begins'}.", public=news)


@verb("prepare Night Market", Access.GM)
def prepare(play: Play, name: Title = "", *, field: Field | None = None) -> None:
    """Work on an encounter out of the players' sight. With no name, stop."""
    campaign = play.game.campaign
    if not name:
        if not play.preparing:
            raise Refusal("Name the encounter to prepare.")
        play.say(f"{play.fight().name} is put away.", public="")
        campaign.preparing = ""
        return
    opened = _find(play, name)
    _set_up(play, opened, field)
    if opened.id == campaign.encounter:
        raise Refusal(f"{opened.name} is running. Pause it first, to work on it unseen.")
    campaign.preparing = opened.id
    play.say(f"Preparing {opened.name}. The players cannot see it.", public="")


@verb("duplicate ambush name=Second Ambush", Access.GM)
def duplicate(play: Play, encounter: Saved, *, name: Name = "") -> None:
    """Copy an encounter, with its foes unhurt and the party at the start."""
    twin = copy.deepcopy(encounter)
    twin.name = name or f"{encounter.name[:74]} copy"
    twin.id = fresh_id(twin.name, play.file_ids("encounters"), "encounter")
    namesake = any(same_name(other.name, twin.name) for other in play.game.encounters.values())
    if namesake and twin.id != slug(twin.name):
        numbered = f"{twin.name[:74]} {twin.id.rpartition('-')[2]}"
        if name:
            play.warn(f"There is an encounter called {name} already, so the copy is {numbered}.")
        twin.name = numbered
    warn_if_taken(play, twin.name, all_encounters(play, {}), twin.id)
    twin.ended, twin.round, twin.spotlight, twin.blasts = False, 1, {}, {}
    twin.set_aside = None
    twin.skirmish, twin.journey = twin.skirmish and twin.skirmish.unplayed(), None
    board = battlefield(play, twin)
    for token in play.game.characters:
        board.remove(token)
    for foe in twin.foes.values():
        if foe.state == "gone":
            board.place(foe.id)
        foe.damage = foe.eyes_lost = foe.escape = foe.advantage = 0
        foe.met, foe.alias = False, None
        rules = ((name, tags.rule_for(name, play.content)) for name in foe.tags)
        foe.tags = [name for name, rule in rules if not rule or rule.until == "removed"]
    play.game.encounters[twin.id] = twin
    play.say(f"{twin.name} is ready.", public="")


@verb("scrap ambush", Access.GM, ripples=True)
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
        prepare(play)
        return
    play.say(f"{play.fight().name} is paused.")
    _pause(play)


@verb("end", Access.GM, ripples=True)
def end(play: Play) -> None:
    """End the encounter with a summary. What lasts only for an encounter ends with it."""
    if play.preparing:
        raise Refusal("That encounter has not begun. `prepare` with no name puts it away.")
    fight = play.fight()
    play.say(" ".join([f"{fight.name} ends.", *summary(play, fight)]))
    fight.ended, fight.blasts = True, {}
    _leave_the_fight(play)
