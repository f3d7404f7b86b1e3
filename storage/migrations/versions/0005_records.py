"""Seals, legal holds and the do-not-contact list, and columns to search the ledger by."""

import json
from datetime import datetime

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("ledger", sa.Column("at", sa.BigInteger()))
    op.add_column("ledger", sa.Column("event", sa.Text()))
    _copy_from_bodies()
    op.create_index("ledger_by_time", "ledger", ["business", "at", "event"])
    consent = sa.text("event IN ('consent.granted', 'consent.revoked', 'records.purged')")
    op.create_index("ledger_consents", "ledger", ["contact", "event"], sqlite_where=consent, postgresql_where=consent)
    op.create_table(
        "seals",
        sa.Column("number", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
    )
    op.create_table(
        "sealed_ends",
        sa.Column("seal", sa.Integer(), primary_key=True),
        sa.Column("contact", sa.Text(), primary_key=True),
        sa.Column("sequence", sa.Integer(), nullable=False),
        sa.Column("hash", sa.Text(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("sealed_ends_by_contact", "sealed_ends", ["contact", "sequence"])
    op.create_table(
        "public_keys",
        sa.Column("id", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("key", sa.Text(), nullable=False),
    )
    op.create_table(
        "legal_holds",
        sa.Column("contact", sa.Text(), sa.ForeignKey("contacts.id"), primary_key=True),
        sa.Column("business", sa.Text(), nullable=False),
        sa.Column("placed", sa.BigInteger(), nullable=False),
        sa.Column("reason", sa.Text()),
    )
    op.create_table(
        "blocks",
        sa.Column("business", sa.Text(), primary_key=True),
        sa.Column("address", sa.Text(), primary_key=True),
        sa.Column("reason", sa.Text(), primary_key=True),
        sa.Column("since", sa.BigInteger(), nullable=False),
        sqlite_with_rowid=False,
    )


def _copy_from_bodies() -> None:
    db, after = op.get_bind(), 0
    page = sa.text("SELECT id, body FROM ledger WHERE id > :after ORDER BY id LIMIT 5000")
    while entries := {id: json.loads(body) for id, body in db.execute(page, {"after": after})}:
        copies = [
            {"id": id, "at": int(datetime.fromisoformat(facts["at"]).timestamp()) * 10**6, "event": facts["event"]}
            for id, facts in entries.items()
        ]
        db.execute(sa.text("UPDATE ledger SET at = :at, event = :event WHERE id = :id"), copies)
        after = max(entries)
