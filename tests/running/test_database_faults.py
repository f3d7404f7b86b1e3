"""A process freezes, a disk fills, or a pooler stands in the way."""

import os
import shutil
import socket
import subprocess
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from sqlalchemy import event, make_url, select, text

from storage import postgres
from storage.database import UNAVAILABLE, Database
from storage.tables.core import classes, contacts
from tests.support.databases import on_postgresql
from tests.support.deployment import Deployment
from tests.support.services import free_port, program
from tests.support.waiting import at_once, until


@contextmanager
def frozen_holding(url, *tables):
    """To PostgreSQL, a process that is stopped inside a turn is a transaction that has gone silent."""
    with closing(Database(url)) as frozen, suppress(*UNAVAILABLE), frozen.read() as db:
        for table in tables:
            db.execute(select(table).with_for_update(key_share=True)).all()
        yield db


@on_postgresql
def test_a_frozen_turn_holds_up_nobody_else_and_is_taken_over(tmp_path, database_url):
    with Deployment(tmp_path, database_url) as deployment:
        server = deployment.serve()
        crowd, (asker, leaver) = [deployment.client() for _ in range(8)], (deployment.client() for _ in range(2))
        with frozen_holding(database_url, classes) as frozen:
            at_once(lambda client: client.text("yoga tomorrow 6pm"), crowd)
            assert "Park in the yard" in asker.ask("where can I park?")
            assert "unsubscribed" in leaver.ask("please stop texting me")
            assert server.answers().status == 200
            assert all("Reply Y" in client.hear(40) for client in crowd)
            with pytest.raises(UNAVAILABLE):
                frozen.execute(text("SELECT 1"))
        assert {len(client.everything_heard()) for client in crowd} == {1}
        assert "Another process froze" in server.log


@on_postgresql
def test_a_stop_from_the_very_contact_that_is_locked_is_kept_and_obeyed(live, database_url):
    desk = live()
    ana = desk.booked("yoga friday 6pm")
    with frozen_holding(database_url, contacts):
        ana.text("4242 4242 4242 4242. please stop texting me")
        desk.play("wait 3 seconds")
        with desk.database.read() as db:
            assert "4242 4242" not in str(db.execute(text("SELECT payload FROM jobs")).all())
    desk.play("wait 3 days")
    assert ["unsubscribed" in message.body for message in ana.messages[2:]] == [True]


@on_postgresql
def test_a_process_that_froze_amid_a_batch_of_statements_is_ended_too(database, database_url, monkeypatch):
    monkeypatch.setattr(postgres, "FROZEN_AFTER_SECONDS", 0)
    with frozen_holding(database_url):  # It has locked nothing.
        assert database.end_frozen_transactions() == 0
    with frozen_holding(database_url) as db:
        line = db.connection.pgconn
        line.enter_pipeline_mode()
        line.send_query_params(b"SELECT pg_current_xact_id()", None)
        line.send_flush_request()
        line.flush()
        until(database.end_frozen_transactions, "the transaction to be ended")
        db.invalidate()


def test_a_full_disk_is_named_in_the_log_and_by_the_health_check(live, caplog):
    desk = live()
    with desk.database.read() as db:
        pages, engine = db.exec_driver_sql("PRAGMA page_count").scalar(), db.engine
    # SQLite reports this limit as it does a full disk.
    event.listen(engine, "connect", lambda line, _: line.execute(f"PRAGMA max_page_count = {pages}"))
    desk.database.close()

    ana = desk.client()
    assert 503 in (ana.post(ana.form("hello " * 600)).status for _ in range(500))
    assert "its disk is full" in caplog.text
    assert desk.request("GET", "/healthz").data == b"The database cannot be written to: its disk is full.\n"


@on_postgresql
def test_and_so_is_postgresqls_though_this_process_has_written_nothing(live):
    desk = live()
    full = """
        CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
        CREATE TRIGGER refuse BEFORE INSERT ON workers EXECUTE FUNCTION refuse()
    """
    desk.database.write(lambda db: db.exec_driver_sql(full))
    answer = desk.request("GET", "/healthz")
    assert (answer.status, answer.data) == (503, b"The database is not available: its disk is full.\n")


@contextmanager
def pgbouncer(url):
    server, port, user = make_url(url), free_port(), "postgres" if os.geteuid() == 0 else None
    with TemporaryDirectory() as folder:
        Path(folder, "pgbouncer.ini").write_text(
            f"[databases]\n* = host={server.host} port={server.port} user={server.username}\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 4\nserver_round_robin = 1\n"
        )
        if user:  # It refuses to run as root.
            shutil.chown(folder, user)
        with subprocess.Popen([program("pgbouncer"), "-q", "pgbouncer.ini"], cwd=folder, user=user) as process:
            try:
                until(lambda: _listens(port), "PgBouncer to start")
                yield server.set(port=port).render_as_string(hide_password=False)
            finally:
                process.terminate()


def _listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


@on_postgresql
def test_it_runs_behind_a_transaction_pooler(tmp_path, database_url):
    with pgbouncer(database_url) as url, Deployment(tmp_path, url) as deployment:
        deployment.serve()

        def book(client):
            client.ask("yoga tomorrow 6pm")
            return client.ask("y")

        assert all("You're booked" in answer for answer in at_once(book, [deployment.client() for _ in range(10)]))
        for command in (["backup", tmp_path / "backup.db"], ["seal"], ["verify"]):
            assert (done := deployment.command(*command)).returncode == 0, done.stderr


@on_postgresql
def test_with_no_pooler_statements_are_still_prepared(database):
    with database.autocommit() as db:
        assert db.connection.prepare_threshold is not None
