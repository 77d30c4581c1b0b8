"""Characters that a browser with the table's link makes or brings, and then holds the seat of."""

from attrs import evolve

from fallen_tui.campaign.roster.seating import take_seat
from fallen_tui.engine.command import Command, Result
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import HOME, WATCHER
from fallen_tui.model.text import same_name
from fallen_tui.network.server.admission import MOST_CHARACTERS, SERVER_SEAT, additions
from fallen_tui.network.server.browsers import Hosted
from fallen_tui.play.context import Play
from fallen_tui.rules.roster import successor
from fallen_tui.storage import reader
from fallen_tui.table.intake import TomlIntake
from fallen_tui.table.local import Ticket


def create(hosted: Hosted, order: Command, ticket: Ticket, form: str) -> Result:
    _check_room(hosted)
    return _seated(hosted, hosted.table.submit(order, HOME, ticket), form)


def replace(hosted: Hosted, order: Command, seat: str, ticket: Ticket) -> Result:
    """A seated browser can make only the character who takes its own one's place."""
    if not order.arguments.get("replaces"):
        raise Refusal("To make another character, open the table's link.")
    _check_room(hosted)
    result = hosted.table.submit(order, seat, ticket)
    game = hosted.view(WATCHER).game
    hosted.access_file.hand_on(game.characters)
    heir = successor(game, game.characters[seat])
    return evolve(result, facts={"id": heir.id if heir else seat})


def bring(hosted: Hosted, raw: bytes, ticket: Ticket, form: str) -> Result:
    """It never replaces a character: whoever has the table's link could be anyone's guest."""
    _check_room(hosted)
    if not raw.strip():
        raise Refusal("Choose a sheet's file first. It is the one whose name ends in .toml.")
    try:
        text = reader.plain_newlines(reader.decode(raw))
    except Refusal as error:
        raise Refusal(f"That sheet cannot be imported: {error}.") from None
    sheet, notes = TomlIntake().read_sheet(text)

    def act(play: Play) -> None:
        if any(same_name(one.name, sheet.name) for one in play.game.characters.values()):
            raise Refusal(f"{sheet.name} is already at this table. Ask the GM for their link.")
        take_seat(play, arrival := evolve(sheet, homebrew=additions(sheet, play.content)))
        play.texts[f"{arrival.id}.toml"] = text
        play.say(f"{arrival.name} joins the team.")

    result = hosted.table.transact(SERVER_SEAT, "join", act, ticket)
    # These can quote the sheet, so they stay out of the GM's log.
    return _seated(hosted, evolve(result, warnings=(*result.warnings, *notes)), form)


def _check_room(hosted: Hosted) -> None:
    if len(hosted.view(WATCHER).game.characters) >= MOST_CHARACTERS:
        raise Refusal(f"The table is full, at {MOST_CHARACTERS} characters.")


def _seated(hosted: Hosted, result: Result, form: str) -> Result:
    """The pass remembers the form, so that sending it again leads to the same seat."""
    if "id" not in result.facts:  # the journal had the ticket, and the seat has been freed since
        raise Refusal(f"That was done already: {result.message} Ask the GM for their link.")
    hosted.access_file.first_pass(result.facts["id"], form)
    return result
