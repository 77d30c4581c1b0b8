"""A front end with no screen: it keeps a list of answers, and replays the flow by `step`."""

from fallen_tui.catalogue import VERBS
from fallen_tui.flows.asking import finish
from fallen_tui.flows.forms import VerbForm
from fallen_tui.flows.steps import Ask, step
from fallen_tui.words.spans import plain


class Player:
    def __init__(self, box, seat, flow, *arguments):
        self.box, self.seat, self.result = box, seat, None
        self._begin(lambda view: flow(view, *arguments))

    def _begin(self, start):
        self._start, self._view, self._answers = start, self.box.view(self.seat), []
        self._go_on()

    def _go_on(self):
        now = step(self._start, self._view, self._answers)
        self.ask = now if isinstance(now, Ask) else None
        self._send, self.form = now, None
        if now is None or self.ask:
            return
        verb = now.command and VERBS.find(now.command.verb)
        if now.unfinished:
            self._begin(lambda view: finish(view, verb, now))
        elif now.page:
            self.page = now.page
        elif now.form:
            fixed = now.command.arguments
            self.form = VerbForm(verb, now.form.start.arguments, fixed, now.form.only)
        else:
            self._carry_out(now.command)

    def _carry_out(self, command):
        result = command and self.box.table.submit(command, self.seat)
        self.result, self.form, self.file = result or self.result, None, self._send.file
        if then := self._send.then:
            self._begin(lambda view: then(view, result))

    def answer(self, *answers):
        for answer in answers:
            self._answers.append(answer)
            self._go_on()
        return self

    def pick(self, *texts):
        """For each text, the first option whose label has it."""
        for text in texts:
            self.answer(next(one.key for one in self.ask.options if text in plain(one.label)))
        return self

    def write(self, text):
        self._carry_out(self.page.command(text))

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
