"""Every route that the console has, as a stranger, as each role and as another business."""

import re

from bot.web.console.guard import ROWS
from bot.workspace.publishing import publish
from bot.workspace.workspace import Workspace
from tests.support.console_walk import Walk
from tests.support.workspaces import BUSINESS

# Whatever the routes themselves declare.
CLOSED_TO = {
    "owner": (),
    "staff": ("/access", "/compliance", "/flows"),
    "compliance": ("/access", "/flows", "/settings", "/inbox", "/schedule", "/clients"),
}


def test_a_stranger_gets_nothing(site):
    walk = Walk(site)
    for route, _, response in walk.each(site.app.test_client()):
        assert (response.status_code, walk.leaks(response)) == (401, []), route.path


def test_a_role_gets_its_own_pages_and_no_others(site_on_each_database):
    walk = Walk(site_on_each_database)
    for role in ("compliance", "staff", "owner"):
        check_role(walk, role)


def check_role(walk, role):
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
    tenant = publish(
        site.runtime.database, Workspace.read(workspace(files={"business.yaml": other})), site.stage.now, ""
    )
    site.runtime.tenants[tenant.business.id] = tenant
    client = site.client("owner", "Otto", tenant)

    for route, rule, response in walk.each(client, csrf_token=client.csrf_token):
        assert walk.leaks(response) == [], route.path
        assert response.status_code == 404 or not rule.arguments & ROWS.keys(), route.path
    assert {entry["business"] for entry in site.play("wait 0")} <= {tenant.business.id}


def test_no_form_is_taken_without_its_sessions_token(site):
    walk, client = Walk(site), site.client()
    for token in ({}, {"csrf_token": "é"}, {"csrf_token": site.client().csrf_token}):
        for path in (walk.path_of(rule) for route, rule in walk.routes if route.method == "POST"):
            assert client.post(path, data=token).status_code == 403, path
