"""Gaining, using and ending conditions. Each is named by the key of its row."""

from fallen_tui.engine.asking import ending, form, menu, pick_rest, quickly, send, tell
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.game import View, sitter
from fallen_tui.model.prompt import Situation
from fallen_tui.model.terms import Option
from fallen_tui.play.flows import hurting
from fallen_tui.play.flows.sheet.choices import new_prompts, target_for
from fallen_tui.play.flows.sheet.moves import roll
from fallen_tui.play.words.sheet.forecast import choice_forecast, offered

_MOVE_FOR = {"fear": "freak-out", "sanity": "im-a-teapot"}


def tag(view: View) -> Flow:
    then = new_prompts(view)
    return (yield from hurting.tag(view, sitter(view), then)) or Send(None, then=then)


def forward(view: View) -> Flow:
    values = {"1": "+1", "2": "+2", "-": "-1"}
    answer = yield from quickly("Forward:", values | {"enter": "more"})
    if answer in values:
        return send("forward", who=view.seat, value=values[answer])
    return form("forward", {"who": view.seat}) if answer == "enter" else None


def forward_from_list(view: View) -> Flow:
    options = [
        (f"{n:+} on your next roll", send("forward", who=view.seat, value=n)) for n in (1, 2, -1)
    ]
    other = "For a teammate, or for one trait or Move…", form("forward", {"who": view.seat})
    return menu("Forward", [*options, other])


def add(view: View) -> Flow:
    who, for_anyone = view.seat, form("forward", {"who": view.seat})
    options: list[tuple[str, Send | str]] = [
        ("A tag, such as Stunned or Cover", "tag"),
        ("Forward: a bonus or penalty to the next roll, yours or a teammate's", for_anyone),
        ("Ongoing: a bonus or penalty to every roll for a while", form("ongoing", who=who)),
        ("Hold: points to spend later", form("hold", who=who)),
        ("Advantage on a foe: +1 for whoever spends it", pick_rest("advantage")),
        ("Fear: see when to roll against it", "fear"),
        ("Sanity: see when to roll to keep it", "sanity"),
        *([("An emotion", form("emotion", who=who))] if view.uses(Option.EMOTIONS) else []),
    ]
    if not isinstance(picked := (yield from menu("Add a condition", options)), str):
        return picked
    if picked == "tag":
        return (yield from tag(view))
    move, about = view.content.moves[_MOVE_FOR[picked]], view.content.tags[picked].text
    if (yield from menu(picked.title(), [(f"Roll {move.name}", True)], about)):
        return (yield from roll(view, move))
    return None


def use_of(key: str) -> str:
    uses = {
        "tag:reload": "Reload, for 1 Ammo",
        "tokens:": "Rest, and return one token",
        "emotion:": "Change the emotion",
    }
    return "Spend 1 Hold" if key.startswith("hold:") else uses.get(key.lower(), "")


def use(view: View, key: str) -> Flow:
    who, (kind, _, name) = sitter(view), key.partition(":")
    if kind == "emotion":
        return form("emotion", who=who.id)
    if kind != "hold":
        return send("reload" if kind == "tag" else "rest", who=who.id)
    if not ((move := view.content.moves.get(name)) and move.spend):
        return (yield from tell("Tick this Hold before a roll, for +1 a point."))
    situation = Situation(move=move.id)
    options = [
        (offered(view, who, one, one.text, choice_forecast(view, who, one, situation)), number)
        for number, one in enumerate(move.spend, 1)
    ]
    number = yield from menu(f"Spend 1 Hold: {move.name}", options)
    if number is None or (at := (yield from target_for(view, move.spend[number - 1]))) is None:
        return None
    return send("spend", new_prompts(view), who=who.id, move=move.id, choice=number, at=at)


def end(view: View, key: str) -> Flow:
    who, (kind, _, name) = sitter(view), key.partition(":")
    endings = {
        "tag": send("untag", who=who.id, tag=name),
        "modifier": send("drop", who=who.id, modifier=name),
        "hold": send("hold", who=who.id, change=-1, source=name),
        "tokens": send("rest", who=who.id),
        "emotion": send("emotion", who=who.id),
        "spare": send("boxes", who=who.id, one_use=who.track.one_use_stress - 1),
    }
    return ending(endings.get(kind))
