"""The least that a Textual program can be. Every speed figure is a multiple of this one's."""

from textual.app import App
from textual.widgets import Footer, Header, Label


class Baseline(App):
    BINDINGS = [("x", "count", "Count"), ("q", "quit", "Quit")]
    presses = 0

    def compose(self):
        yield from (Header(), Label("Pressed 0 times"), Footer())

    def action_count(self):
        self.presses += 1
        self.query_one(Label).update(f"Pressed {self.presses} times")


if __name__ == "__main__":
    Baseline().run()
