"""The way out to a provider, against a real TLS server and a real proxy."""

import socket
import ssl
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import trustme

from bot.channels import connections
from bot.channels.channel import Undelivered
from bot.channels.connections import Connections, basic_auth


class Quiet(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass


class Provider(Quiet):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.seen.append(self.client_address)
        if body != b"drop":
            self.wfile.write(b"HTTP/1.1 201 Created\r\nContent-Length: 2\r\n\r\nok")
        self.close_connection = body in (b"drop", b"hang up")


class Proxy(Quiet):
    def do_CONNECT(self):
        self.server.seen.append(self.headers["Proxy-Authorization"])
        onward = socket.create_connection(("127.0.0.1", int(self.path.rpartition(":")[2])))
        self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
        threading.Thread(target=relay, args=(onward, self.connection), daemon=True).start()
        relay(self.connection, onward)


def relay(source, sink):
    with suppress(OSError):
        while chunk := source.recv(65536):
            sink.sendall(chunk)


class Server(ThreadingHTTPServer):
    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.seen, self.hung_up = [], threading.Event()

    def shutdown_request(self, request):
        super().shutdown_request(request)
        self.hung_up.set()


@pytest.fixture
def serve(monkeypatch, tmp_path):
    authority, servers = trustme.CA(), []
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    for name in ("https_proxy", "HTTPS_PROXY", "no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    connections.tls.cache_clear()

    def start(handler, certified_as=None):
        servers.append(server := Server(handler))
        if certified_as:
            authority.issue_cert(certified_as).configure_cert(context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER))
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        return server

    yield start
    for server in servers:
        server.shutdown()
    connections.tls.cache_clear()


def caller(server):
    pool = Connections(f"https://127.0.0.1:{server.server_port}")
    return lambda body=b"hello": pool.call("POST", "/", body, {})[1]


def test_a_connection_is_reused_until_the_provider_hangs_up(serve):
    provider = serve(Provider, "127.0.0.1")
    call = caller(provider)
    assert [call(), call(b"hang up")] == [b"ok", b"ok"]
    assert provider.hung_up.wait(5)

    assert call() == b"ok"
    assert provider.seen[0] == provider.seen[1] != provider.seen[2]


def test_a_call_that_gets_no_answer_is_an_unknown_outcome_and_is_not_repeated(serve):
    provider = serve(Provider, "127.0.0.1")
    call = caller(provider)
    call()
    with pytest.raises(Undelivered) as failure:
        call(b"drop")
    assert (failure.value.trouble, len(provider.seen)) == ("unknown", 2)


def test_nothing_is_sent_to_a_host_with_anothers_certificate(serve):
    provider = serve(Provider, "elsewhere.example")
    with pytest.raises(Undelivered, match="SSLCertVerificationError") as failure:
        caller(provider)()
    assert (failure.value.trouble, provider.seen) == ("busy", [])


@pytest.mark.parametrize("scheme", ["http://", ""])
def test_a_proxy_is_used_with_its_login(serve, monkeypatch, scheme):
    provider, proxy = serve(Provider, "127.0.0.1"), serve(Proxy)
    monkeypatch.setenv("HTTPS_PROXY", f"{scheme}desk:p%40ss@127.0.0.1:{proxy.server_port}")

    assert caller(provider)() == b"ok"
    assert proxy.seen == [basic_auth("desk", "p@ss")]
