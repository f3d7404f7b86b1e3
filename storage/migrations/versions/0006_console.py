"""Console users, the inbox and absences."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "users",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("business", sa.Text(), sa.ForeignKey("businesses.id"), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("invited", sa.BigInteger(), nullable=False),
        sa.Column("invited_by", sa.Text()),
        sa.Column("seen", sa.BigInteger()),
        sa.Column("revoked", sa.BigInteger()),
    )
    op.create_index("users_by_business", "users", ["business"])
    op.create_table(
        "user_tokens",
        sa.Column("digest", sa.Text(), primary_key=True),
        sa.Column("user", sa.Text(), sa.ForeignKey("users.id"), nullable=False),
        sa.Column("purpose", sa.Text(), nullable=False),
        sa.Column("expires", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "failed_sign_ins",
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
    )
    op.create_index("failed_sign_ins_by_source", "failed_sign_ins", ["source"])
    op.create_table(
        "assignments",
        sa.Column("contact", sa.Text(), sa.ForeignKey("contacts.id"), primary_key=True),
        sa.Column("business", sa.Text(), nullable=False),
        sa.Column("user", sa.Text(), sa.ForeignKey("users.id"), nullable=False),
    )
    op.create_table(
        "absences",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("business", sa.Text(), sa.ForeignKey("businesses.id"), nullable=False),
        sa.Column("staff", sa.Text(), nullable=False),
        sa.Column("start", sa.BigInteger(), nullable=False),
        sa.Column("finish", sa.BigInteger(), nullable=False),
    )
    op.create_index("absences_by_staff", "absences", ["business", "staff", "finish"])
