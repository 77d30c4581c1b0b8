"""Eight seats on one host: first how soon a change is seen, then 2,000 commands with faults.

python -m benchmarks.network
"""

import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from fallen_tui.model.errors import Refusal
from fallen_tui.network.client.table import RemoteTable
from fallen_tui.network.shared.merge import public_data
from tests.harness import Sandbox
from tests.network.helpers import Proxy, ServerProcess, do, public_view, wait_until

NAMES = ["Ash", "Bo", "Cy", "Dov", "Eve", "Fen", "Gus", "Hal"]
COMMANDS = 2000
SAMPLES = 300


def latency(tables):
    """From one seat's sending a command to each other seat's having the view."""
    delays = []
    for number in range(1, SAMPLES + 1):
        actor = tables[number % len(tables)]
        others = [table for table in tables if table is not actor]
        with ThreadPoolExecutor(len(others)) as pool:

            def notice(table, actor=actor, number=number):
                while public_view(table).game.characters[actor.seat].rift != number:
                    table.wait(1)
                return time.perf_counter()

            noticed = [pool.submit(notice, table) for table in others]
            start = time.perf_counter()
            do(actor, f"set {actor.seat} rift {number}")
            delays += [1000 * (future.result() - start) for future in noticed]
    return statistics.median(delays), statistics.quantiles(delays, n=20)[-1]


def play(table, proxy, seed, progress):
    """Returns how many of each kind of command were accepted."""
    dice, accepted = Random(seed), Counter()
    for number in range(COMMANDS // len(NAMES)):
        if dice.random() < 0.02:
            proxy.break_at = (dice.choice(["out", "back"]), dice.choice([0, 0.5, 1]))
        lines = {
            "xp": "gain xp 1",
            "credits": "gain credits 1",
            "note": f"note {table.seat} n{number}",
            "secret": f"secret s{number}",
            "foe": "harm dummy 1 raw",
            "roll": "roll calm",
            "track": "harm 1"
            if not public_view(table).game.characters[table.seat].track.marks
            else "heal 1 erase",
        }
        kind = dice.choice(list(lines))
        try:
            result = do(table, lines[kind])
            accepted[kind] += 1
            accepted["in doubt"] += result.message == "Sent."
        except Refusal:
            accepted["refused"] += 1  # such as harm to a foe while the link is down
        if proxy.down:
            accepted["cuts"] += accepted["up"] == 0
            accepted["up"] = 1
            proxy.down = dice.random() < 0.7
        else:
            accepted["up"] = 0
        progress.release()
        time.sleep(dice.uniform(0.05, 0.15))
    proxy.break_at, proxy.down = None, False
    return accepted


def audit(box, tables, homes, tallies):
    faults = []
    for table, home, tally in zip(tables, homes, tallies, strict=True):
        own, hosts = home.who(table.seat), box.who(table.seat)
        found = {
            "xp": own.xp,
            "credits": own.credits,
            "note": len(own.notes.split()),
            "secret": len(own.private.secrets),
            "track": len(own.track.marks),
        }
        wanted = {kind: tally[kind] for kind in found} | {"track": tally["track"] % 2}
        if found != wanted or public_data(own) != public_data(hosts):
            faults.append(f"{table.seat}: wanted {wanted}, found {found}")
    if box.foe("dummy").damage != (blows := sum(tally["foe"] for tally in tallies)):
        faults.append(f"the foe took {box.foe('dummy').damage} of {blows} blows")
    return faults


def main():
    with tempfile.TemporaryDirectory() as scratch:
        box = Sandbox(Path(scratch) / "host")
        box.do("encounter Drill", "foe Dummy w=9999")
        server = ServerProcess(box.root)
        homes = [Sandbox(Path(scratch) / name) for name in NAMES]
        proxies = [Proxy(server.invitation) for _ in NAMES]
        tables = [
            RemoteTable(proxy.invitation, home.sheet(name)).open()
            for name, home, proxy in zip(NAMES, homes, proxies, strict=True)
        ]
        try:
            wait_until(
                lambda: all(
                    len(public_view(table).game.characters) == len(NAMES) for table in tables
                )
            )
            print(
                "A change reaches another seat: median {:.0f} ms, p95 {:.0f} ms".format(
                    *latency(tables)
                )
            )
            progress = threading.Semaphore(0)
            with ThreadPoolExecutor(len(NAMES)) as pool:
                players = [
                    pool.submit(play, table, proxy, seed, progress)
                    for seed, (table, proxy) in enumerate(zip(tables, proxies, strict=True))
                ]
                for _ in range(COMMANDS // 2):
                    progress.acquire(timeout=60)
                server.kill()
                server.start()
                tallies = [player.result() for player in players]
            wait_until(lambda: all(table.in_step or table.conflicts for table in tables))
            faults = [f"{table.seat}: {table.conflicts}" for table in tables if table.conflicts]
            faults += audit(box, tables, homes, tallies)
        finally:
            for table in tables:
                table.close()
            server.kill()
    total = sum(tallies, Counter())
    print(
        f"{COMMANDS} commands, {total['cuts']} cuts, the host killed once: {total['in doubt']} in "
        f"doubt and resent, {total['refused']} refused while away."
    )
    print(*faults or ["Nothing lost or doubled; every file agrees with the host."], sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
