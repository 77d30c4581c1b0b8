"""Where the server listens, and the address that goes in the invitation."""

import errno
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address
from typing import Literal, NamedTuple

import ifaddr

from fallen_tui.model.errors import Refusal
from fallen_tui.network.shared.invitation import ADDRESS, Invitation
from fallen_tui.network.shared.presence import Presence

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
EVERYWHERE_WITH_IPV6 = "::"
USUAL_PORT = 7413
USUAL_WEB_PORT = 7414
_NOWHERE = "192.0.2.1", 9  # an address that is kept for examples, so only the default route fits
_SHARED_SPACE = IPv4Network("100.64.0.0/10")  # as Tailscale and its like use
_VPN = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|ham|cscotun|gpd)|vpn|tunnel|wireguard|wintun|tailscale|zerotier"
    r"|hamachi|nordlynx|mullvad|proton|anyconnect|pangp|fortinet|warp",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|vir|vmnet|vnic|vbox|lx[cd]|cni|podman)|virtual|vmware|hyper-v|wsl",
    re.IGNORECASE,
)


class OwnAddress(NamedTuple):
    address: str
    adapter: str
    kind: Literal["", "VPN", "virtual"]  # as far as its name and its address tell

    @property
    def about(self) -> str:
        doubt = {"VPN": ", probably a VPN", "virtual": ", probably virtual"}.get(self.kind, "")
        return self.adapter + doubt


def routed_address() -> str:
    """Return the default route's address. Connecting a datagram socket sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_NOWHERE)
        return str(probe.getsockname()[0])
    return ""


def _described(address: IPv4Address, adapter: str) -> OwnAddress:
    if _VPN.search(adapter) or address in _SHARED_SPACE:
        return OwnAddress(str(address), adapter, "VPN")
    return OwnAddress(str(address), adapter, "virtual" if _VIRTUAL.search(adapter) else "")


def own_addresses() -> list[OwnAddress]:
    """List the machine's addresses, with the one that phones are likeliest to reach first."""
    found = [
        _described(address, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    routed = routed_address()

    def rank(one: OwnAddress) -> tuple[bool, int, int]:
        # A VPN may take the default route. A virtual adapter that has it is bridged to a real one.
        usual = one.address == routed and one.kind != "VPN"
        # Home networks are nearly all 192.168 or 10; 172 is more often a container's.
        home = {"192": 0, "10": 1}.get(one.address.partition(".")[0], 2)
        return not usual, ("", "VPN", "virtual").index(one.kind), home

    return sorted(found, key=rank)


def own_address(picked: str = "") -> str:
    """Return the one that was `picked` before if the machine still has it, or else the best."""
    if not (found := [one.address for one in own_addresses()]):
        raise Refusal(
            "This machine has no network address. Connect it, or give one with --address."
        )
    return picked if picked in found else found[0]


def _literal(address: str) -> IPv4Address | IPv6Address | None:
    """Return None for a name."""
    try:
        literal = ip_address(address)
    except ValueError:
        return None
    return (literal.ipv4_mapped if isinstance(literal, IPv6Address) else None) or literal


def checked(typed: str) -> str:
    address = typed.removeprefix("[").removesuffix("]")
    numeric = ":" in address or not address.strip("0123456789.")
    if not re.fullmatch(ADDRESS, Invitation.bracketed(address)) or (
        numeric and not _literal(address)
    ):
        raise Refusal(f'"{typed}" is not a host name or an IP address.')
    return address


def interface_for(address: str, *, lan: bool) -> str:
    """Return where to listen so that the address answers. Without `lan` it is always loopback."""
    literal = _literal(address)
    if not lan:
        if literal and literal.is_unspecified:
            return LOOPBACK if literal.version == 4 else "::1"
        return str(literal) if literal and literal.is_loopback else LOOPBACK
    # A name may stand for either kind of address.
    with_ipv6 = literal.version == 6 if literal else socket.has_dualstack_ipv6()
    return EVERYWHERE_WITH_IPV6 if with_ipv6 else EVERYWHERE


def caveat(presence: Presence) -> str:
    """Return why the invitation may lead nowhere, if it may.

    It is not refused: a tunnel can mend it.
    """
    address, lan = Invitation.read(presence.invitation).address, presence.open_to_network
    literal = _literal(address)
    if literal.is_loopback or literal.is_unspecified if literal else address.lower() == "localhost":
        advice = "Give --address an address of this machine that they can reach."
        return f"Other machines cannot reach this one at {address}. {advice}" if lan else ""
    if lan:
        return ""
    return (
        f"The invitation names {address}, but the host listens on this machine only. Add --lan, "
        "unless a tunnel leads here from that address."
    )


def _bound(interface: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in interface else socket.AF_INET
    both = interface == EVERYWHERE_WITH_IPV6 and socket.has_dualstack_ipv6()
    return socket.create_server((interface, port), family=family, dualstack_ipv6=both)


def listen(interface: str, port: int | None, last: int, *, web: bool = False) -> socket.socket:
    """Port 0 means any that is free, but the last one is tried first, to keep invitations good."""
    usual, option = (USUAL_WEB_PORT, "--web-port") if web else (USUAL_PORT, "--port")
    wanted = [last, 0] if port == 0 else [port or last or usual]
    if port is None and not last:
        wanted.append(0)
    for number in wanted[:-1]:
        with suppress(OSError):
            return _bound(interface, number)
    try:
        return _bound(interface, wanted[-1])
    except OSError as error:
        if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
            raise Refusal(
                f"Cannot listen at {interface}, since this machine has no such address. "
                "Try another --address."
            ) from None
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise Refusal(
            f"Cannot listen on port {wanted[-1]}: {cause}. Try another {option}."
        ) from None
