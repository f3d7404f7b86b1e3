"""What only PostgreSQL needs: its connections, and locks that another machine has left behind."""

from typing import Any

from sqlalchemy import Connection, text

CONNECTION_OPTIONS = {
    "fallback_application_name": "textdesk",
    # The rest notice a lost server within seconds.
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}

FROZEN_AFTER_SECONDS = 8

# The server's own idle_in_transaction_session_timeout would miss a process that froze amid a batch of statements.
_END_FROZEN = text("""
    SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user
      AND application_name = current_setting('application_name')
      AND backend_xid IS NOT NULL AND wait_event_type = 'Client'
      AND greatest(query_start, state_change) < now() - make_interval(secs => :seconds)
""")


def allow_for_a_pooler(connection: Any, _record: object) -> None:
    """A pooler may hand each transaction to another server process, which lacks the statements that we prepared.

    It is known by the process id that it gives us, which is its own invention.
    """
    [pid] = connection.execute("SELECT pg_backend_pid()").fetchone()
    connection.rollback()
    if pid != connection.info.backend_pid:
        connection.prepare_threshold = None


def end_frozen_transactions(db: Connection) -> int:
    """Roll back our own processes' transactions that hold locks and have gone silent."""
    ended: int = db.execute(_END_FROZEN, {"seconds": FROZEN_AFTER_SECONDS}).scalar_one()
    return ended
