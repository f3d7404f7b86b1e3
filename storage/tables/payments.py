"""Payments, refunds, passes with their ledger of credits, and what covers each booked seat."""

from sqlalchemy import JSON, BigInteger, Boolean, CheckConstraint, Column, ForeignKey, Index, Integer, Table, Text

from storage.tables.columns import PERSONAL, ROWS_ERASED, ROWS_KEPT, Instant, Serial, index_where, metadata

payments = Table(
    "payments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("reference", Text, nullable=False),
    Column("amount", BigInteger, nullable=False),
    Column("currency", Text, nullable=False),
    Column("created", Instant, nullable=False),
    Column("expires", Instant, nullable=False),
    Column("basket", JSON, nullable=False, info=PERSONAL),
    Column("method", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("request", JSON, nullable=False, info=PERSONAL),
    Column("attempt", Text),
    Column("checkout_url", Text, info=PERSONAL),
    Column("charge", Text),
    Column("card_consent", Text),
    Index("payments_by_contact", "contact", "created"),
    Index("payments_by_time", "business", "created"),
    info=ROWS_KEPT,
)

refunds = Table(
    "refunds",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("payment", Text, ForeignKey("payments.id"), nullable=False),
    Column("reference", Text, nullable=False),
    Column("amount", BigInteger, nullable=False),
    Column("currency", Text, nullable=False),
    Column("created", Instant, nullable=False),
    Column("state", Text, nullable=False),
    Column("reason", Text),
    Index("refunds_by_contact", "contact"),
    Index("refunds_by_state", "business", "state"),
    info=ROWS_KEPT,
)

cards = Table(
    "cards",
    metadata,
    Column("contact", Text, ForeignKey("contacts.id"), primary_key=True),
    Column("business", Text, nullable=False),
    Column("customer", Text, nullable=False),
    Column("method", Text, nullable=False),
    Column("ending", Text, nullable=False),
    info=ROWS_ERASED,
)

passes = Table(
    "passes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("services", JSON, nullable=False),
    Column("balance", BigInteger),
    Column("currency", Text),
    Column("expires", Instant),
    Column("paused_until", Instant),
    Column("paused_for", BigInteger, nullable=False),
    Column("payment", Text),
    CheckConstraint("balance >= 0", name="never_below_zero"),
    Index("passes_by_contact", "contact"),
    info=ROWS_KEPT,
    sqlite_with_rowid=False,
)

credits = Table(
    "credits",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, nullable=False),
    Column("pass_id", Text, ForeignKey("passes.id"), nullable=False),
    Column("at", Instant, nullable=False),
    Column("change", BigInteger, nullable=False),
    Column("reason", Text, nullable=False),
    Column("reference", Text),
    Index("credits_by_pass", "pass_id"),
    info=ROWS_KEPT,
)

sharers = Table(
    "sharers",
    metadata,
    Column("contact", Text, ForeignKey("contacts.id"), primary_key=True),
    Column("pass_id", Text, ForeignKey("passes.id"), primary_key=True),
    Column("business", Text, nullable=False),
    Column("name", Text, nullable=False),
    Index("sharers_by_pass", "pass_id"),
    info=ROWS_ERASED,
)

covers = Table(
    "covers",
    metadata,
    Column("contact", Text, ForeignKey("contacts.id"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("booking", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("slot", Text, nullable=False),
    Column("start", Instant, nullable=False),
    Column("payment", Text),
    Column("pass_id", Text),
    Column("amount", BigInteger, nullable=False),
    Column("credits", Integer, nullable=False),
    Column("policy", JSON, nullable=False),
    Column("kept_for", Text),
    Column("kept_at", Instant),
    Column("awaits_refill", Boolean, nullable=False),
    Index("covers_by_start", "contact", "start"),
    Index("covers_by_booking", "booking"),
    info=ROWS_KEPT,
    sqlite_with_rowid=False,
)
index_where("covers_kept", covers.c.kept_at.is_not(None), covers.c.business, covers.c.start)
