"""Unpublished edits."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "drafts",
        sa.Column("user", sa.Text(), sa.ForeignKey("users.id"), primary_key=True),
        sa.Column("file", sa.Text(), primary_key=True),
        sa.Column("business", sa.Text(), nullable=False),
        sa.Column("based_on", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text()),
    )
