"""Gaining a mutation."""

from fallen_tui.commands.play import Play
from fallen_tui.model.character import Character
from fallen_tui.model.text import sentence
from fallen_tui.rules.mutations import bears, moves_of


def gain_mutation(play: Play, who: Character, mutation: str) -> None:
    moves = moves_of(mutation, play.content)
    if moves and bears(who, mutation, play.content):
        play.warn(f"{who.name} already has that mutation, and its effect does not double.")
    who.mutations.append(mutation)
    play.say(sentence(f"{who.name} mutates: {mutation}"))
    for move in moves:
        play.say(
            sentence(f"It brings the Move {move.name}" + (move.summary and f": {move.summary}"))
        )
