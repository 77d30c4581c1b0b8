"""A GM with no screen, who answers a flow's questions one step at a time."""

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.stepping import Course
from fallen_tui.engine.steps import Ask, AskKind, Send
from fallen_tui.model.game import GM
from fallen_tui.play.flows.following import about
from fallen_tui.text.spans import plain


class Gm:
    def __init__(self, box):
        self.box = box
        self.now = None

    def start(self, flow, *arguments):
        self._at = Course(about(flow, *arguments), VERBS.find).at(self.box.view())
        return self.follow(self._at.now)

    def answer(self, *answers):
        """Keys, or for a list the first words of a label."""
        for answer in answers:
            if self.now.manner in (AskKind.MENU, AskKind.SEARCH):
                fitting = (key for key, label in self.options.items() if label.startswith(answer))
                answer = next(fitting, answer)
            self._at = self._at.answer(answer)
            self.follow(self._at.now)
        return self

    def follow(self, now):
        """A whole command is carried out. A form, or one that lacks arguments, is left in `now`."""
        self.now = now
        if isinstance(now, Send) and not (now.form or now.page or now.unfinished):
            result = now.command and self.box.table.submit(now.command, GM)
            self.now = None
            if now.then:
                self.start(now.then, result)
        return self

    @property
    def title(self):
        return plain(self.now.title)

    @property
    def options(self):
        assert isinstance(self.now, Ask)
        return {one.key: plain([one.label, one.preview]) for one in self.now.options}

    @property
    def labels(self):
        return list(self.options.values())
