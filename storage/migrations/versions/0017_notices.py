"""Whether each client has been told of a change that the business made."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.create_table(
        "notices",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("business", sa.Text(), nullable=False),
        sa.Column("contact", sa.Text(), sa.ForeignKey("contacts.id"), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("class_id", sa.BigInteger()),
        sa.Column("start", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("event", sa.Text(), nullable=False),
        sa.Column("summary", sa.Text(), nullable=False),
        sa.Column("last_heard", sa.JSON(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("until", sa.BigInteger()),
        sa.Column("reason", sa.Text()),
    )
    op.create_index("notices_by_subject", "notices", ["contact", "subject"])
    op.create_index("notices_by_class", "notices", ["class_id"])
    op.create_index("notices_by_time", "notices", ["business", "at"])
