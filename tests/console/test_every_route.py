"""Every route of the console, found from the application itself, as a stranger, as each role and as another business."""

import re

import pytest

from bot.jobs.staff import access
from bot.web.console.guard import ROWS
from bot.web.console.routes import ROUTES
from bot.workspace.publishing import publish
from bot.workspace.workspace import Workspace
from tests.support.workspaces import BUSINESS

OPEN_TO_ALL = {"console.static", "console.welcome", "console.sign_in"}
# Whatever the routes themselves declare.
CLOSED_TO = {
    "owner": (),
    "staff": ("/access", "/compliance", "/flows"),
    "compliance": ("/access", "/flows", "/settings", "/inbox", "/schedule", "/clients"),
}
SECRETS = ("Zelda", "Quillfeather", "xylophone", "Harbor", "Wilhelmina")


class Walk:
    def __init__(self, site):
        self.site = site
        site.play("ana> yoga tomorrow 6pm\nana> y\nana> Zelda Quillfeather\nana> a person please\nana> xylophone")
        [booking] = site.bookings("ana")
        colleague = access.invite(site.office, site.desk, "Wilhelmina", "staff")
        self.parts = {"contact": booking.contact, "booking": booking.id, "class_": booking.class_id, "user": colleague.id}
        self.secrets = (*SECRETS, booking.reference, site.stage.address_of("ana")[-7:])
        declared = {route.endpoint: route for route in ROUTES}
        rules = [rule for rule in site.app.url_map.iter_rules() if rule.rule.startswith("/console")]
        assert {rule.endpoint for rule in rules} - declared.keys() == OPEN_TO_ALL, "a route has gone round the guard"
        found = [(declared[rule.endpoint], rule) for rule in rules if rule.endpoint in declared]
        self.routes = sorted(found, key=lambda pair: (pair[0].method, pair[0].endpoint == "console.sign_out"))

    def each(self, client, **fields):
        for route, rule in self.routes:
            path = rule.build({name: self.parts.get(name, 1) for name in rule.arguments})[1]
            data = fields if route.method == "POST" else None
            with client.open(path, method=route.method, data=data) as response:
                yield route, rule, response

    def leaks(self, response):
        return [secret for secret in self.secrets if secret.encode() in response.data]


@pytest.fixture
def walk(site_on_each_database):
    return Walk(site_on_each_database)


def test_a_stranger_gets_nothing(site):
    walk = Walk(site)
    for route, _, response in walk.each(site.app.test_client()):
        assert (response.status_code, walk.leaks(response)) == (401, []), route.path


@pytest.mark.parametrize("role", CLOSED_TO)
def test_a_role_gets_its_own_pages_and_no_others(walk, role):
    client = walk.site.client(role)
    for route, _, response in walk.each(client, csrf_token=client.csrf_token):
        allowed = role in route.roles
        assert not (allowed and route.path.startswith(CLOSED_TO[role])), route.path
        assert (response.status_code == 403) != allowed, route.path
        assert response.status_code < 500 and response.status_code != 401, route.path
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        if response.mimetype == "text/html" and "attachment" not in response.headers.get("Content-Disposition", ""):
            assert not re.search(r"<style|<script(?![^>]* src=)|<[^>]+ (style|on[a-z]+)=", response.text), route.path


def test_another_business_sees_and_changes_nothing(site, workspace):
    walk = Walk(site)
    other = BUSINESS.replace("Harbor", "Summit").replace("555 0100", "555 0199")
    desk = publish(site.office.database, Workspace.read(workspace(files={"business.yaml": other})), site.stage.now, "")
    site.office.desks[desk.business.id] = desk
    client = site.client("owner", "Otto", desk)

    for route, rule, response in walk.each(client, csrf_token=client.csrf_token):
        assert walk.leaks(response) == [], route.path
        assert response.status_code == 404 or not rule.arguments & ROWS.keys(), route.path
    assert site.play("wait 0") == []


@pytest.mark.parametrize("token", [{}, {"csrf_token": "é"}])
def test_no_form_is_taken_without_its_token(site, token):
    for route, _, response in Walk(site).each(site.client(), **token):
        assert route.method == "GET" or response.status_code == 403, route.path
