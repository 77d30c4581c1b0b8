"""Keeping the Threat prompts on the sheets true to the map."""

from fallen_tui.battlefields.shared.rules.chart import THREAT_PROMPT, ChartField
from fallen_tui.play.context import Play
from fallen_tui.rules.battlefield import battlefield


def restate_threats(play: Play) -> None:
    """After a change to the map: reword each waiting prompt, or withdraw it if nothing is owed."""
    board = battlefield(play)
    if isinstance(board, ChartField):
        board.drop_lapsed()
    if play.preparing:  # the prompts belong to the fight that is running
        return
    for who in play.game.characters.values():
        owed = board.threat_prompt(who.id) if isinstance(board, ChartField) else None
        if owed is None:
            who.prompts.pop(THREAT_PROMPT, None)
        elif THREAT_PROMPT in who.prompts:
            who.prompts[THREAT_PROMPT].text = owed.text
