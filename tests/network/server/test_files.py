"""The server's own files and locks."""

import errno
import json
import os

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.network.server.server import Server
from fallen_tui.network.shared.presence import presence_at, server_folder
from tests.network.helpers import do


def failing_flock(monkeypatch, code):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr("fcntl.flock", flock)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no flock")
@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_hosting_works_without_flock(box, start_server, join, monkeypatch, code):
    failing_flock(monkeypatch, code)
    do(join(start_server(box.root), "Ash"), "gain xp 1")
    assert (presence_at(box.root).seated, box.who("ash").xp) == (["ash"], 1)
    with pytest.raises(Refusal, match="hosted already"):
        start_server(box.root)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no flock")
def test_a_lock_that_fails_is_named(box, start_server, monkeypatch):
    failing_flock(monkeypatch, errno.EIO)
    with pytest.raises(Refusal, match=r"Cannot lock .*host\.lock"):
        start_server(box.root)


def test_a_table_has_one_host(box, invitation):
    done = box.fallen("host", "--port", "0")
    assert (done.returncode, done.stdout) == (1, "")
    assert "hosted already" in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes for owners")
def test_keys_are_for_their_owner_and_not_for_git(box, invitation, join):
    ash = join(invitation, "Ash")
    for own, name in ((box.root / ".fallen", "host"), (ash.home.root / ".fallen", "links")):
        assert (own / ".gitignore").read_text() == "*\n"
        paths = [own / name, *(own / name).iterdir()]
        assert [path for path in paths if path.stat().st_mode & 0o077] == []
    key = json.loads(next((ash.home.root / ".fallen/links").iterdir()).read_text())["key"]
    assert key not in (box.root / ".fallen/host/door.json").read_text()


@pytest.mark.parametrize("file", ["door.json", "identity.pem"])
def test_a_damaged_file_of_the_hosts_is_named_and_left(box, file):
    server = Server(box.root, port=0)
    server_folder(box.root).write(file, b"{oops")
    with pytest.raises(Refusal, match=f"{file} is damaged"):
        server.start()
    assert server_folder(box.root).path(file).read_bytes() == b"{oops"
