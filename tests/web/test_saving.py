import errno
import os

from tests.network.helpers import wait_until


def test_every_phone_says_so_while_the_host_cannot_save(box, host, ash, monkeypatch):
    cause, bo = os.strerror(errno.ENOSPC), host.phone("bo")

    def full(_):
        raise OSError(errno.ENOSPC, cause)

    def told(phone):
        return cause in phone.get("/").page.text

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        ash.tap("Harm", "2")
        assert (told(ash), told(bo), box.who("ash").track.marks) == (True, True, {})
    ash.tap("Harm", "2")
    wait_until(lambda: not told(bo))
    assert len(box.who("ash").track.marks) == 2
