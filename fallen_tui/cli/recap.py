"""Printing a recap, which holds only what every player may know."""

from argparse import Namespace

from fallen_tui.campaign.recap.chronicle import alone, whole_campaign, with_log
from fallen_tui.campaign.recap.files import as_html, as_markdown, as_parts
from fallen_tui.campaign.recap.words import mission_recap, session_recap
from fallen_tui.cli.output import complain
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER
from fallen_tui.model.text import counted
from fallen_tui.table.local import LocalTable
from fallen_tui.text.markdown import in_parts


def _begun(noun: str, number: int, latest: int) -> int:
    if not 1 <= number <= latest:
        raise Refusal(f"There is no {noun} {number}. The table is in {noun} {latest}.")
    return number


def recap(table: LocalTable, arguments: Namespace) -> None:
    if arguments.part is not None and (arguments.html or arguments.json):
        raise Refusal("Only Markdown comes in parts, so leave out --html and --json.")
    view = table.view(WATCHER)
    for problem in view.lacking():
        complain(f"warning: {problem}")
    for problem in table.view(GM).problems:
        if problem.absent and problem.file.startswith("sessions/"):
            complain(f"warning: {problem.file} cannot be read, so the recap leaves it out.")
    game, now = view.game, view.game.campaign
    if arguments.session is not None:
        story = alone(session_recap(game, _begun("session", arguments.session, now.session)))
    elif arguments.mission is not None:
        story = alone(mission_recap(game, _begun("mission", arguments.mission, now.mission)))
    else:
        story = whole_campaign(view, log := table.whole_log(WATCHER))
        story = with_log(story, log) if arguments.search else story
    story = story.holding(arguments.search)
    if arguments.part is None:
        set_out = as_html if arguments.html else as_parts if arguments.parts else as_markdown
        print(set_out(story), end="")
    elif 1 <= arguments.part <= len(parts := in_parts(as_markdown(story))):
        print(parts[arguments.part - 1])
    else:
        raise Refusal(f"There is no part {arguments.part}. It has {counted(len(parts), 'part')}.")
