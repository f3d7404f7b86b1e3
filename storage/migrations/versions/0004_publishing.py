"""Who published each version, and which version each folder was last in step with."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for column in ("digest", "author", "note"):
        op.add_column("versions", sa.Column(column, sa.Text))
    op.create_table(
        "copies",
        sa.Column("host", sa.Text, primary_key=True),
        sa.Column("path", sa.Text, primary_key=True),
        sa.Column("business", sa.Text, sa.ForeignKey("businesses.id"), nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
    )
