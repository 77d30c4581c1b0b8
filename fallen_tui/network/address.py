"""Where the host listens, and the address that goes in the invitation."""

import errno
import socket
from ipaddress import IPv4Address

from fallen_tui.model.errors import Refusal

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
USUAL_PORT = 7413


def own_address() -> str:
    """Read from the machine's list of interfaces, so nothing is sent to find it."""
    import ifaddr

    adapters = ifaddr.get_adapters()
    found = [
        IPv4Address(ip.ip) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    usable = [address for address in found if not address.is_loopback and not address.is_link_local]
    if not usable:
        raise Refusal(
            "This machine has no network address. Connect it, or give one with --address."
        )
    # Home networks are nearly all 192.168 or 10; 172 is more often a container's.
    return str(min(usable, key=lambda address: {192: 0, 10: 1}.get(address.packed[0], 2)))


def listen(interface: str, port: int | None, last: int) -> socket.socket:
    """Port 0 means any that is free, but the last one is tried first, to keep invitations good."""
    wanted = [last, 0] if port == 0 else [port or last or USUAL_PORT]
    if port is None and not last:
        wanted.append(0)
    for number in wanted[:-1]:
        try:
            return socket.create_server((interface, number))
        except OSError:
            continue
    try:
        return socket.create_server((interface, wanted[-1]))
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise Refusal(f"Cannot listen on port {wanted[-1]}: {cause}. Try another --port.") from None
