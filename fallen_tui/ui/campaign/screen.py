"""The Campaign and the Journal: a list of topics, what there is to read of each, and the log."""

from collections.abc import Sequence

from attrs import evolve
from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.campaign.book import BOOKS, CHAPTERS, SHELVES, Book, add_to, book_with
from fallen_tui.campaign.chapter import NEW, Article, Paragraph, act_or_read
from fallen_tui.campaign.library.flows import LIBRARY, find_entry
from fallen_tui.campaign.library.table_flows import quick_draw
from fallen_tui.campaign.missions.words import campaign_title
from fallen_tui.campaign.page import ON_PAGE, change_row
from fallen_tui.campaign.search import search_flow
from fallen_tui.campaign.sessions.flows import SESSIONS
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.steps import Start
from fallen_tui.model.game import GM, View
from fallen_tui.text.spans import STRONG, plain
from fallen_tui.ui.campaign.contents import MORE, ArticlePanel, Contents
from fallen_tui.ui.controller import task
from fallen_tui.ui.home.files import import_sheet, take_pasted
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
        "be done. The GM can edit a topic on its page, row by row. Players see only what the GM "
        "has revealed."
    )
    GUIDED = False  # the demo's guide names the keys of the fight
    BINDINGS = [
        key("escape", "back", "Back", "Go back to the list, the fight or your sheet"),
        key("left", "turn(-1)", "Tab before", "Go to the tab on the left", pair="Tabs"),
        key("right", "turn(1)", "Tab after", "Go to the tab on the right", pair="Tabs"),
        key("slash", "search", "Search", "Find any person, Front, note or line of the log"),
        key("L", "library", "Library", "Creatures, items, Moves, tags, random tables and grids"),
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
        self._trail: list[tuple[str, str]] = []  # the pages that led here, each with its row
        self.contents.on_move = self.article.turn_to_another

    def on_mount(self) -> None:
        self.call_later(self.select_token, self._topic)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.seat == GM or action not in ("draw", "import", "gm_move", "library")

    def panels(self) -> Sequence[Widget]:
        return self.contents, self.article, self._log

    def plan(self, area: Region) -> Plan:
        top, log = area.split_horizontal(area.height - (6 if area.height > 30 else 2))
        contents, article = top.split_vertical(min(38, max(16, area.width * 3 // 8)))
        return [(contents, [self.contents]), (article, [self.article]), (log, [self._log])]

    def title_parts(self) -> tuple[Content, Content]:
        view, book = self.view, self.contents.book
        row = tabs(self.seat, self._tab.id)
        who = "GM" if self.seat == GM else view.name_of(self.seat)
        left = joined([(who, STRONG), book.title if book.is_shelf else campaign_title(view)])
        room = self.app.size.width - row.cell_length - len(self.controller.table.status) - 8
        return left.truncate(max(10, room), ellipsis=True), self.trouble() or row

    @property
    def _tab(self) -> Book:
        return BOOKS[0] if self.contents.book.is_shelf else self.contents.book

    @property
    def _editing(self) -> bool:
        return self.focused is self.article and self.article.editable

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
        """Here it is a book's id, or `chapter:key`, which `ON_PAGE` may come before."""
        topic = token.removeprefix(ON_PAGE)
        if (book := book_with(topic.partition(":")[0])) is None:
            return
        if topic == token or not self._editing:
            self._trail.clear()
        elif here := self.article.selected:
            self._trail.append((":".join(self._at(self.view)), here.key))
        self.contents.open(book, topic)
        self.bring(self.contents)
        if topic != token:
            self._enter_page()

    def _enter_page(self) -> None:
        """The first row is the name, which is seldom what there is to change."""
        if (
            rows := [row.key for row in self.article.rows if row.key]
            if self.article.editable
            else []
        ):
            self.article.select(rows[:2][-1])
            self.bring(self.article)

    def _leave_page(self) -> None:
        """Go back to the page that led here, or else to the list."""
        if not self._trail:
            self.bring(self.contents)
            return
        topic, row = self._trail.pop()
        self.contents.open(book_with(topic.partition(":")[0]) or BOOKS[0], topic)
        self.article.select(row)
        self.bring(self.article)

    @task
    async def action_campaign(self, topic: str = "") -> None:
        self.select_token(topic)

    def action_turn(self, by: int) -> None:
        book = self.contents.book
        if self._editing:
            if by < 0:
                self._leave_page()
        elif book.is_shelf:
            self.select_token(SHELVES[(SHELVES.index(book) + by) % len(SHELVES)].id)
        elif 0 <= (index := BOOKS.index(book) + by) < len(BOOKS):
            self.select_token(BOOKS[index].id)
        else:
            self.action_home()

    def action_library(self) -> None:
        self.select_token(SHELVES[0].id)

    def action_scroll_article(self, direction: int) -> None:
        self.article.scroll_lines(direction * max(1, self.article.planned[1] - 2))

    def action_back(self) -> None:
        if self._editing:
            self._leave_page()
        elif self.contents.book.is_shelf:
            self.select_token(f"{LIBRARY.id}:{self.contents.book.id}")
        else:
            self.action_home()

    @task
    async def action_home(self) -> None:
        await self.app.pop_screen()
        self.controller.app.show_view()

    async def _run(self, flow: Start) -> None:
        """Whoever starts or prepares a fight wants to see it."""
        before = self.view.game.campaign
        await self.controller.run(flow)
        after = self.view.game.campaign
        started = after.encounter not in ("", before.encounter)
        if self.seat == GM and (started or after.preparing not in ("", before.preparing)):
            self.action_home()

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

    def action_edit(self) -> None:
        self._trail.clear()
        if self.article.editable:
            self._enter_page()
        else:
            self.action_actions()

    async def _change_row(self, *, remove: bool) -> None:
        chapter, topic = self._at(self.view)
        if row := self.article.selected:
            await self._run(
                lambda view: change_row(view, CHAPTERS[chapter], topic, row.key, remove=remove)
            )

    @task
    async def action_change(self) -> None:
        await self._change_row(remove=False)

    @task
    async def action_take_out(self) -> None:
        await self._change_row(remove=True)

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
            await take_pasted(self.controller, event.text)

    @task
    async def action_search(self) -> None:
        if self.contents.book.is_shelf:
            await self.controller.run(find_entry)
            return
        log = await self.controller.whole_log(self.seat)
        await self.controller.run(lambda view: search_flow(evolve(view, log=log), go_there=True))
