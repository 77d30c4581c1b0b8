"""The installed program against a minimal Textual app, interleaved in one run.

python -m benchmarks.speed [MEASURE...]
"""

import compileall
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles

import fallen_tui
from benchmarks.terminal import Terminal, cpu_seconds
from fallen_tui.engine.command import command
from fallen_tui.storage.builtin import sample_folder
from fallen_tui.table.local import LocalTable
from tests.harness import Sandbox
from tests.web.client import Phone
from tests.web.host import HostProcess

FALLEN = str(Path(sys.executable).with_name("fallen"))
BASELINE = [sys.executable, str(Path(__file__).with_name("baseline.py"))]
RUNS = int(os.environ.get("RUNS", "21"))
SHEET, DASHBOARD = "Exchange Violence", "Lamplighter"  # what each has painted once it is up


def fallen(root, *arguments):
    return [FALLEN, "--table", str(root), *arguments]


def report(measure, ours, theirs, target, unit="ms", of="the baseline's"):
    ratio = ours / theirs
    verdict = "met" if ratio <= target else "MISSED"
    figures = f"{ours:.0f} {unit}, {ratio:.2f} x {of} {theirs:.1f}"
    print(f"{measure}: {figures} (target {target}, {verdict})")


def first_paint(words, text):
    with Terminal(words) as terminal:
        return 1000 * (terminal.painted(text) - terminal.started)


def whole_process(root):
    start = time.perf_counter()
    subprocess.run(fallen(root, "do", "harm cleo 1 raw"), check=True, capture_output=True)
    took = 1000 * (time.perf_counter() - start)
    subprocess.run(fallen(root, "do", "undo"), check=True, capture_output=True)
    return took


def start_up(usual, large):
    runs = [
        (
            first_paint(BASELINE, "Pressed 0"),
            first_paint(fallen(usual, "sheet", "cleo"), SHEET),
            first_paint(fallen(usual, "gm"), DASHBOARD),
            whole_process(usual),
            first_paint(fallen(large, "sheet", "cleo"), SHEET),
            first_paint(fallen(large, "gm"), DASHBOARD),
        )
        for _ in range(RUNS)
    ]
    base, sheet, gm, do, large_sheet, large_gm = map(median, zip(*runs, strict=True))
    report("First paint of a sheet", sheet, base, 1.8)
    report("First paint of the dashboard", gm, base, 1.8)
    report("`fallen do`, whole process", do, base, 1.0)
    report("First paint of a sheet, ten times the usual", large_sheet, sheet, 2.5, of="the usual")
    report("First paint of the dashboard, ten times the usual", large_gm, gm, 2.5, of="the usual")


def wound(terminal, keys):
    """From the last key, a digit, to the painted wound, which is by then on disk."""
    terminal.press(keys[:-1])
    terminal.rest()
    took = -1000 * (terminal.press(keys[-1]) - terminal.painted("from dying"))
    terminal.rest()
    return took


def keys(usual, large):
    blows = Random(1)  # varied, so that the lines to paint are not ones seen before
    with (
        Terminal(BASELINE) as base,
        Terminal(fallen(usual, "sheet", "cleo")) as small,
        Terminal(fallen(large, "sheet", "cleo")) as big,
    ):
        for terminal, text in ((base, "Pressed 0"), (small, SHEET), (big, SHEET)):
            terminal.painted(text)
            terminal.rest(1)
        runs = []
        for count in range(1, 61):
            blow = blows.choice(["s", "hr"]) + blows.choice("12")
            base.rest()
            theirs = -1000 * (base.press("x") - base.painted(f"Pressed {count}"))
            runs.append((theirs, wound(small, blow), wound(big, blow)))
            for terminal in (small, big) * (count % 3 == 0):
                terminal.press("uuu")
                terminal.rest(0.3)
    theirs, ours, crowded = map(median, zip(*runs, strict=True))
    report("Key to painted wound", ours, theirs, 5)
    report("Key to painted wound, ten times the usual", crowded, ours, 2, of="the usual")


def peak_memory(words, text, keys):
    with Terminal(words) as terminal:
        terminal.painted(text)
        for key in keys:
            terminal.rest(0.5)
            terminal.press(key)
        terminal.rest(0.5)
        return terminal.megabytes()


def memory(usual, _):
    """After a wound and its undo, the list of tags, help and the typed line."""
    keys = "s1ut\x1b?\x1b:\x1b"
    sheet = peak_memory(fallen(usual, "sheet", "cleo"), SHEET, keys)
    gm = peak_memory(fallen(usual, "gm"), DASHBOARD, keys)
    base = peak_memory(BASELINE, "Pressed 0", "xxx")
    report("Peak memory of a screen", max(sheet, gm), base, 1.5, "MB")


def other_terminal(usual, _):
    with Terminal(fallen(usual, "sheet", "cleo")) as sheet, Terminal(fallen(usual, "gm")) as gm:
        sheet.painted(SHEET)
        gm.painted(DASHBOARD)
        delays = []
        for number in range(40):
            sheet.press("s")
            sheet.rest(0.15 + number / 400)  # so as not to fall in step with the polling
            gm.rest(0.01)
            delays.append(-1000 * (sheet.press("3") - gm.painted("//|/.|..")))
            sheet.rest()
            sheet.press("u")
            gm.rest(0.3)
    print(f"A change in another terminal: p95 {quantiles(delays, n=20)[-1]:.0f} ms (target 80)")


def idle(usual, _):
    with Terminal(fallen(usual, "sheet", "cleo")) as sheet:
        sheet.painted(SHEET)
        sheet.rest(2)
        before = cpu_seconds(sheet.pid)
        sheet.rest(20)
        print(f"Idle: {(cpu_seconds(sheet.pid) - before) * 5:.2f}% of a core (target 1%)")


def endurance(usual, _):
    """Keys are typed in bursts, faster than they can be saved, and every one must count."""
    journal, sizes = usual / ".fallen" / "journal.jsonl", []
    start = journal.stat().st_size
    with Terminal(fallen(usual, "sheet", "cleo")) as sheet:
        sheet.painted(SHEET)
        for done in range(100, 10_001, 100):
            sheet.press("s1us2u" * 25)
            sheet.rest(1)
            if done % 2000 == 0:
                sizes.append(f"{sheet.megabytes('VmRSS'):.1f}")
    verbs = [json.loads(line)["verb"] for line in journal.read_bytes()[start:].splitlines()]
    assert verbs == ["stress", "undo"] * 5000, "keys were dropped or reordered"
    print(f"Memory after each 2,000 commands: {', '.join(sizes)} MB")


def enlarge(root):
    """60 characters, 200 foes and 100,000 log entries."""
    box = Sandbox(root)
    box.do(*(f"new Extra{number} surprise" for number in range(56)), "foe cultist count=196")
    box.do("harm bo 1 raw", "undo")
    journal = box.table.folder.journal.path
    *_, line, _ = journal.read_text("utf-8").splitlines()
    marker = box.table.folder.journal.recent[-2].id
    with journal.open("a") as file:
        file.writelines(line.replace(marker, f"{number:016x}") + "\n" for number in range(100_000))


def prolong(root):
    """200 people, 30 Fronts and 200 sessions, each a copy of one of the sample's."""
    for folder, total in (("npcs", 200), ("fronts", 30)):
        samples = sorted((root / folder).glob("*.toml"))
        for number, sample in zip(range(len(samples), total), cycle(samples)):
            text = sample.read_text("utf-8").replace('name = "', f'name = "No. {number} ', 1)
            sample.with_name(f"copy-{number}.toml").write_text(text, "utf-8")
    first = (root / "sessions" / "session-1.toml").read_text("utf-8")
    for number in range(2, 201):
        text = first.replace("number = 1", f"number = {number}", 1)
        (root / "sessions" / f"session-{number}.toml").write_text(text, "utf-8")
    table = root / "table.toml"
    text = table.read_text("utf-8").replace("session = 2", "session = 200", 1)
    table.write_text(text, "utf-8")
    subprocess.run(fallen(root, "check"), check=True, capture_output=True)


def _long(usual):
    if not (long := usual.with_name("long")).exists():
        prolong(shutil.copytree(usual, long))
        time.sleep(3)  # A table whose files were all written just now has to be read twice.
        whole_process(long)
    return long


def one_command(table):
    """From a wound being sent until it is saved and the seat has its new view."""
    start = time.perf_counter()
    table.submit(command("harm", who="cleo", amount=1, raw=True), "cleo")
    table.view("cleo")
    took = 1000 * (time.perf_counter() - start)
    table.submit(command("undo"), "cleo")
    table.view("cleo")
    return took


def long_campaign(usual, _):
    roots = usual, _long(usual)
    tables = [LocalTable(root) for root in roots]
    for measure, take, subjects, runs in (
        (
            "First paint of a sheet",
            lambda x: first_paint(fallen(x, "sheet", "cleo"), SHEET),
            roots,
            RUNS,
        ),
        ("`fallen do`, whole process", whole_process, roots, RUNS),
        ("A command in a running program", one_command, tables, 10 * RUNS),
    ):
        short, long = map(median, zip(*([*map(take, subjects)] for _ in range(runs)), strict=True))
        report(f"{measure}, after a long campaign", long, short, 1.3, of="the sample's")


def long_host(usual, _):
    """A phone has its page open throughout, and searches for a word that little has."""
    with HostProcess(_long(usual)) as host:
        phone = Phone(host.link_for("cleo"))
        stream, _ = phone.events("/play/cleo")
        searches = []
        for word in ("signalman", "zebra", "tram", "hope", "ash"):
            phone.get("/play/cleo/campaign").tap("Search everything")
            start = time.perf_counter()
            phone.tap(next(phone.question.all("button")), values={"words": word})
            searches.append(1000 * (time.perf_counter() - start))
        slowest = max(searches)
        print(f"A search on a phone: {slowest:.0f} ms at most (target 300)")
        time.sleep(2)
        before = cpu_seconds(host.process.pid)
        time.sleep(20)
        share = (cpu_seconds(host.process.pid) - before) * 5
        print(f"An idle host: {share:.2f}% of a core (target 1%)")
        stream.close()


MEASURES = {
    "start": start_up,
    "campaign": long_campaign,
    "host": long_host,
    "keys": keys,
    "memory": memory,
    "other": other_terminal,
    "idle": idle,
    "endurance": endurance,
}


def main():
    compileall.compile_dir(Path(fallen_tui.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["FALLEN_HOME"] = os.environ["XDG_CACHE_HOME"] = scratch
        usual, large = Path(scratch, "usual"), Path(scratch, "large")
        for root in (usual, large):
            shutil.copytree(sample_folder(), root)
        enlarge(large)
        whole_process(usual)  # as on any day but the first
        for name in sys.argv[1:] or MEASURES:
            MEASURES[name](usual, large)


if __name__ == "__main__":
    main()
