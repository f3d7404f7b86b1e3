"""The console over a stage, for a test client or a real browser."""

import html
import re
import threading
from contextlib import contextmanager
from datetime import datetime, timedelta

from flask.testing import FlaskClient
from werkzeug.serving import WSGIRequestHandler, make_server

from bot.features.users import access
from bot.web.app import base_app
from storage import bookings, contacts, diary

NAMES = {"owner": "Olive", "staff": "Sam", "compliance": "Cora"}


def words_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text.partition("<main")[2])).split())


def hidden_fields(response, action):
    """Those of the page's form that posts there."""
    form = response.text.partition(f'action="{action}"')[2].partition("</form>")[0]
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))


class SignedIn(FlaskClient):
    def read(self, path):
        """The words of a page."""
        response = self.get(path, follow_redirects=True)
        assert response.status_code == 200, words_of(response)
        return words_of(response)

    def submit(self, path, /, **fields):
        """Post a form with its token, and follow where it leads."""
        return self.post(path, data={"csrf_token": self.csrf_token} | fields, follow_redirects=True)


class _Unlogged(WSGIRequestHandler):
    def log(self, *_):
        pass


class Site:
    """Requests and scripts take the stage in turn, and the jobs that a request starts are run before it returns."""

    def __init__(self, talk):
        self.talk, self.stage = talk, talk.stage
        self.app = base_app(self.runtime)
        self.app.testing, self.app.test_client_class = True, SignedIn
        self._lock = threading.RLock()
        self._answer, self.app.wsgi_app = self.app.wsgi_app, self._in_turn

    def _in_turn(self, environ, start_response):
        with self._lock:
            response = self._answer(environ, start_response)
            if environ["REQUEST_METHOD"] == "POST":
                self.stage.wait(timedelta())
            return response

    @property
    def runtime(self):
        return self.stage.runtime

    @property
    def tenant(self):
        return self.runtime.tenants[self.stage.tenant.business.id]

    def play(self, script):
        with self._lock:
            return self.talk.play(script)

    def events(self, event, contact=None):
        with self._lock:
            return self.talk.events(event, contact)

    def sent(self, contact):
        return [entry["text"] for entry in self.events("message.sent", contact)]

    def contact(self, name):
        with self.runtime.database.read() as db:
            return contacts.find(db, self.tenant.business.id, self.stage.address_of(name))

    def bookings(self, name):
        year = timedelta(days=365)
        with self.runtime.database.read() as db:
            return bookings.confirmed_for(db, self.contact(name).id, self.stage.now - year, self.stage.now + year)

    def class_at(self, start):
        """The class that starts at a time like "2027-03-11 18:00"."""
        moment = datetime.fromisoformat(start).replace(tzinfo=self.tenant.business.timezone)
        with self.runtime.database.read() as db:
            [found] = diary.classes_in(db, self.tenant.business.id, (moment, moment + timedelta(seconds=1)), moment)
        return found.row

    def link(self, role="owner", name=None, tenant=None):
        """The path of a sign-in link for Olive, Sam or Cora, or for whoever is named."""
        name, tenant = name or NAMES[role], tenant or self.tenant
        with self._lock:
            try:
                user = access.user_named(self.runtime, tenant, name)
            except ValueError:
                user = access.invite(self.runtime, tenant, name, role)
            return access.link_address("", access.new_link(self.runtime, user))

    def client(self, role="owner", name=None, tenant=None):
        client = self.app.test_client()
        assert client.post(self.link(role, name, tenant)).status_code == 303
        client.csrf_token = re.search(r'name="csrf_token" value="(\w+)"', client.get("/console/account").text)[1]
        return client

    def served(self):
        return served(self.app)


@contextmanager
def served(app, listener=None):
    server = make_server("127.0.0.1", 0, app, True, request_handler=_Unlogged, fd=listener and listener.fileno())
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
        server.server_close()
