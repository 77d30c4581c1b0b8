"""The Campaign and the Journal: a list of topics, what there is to read of each, and the log."""

from collections.abc import Sequence

from attrs import evolve
from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.campaign.book import BOOKS, CHAPTERS, add_to
from fallen_tui.campaign.chapter import NEW, Article, Paragraph, act_or_read
from fallen_tui.campaign.library.table_flows import quick_draw
from fallen_tui.campaign.missions.words import campaign_title
from fallen_tui.campaign.search import search_flow
from fallen_tui.campaign.sessions.flows import SESSIONS
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.steps import Start
from fallen_tui.model.game import GM, View
from fallen_tui.text.spans import STRONG, plain
from fallen_tui.ui.campaign.contents import MORE, ArticlePanel, Contents
from fallen_tui.ui.controller import task
from fallen_tui.ui.home.files import import_sheet, take_sheet
from fallen_tui.ui.keys import key, quiet
from fallen_tui.ui.panels.log import LogPanel
from fallen_tui.ui.placing import Plan
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.text import joined
from fallen_tui.ui.widgets.lines import tabs

_NOTHING_YET = Article("Nothing yet", [Paragraph("", "What the team learns will be kept here.")])


class CampaignScreen(TableScreen):
    ABOUT = (
        "The campaign between fights. Move down the list to read, and press Enter to see what can "
        "be done. Players see only what the GM has revealed."
    )
    GUIDED = False  # the demo's guide names the keys of the fight
    BINDINGS = [
        key("escape", "back", "Back", "Go back to the fight, or to your sheet"),
        key("left", "turn(-1)", "Tab before", "Go to the tab on the left", pair="Tabs"),
        key("right", "turn(1)", "Tab after", "Go to the tab on the right", pair="Tabs"),
        key("slash", "search", "Search", "Find any person, Front, note or line of the log"),
        key("T", "draw", "Draw", "Then a digit: draw from a random table"),
        key("I", "import", "Import", "Bring in a mission, table, creatures or notes", bar=False),
        key("g", "gm_move", "GM Move", "Go to the fight, and make a GM Move", bar=False),
        quiet("J", "turn(1)"),
        quiet("enter", "actions"),
    ]

    def __init__(self, seat: str, topic: str = "") -> None:
        """`topic` is a book's id, or `chapter:key`."""
        super().__init__(seat)
        self._topic = topic
        self.contents, self.article = Contents(BOOKS[0]), ArticlePanel(self._article)
        self._log = LogPanel()
        self.contents.on_move = self.article.turn_to_another

    def on_mount(self) -> None:
        self.call_later(self.select_token, self._topic)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.seat == GM or action not in ("draw", "import", "gm_move")

    def panels(self) -> Sequence[Widget]:
        return self.contents, self.article, self._log

    def plan(self, area: Region) -> Plan:
        top, log = area.split_horizontal(area.height - (6 if area.height > 30 else 2))
        contents, article = top.split_vertical(min(38, max(16, area.width * 3 // 8)))
        return [(contents, [self.contents]), (article, [self.article]), (log, [self._log])]

    def title_parts(self) -> tuple[Content, Content]:
        view = self.view
        row = tabs(self.seat, self.contents.book.id)
        who = "GM" if self.seat == GM else view.name_of(self.seat)
        left = joined([(who, STRONG), campaign_title(view)])
        room = self.app.size.width - row.cell_length - len(self.controller.table.status) - 8
        return left.truncate(max(10, room), ellipsis=True), self.trouble() or row

    def _at(self, view: View) -> tuple[str, str]:
        self.contents.refill()
        return self.contents.at

    def _article(self, view: View) -> Article:
        chapter, topic = self._at(view)
        if topic == MORE:
            names = (one.label for one in CHAPTERS[chapter].topics(view) if one.key != NEW)
            texts = "Press Enter to pick one of these.", *names
            return Article(CHAPTERS[chapter].title, [Paragraph("", text) for text in texts])
        return CHAPTERS[chapter].article(view, topic) if chapter else _NOTHING_YET

    def select_token(self, token: str) -> None:
        """Here it is a book's id, or `chapter:key`."""
        name = token.partition(":")[0]
        for book in BOOKS:
            if name == book.id or any(name == chapter.id for chapter in book.chapters):
                self.contents.open(book, token)
                self.bring(self.contents)

    @task
    async def action_campaign(self, topic: str = "") -> None:
        self.select_token(topic)

    def action_turn(self, by: int) -> None:
        index = BOOKS.index(self.contents.book) + by
        if 0 <= index < len(BOOKS):
            self.select_token(BOOKS[index].id)
        else:
            self.action_back()

    def action_scroll_article(self, direction: int) -> None:
        self.article.scroll_lines(direction * max(1, self.article.planned[1] - 2))

    @task
    async def action_back(self) -> None:
        await self.app.pop_screen()
        self.controller.app.show_view()

    action_home = action_back

    async def _run(self, flow: Start) -> None:
        """Whoever starts or prepares a fight wants to see it."""
        before = self.view.game.campaign
        await self.controller.run(flow)
        after = self.view.game.campaign
        started = after.encounter not in ("", before.encounter)
        if self.seat == GM and (started or after.preparing not in ("", before.preparing)):
            self.action_back()

    @task
    async def action_actions(self) -> None:
        chapter, topic = self._at(self.view)
        if topic == MORE:
            topics = (one for one in CHAPTERS[chapter].topics(self.view) if one.key != NEW)
            picks = [Candidate(one.key, plain(one.label), one, plain(one.detail)) for one in topics]
            if pick := await self.controller.pick(CHAPTERS[chapter].title, picks):
                self.select_token(f"{chapter}:{pick.id}")
        elif chapter:
            one, cut_short = CHAPTERS[chapter], any(self.article.beyond)
            # A session may have begun before the oldest line that a view holds.
            log = await self.controller.whole_log(GM) if (one, self.seat) == (SESSIONS, GM) else ()
            await self._run(
                lambda view: act_or_read(
                    one.open(evolve(view, log=log or view.log), topic),
                    one.article(view, topic),
                    cut_short=cut_short,
                )
            )

    @task
    async def action_new(self) -> None:
        here = self._at(self.view)[0]
        await self._run(lambda view: add_to(view, self.contents.book, here))

    @task
    async def action_draw(self) -> None:
        await self._run(quick_draw)

    @task
    async def action_import(self) -> None:
        await import_sheet(self.controller)

    @task
    async def on_paste(self, event: events.Paste) -> None:
        if self.seat == GM:
            await take_sheet(self.controller, event.text)

    @task
    async def action_search(self) -> None:
        log = await self.controller.whole_log(self.seat)
        await self.controller.run(lambda view: search_flow(evolve(view, log=log), go_there=True))
