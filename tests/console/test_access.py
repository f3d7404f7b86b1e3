import re

import pytest
from sqlalchemy import text
from typer.testing import CliRunner

from bot.cli.app import app
from bot.features.users import access
from bot.web.console.signing_in import MOST_FAILURES
from storage import ledger
from tests.support.console import words_of


def user(site, name):
    return access.user_named(site.runtime, site.tenant, name)


def is_in(client):
    return client.get("/console/account").status_code == 200


def test_looking_at_a_link_spends_nothing_and_posting_it_works_once(site_on_each_database):
    site = site_on_each_database
    link, first, second = site.link(), site.app.test_client(), site.app.test_client()
    for _ in range(2):
        assert "Olive" in first.get(link).text
    assert not is_in(first)

    cookie = first.post(link).headers["Set-Cookie"]
    assert is_in(first)
    assert {"Secure", "HttpOnly", "SameSite=Lax", "Path=/console"} <= set(cookie.split("; "))
    assert (second.post(link).status_code, is_in(second)) == (410, False)


def test_a_link_expires_gives_way_to_a_newer_one_and_is_no_session(site):
    replaced, expired, client = site.link(), site.link(), site.app.test_client()
    assert client.post(replaced).status_code == 410
    client.set_cookie("textdesk_session", expired.rpartition("/")[2], path="/console")
    assert not is_in(client)
    site.play("wait 3 days")
    assert client.post(expired).status_code == 410


def test_a_session_lasts_while_it_is_used_and_ends_with_signing_out(site):
    used, idle = site.client(), site.client()
    for _ in range(2):
        site.play("wait 8 days")
        assert is_in(used)
    assert not is_in(idle)

    session = used.get_cookie("textdesk_session", path="/console").value
    used.submit("/console/sign-out")
    used.set_cookie("textdesk_session", session, path="/console")
    assert not is_in(used)


def test_the_database_holds_no_secret_that_signs_anyone_in(site):
    secrets = [site.client().get_cookie("textdesk_session", path="/console").value, site.link().rpartition("/")[2]]
    with site.runtime.database.read() as db:
        stored = str(db.execute(text("SELECT * FROM user_tokens")).all())
    assert stored.count("session") == stored.count("link") == 1
    assert not [secret for secret in secrets if secret in stored]


def test_revoking_and_a_change_of_role_take_effect_at_once(site_on_each_database):
    site = site_on_each_database
    owner, sam, unused = site.client(), site.client("staff"), site.link("staff")
    path = f"/console/access/{user(site, 'Sam').id}"

    owner.submit(f"{path}/role", new_role="compliance")
    assert sam.get("/console/inbox/").status_code == 403
    owner.submit(f"{path}/revoke")
    assert (is_in(sam), sam.post(unused).status_code) == (False, 410)
    assert owner.submit(f"{path}/link").status_code == 422


def test_an_owner_cannot_lock_the_business_out(site):
    owner = site.client()
    for action in ("revoke", "role"):
        refused = owner.submit(f"/console/access/{user(site, 'Olive').id}/{action}", new_role="staff")
        assert "Only another owner" in words_of(refused)


@pytest.mark.parametrize(("name", "reason"), [(" olive ", "already has access"), ("Bot", "would pass for the bot")])
def test_a_refused_invitation_keeps_what_was_typed(site, name, reason):
    refused = site.client().submit("/console/access/", name=name, role="compliance")
    assert reason in words_of(refused)
    assert f'value="{name}"' in refused.text and 'value="compliance" selected' in refused.text


def test_failed_sign_ins_shut_out_their_source_for_a_while(site):
    client, link = site.app.test_client(), site.link()
    one, other = ({"X-Forwarded-For": address} for address in ("203.0.113.1", "203.0.113.2"))
    for number in range(MOST_FAILURES):
        assert client.post(f"/console/sign-in/{number}", headers=one).status_code == 410

    limited = client.post(link, headers=one)
    assert (limited.status_code, limited.headers["Retry-After"]) == (429, "600")
    assert client.get(link, headers=other).status_code == 200
    site.play("wait 10 minutes")
    assert client.post(link, headers=one).status_code == 303


def test_another_site_cannot_sign_anyone_in(site):
    link, client = site.link(), site.app.test_client()
    assert client.post(link, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert client.post(link, headers={"Sec-Fetch-Site": "same-origin"}).status_code == 303


def test_reading_a_thread_is_recorded_but_not_at_every_refresh(site):
    site.play("ana> hi")
    sam, ana = site.client("staff"), site.contact("ana").id
    for wait in ("0", "2 seconds", "20 minutes"):
        site.play(f"wait {wait}")
        sam.read(f"/console/inbox/{ana}")
    sam.read("/console/inbox/")

    with site.runtime.database.read() as db:
        views = [entry for entry in ledger.read(db) if entry.facts["event"] == "transcript.viewed"]
    assert [(view.personal["by"], view.facts.get("about")) for view in views] == [("Sam", ana)] * 2 + [("Sam", None)]


def test_the_command_prints_the_first_link_and_revokes(site, monkeypatch):
    monkeypatch.setattr("bot.runtime.startup.open_runtime", lambda *_, **__: site.runtime)

    def run(*words):
        return CliRunner().invoke(app, ["access", *words])

    link, client = run("invite", "Ada").stdout.strip(), site.app.test_client()
    client.post(link.removeprefix(site.tenant.public_url))
    assert client.get("/console/access/").status_code == 200
    run("invite", "Bo")
    assert [line.split()[:2] for line in run("list").stdout.splitlines()] == [["owner", "Ada"], ["staff", "Bo"]]
    assert "The roles are" in run("invite", "Cy", "--role", "boss").output
    assert "Did you mean 'Ada'" in run("link", "Adda").output
    run("revoke", "ada")
    assert not is_in(client)


@pytest.mark.parametrize("path", ["/console/", "{link}x"])
def test_someone_who_cannot_get_in_is_told_both_ways_to_a_new_link(site, path):
    page = site.app.test_client().get(path.format(link=site.link()), follow_redirects=True).text
    assert "Ask an owner" in page and "textdesk access link" in page


def test_an_invitations_page_shows_its_link_again_until_it_is_used_and_to_nobody_else(site):
    owner = site.client()
    invited = owner.submit("/console/access/", name="Ada", role="staff")
    page, link = invited.request.path, re.search(r"/console/sign-in/\w+", invited.text)[0]

    assert link in owner.get(page).text
    assert "no link to show" in site.client(name="Otto").read(page)
    assert site.app.test_client().post(link).status_code == 303
    assert "no link to show" in owner.read(page)

    own = re.search(r"/console/sign-in/\w+", owner.submit("/console/account/link").text)[0]
    assert own in owner.get("/console/account/link").text
    owner.submit("/console/sign-out")
    owner.post(site.link(name="Otto"))
    assert own not in owner.get(f"/console/access/{user(site, 'Olive').id}/link").text
