"""Prints pages to PDF files beside them, on Letter paper. It needs the system's own Python.

/usr/bin/python3 print_in_webkit.py PAGE.html ...
"""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402


def print_page(view, page):
    view.load_html(page.read_text(encoding="utf-8"))
    Gtk.main()
    settings, setup = Gtk.PrintSettings(), Gtk.PageSetup()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, page.with_suffix(".pdf").as_uri())
    setup.set_paper_size(Gtk.PaperSize.new(Gtk.PAPER_NAME_LETTER))
    for side in ("top", "right", "bottom", "left"):
        getattr(setup, f"set_{side}_margin")(11, Gtk.Unit.MM)
    job = WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=setup)
    job.connect("finished", lambda _: Gtk.main_quit())
    job.print_()
    Gtk.main()


if __name__ == "__main__":
    window, view = Gtk.OffscreenWindow(), WebKit2.WebView(is_ephemeral=True)
    window.add(view)
    window.show_all()
    view.connect("load-changed", lambda _, to: to == WebKit2.LoadEvent.FINISHED and Gtk.main_quit())
    for name in sys.argv[1:]:
        print_page(view, Path(name))
