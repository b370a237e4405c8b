"""Whom the site takes a visitor for behind a proxy, and the address that it puts in links."""

import io
import socket
from contextlib import nullcontext
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import segno
from django.http import HttpResponse
from django.template import engines
from django.urls import include, path

from config import environment
from config.errors import StartError
from config.launcher import network
from tests.cast import PASSWORD

pytestmark = pytest.mark.urls(__name__)


def links(request):
    in_a_page = engines["django"].from_string("{{ site_url }}/join").render(request=request)
    assert in_a_page == request.build_absolute_uri("/join")
    return HttpResponse(in_a_page)


urlpatterns = [
    path("who", lambda request: HttpResponse(request.META["REMOTE_ADDR"])),
    path("link", links),
    path("", include("config.urls")),
]


def test_only_the_counted_proxies_are_believed(client, settings):
    for proxies, header, expected in [
        (0, "203.0.113.7", "127.0.0.1"),
        (1, "203.0.113.7", "203.0.113.7"),
        (1, "198.51.100.1, 203.0.113.7", "203.0.113.7"),
        (2, "198.51.100.1, 203.0.113.7, 10.0.0.2", "203.0.113.7"),
        (2, "198.51.100.1", "127.0.0.1"),
        (1, "203.0.113.7:4711", "203.0.113.7"),
        (1, "[2001:db8::7]:4711", "2001:db8::7"),
        (1, "::ffff:203.0.113.7", "203.0.113.7"),
        (1, "unknown", "127.0.0.1"),
        (1, "", "127.0.0.1"),
    ]:
        settings.PROXIES = proxies
        assert client.get("/who", headers={"X-Forwarded-For": header}).text == expected


def test_a_forged_address_does_not_dodge_the_lock_out(client, settings, owner):
    settings.PROXIES, settings.AXES_FAILURE_LIMIT = 1, 2

    def sign_in(password, hops):
        form = {"username": "owner", "password": password}
        return client.post("/sign-in/", form, headers={"X-Forwarded-For": hops}).status_code

    sign_in("wrong", "198.51.100.1, 203.0.113.7")
    sign_in("wrong", "198.51.100.2, 203.0.113.7")
    assert sign_in(PASSWORD, "198.51.100.3, 203.0.113.7") == 429
    assert sign_in(PASSWORD, "203.0.113.8") == 302


def test_links_carry_an_address_that_others_can_open(client, settings):
    settings.ALLOWED_HOSTS = ["*"]
    club = {environment.NETWORK_URL: "http://192.168.1.20:8000"}

    def link(host, **extra):
        return client.get("/link", HTTP_HOST=host, **extra).text

    assert link("127.0.0.1:8000") == "http://127.0.0.1:8000/join"
    assert link("127.0.0.1:8000", **club) == "http://192.168.1.20:8000/join"
    assert link("localhost:8000", **club) == "http://192.168.1.20:8000/join"
    assert link("laptop.local:8000", **club) == "http://laptop.local:8000/join"
    settings.SITE_URL = "https://turf.example.org"
    assert link("127.0.0.1:8000", **club) == "https://turf.example.org/join"


def test_the_public_address_is_written_as_a_browser_writes_it(monkeypatch):
    for typed, url, host in [
        (" HTTPS://Turf.Example.org:443/ ", "https://turf.example.org", "turf.example.org"),
        ("http://192.168.1.20:8000", "http://192.168.1.20:8000", "192.168.1.20"),
        ("http://[fd00::2]:8000", "http://[fd00::2]:8000", "[fd00::2]"),
    ]:
        monkeypatch.setenv("TURFBOOK_URL", typed)
        assert environment.site_url() == url
        assert host in environment.host_names()


def test_a_bad_value_is_refused_by_name(monkeypatch):
    urls = ["a.org", "ftp://a.org", "https://a.org/turf", "https://me@a.org", "http://a.org:99999"]
    for name, read, values in [
        ("TURFBOOK_URL", environment.site_url, [*urls, "http://[:]", "http://[1.2]"]),
        ("TURFBOOK_PROXIES", environment.proxies, ["yes", "-1", "10.0.0.2"]),
        ("TURFBOOK_HOSTS", environment.host_names, ["https://a.org", "a.org:8000"]),
        ("TURFBOOK_TIME_ZONE", environment.time_zone, ["Hive/Primus", "Europe", "../UTC"]),
    ]:
        for value in values:
            monkeypatch.setenv(name, value)
            with pytest.raises(StartError, match=name):
                read()
        monkeypatch.delenv(name)


def likeliest(monkeypatch, cards, default):
    """The cards' names, in the order offered. The socket is a mock, which can only connect."""
    addresses = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in cards.items()}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in cards}
    probe = Mock(spec=["connect", "getsockname"])
    probe.connect.side_effect = None if default else OSError("Network is unreachable")
    probe.getsockname.return_value = cards.get(default), 50000

    def datagrams(family, kind):
        assert kind == socket.SOCK_DGRAM
        return nullcontext(probe)

    with monkeypatch.context() as machine:
        machine.setattr("psutil.net_if_addrs", lambda: addresses)
        machine.setattr("psutil.net_if_stats", lambda: states)
        machine.setattr("socket.socket", datagrams)
        names = {f"http://{address}:81": name for name, address in cards.items()}
        return [names[url] for url in network.urls(81)]


LINUX = {
    "lo": "127.0.0.1",
    "docker0": "192.168.99.1",
    "eth0": "192.168.0.5",
    "unplugged": "192.168.7.7",
    "wlan0": "10.0.0.9",
}
MAC = {"bridge100": "192.168.64.1", "utun3": "10.8.0.2", "en0": "10.0.0.9"}
WINDOWS = {"Wi-Fi": "10.0.0.9", "vEthernet (External)": "10.1.0.4", "ProtonVPN": "10.2.0.2"}


@pytest.mark.parametrize(
    ("cards", "default", "order"),
    [
        (LINUX, "eth0", ["eth0", "wlan0", "docker0"]),
        (LINUX, None, ["wlan0", "eth0", "docker0"]),
        (MAC, "en0", ["en0", "bridge100", "utun3"]),
        (MAC, "utun3", ["en0", "bridge100", "utun3"]),
        (MAC, None, ["en0", "bridge100", "utun3"]),
        (WINDOWS, "vEthernet (External)", ["vEthernet (External)", "Wi-Fi", "ProtonVPN"]),
        (WINDOWS, "ProtonVPN", ["Wi-Fi", "vEthernet (External)", "ProtonVPN"]),
        ({"lo": "127.0.0.1"}, None, []),
    ],
)
def test_the_default_route_comes_first_and_then_wifi(monkeypatch, cards, default, order):
    assert likeliest(monkeypatch, cards, default) == order


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp1252", "ascii"])
def test_the_qr_code_survives_a_pipe_in_any_encoding(monkeypatch, encoding):
    url = "http://192.168.1.20:8000/"
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    rows = [row.encode(encoding).decode(encoding) for row in network.qr_code(url)]
    if "#" in rows[0]:
        light = [[char == "#" for char in row[::2]] for row in rows]
    else:
        light = [[char in half for char in row] for row in rows for half in ("█▀", "█▄")]
    expected = [[not dark for dark in row] for row in segno.make_qr(url).matrix_iter()]
    assert light[: len(expected)] == expected
