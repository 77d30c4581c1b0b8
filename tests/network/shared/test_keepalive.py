"""Only silence ends a connection."""

from types import SimpleNamespace

from fallen_tui.network.shared import keepalive
from fallen_tui.network.shared.presence import presence_at
from tests.network.helpers import wait_until


async def test_any_bytes_keep_a_link_alive_and_only_silence_ends_it(monkeypatch):
    arriving, events = [1] * 20, []
    transport = SimpleNamespace(
        is_closing=lambda: False, is_reading=lambda: True, abort=lambda: events.append("abort")
    )
    link = SimpleNamespace(received=0, transport=transport)

    async def sleep(_):
        link.received += arriving.pop() if arriving else 0
        events.append("wait")

    monkeypatch.setattr(keepalive, "asyncio", SimpleNamespace(sleep=sleep))
    await keepalive.MeteredConnection.drop_when_silent(link)
    assert events == ["wait"] * (20 + keepalive.SILENT_PINGS) + ["abort"]


def test_both_ends_notice_a_link_that_has_gone_silent(box, proxy, join, monkeypatch):
    monkeypatch.setattr(keepalive, "PING_SECONDS", 0.1)
    ash = join(proxy.invitation, "Ash")
    wait_until(lambda: presence_at(box.root).seated)
    proxy.silent = proxy.down = True
    wait_until(lambda: not presence_at(box.root).seated)
    wait_until(lambda: not ash.in_step)
    assert ash.status == "RECONNECTING"
