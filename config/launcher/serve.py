"""`turfbook serve`: the site, on waitress."""

import argparse
import errno
import ipaddress
import os
import socket
from contextlib import suppress

import psutil
from django.core.wsgi import get_wsgi_application
from django.db import connections
from django.utils.module_loading import import_string
from waitress.server import create_server

from config.errors import StartError
from config.launcher.site import alone, migrate, open_site

THREADS = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on; 0.0.0.0 lets your network in (default: %(default)s)",
    )
    parser.add_argument(
        "--port", type=_port, default=8000, help="0 picks a free one (default: %(default)s)"
    )
    parser.add_argument("--demo", action="store_true", help="add a sample campaign")
    parser.set_defaults(run=serve)


def serve(args: argparse.Namespace) -> int:
    # The port comes first: if it is busy, nothing else has been started.
    with suppress(KeyboardInterrupt), _listen(args.host, args.port) as listener:
        host, port = listener.getsockname()[:2]
        if not os.environ.get("TURFBOOK_HOSTS"):
            # Nobody can tell by which name a club's phones will know this machine.
            is_local = ipaddress.ip_address(host).is_loopback
            os.environ["TURFBOOK_HOSTS"] = _in_url(host) if is_local else "*"
        with open_site() as site:
            migrate(site)
            lines = []
            if args.demo:
                with alone():
                    lines = import_string("campaigns.demo.install")()
            connections.close_all()
            server = create_server(get_wsgi_application(), sockets=[listener], threads=THREADS)
            lines = [*lines, f"Database: {site.description}"]
            print(*lines, *_whereabouts(host, port), sep="\n", flush=True)
            server.run()
    return 0


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text} is not a port from 0 to 65535")
    return int(text)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host.strip("[]"), port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StartError(
                f"Port {port} is already in use. Stop what is using it, or choose another: "
                f"--port {port % 65535 + 1}"
            ) from None
        raise StartError(f"Cannot listen on {host}, port {port}: {error.strerror}") from None


def _whereabouts(host: str, port: int) -> list[str]:
    here = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    lines = [f"Turfbook is at http://{_in_url(here)}:{port}/ (Ctrl-C stops it)"]
    if host == "0.0.0.0":
        lines += [
            f"On your network: http://{each.address}:{port}/"
            for addresses in psutil.net_if_addrs().values()
            for each in addresses
            if each.family == socket.AF_INET and not each.address.startswith(("127.", "169.254."))
        ]
    return lines


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
