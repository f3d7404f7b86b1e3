"""The guarded fetch. Names are resolved by a stub, and every connection is led to the test's own server."""

import gzip
import re
import socket
import ssl
import threading
from types import SimpleNamespace

import pytest
import trustme

from bot.channels import public_web
from bot.channels.public_web import Unfetched, is_public

PUBLIC = "93.184.215.14"
NOT_PUBLIC = """
    127.0.0.1 10.1.2.3 172.16.0.1 192.168.0.1 169.254.0.9 100.64.0.1 0.0.0.0 224.0.0.1
    ::1 :: fe80::1 fd00::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: ff0e::1
"""


@pytest.fixture(scope="module")
def authority():
    return trustme.CA()


@pytest.fixture
def tls(authority, monkeypatch):
    client, server = ssl.create_default_context(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.configure_trust(client)
    authority.issue_cert("calendar.example", "inside.example").configure_cert(server)
    monkeypatch.setattr(public_web, "tls", lambda: client)
    return server


@pytest.fixture
def net(tls, site, monkeypatch):
    """`answers` has what each look-up of a name gives, the last for ever. `dialled` is where it meant to connect."""
    net = SimpleNamespace(answers={"calendar.example": [[PUBLIC]], "inside.example": [["10.0.0.7"]]}, dialled=[])

    def resolve(host, port, **_):
        if host not in net.answers:
            raise socket.gaierror
        answers = net.answers[host]
        return [(0, 0, 0, "", (address, port)) for address in (answers.pop(0) if len(answers) > 1 else answers[0])]

    def dial(address, _seconds):
        net.dialled.append(address[0])
        line = socket.socket()
        line.connect(site.server_address)
        return line

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    monkeypatch.setattr(socket, "create_connection", dial)
    site.pages["/feed?key=secret"] = b"the feed"
    return net


def fetch(url, **options):
    return public_web.fetch(url, **{"most_bytes": 100, "seconds": 10} | options)


def refusal(url, **options):
    with pytest.raises(Unfetched) as raised:
        fetch(url, **options)
    assert "secret" not in str(raised.value) and "example" not in str(raised.value)
    return raised.value.reason


def test_it_connects_to_the_answer_that_it_checked_whatever_the_name_says_next(net, site):
    net.answers["calendar.example"] = [[PUBLIC], ["10.0.0.7"]]
    assert fetch("https://calendar.example/feed?key=secret") == b"the feed"
    assert (net.dialled, site.asked) == ([PUBLIC], [("calendar.example", "/feed?key=secret")])


@pytest.mark.parametrize(
    "url", ["https://inside.example/secret", "http://calendar.example/secret", "ftp://calendar.example/", "https:///x"]
)
def test_what_is_not_public_https_is_never_dialled(net, url):
    assert (refusal(url), net.dialled) == ("not_public", [])


def test_one_private_answer_among_public_ones_is_enough_to_refuse(net):
    net.answers["calendar.example"] = [[PUBLIC, "192.168.1.4"]]
    assert (refusal("https://calendar.example/"), net.dialled) == ("not_public", [])


@pytest.mark.parametrize(
    "address",
    NOT_PUBLIC.split(),
)
def test_addresses_that_are_not_public(address):
    assert not is_public(address)


def test_addresses_that_are_public():
    assert is_public(PUBLIC) and is_public("2606:2800:220:1::1")


@pytest.mark.parametrize(
    "location", ["https://inside.example/feed", "http://calendar.example/feed", "https://calendar.example/again"]
)
def test_each_redirect_is_checked_afresh(net, site, location):
    net.answers["calendar.example"] = [[PUBLIC], ["10.0.0.7"]]
    site.pages["/"] = lambda request: request.answer(302, Location=location)
    assert (refusal("https://calendar.example/"), net.dialled) == ("not_public", [PUBLIC])


def test_redirects_are_followed_but_not_for_ever(net, site):
    site.pages["/"] = lambda request: request.answer(301, Location="/feed?key=secret")
    site.pages["/cut"] = lambda request: request.answer(301, b"half", Location="/", **{"Content-Length": 8})
    assert fetch("https://calendar.example/cut") == b"the feed"
    site.pages["/loop"] = lambda request: request.answer(302, Location="/loop")
    assert fetch("https://calendar.example") == b"the feed"
    assert refusal("https://calendar.example/loop") == "refused"


def test_the_operator_can_allow_a_private_host(net):
    assert fetch("https://inside.example/feed?key=secret", allowed_hosts=["inside.example"]) == b"the feed"
    assert refusal("https://inside.example:8443/", allowed_hosts=["inside.example:443"]) == "not_public"


def test_the_certificate_must_be_the_names(net):
    net.answers["other.example"] = [[PUBLIC]]
    assert refusal("https://other.example/feed?key=secret") == "unreachable"


def test_an_answer_that_is_missing_cut_short_or_too_large_is_refused(net, site):
    site.pages["/cut"] = lambda request: request.answer(200, b"half", **{"Content-Length": 8})
    site.pages["/large"] = b"x" * 101
    reasons = [refusal(f"https://calendar.example/{path}") for path in ("gone", "cut", "large")]
    assert reasons == ["refused", "unreachable", "too_large"]
    assert refusal("https://unknown.example/") == refusal("https://calendar.example:port/") == "unreachable"


def test_gzip_is_unpacked_but_only_whole_and_within_the_limit(net, site):
    bodies = {
        "/": gzip.compress(b"the feed"),
        "/cut": gzip.compress(b"the feed")[:-9],
        "/large": gzip.compress(b"x" * 101),
    }
    for path in bodies:
        site.pages[path] = lambda request: request.answer(200, bodies[request.path], **{"Content-Encoding": "gzip"})
    assert fetch("https://calendar.example/") == b"the feed"
    assert [refusal(f"https://calendar.example/{path}") for path in ("cut", "large")] == ["unreachable", "too_large"]


def test_a_server_that_serves_only_browsers_is_read(net, site):
    def as_microsoft_does(request):
        is_a_browser = re.match(r"Mozilla/5\.0 \(.+\) Chrome/\d+", request.headers["User-Agent"])
        request.answer(200 if is_a_browser else 500, b"the feed")

    site.pages["/"] = as_microsoft_does
    assert fetch("https://calendar.example/") == b"the feed"


def test_a_server_that_never_finishes_is_hung_up_on(net, site):
    over = threading.Event()

    def stall(request):
        request.wfile.write(b"HTTP/1.0 200 OK\r\n\r\nthe start")
        over.wait(20)

    site.pages["/"] = stall
    assert refusal("https://calendar.example/", seconds=0.2) == "unreachable"
    over.set()
