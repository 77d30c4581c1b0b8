"""The one string that lets someone in: where the server is, its certificate, and a secret."""

import base64
import hashlib
import re
import secrets
from io import StringIO

from attrs import frozen

from fallen_tui.model.errors import Refusal

ADDRESS = r"[A-Za-z0-9.-]{1,253}|\[[0-9A-Fa-f:.]+\]"
_PATTERN = re.compile(
    rf"fallen://(?P<address>{ADDRESS}):(?P<port>[0-9]{{1,5}})"
    r"/(?P<fingerprint>[a-z2-7]{52})/(?P<secret>[a-z2-7]{32})/?"
)


def _base32(raw: bytes) -> str:
    """Chat programs read the signs of the other alphabets as formatting."""
    return base64.b32encode(raw).decode().rstrip("=").lower()


def new_secret() -> str:
    return _base32(secrets.token_bytes(20))


def fingerprint_of(certificate: bytes) -> str:
    """The certificate is given in DER form."""
    return _base32(hashlib.sha256(certificate).digest())


@frozen
class Invitation:
    address: str
    port: int
    fingerprint: str
    secret: str

    @staticmethod
    def bracketed(address: str) -> str:
        return f"[{address}]" if ":" in address else address

    @property
    def place(self) -> str:
        return f"{self.bracketed(self.address)}:{self.port}"

    def __str__(self) -> str:
        return f"fallen://{self.place}/{self.fingerprint}/{self.secret}"

    @classmethod
    def read(cls, text: str) -> "Invitation":
        """Forgive the line breaks, frames, quotes and brackets that an invitation gathers."""
        found = _PATTERN.fullmatch("".join(text.replace("│", "").split()).strip("<>`'\"“”.,"))
        if not found or not 0 < int(found["port"]) < 65536:
            raise Refusal(
                "That is not a whole invitation. One starts with fallen:// and ends with two long "
                "runs of letters; ask the GM to paste it again."
            )
        address = found["address"].strip("[]")
        return cls(address, int(found["port"]), found["fingerprint"], found["secret"])


COLOURS = "#ffffff on #000000"  # whatever the theme


def qr_lines(link: str) -> list[str]:
    """What is inked is the code's light part, so show it in COLOURS."""
    import segno  # A host for terminals alone shows no code.

    segno.make(link, error="L", micro=False).terminal(out := StringIO(), border=2, compact=True)
    return out.getvalue().splitlines()
