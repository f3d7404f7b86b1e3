"""Meetings and their polls."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "meetings",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("business", sa.Text(), nullable=False),
        sa.Column("contact", sa.Text(), sa.ForeignKey("contacts.id"), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("title", sa.Text()),
        sa.Column("minutes", sa.Integer(), nullable=False),
        sa.Column("quorum", sa.Integer(), nullable=False),
        sa.Column("wishes", sa.JSON(), nullable=False),
        sa.Column("rounds", sa.JSON(), nullable=False),
        sa.Column("start", sa.BigInteger(), nullable=False),
        sa.Column("was", sa.BigInteger()),
        sa.Column("revision", sa.Integer(), nullable=False),
    )
    op.create_table(
        "meeting_invitees",
        sa.Column("meeting", sa.Text(), sa.ForeignKey("meetings.id"), primary_key=True),
        sa.Column("contact", sa.Text(), sa.ForeignKey("contacts.id"), primary_key=True),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("required", sa.Boolean(), nullable=False),
        sa.Column("votes", sa.JSON(), nullable=False),
        sa.Column("declined", sa.Boolean(), nullable=False),
        sa.Column("awkwardness", sa.Float(), nullable=False),
    )
    op.create_index("meeting_invitees_by_contact", "meeting_invitees", ["contact"])
    op.create_table(
        "preferences",
        sa.Column("contact", sa.Text(), sa.ForeignKey("contacts.id"), primary_key=True),
        sa.Column("working_hours", sa.JSON(), nullable=False),
        sa.Column("join_link", sa.Text()),
        sa.Column("is_guest", sa.Boolean(), nullable=False),
        sa.Column("feed", sa.Text()),
        sa.Column("feed_fault", sa.Text()),
        sa.Column("feed_tried", sa.BigInteger()),
        sa.Column("busy", sa.JSON(), nullable=False),
    )
