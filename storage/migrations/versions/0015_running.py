"""Open problems, the day's spending, and contacts' other addresses."""

import re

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
    other_addresses = op.create_table(
        "other_addresses",
        sa.Column("business", sa.Text(), primary_key=True),
        sa.Column("address", sa.Text(), primary_key=True),
        sa.Column("contact", sa.Text(), sa.ForeignKey("contacts.id"), nullable=False),
    )
    op.create_index("other_addresses_by_contact", "other_addresses", ["contact"])
    _link_brazilian_mobiles(other_addresses)


def _link_brazilian_mobiles(other_addresses: sa.Table) -> None:
    """Each gets its spelling with or without the ninth digit. Where both have a contact, the two share one consent."""
    contacts = sa.table("contacts", *map(sa.column, ("id", "business", "address")), sa.column("profile", sa.JSON))
    db = op.get_bind()
    rows = {
        (row.business, row.address): row for row in db.execute(contacts.select().where(contacts.c.address.like("+55%")))
    }
    for (business, address), row in rows.items():
        if found := re.fullmatch(r"(\+55\d\d)(9?)([6-9]\d{7})", address):
            other = f"{found[1]}{'' if found[2] else '9'}{found[3]}"
            if twin := rows.get((business, other)):
                db.execute(
                    contacts.update().where(contacts.c.id == row.id),
                    {"profile": row.profile | {"same_person": twin.id}},
                )
            else:
                db.execute(other_addresses.insert(), {"business": business, "address": other, "contact": row.id})
