"""A person as the GM writes them: one page, with a public side and a secret one."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import Article, Paragraph, edit_text, under
from fallen_tui.campaign.page import edit_line, row
from fallen_tui.engine.arguments import BY_ID, Candidate
from fallen_tui.engine.asking import menu, search, send
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.front import Npc
from fallen_tui.model.game import View
from fallen_tui.model.text import listed
from fallen_tui.play.content_lists import bestiary
from fallen_tui.play.words.fight.foes import creature_text
from fallen_tui.text.spans import MUTED, WARY

_ROLES = {"person": "A person", "commander": "A Commander", "rival": "A rival team"}


def person_page(view: View, npc: Npc) -> Article:
    return Article(npc.name, list(_lines(view, npc)))


def _lines(view: View, npc: Npc) -> Iterator[Paragraph]:
    key, game = npc.id, view.game

    def line(part: str, label: str, advice: str = "") -> Send:
        return edit_line(label, getattr(npc, part), advice, "edit-npc", part, npc=key)

    def text(part: str, title: str) -> Send:
        return edit_text(f"{npc.name}: {title}", getattr(npc, part), "edit-npc", part, npc=key)

    def clear(part: str) -> Send:
        return send("edit-npc", None, npc=key, **{part: ""})

    yield row("name", "Name", npc.name, line("name", "Name"))
    yield row("about", "Known", npc.about, text("about", "what the players know"), clear("about"))
    yield row("secret", "Secret", (npc.secret, WARY), text("secret", "secret"), clear("secret"))
    yield row(
        "met", "Met", npc.met, line("met", "Met", "Where?"), clear("met"), blank="nowhere yet"
    )
    roles = [(label, send("edit-npc", npc=key, kind=kind)) for kind, label in _ROLES.items()]
    role = "The team's Commander" if key == game.campaign.commander else _ROLES[npc.kind]
    yield row(
        "kind", "Role", role, menu("Role", roles, suggested=str([*_ROLES].index(npc.kind) + 1))
    )
    if npc.kind == "rival":
        yield row("rating", "Rating", str(npc.rating), line("rating", "Rating", "With the City."))
    stats = creature_text(npc.stats) if npc.stats else ""
    yield row(
        "stats", "In a fight", stats, _stat_block(view, npc), clear("stats"), blank="no stat block"
    )
    yield from under("", npc.stats.specials if npc.stats else ())
    stories = [one.name for one in game.missions.values() if key in one.cast]
    stories += (one.name for one in game.fronts.values() if key in one.cast)
    yield from under("Part in", [listed(stories)])
    seen = (
        "They have not met, and see none of this."
        if npc.hidden
        else ("They have met, but never see a secret or a stat block.")
    )
    yield Paragraph("Players", (seen, MUTED))


def _stat_block(view: View, npc: Npc) -> Flow:
    free = "as numbers: W4 A1 D2H is 4 wound boxes, armour 1, deals 2 Harm"
    picks = [*bestiary(view, {}), Candidate("", "No stat block", "")]
    if (pick := (yield from search(f"What does {npc.name} fight like?", picks, free=free))) is None:
        return None
    return send("edit-npc", npc=npc.id, stats=BY_ID + pick.id if pick.value else pick.id)
