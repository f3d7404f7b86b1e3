"""Filling a database in bulk, with rows as the product writes them."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from bench.businesses import PHONE
from storage import tables
from storage.contacts import Contact
from storage.database import Database

_AREAS = (201, 202, 203, 205, 206, 207, 208, 209, 210, 213)


@contextmanager
def opened(url: str) -> Iterator[Database]:
    database = Database(url, durable=False)
    try:
        yield database
    finally:
        database.close()


def add_contacts(database: Database, count: int) -> list[Contact]:
    numbers = (f"+1{_AREAS[index // 10_000]}555{index % 10_000:04}" for index in range(count))
    added = [Contact(secrets.token_hex(8), PHONE, number, "US", name="Sam", language="en") for number in numbers]
    database.write(lambda db: db.execute(tables.contacts.insert(), [vars(contact) for contact in added]))
    return added
