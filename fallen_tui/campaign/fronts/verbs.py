"""Fronts: their threats, stakes and cast, and what the players have learnt of them."""

from collections import defaultdict
from functools import partial
from typing import Annotated, Any

from fallen_tui.campaign.fronts.words import part_name, part_news
from fallen_tui.campaign.subjects import (
    AFront,
    AnyNpc,
    Hide,
    fronts,
    new_npc,
    npcs,
    own_front,
    own_npc,
    ready_fronts,
)
from fallen_tui.engine.arguments import Candidate, Given, Options, any_name, assign, one_of, text
from fallen_tui.engine.verb import Access, attributes, values_of, verb
from fallen_tui.model.campaign import Clock
from fallen_tui.model.errors import Refusal
from fallen_tui.model.front import DRIVE, EVERYTHING, Front, Part, Role, Stake, Threat, parts_of
from fallen_tui.model.game import Scene
from fallen_tui.model.text import fresh_id, sentence
from fallen_tui.play.actions.edits import warn_if_taken
from fallen_tui.play.actions.memories import remember
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Name
from fallen_tui.rules.references import drop_references
from fallen_tui.text.edits import changed


def _parts(*kinds: type) -> Options:
    def picks(scene: Scene, given: Given) -> list[Candidate]:
        parts = parts_of(given["front"]) if "front" in given else {}
        # Someone who is both a threat and in the cast is meant as the threat.
        return [
            Candidate(key, part_name(scene, part), part, rank=isinstance(part, Threat))
            for key, part in parts.items()
            if isinstance(part, kinds)
        ]

    return picks


_listed_parts = _parts(Threat, Stake, Role, Clock)


def _secrets(scene: Scene, given: Given) -> list[Candidate]:
    parts = (pick._replace(value=pick.id) for pick in _listed_parts(scene, given))
    return [*(Candidate(word, word, word, exact=True) for word in (DRIVE, EVERYTHING)), *parts]


Drive = Annotated[str, text("what it wants")]
Notes = Annotated[str, text("notes, for the GM alone", long=True)]
Impulse = Annotated[str, text("what it tends to do")]
Question = Annotated[str, text("a question that only play can answer")]
_front_values = attributes("name", "drive", "notes")
_threat_values = attributes("name", "impulse")
_stake_values = attributes("question", "answer")


@verb("front Salt Choir drive=drown the lower rings", Access.GM)
def front(
    play: Play,
    name: Name = "",
    *,
    drive: Drive | None = None,
    from_: Annotated[Front, one_of("READY", "ready-made Front", ready_fronts)] | None = None,
) -> None:
    """Add a Front, which the players know nothing of until you reveal it."""
    added = own_front(play, from_.id) if from_ else None
    if added is None:
        if not name:
            raise Refusal("Give the Front a name, or a ready-made one to start from.")
        added = Front(id=fresh_id(name, play.file_ids("fronts"), "front"), name=name)
    assign(added, name=name or None, drive=drive)
    warn_if_taken(play, added.name, fronts(play.seen, {}), added.id)
    play.game.fronts[added.id] = added
    play.facts["id"] = added.id
    play.say(f"{added.name} is a Front. The players know nothing of it.", public="")


@verb("edit-front salt drive=flood the Markets", Access.GM, edits=values_of("front", _front_values))
def edit_front(
    play: Play,
    front: AFront,
    *,
    name: Name | None = None,
    drive: Drive | None = None,
    notes: Notes | None = None,
) -> None:
    """Change a Front's name, drive or notes."""
    if name and name != front.name:
        warn_if_taken(play, name, fronts(play.seen, {}), front.id)
    before = _front_values(front)
    assign(front, name=name, drive=drive, notes=notes)
    news = changed(before, _front_values(front), markdown=["notes"])
    play.say(f"{front.name} {news}.", public="")


@verb('threat salt "The Ferryman" impulse=collect his fare', Access.GM)
def threat(play: Play, front: AFront, name: Name, *, impulse: Impulse = "") -> None:
    """Add a threat to a Front."""
    key = fresh_id(name, front.threats, "threat")
    warn_if_taken(play, name, _parts(Threat)(play.seen, {"front": front}), f"threat-{key}")
    front.threats[key] = Threat(id=key, name=name, impulse=impulse)
    play.say(f"{name} is a threat of {front.name}.", public="")


@verb(
    "edit-threat salt vane impulse=silence the doubters",
    Access.GM,
    edits=values_of("threat", _threat_values),
)
def edit_threat(
    play: Play,
    front: AFront,
    threat: Annotated[Threat, one_of("THREAT", "threat", _parts(Threat))],
    *,
    name: Name | None = None,
    impulse: Impulse | None = None,
) -> None:
    """Change a threat's name or impulse."""
    before = _threat_values(threat)
    assign(threat, name=name, impulse=impulse)
    play.say(f"{threat.name} {changed(before, _threat_values(threat))}.", public="")


@verb("stake salt Will Widow Marsh leave her shop?", Access.GM)
def stake(play: Play, front: AFront, question: Question) -> None:
    """Add a stakes question to a Front."""
    key = fresh_id(question, front.stakes, "stake")
    front.stakes[key] = Stake(id=key, question=question)
    play.say(sentence(f"At stake for {front.name}: {question}"), public="")


@verb("edit-stake salt widow answer=She stayed", Access.GM, edits=values_of("stake", _stake_values))
def edit_stake(
    play: Play,
    front: AFront,
    stake: Annotated[Stake, one_of("STAKE", "stakes question", _parts(Stake))],
    *,
    question: Question = "",
    answer: Annotated[str, text("what play has decided")] | None = None,
) -> None:
    """Answer a stakes question, or reword it."""
    before, answered = _stake_values(stake), bool(answer) and answer != stake.answer
    assign(stake, question=question or None, answer=answer)
    news = sentence(f"{stake.question} {stake.answer}".strip())
    play.say(news, public="" if front.hidden or stake.hidden else None)
    if before["answer"] or before["question"] != stake.question:
        play.say(f"It {changed(before, _stake_values(stake))}.", public="")
    if answered:
        remember(play, "happened", stake, " ", (stake, "answer"), event="answered", about=stake)


@verb("cast salt quill", Access.GM)
def cast(
    play: Play,
    front: AFront,
    npc: AnyNpc | None = None,
    *,
    new: Annotated[str, any_name("the name of someone new")] = "",
) -> None:
    """Give a person a part in a Front."""
    if bool(npc) == bool(new):
        raise Refusal("Name one person: someone whom the table has, or someone new.")
    if npc is None:
        npc = new_npc(play, new)
        warn_if_taken(play, new, npcs(play.seen, {}), npc.id)
    if npc.id in front.cast:
        raise Refusal(f"{npc.name} is in the cast of {front.name} already.")
    own_npc(play, npc.id)
    front.cast[npc.id] = Role(id=npc.id)
    play.say(f"{npc.name} is in the cast of {front.name}.", public="")


@verb("disclose salt vane", Access.GM)
def disclose(
    play: Play,
    front: AFront,
    part: Annotated[str, one_of("PART", "part of that Front", _secrets)] = "",
    *,
    hide: Hide = False,
) -> None:
    """Reveal a Front's name, or its drive, a threat, a stake, a person, a clock or everything."""
    parts = parts_of(front)
    chosen = [*parts] if part == EVERYTHING else ([part] if part else [])
    if hide:
        _hide(front, [parts[key] for key in chosen], whole=part in ("", EVERYTHING))
        what = part_name(play, parts[part]) if part in parts else front.name
        play.say(f"{what} is hidden from the players.", public="")
        return
    learn = partial(remember, play, "happened", event="learnt")
    news = [learn("The team learns of ", front, about=front)] if front.hidden else []
    front.hidden = False
    for key in (key for key in chosen if _show(play, parts[key])):
        news.append(learn(*part_news(front, parts[key]), about=parts[key], detail=key))
    play.say(" ".join(news) or "The players knew that already.", public=None if news else "")


def _hide(front: Front, parts: list[Part], *, whole: bool) -> None:
    front.hidden |= whole
    for part in parts:
        if isinstance(part, Front):
            part.drive_hidden = True
        else:
            part.hidden = True


def _show(play: Play, part: Part) -> bool:
    """Reveal the part, and return whether that is news. Someone in the cast becomes known too."""
    if isinstance(part, Front):
        was, part.drive_hidden = part.drive_hidden, False
        return was and bool(part.drive)
    was, part.hidden = part.hidden, False
    if isinstance(part, Role):
        if (npc := play.game.npcs.get(part.id)) is None:
            return False
        was, npc.hidden = was or npc.hidden, False
    return was


@verb("delete-front salt vane", Access.GM)
def delete_front(
    play: Play,
    front: AFront,
    part: Annotated[Part, one_of("PART", "part of that Front", _listed_parts)] | None = None,
) -> None:
    """Delete a Front, or only one threat, stake, clock or member of its cast."""
    if part is None:
        del play.game.fronts[front.id]
        drop_references(play.game, defaultdict(set, fronts={front.id}))
        play.say(f"{front.name} is deleted.", public="")
        return
    holders: list[dict[str, Any]] = [front.threats, front.stakes, front.cast, front.clocks]
    for kept in holders:
        if any(one is part for one in kept.values()):
            del kept[part.id]
    play.say(sentence(f"Taken out of {front.name}: {part_name(play, part)}"), public="")
