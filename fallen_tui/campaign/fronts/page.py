"""A Front as the GM prepares and reveals it: one page, which says what is amiss."""

from collections.abc import Iterator

from attrs import frozen

from fallen_tui.campaign.chapter import Article, Paragraph, edit_text, under
from fallen_tui.campaign.clock_rows import clock_rows
from fallen_tui.campaign.fronts.words import part_name, stake_text, threat_text
from fallen_tui.campaign.page import adding, amiss, edit_line, headed, open_page, row
from fallen_tui.campaign.subjects import any_npc
from fallen_tui.engine.asking import Branch, branch, search, send
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.front import DRIVE, Front, Part, is_known
from fallen_tui.model.game import View
from fallen_tui.model.text import as_wish, listed
from fallen_tui.text.notes import notes
from fallen_tui.text.spans import GOOD, MUTED, RichText


def front_page(view: View, front: Front) -> Article:
    return Article(front.name, list(_FrontPage(view, front).lines()))


@frozen
class _FrontPage:
    view: View
    front: Front

    def lines(self) -> Iterator[Paragraph]:
        front, key = self.front, self.front.id
        yield from amiss(self._faults())
        yield row(
            "name", "Name", front.name, self._line("Name", front.name, "", "edit-front", "name")
        )
        yield self._drive()
        yield from headed("Threats", self._threats())
        yield from headed("Clocks", self._clocks())
        yield from headed("Stakes", self._stakes())
        yield from headed("Cast", self._cast())
        writing = edit_text(f"{front.name}: notes", front.notes, "edit-front", "notes", front=key)
        clear = send("edit-front", front=key, notes="")
        yield row("notes", "Your notes", notes(front.notes), writing, clear)
        missions = (one.name for one in self.view.game.missions.values() if one.front == key)
        yield from under("Behind", [listed(missions)])
        known = "They do not know its name" if front.hidden else "They know its name"
        yield Paragraph("Players", (f"{known}, and see only what is marked as revealed.", MUTED))

    def _faults(self) -> Iterator[str]:
        front = self.front
        parts = {"drive": front.drive, "threat": front.threats, "clock": front.clocks}
        if lacking := [name for name, held in parts.items() if not held]:
            yield f"It has no {listed(lacking, 'or')} yet."
        for clock in front.clocks.values():
            if len(clock.steps) > clock.segments:
                yield f"{clock.name} stops at step {clock.segments}, but has more written."

    def _line(
        self, title: str, value: str, advice: str, verb: str, argument: str, **fixed: str
    ) -> Send:
        return edit_line(title, value, advice, verb, argument, front=self.front.id, **fixed)

    def _mark(self, part: Part) -> RichText:
        return (" (revealed)", GOOD) if is_known(self.front, part) else ""

    def _flip(self, key: str, part: Part) -> Branch:
        known = is_known(self.front, part)
        label = "Hide it from the players again" if known else "Reveal it to the players"
        return label, send("disclose", front=self.front.id, part=key, hide=known)

    def _part(self, key: str, part: Part, text: RichText, *ways: Branch) -> Paragraph:
        out = send("delete-front", front=self.front.id, part=key)
        every = [*ways, self._flip(key, part), (f"Take it out of {self.front.name}", out)]
        return row(
            key, "", [text, self._mark(part)], branch(part_name(self.view, part), every), out
        )

    def _drive(self) -> Paragraph:
        front = self.front
        writing = self._line("Drive", front.drive, "What does it want?", "edit-front", "drive")
        if not front.drive:
            return row(DRIVE, "Drive", "", writing, blank="Say what it wants")
        ways = [("Reword it", writing), self._flip(DRIVE, front)]
        clear = send("edit-front", front=front.id, drive="")
        text = [as_wish(front.drive), self._mark(front)]
        return row(DRIVE, "Drive", text, branch(part_name(self.view, front), ways), clear)

    def _threats(self) -> Iterator[Paragraph]:
        for one in self.front.threats.values():
            key, advice = f"threat-{one.id}", "What does it tend to do?"
            impulse = self._line(
                one.name, one.impulse, advice, "edit-threat", "impulse", threat=key
            )
            name = self._line("Name", one.name, "", "edit-threat", "name", threat=key)
            ways = ("Say what it tends to do", impulse), ("Rename it", name)
            yield self._part(key, one, threat_text(one), *ways)
        new = self._line("A new threat", "", "Who or what is it?", "threat", "name")
        yield adding("threats", "Add a threat", new)

    def _clocks(self) -> Iterator[Paragraph]:
        for one in self.front.clocks.values():
            yield from clock_rows(self.view, one, self._mark(one))
        new = self._line("A new clock", "", "What is it counting down to?", "clock", "name")
        yield adding("clocks", "Add a clock", new)

    def _stakes(self) -> Iterator[Paragraph]:
        for one in self.front.stakes.values():
            key, advice = f"stake-{one.id}", "What has play decided?"
            reword = self._line("Question", one.question, "", "edit-stake", "question", stake=key)
            answer = self._line(one.question, one.answer, advice, "edit-stake", "answer", stake=key)
            yield self._part(
                key, one, stake_text(one), ("Reword it", reword), ("Answer it", answer)
            )
        new = self._line(
            "At stake", "", "A question that only play can answer.", "stake", "question"
        )
        yield adding("stakes", "Add a question", new)

    def _cast(self) -> Iterator[Paragraph]:
        for key, one in self.front.cast.items():
            there = key in self.view.game.npcs
            first = (
                ("Open their page", open_page("people", key)) if there else ("Leave it", Send(None))
            )
            yield self._part(f"cast-{key}", one, part_name(self.view, one), first)
        yield adding("cast", "Add a person", self._add_person())

    def _add_person(self) -> Flow:
        front = self.front
        people = [pick for pick in any_npc(self.view, {}) if pick.id not in front.cast]
        pick = yield from search(f"Who has a part in {front.name}?", people, free="as a new person")
        if pick and pick.value is None:
            return send("cast", front=front.id, new=pick.name)
        return pick and send("cast", front=front.id, npc=pick.id)
