"""Settings, the database, Redis, workers and the public URL."""

import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from sqlalchemy import text

from bot.doctor.settings import FOR_A_BUSINESS, FOR_THE_SERVER
from bot.environment import Environment
from bot.runtime.runtime import real_time
from bot.runtime.startup import open_runtime
from storage import jobs, secret_key
from tests.support.databases import on_each_database
from tests.support.services import empty_postgres_database, free_port, shared_redis

ROOT = Path(__file__).parents[2]


def command(variables, *arguments):
    program = Path(sys.executable).with_name("textdesk")
    return subprocess.run([program, "doctor", *arguments], env=variables, capture_output=True, text=True, timeout=60)


def test_a_healthy_installation_exits_with_0(site):
    done = command(site.variables, site.studio)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    passed = set(re.findall(r"^ok +([^:]+):", done.stdout, re.M))
    assert passed == {"Workspace", "Settings", "Database", "Jobs", "Public URL", "Twilio", "Slack", "Email", "Stripe"}
    assert "No problems" in done.stdout


def test_with_nothing_set_up_it_says_what_is_needed_and_makes_nothing(site, tmp_path):
    done = command({"HOME": str(tmp_path)}, site.studio)
    assert (done.returncode, done.stderr) == (1, "")
    for needed in ("there is no database", "TEXTDESK_PUBLIC_URL is not set", "TWILIO_AUTH_TOKEN is not set"):
        assert re.search(f"^problem .*{needed}", done.stdout, re.M)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("TEXTDESK_PUBLIC_ULR", "x", "Did you mean 'TEXTDESK_PUBLIC_URL'?"),
        ("TWILLIO_AUTH_TOKEN", "hunter2", "Did you mean 'TWILIO_AUTH_TOKEN'?"),
        ("slack_bot_token", "hunter2", "Did you mean 'SLACK_BOT_TOKEN'?"),
        ("TWILIO_AUTH_TOKEN__HARBOUR", "hunter2", "no business has that id"),
        ("TEXTDESK_REDIS_URL__HARBOR", "x", "no business can have its own"),
        ("TEXTDESK_ENDPOINT_VET", "x", "end in _URL"),
        ("TEXTDESK_ENDPOINT_VET_URL", "https://a:hunter2@vet.example", "with no password"),
        ("TEXTDESK_LEASE_SECONDS", "1", "from 4 to 60"),
        ("TEXTDESK_LOG_FORMAT", "xml", "json or text"),
        ("TEXTDESK_SEAL_FILE", "/no/such/folder/seals", "cannot be written"),
        ("TEXTDESK_SECRET_KEY", "hunter2", "under 16 characters"),
        ("TEXTDESK_SECRET_KEY", "hunter2" * 3, "another secret key"),
        ("TEXTDESK_WORKSPACES", "/no/such/folder", "textdesk check /no/such/folder"),
        ("TEXTDESK_DATABASE_URL", "mysql://a:hunter2@127.0.0.1/x", "must be like"),
        ("TEXTDESK_DATABASE_URL", "postgresql://a:b@hunter2@127.0.0.1/x", "as %40"),
        ("TEXTDESK_DATABASE_URL", "postgresql://a:hunter2/x", "Check its port"),
        ("TEXTDESK_DATABASE_URL", "postgresql://a:hunter2@127.0.0.1:CLOSED/x?password=hunter2", "cannot be opened"),
        ("TEXTDESK_REDIS_URL", "a:hunter2@127.0.0.1", "must be like"),
        ("TEXTDESK_REDIS_URL", "redis://:hunter2@127.0.0.1:CLOSED", "Redis: it does not answer"),
        ("TEXTDESK_PUBLIC_URL", "", "is not set"),
        ("TEXTDESK_PUBLIC_URL", "a:hunter2@texts.example?token=hunter2", "Write it like"),
        ("TEXTDESK_PUBLIC_URL", "http://a:hunter2@127.0.0.1:CLOSED", "could not be reached"),
        ("TEXTDESK_PUBLIC_URL", "https://texts..invalid", "Public URL: its URL has a host"),
        ("TWILIO_API_URL", "ftp://a:hunter2@127.0.0.1", "Write it like"),
        ("TWILIO_AUTH_TOKEN", '"hunter2"', "has quotes"),
        ("TWILIO_ACCOUNT_SID", "SKhunter2", "begins with AC"),
        ("SLACK_BOT_TOKEN", "xoxb-hunter2\nx", "stray character"),
        ("SLACK_BOT_TOKEN", "xoxp-hunter2", "begins with xoxb-"),
        ("STRIPE_SECRET_KEY", "pk_hunter2", "begins with sk_"),
        ("STRIPE_WEBHOOK_SECRET", "we_hunter2", "begins with whsec_"),
        ("TEXTDESK_EMAIL_FROM", "", "TEXTDESK_EMAIL_FROM must be"),
    ],
)
def test_a_wrong_setting_is_named(site, name, value, said):
    assert said in site.examine(**{name: value.replace("CLOSED", str(free_port()))}).problem


def test_what_is_right_or_another_programs_is_no_problem(site):
    own = {"TWILIO_AUTH_TOKEN__HARBOR": site.variables["TWILIO_AUTH_TOKEN"], "TWILIO_AUTH_TOKEN": "hunter2"}
    found = site.examine(**own, STRIPE_PUBLISHABLE_KEY="x", TEXTDESK_ENDPOINT_VET_TOKEN="x", DATABASE_URL="x")
    assert not found.problem
    assert "STRIPE_PUBLISHABLE_KEY" in found.unchecked


def test_it_knows_every_variable_that_the_program_reads():
    paths = [ROOT / "wsgi.py", *(ROOT / "bot").rglob("*.py"), *(ROOT / "storage").glob("*.py")]
    source = "".join(path.read_text() for path in paths if path.parent.name != "doctor")
    read = set(re.findall(r'"((?:TEXTDESK|TWILIO|SLACK|STRIPE)_[A-Z_]*[A-Z])"', source))
    assert read == {*FOR_THE_SERVER, *FOR_A_BUSINESS}, "List it in bot/doctor/settings.py"


class TestDatabase:
    def test_a_missing_file_is_not_made(self, site, tmp_path):
        assert "there is no database" in site.examine(TEXTDESK_DATABASE_URL=f"sqlite:///{tmp_path}/x.db").problem
        assert not list(tmp_path.iterdir())

    def test_a_file_that_is_no_database(self, site, tmp_path):
        (file := tmp_path / "x.db").write_text("Dear diary, " * 100)
        assert "not a database" in site.examine(TEXTDESK_DATABASE_URL=f"sqlite:///{file}").problem

    def test_another_programs_file_is_left_as_it_was(self, site, tmp_path):
        with closing(sqlite3.connect(file := tmp_path / "x.db")) as other:
            other.execute("CREATE TABLE recipes (name)")
        before = file.read_bytes()
        assert "none of Textdesk's tables" in site.examine(TEXTDESK_DATABASE_URL=f"sqlite:///{file}").problem
        assert file.read_bytes() == before

    @on_each_database
    def test_another_releases_schema_is_left_as_it_was(self, site, database, database_url):
        for revision, said in (("0001", "an earlier release"), ("9999", "a later release")):
            with database.autocommit() as db:
                db.execute(text("UPDATE alembic_version SET version_num = :to"), {"to": revision})
            assert said in site.examine(TEXTDESK_DATABASE_URL=database_url).problem
            with database.read() as db:
                assert db.execute(text("SELECT version_num FROM alembic_version")).scalar() == revision

    @on_each_database
    def test_a_new_one_is_not_given_the_key(self, site, database, database_url):
        found = site.examine(TEXTDESK_DATABASE_URL=database_url)
        assert "can be written" in found.ok
        assert "the secret key" in found.unchecked
        with database.read() as db:
            assert secret_key.fingerprint(db) is None

    def test_a_replica_cannot_be_written(self, site):
        with empty_postgres_database() as url:
            open_runtime([site.studio], Environment(site.variables | {"TEXTDESK_DATABASE_URL": url})).database.close()
            found = site.examine(TEXTDESK_DATABASE_URL=f"{url}?options=-c default_transaction_read_only%3Don")
        assert "cannot be written" in found.problem


def test_redis_answers(site):
    assert re.search(r"Redis: version [\d.]+ answers", site.examine(TEXTDESK_REDIS_URL=shared_redis()).ok)


def test_a_dead_worker_and_the_jobs_that_it_left(site):
    now = real_time()
    site.database.write(lambda db: jobs.add(db, [jobs.Job("late", "harbor", None, "send", now)]))
    assert not site.examine().problem
    found = site.examine(now=now + timedelta(minutes=5))
    site.database.write(lambda db: jobs.remove(db, "late"))
    assert "no worker is alive for harbor" in found.problem
    assert "the oldest by 0:05:00" in found.problem


class TestPublicUrl:
    def test_another_installation_with_the_same_key_and_business(self, site, tmp_path):
        trial = {"TEXTDESK_DATABASE_URL": f"sqlite:///{tmp_path}/trial.db"}
        open_runtime([site.studio], Environment(site.variables | trial)).database.close()
        assert "a Textdesk with another database" in site.examine(**trial).problem

    def test_some_other_server(self, site):
        assert "not as a working Textdesk" in site.examine(TEXTDESK_PUBLIC_URL=f"{site.url}/elsewhere").problem

    def test_this_installation_with_no_worker(self, site):
        site.database.write(lambda db: jobs.report_gone(db, "a worker"))
        assert "is this installation, but says that it has no worker" in site.examine().problem

    def test_socket_mode_needs_none(self, site, tmp_path):
        starter = (ROOT / "flows/starters/team/business.yaml").read_text()
        (tmp_path / "business.yaml").write_text(re.sub(r"(?m)^phone:.*", "", starter))
        assert "Socket Mode needs none" in site.examine(tmp_path, TEXTDESK_PUBLIC_URL="").ok
