"""This machine's addresses on the local network, and how to pass one to a room of phones."""

import io
import socket
import sys
import time
from collections.abc import Iterable
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import psutil
import segno

from config.environment import NETWORK_URL

# Containers, virtual machines and VPNs have addresses too, which no phone in the room can reach.
TUNNELS = ("ipsec", "nordlynx", "ppp", "tailscale", "tap", "tun", "utun", "wg", "zt")
VIRTUAL = (
    *("br-", "cni", "docker", "lxc", "lxd", "podman", "veth"),
    *("bridge", "vbox", "virbr", "virtualbox", "vmenet", "vmnet", "vmware", "vnic"),
    *TUNNELS,
)
# Reserved for documentation, so no network has it and only the default route leads there.
NOWHERE = ("203.0.113.1", 9)
WIRELESS = ("wl", "wi-fi")
FRESH_SECONDS = 5
WHITE_ON_BLACK, PLAIN = "\x1b[97;40m", "\x1b[0m"


def urls(port: int) -> list[str]:
    """The likeliest first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower(), each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up
        and each.family == socket.AF_INET
        and not each.address.startswith(("127.", "169.254."))
    ]
    default = default_address()
    found.sort(key=lambda interface: _unlikeliness(interface, default))
    return [f"http://{address}:{port}" for _, address in found]


def default_address() -> str:
    """Empty with no default route. Connecting over UDP only picks a route, and sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(NOWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return ""


def telling_its_address(application: WSGIApplication, port: int) -> WSGIApplication:
    """It keeps looking, because a laptop often joins the club's network after the site starts."""

    @lru_cache(maxsize=1)
    def best(period: float) -> str:
        return next(iter(urls(port)), "")

    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ[NETWORK_URL] = best(time.monotonic() // FRESH_SECONDS)
        return application(environ, start_response)

    return wrapped


def directions(addresses: list[str], *, code: bool = True) -> list[str]:
    if not addresses:
        return ["This machine is on no network yet. Join one, and links will carry its address."]
    best, *others = addresses
    lines = [f"Players open {best}/", *(f"  or, failing that, {other}/" for other in others)]
    return [*lines, *qr_code(f"{best}/")] if code else lines


def qr_code(url: str) -> list[str]:
    """In whatever the output can carry: half blocks, coloured spaces or plain ASCII."""
    code, drawn = segno.make(url, micro=False), io.StringIO()
    if all(block.encode(sys.stdout.encoding, "ignore") for block in "▀▄█"):
        code.terminal(drawn, compact=True)
        rows = drawn.getvalue().splitlines()
        # The blocks are the light squares, so a light theme would turn the code inside out.
        return [f"{WHITE_ON_BLACK}{row}{PLAIN}" for row in rows] if sys.stdout.isatty() else rows
    if sys.stdout.isatty():
        code.terminal(drawn)
        return drawn.getvalue().splitlines()
    return ["".join("  " if dark else "##" for dark in row) for row in code.matrix_iter()]


def _unlikeliness(interface: tuple[str, str], default: str) -> tuple[bool, ...]:
    """A VPN often takes the default route. On a network without one, names are all there is."""
    name, address = interface
    return (
        name.startswith(TUNNELS) or "vpn" in name,
        address != default,
        name.startswith(VIRTUAL),
        not name.startswith(WIRELESS),
        not address.startswith("192.168."),
    )
