"""What is counted from the ledger for Insights."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "daily_counts",
        *(sa.Column(name, sa.Text(), primary_key=True) for name in ("business", "day", "measure", "label")),
        sa.Column("total", sa.BigInteger(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "counting_marks",
        sa.Column("business", sa.Text(), primary_key=True),
        sa.Column("through", sa.BigInteger(), nullable=False),
        sa.Column("round", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "counted_threads",
        sa.Column("contact", sa.Text(), primary_key=True),
        sa.Column("sequence", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "missed_texts",
        sa.Column("contact", sa.Text(), primary_key=True),
        sa.Column("sequence", sa.Integer(), primary_key=True),
        sa.Column("business", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
    )
    op.create_index("missed_texts_by_time", "missed_texts", ["business", "at"])
