"""A front end with no screen."""

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.stepping import Course
from fallen_tui.engine.steps import Ask
from fallen_tui.play.flows.following import about
from fallen_tui.text.spans import plain


def step(start, view, keys):
    """The question or ending that these keys lead to."""
    at = Course(start, VERBS.find).at(view)
    for key in keys:
        at = at.answer(key)
    return at.now


class Player:
    def __init__(self, box, seat, flow, *arguments):
        self.box, self.seat, self.result, self.remarks = box, seat, None, []
        self._begin(Course(about(flow, *arguments), VERBS.find))

    def _begin(self, course):
        self._go_on(course.at(self.box.view(self.seat)))

    def _go_on(self, at):
        self.at, now = at, at.now
        self.remarks += at.remarks
        self.ask, self.form = now if isinstance(now, Ask) else None, None
        if now is None or self.ask:
            return
        if now.page:
            self.page = now.page
        elif now.form:
            self.form = at.form
        else:
            self._carry_out(at.command)

    def _carry_out(self, command):
        result, send = command and self.box.table.submit(command, self.seat), self.at.send
        self.result, self.form, self.file = result or self.result, None, send.file
        if course := self.at.course.after(send, result):
            self._begin(course)

    def answer(self, *answers):
        for answer in answers:
            self._go_on(self.at.answer(answer).against(self.box.view(self.seat)))
        return self

    def pick(self, *texts):
        """For each text, the first option whose label has it."""
        for text in texts:
            self.answer(next(one.key for one in self.ask.options if text in plain(one.label)))
        return self

    def write(self, text):
        self._carry_out(self.page.command(text))
        return self

    def fill(self, **values):
        self._carry_out(self.form.command(self.values | values))
        return self

    @property
    def values(self):
        return {field.name: field.start for field in self.form.fields}

    @property
    def title(self):
        return self.ask and plain(self.ask.title)

    @property
    def labels(self):
        return [plain(option.label) for option in self.ask.options]

    @property
    def settings(self):
        return {setting.key: setting for setting in self.ask.settings}
