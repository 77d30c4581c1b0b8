"""Every flow that a screen could start, found by its signature and given things at the table."""

import importlib
import inspect
import pkgutil
import typing
from collections.abc import Callable, Sequence
from itertools import product

from fallen_tui import battlefields, campaign
from fallen_tui.campaign.book import BOOKS, CHAPTERS, Book
from fallen_tui.campaign.chapter import Chapter
from fallen_tui.campaign.page import change_row
from fallen_tui.campaign.roster.draft import Draft
from fallen_tui.campaign.waiting import what_waits
from fallen_tui.engine.asking import Branch, branch
from fallen_tui.engine.steps import Flow
from fallen_tui.engine.verb import Verb
from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Encounter, Marker
from fallen_tui.model.foe import Foe
from fallen_tui.model.front import Npc
from fallen_tui.model.game import GM, View, sitter
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import RolledDice
from fallen_tui.model.terms import Damage, Trait
from fallen_tui.model.track import Box, Row
from fallen_tui.play import flows
from fallen_tui.play.flows.following import about
from fallen_tui.play.flows.sheet.offers import Offer
from fallen_tui.play.words.fight.clocks import campaign_entries
from fallen_tui.play.words.sheet.conditions import condition_entries
from fallen_tui.play.words.sheet.story import story_rows
from fallen_tui.rules import track
from fallen_tui.web import starts
from fallen_tui.web.address import Address

# One that needs any of these, or a function, is a part of other flows and is walked through them.
_PARTS = (Verb, Draft, RolledDice, Chapter)


def functions():
    for package in (flows, campaign, battlefields):
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            for name, one in vars(importlib.import_module(found.name)).items():
                if inspect.isfunction(one) and one.__module__ == found.name and name[0] != "_":
                    hints = one.__annotations__
                    returns = hints.get("return") in (Flow, Offer)
                    if returns and next(iter(hints.values())) is View:
                        yield one


def _keys(view):
    """Those of the rows on screen, by the name of the parameter that takes one."""
    who, fight = sitter(view), view.encounter
    rows = [*condition_entries(view, who), *story_rows(view, who, unmasked=True)]
    keys = [*(row.key for row in (*rows, *campaign_entries(view))), *who.moves, *who.gear]
    tokens = [*view.game.characters, *(fight.foes if fight else ())]
    return {
        "key": [*keys, *view.game.encounters],
        "token": tokens if view.seat == GM else [view.seat],
        "other": tokens,
        "carried": ["ammo"],
        "chapter_id": [*CHAPTERS],
        "verb": ["roll"],
        "mark": ["harm"],
        "name": ["Canal"],
    }


def _values(view, name, hint):
    if hint == Sequence[Branch]:
        return [()]
    who, fight = sitter(view), view.encounter
    known = {
        Character: lambda: [
            one for one in view.game.characters.values() if name != "one" or one is not who
        ],
        Foe: lambda: [*fight.foes.values()] if fight else [],
        Marker: lambda: [m for m in fight.markers.values() if m.kind == "device"] if fight else [],
        Encounter: lambda: [*view.game.encounters.values()],
        Item: lambda: [*who.gear.values()],
        Move: lambda: [m for m in view.content.moves.values() if m.trait and who.knows(m)],
        Box: lambda: track.boxes(who),
        Book: lambda: BOOKS,
        Npc: lambda: [*view.game.npcs.values()],
        str: lambda: _keys(view).get(name, ["x"]),
        int: lambda: [1],
        bool: lambda: [True, False],
        type(None): lambda: [None],
        Offer: list,
    } | {kind: lambda kind=kind: [*kind] for kind in (Damage, Trait, Row)}
    return [value for kind in typing.get_args(hint) or [hint] for value in known[kind]()]


def _as_flow(function):
    def start(view, *args, **kwargs):
        made = function(view, *args, **kwargs)
        return branch(made.title, made.branches, made.text) if isinstance(made, Offer) else made

    return start


def _is_a_part(hint):
    return hint in _PARTS or typing.get_origin(hint) is Callable


def _for_the_seat(function, seat):
    parts = set(function.__module__.split("."))
    if parts & {"sheet", "waiting", "downtime", "roster"}:
        return seat != GM
    return seat == GM or "fight" not in parts


def starts_for(view):
    """Each name, with the ways to begin it. Some of those do not suit it, and will fail to."""
    found = {}
    for function in functions():
        _, *parameters = inspect.signature(function).parameters.values()
        needed = [p for p in parameters if p.default is p.empty]
        if any(_is_a_part(p.annotation) for p in needed) or not _for_the_seat(function, view.seat):
            continue
        ways = found[f"{function.__module__}.{function.__name__}"] = []
        for values in product(*(_values(view, p.name, p.annotation) for p in needed)):
            pairs = [*zip(needed, values, strict=True)]
            args = [value for p, value in pairs if p.kind is not p.KEYWORD_ONLY]
            kwargs = {p.name: value for p, value in pairs if p.kind is p.KEYWORD_ONLY}
            ways.append(about(_as_flow(function), *args, **kwargs))
    for key, chapter in CHAPTERS.items():
        topics = [topic.key for topic in chapter.topics(view) if topic.key]
        found |= {f"chapter {key}": [about(chapter.open, one) for one in topics]} if topics else {}
        pages = ((one, chapter.article(view, one)) for one in topics[:2] if view.seat == GM)
        rows = [(one, line.edit.key) for one, page in pages for line in page.lines if line.edit]
        if rows:
            found[f"page {key}"] = [about(change_row, chapter, *row) for row in rows]
    if view.seat != GM:
        keys = [*_keys(view)["key"], *_keys(view)["other"], *Trait]
        keys += [f"{key}/{one.key}" for key in CHAPTERS for one in CHAPTERS[key].topics(view)]
        keys += [one.key for one in what_waits(view)]
        page = Address(view.seat, "sheet")
        found |= {f"phone {key}": [starts.start_of(page.do(key))] for key in starts._ALONE}
        found |= {
            f"phone {name}": [starts.start_of(page.do(name, key)) for key in keys]
            for name in starts._ABOUT
        }
    return found
