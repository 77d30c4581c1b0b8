"""What hosts and players have stored must keep giving the same seat. Never edit format-1/."""

import json
from pathlib import Path

import pytest

from fallen_tui.model.errors import Refusal
from tests.harness import Sandbox

FROZEN = Path(__file__).with_name("format-1")


def test_a_claim_a_removal_and_an_unanswered_command_still_stand(box, join, tmp_path, start_server):
    home, access = Sandbox(tmp_path / "laptop"), json.loads((FROZEN / "door.json").read_bytes())
    box.sheet("Ash", extra="xp = 1")
    box.sheet("Bo")
    (box.root / ".fallen/host").mkdir(parents=True)
    (box.root / ".fallen/host/door.json").write_text(json.dumps(access | {"port": 0}))
    invitation = start_server(box.root)
    (links := home.root / ".fallen/links").mkdir(parents=True)
    for name in ("ash", "bo"):
        stored = links / f"{name}-toml-{invitation.fingerprint[:12]}.json"
        stored.write_bytes((FROZEN / f"{name}.json").read_bytes())
    ash = join(invitation, "Ash", "xp = 2", folder="laptop")
    assert (invitation.secret, ash.seat, ash.conflicts) == (access["secret"], "ash", [])
    assert (box.who("ash").xp, [line.verb for line in box.view().log]) == (2, ["gain"])
    with pytest.raises(Refusal, match="removed"):
        join(invitation, "Bo", folder="laptop")
