"""API keys, outgoing webhooks and photos."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    booked = sa.text("status != 'held'")
    op.create_index("bookings_by_reference", "bookings", ["reference"], sqlite_where=booked, postgresql_where=booked)
    op.create_table(
        "api_keys",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("business", sa.Text(), sa.ForeignKey("businesses.id"), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("scopes", sa.JSON(), nullable=False),
        sa.Column("per_second", sa.Integer(), nullable=False),
        sa.Column("created", sa.BigInteger(), nullable=False),
        sa.Column("revoked", sa.BigInteger()),
    )
    op.create_table(
        "api_answers",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("business", sa.Text(), nullable=False),
        sa.Column("contact", sa.Text()),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("request", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
    )
    op.create_index("api_answers_by_age", "api_answers", ["business", "at"])
    has_contact = sa.text("contact IS NOT NULL")
    op.create_index(
        "api_answers_by_contact", "api_answers", ["contact"], sqlite_where=has_contact, postgresql_where=has_contact
    )
    op.create_table(
        "webhooks",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("business", sa.Text(), sa.ForeignKey("businesses.id"), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("events", sa.JSON(), nullable=False),
        sa.Column("masked", sa.Boolean(), nullable=False),
        sa.Column("queued_to", sa.BigInteger(), nullable=False),
        sa.Column("given_up", sa.Integer(), nullable=False),
        sa.Column("last_fault", sa.Text()),
    )
    op.create_table(
        "webhook_deliveries",
        sa.Column("webhook", sa.Text(), sa.ForeignKey("webhooks.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("entry", sa.BigInteger(), primary_key=True),
        sa.Column("business", sa.Text(), nullable=False),
        sa.Column("contact", sa.Text(), nullable=False),
        sa.Column("due", sa.BigInteger(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
    )
    op.create_index("webhook_deliveries_by_due", "webhook_deliveries", ["webhook", "due", "entry"])
    op.create_table(
        "photos",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("business", sa.Text(), nullable=False),
        sa.Column("contact", sa.Text(), sa.ForeignKey("contacts.id"), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("media_type", sa.Text(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
    )
    op.create_index("photos_by_contact", "photos", ["contact"])
