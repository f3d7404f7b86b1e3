import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from storage.database import Database
from tests.support.in_process import InProcess

TEAM = """\
name: Harbor Crew
phone: +1 212 555 0100
timezone: America/New_York
currency: USD
contact: ops@harbor.example
extras: [team]
"""


@pytest.fixture
def team_folder(tmp_path):
    def write(settings=""):
        (tmp_path / "team").mkdir()
        (tmp_path / "team" / "business.yaml").write_text(TEAM + settings)
        return tmp_path / "team"

    return write


class Site(ThreadingHTTPServer):
    """Serves `pages`: by path, a body, or a function of the request's handler."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.pages, self.asked = {}, []
        self.host = f"127.0.0.1:{self.server_port}"

    def handle_error(self, request, client_address):
        """Callers hang up on purpose."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.headers["Host"], self.path))
        page = self.server.pages.get(self.path)
        if callable(page):
            page(self)
        else:
            self.answer(200 if page else 404, page or b"")

    def answer(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(request):
    """It speaks https in a test that also uses the `tls` fixture."""
    with Site() as server:
        if "tls" in request.fixturenames:
            server.socket = request.getfixturevalue("tls").wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def team(team_folder, site, tmp_path):
    """A team behind its real routes and SDKs, which may read feeds from `site`."""
    database = Database(f"sqlite:///{tmp_path / 'team.db'}", durable=False)
    folder = team_folder("team:\n  join_link: https://meet.example.com/harbor\n")
    with InProcess(folder, database, TEXTDESK_FEED_HOSTS=f"other.example, {site.host}") as tenant:
        yield tenant
    database.close()
