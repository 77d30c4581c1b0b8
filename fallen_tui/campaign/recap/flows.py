"""Handing the user a recap or the chronicle, as a file."""

from fallen_tui.campaign.recap.chronicle import Chronicle, alone, whole_campaign
from fallen_tui.campaign.recap.files import as_html, as_markdown
from fallen_tui.campaign.recap.words import mission_name, mission_recap, session_name, session_recap
from fallen_tui.engine.asking import menu
from fallen_tui.engine.steps import File, Flow, Send
from fallen_tui.model.game import GM, View
from fallen_tui.text.spans import MUTED


def _as_file(stem: str, story: Chronicle, secret: Chronicle | None = None) -> Flow:
    """`secret` is the GM's version, which is offered if it tells more."""
    forms = [("Markdown, to post in a chat", as_markdown, "md"), ("A web page", as_html, "html")]
    options = [(label, (f"{stem}.{kind}", form, story)) for label, form, kind in forms]
    text = "It holds only what every player may know."
    if secret and secret != story:
        text = "The first two hold only what every player may know."
        options += [
            (f"With my secret entries: {label}", (f"{stem}-secret.{kind}", form, secret))
            for label, (_, form, kind) in zip(("Markdown", "a web page"), forms, strict=True)
        ]
    if (chosen := (yield from menu(story.title, options, (text, MUTED)))) is None:
        return None
    name, set_out, told = chosen
    return Send(None, file=File(name, set_out(told)))


def chronicle_flow(view: View) -> Flow:
    story = whole_campaign(view)
    return (yield from _as_file(story.title.lower(), story))


def recap_flow(view: View, *, session: int | None = None, mission: int | None = None) -> Flow:
    """Ask which session or mission to recap, unless one is given."""
    game, now = view.game, view.game.campaign
    if session is None and mission is None:
        scopes = [(session_name(game, n), (n, 0)) for n in (now.session, now.session - 1) if n > 0]
        scopes += [(mission_name(game, n), (0, n)) for n in (now.mission, now.mission - 1) if n > 0]
        scope = yield from menu("A recap of what?", [*scopes, ("The whole campaign", (0, 0))])
        if scope is None:
            return None
        session, mission = scope
    if not (session or mission):
        return (yield from chronicle_flow(view))
    noun, tell = ("session", session_recap) if session else ("mission", mission_recap)
    number = session or mission or 0
    secret = alone(tell(game, number, secrets=True)) if view.seat == GM else None
    return (yield from _as_file(f"{noun}-{number}", alone(tell(game, number)), secret))
