"""An absence can be of a service."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("absences", sa.Column("service", sa.Text()))
