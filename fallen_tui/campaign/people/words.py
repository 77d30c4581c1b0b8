"""A person of the campaign in words."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import Paragraph, under
from fallen_tui.model.front import Npc
from fallen_tui.model.game import Scene
from fallen_tui.text.spans import MUTED


def standing(scene: Scene, npc: Npc) -> str:
    if npc.id == scene.game.campaign.commander:
        return "Commander"
    return "not met" if npc.hidden else ("rivals" if npc.kind == "rival" else "")


def person_lines(scene: Scene, npc: Npc) -> Iterator[Paragraph]:
    game = scene.game
    roles = {"commander": "A Commander", "rival": f"A rival team, with a rating of {npc.rating}"}
    ours = npc.id == game.campaign.commander
    yield from under("Role", ["The team's Commander" if ours else roles.get(npc.kind, "")])
    yield Paragraph("Known", npc.about or ("Nothing yet.", MUTED))
    yield from under("Met", [npc.met])
    fronts = (front.name for front in game.fronts.values() if npc.id in front.cast)
    yield from under("Part in", [", ".join(fronts)])
