"""Counting follows the ledger by id alone."""

from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    with op.batch_alter_table("counted_threads", table_kwargs={"sqlite_with_rowid": False}) as table:
        table.drop_column("sequence")
