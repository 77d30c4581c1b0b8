"""The invitation, as it is printed and pasted."""

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.network.shared.invitation import Invitation


def test_an_invitation_survives_chat_but_not_being_cut_short(invitation):
    text = str(invitation)
    assert Invitation.read(f" <{text[:70]} │\n│ {text[70:]}>. ") == invitation
    with pytest.raises(Refusal, match="not a whole invitation"):
        Invitation.read(text[:-1])


def test_the_first_line_is_the_invitation_alone(server):
    assert server.first_line == f"{server.invitation}\n"
    assert server.invitation.address == "127.0.0.1"
