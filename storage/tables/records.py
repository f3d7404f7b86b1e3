"""The ledger and its seals, legal holds, and the addresses that must not be written to."""

from sqlalchemy import Column, ForeignKey, Index, Integer, Table, Text, literal_column

from storage.tables.columns import PERSONAL, ROWS_ERASED, ROWS_KEPT, Instant, Serial, index_where, metadata

ledger = Table(
    "ledger",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("sequence", Integer, nullable=False),
    Column("source", Text),
    Column("body", Text, nullable=False),
    Column("hash", Text, nullable=False),
    # Copied from the body, to search by.
    Column("at", Instant),
    Column("event", Text),
    Index("ledger_by_contact", "contact", "sequence", unique=True),
    Index("ledger_by_time", "business", "at", "event"),
    info=ROWS_KEPT,
)
index_where("ledger_by_source", ledger.c.source.is_not(None), ledger.c.contact, ledger.c.source)

# Written out, since a database uses a partial index only for a query that has its very words.
BEARS_ON_CONSENT = ledger.c.event.in_(
    [literal_column(f"'{event}'") for event in ("consent.granted", "consent.revoked", "records.purged")]
)
index_where("ledger_consents", BEARS_ON_CONSENT, ledger.c.contact, ledger.c.event)

ledger_details = Table(
    "ledger_details",
    metadata,
    Column("contact", Text, ForeignKey("contacts.id"), primary_key=True),
    Column("sequence", Integer, primary_key=True),
    Column("business", Text, nullable=False),
    Column("details", Text, nullable=False),
    info=ROWS_ERASED,
    sqlite_with_rowid=False,
)

seals = Table(
    "seals",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Instant, nullable=False),
    Column("body", Text, nullable=False),
)

sealed_ends = Table(
    "sealed_ends",
    metadata,
    Column("seal", Integer, primary_key=True),
    Column("contact", Text, primary_key=True),
    Column("sequence", Integer, nullable=False),
    Column("hash", Text, nullable=False),
    Index("sealed_ends_by_contact", "contact", "sequence"),
    info=ROWS_KEPT,
    sqlite_with_rowid=False,
)

# One row. The public key is also the secret's fingerprint.
public_keys = Table(
    "public_keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("key", Text, nullable=False),
)

# The seals that changed the key. Each has the earlier secrets, encrypted with the new, to recognise erased people by.
key_changes = Table(
    "key_changes",
    metadata,
    Column("seal", Integer, primary_key=True, autoincrement=False),
    Column("earlier_secrets", Text, nullable=False),
)

legal_holds = Table(
    "legal_holds",
    metadata,
    Column("contact", Text, ForeignKey("contacts.id"), primary_key=True),
    Column("business", Text, nullable=False),
    Column("placed", Instant, nullable=False),
    Column("reason", Text, info=PERSONAL),
    info=ROWS_KEPT,
)

blocks = Table(
    "blocks",
    metadata,
    Column("business", Text, primary_key=True),
    Column("address", Text, primary_key=True),
    Column("reason", Text, primary_key=True),
    Column("since", Instant, nullable=False),
    sqlite_with_rowid=False,
)
