"""Channels, zones and recorded turns."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("contacts", sa.Column("channel", sa.Text(), nullable=False, server_default="sms"))
    op.add_column("contacts", sa.Column("zone", sa.Text()))
    op.add_column("contacts", sa.Column("needs_person", sa.BigInteger()))
    in_need = sa.text("needs_person IS NOT NULL")
    op.create_index(
        "contacts_in_need", "contacts", ["business", "needs_person"], sqlite_where=in_need, postgresql_where=in_need
    )
    op.create_table(
        "turns",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("business", sa.Text(), nullable=False),
        sa.Column("contact", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("tape", sa.Text(), nullable=False),
    )
