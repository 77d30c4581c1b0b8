"""Who is on the team. A death is read from the wound track, so that undoing it needs no more."""

from typing import Literal

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Game, Scene
from fallen_tui.rules import track

Status = Literal["active", "absent", "fallen", "retired"]


def is_dead(who: Character) -> bool:
    return track.state(who.track) == "dead"


def status(who: Character) -> Status:
    if who.retired:
        return "retired"
    return "fallen" if is_dead(who) else "absent" if who.absent else "active"


def has_left(who: Character) -> bool:
    return who.retired or is_dead(who)


def present(game: Game) -> list[Character]:
    """Return the team as it is tonight. This is what placing, pay and every list mean by it."""
    return [who for who in game.characters.values() if status(who) == "active"]


def serving(game: Game) -> list[Character]:
    """Return those who are present or only away. They keep their playbooks."""
    return [who for who in game.characters.values() if not has_left(who)]


def in_play(game: Game) -> list[Character]:
    """Return the sheets that a command may change, which are all but the retired."""
    return [who for who in game.characters.values() if not who.retired]


def the_fallen(game: Game) -> list[Character]:
    return list(filter(is_dead, game.characters.values()))


def teammates(scene: Scene) -> list[Character]:
    return [who for who in present(scene.game) if who.id != scene.seat]


def taking_part(game: Game, encounter: Encounter | None) -> list[Character]:
    """Return those who are present, and any of the fallen who still lie on this battlefield."""
    lying = encounter.positions if encounter else {}
    return [
        who
        for who in game.characters.values()
        if status(who) == "active" or (status(who) == "fallen" and who.id in lying)
    ]


def successor(game: Game, who: Character) -> Character | None:
    return next((one for one in game.characters.values() if one.replaces == who.id), None)


def awaits_farewell(game: Game, who: Character) -> bool:
    return status(who) == "fallen" and not who.mourned and successor(game, who) is None


def party(scene: Scene) -> list[Character]:
    """Return whom a list of the party shows: the fallen until they are mourned, the absent last."""
    game = scene.game
    shown = [
        who for who in game.characters.values() if not has_left(who) or awaits_farewell(game, who)
    ]
    shown += (
        who for who in taking_part(game, scene.encounter) if is_dead(who) and who not in shown
    )
    order = list(game.characters)
    return sorted(shown, key=lambda who: (status(who) == "absent", order.index(who.id)))


def retired_notice(who: Character) -> str:
    return f"{who.name} has retired, and the sheet is kept as it was. Bring them back to change it."
