"""Open problems, the day's spending, and contacts' other addresses."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "problems",
        sa.Column("business", sa.Text(), primary_key=True),
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("since", sa.BigInteger(), nullable=False),
        sa.Column("until", sa.BigInteger()),
        sa.Column("failing", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "spending",
        sa.Column("business", sa.Text(), primary_key=True),
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("segments", sa.Integer(), nullable=False),
    )
    op.create_table(
        "other_addresses",
        sa.Column("business", sa.Text(), primary_key=True),
        sa.Column("address", sa.Text(), primary_key=True),
        sa.Column("contact", sa.Text(), sa.ForeignKey("contacts.id"), nullable=False),
    )
    op.create_index("other_addresses_by_contact", "other_addresses", ["contact"])
