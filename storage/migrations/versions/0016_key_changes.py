"""The secret key can be changed."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "key_changes",
        Column("seal", Integer, primary_key=True, autoincrement=False),
        Column("earlier_secrets", Text, nullable=False),
    )
