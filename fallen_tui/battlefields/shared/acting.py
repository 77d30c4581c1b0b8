"""What the commands for other games' battlefields share."""

from typing import Annotated, TypeVar

from fallen_tui.battlefields.shared.rules.chart import THREAT_PROMPT, ChartField
from fallen_tui.battlefields.shared.rules.open_field import OpenField
from fallen_tui.engine.arguments import one_of
from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Marker
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import GM
from fallen_tui.model.sections import load
from fallen_tui.model.text import listed
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import fighters, places
from fallen_tui.rules.battlefield import FIELD_KINDS, Event, battlefield
from fallen_tui.rules.roster import in_play

Field = TypeVar("Field", bound=OpenField)
Anyone = Character | Foe | Marker
Opponent = Annotated[Character | Foe, one_of("OTHER", "character or foe", fighters, character=True)]


def fields_of(*kinds: type[OpenField]) -> list[str]:
    return [key for key, kind in FIELD_KINDS.items() if issubclass(load(kind.rules), kinds)]


def board_of(play: Play, kind: type[Field]) -> Field:
    play.fight()
    board = battlefield(play)
    if not isinstance(board, kind):
        wanted = listed((FIELD_KINDS[key].name for key in fields_of(kind)), "or")
        raise Refusal(f"That does not work on {board.name}. It is for {wanted}.")
    board.lay_out()
    return board


def acting(play: Play, kind: type[Field], who: Anyone) -> Field:
    """Return the board, once it is clear that the seat may act for a token that is there."""
    board = board_of(play, kind)
    if play.seat not in (GM, who.id):
        raise Refusal(f"Only the GM acts for {who.name}.")
    require_present(board, who)
    return board


def require_present(board: OpenField, *tokens: Anyone) -> None:
    for token in tokens:
        if not board.present(token.id):
            raise Refusal(f"{token.name} is off the board.")


def require_two(who: Anyone, other: Anyone) -> None:
    if who.id == other.id:
        raise Refusal(f"That takes two, and {who.name} is named twice.")


def with_detail(news: str, detail: str) -> str:
    return f"{news}: {detail}." if detail else f"{news}."


def say(play: Play, text: str, *about: Anyone) -> None:
    """Players hear nothing if the text is about a hidden foe."""
    play.announce([Event(text, tuple(token.id for token in about))])


AZone = Annotated[str, one_of("ZONE", "zone", places)]


def restate_threats(play: Play) -> None:
    """After a change to the map, reword each waiting prompt, or withdraw it if nothing is owed."""
    board = battlefield(play)
    if isinstance(board, ChartField):
        board.drop_lapsed()
    if play.preparing:  # The prompts belong to the fight that is running.
        return
    for who in in_play(play.game):
        owed = board.threat_prompt(who.id) if isinstance(board, ChartField) else None
        if owed is None:
            who.prompts.pop(THREAT_PROMPT, None)
        elif THREAT_PROMPT in who.prompts:
            who.prompts[THREAT_PROMPT].text = owed.text
