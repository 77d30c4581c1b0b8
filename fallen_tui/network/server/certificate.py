"""The server's own TLS certificate. No authority signs it; the invitation pins it."""

import ssl
from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from fallen_tui.model.errors import Refusal
from fallen_tui.network.shared.invitation import fingerprint_of
from fallen_tui.network.shared.private_folder import PrivateFolder

FILE = "identity.pem"


def _make() -> bytes:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "fallen-tui")])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=36500))
        .sign(key, hashes.SHA256())
    )
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    return certificate.public_bytes(pem) + key.private_bytes(
        pem, form, serialization.NoEncryption()
    )


def server_tls(folder: PrivateFolder) -> tuple[ssl.SSLContext, str]:
    """Return the server's TLS context and its fingerprint. The certificate is made on first use."""
    path = folder.path(FILE)
    if not path.exists():
        folder.write(FILE, _make())
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    # Nobody resumes a session, and a ticket arriving mid-write can break a threaded client.
    context.num_tickets = 0
    try:
        context.load_cert_chain(path)
        head, footer, _ = path.read_text("ascii").partition("-----END CERTIFICATE-----")
        return context, fingerprint_of(ssl.PEM_cert_to_DER_cert(head + footer))
    except (OSError, ValueError):
        raise Refusal(f"{path} is damaged. Delete it, and send out the new invitation.") from None
