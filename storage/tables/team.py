"""Meetings, who is asked to them, and each person's preferences."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Index, Integer, Table, Text

from storage.tables.columns import PERSONAL, ROWS_ERASED, ROWS_KEPT, Instant, metadata

meetings = Table(
    "meetings",
    metadata,
    Column("id", Text, primary_key=True),
    Column("business", Text, nullable=False),
    Column("contact", Text, ForeignKey("contacts.id"), nullable=False),
    Column("status", Text, nullable=False),
    Column("title", Text, info=PERSONAL),
    Column("minutes", Integer, nullable=False),
    Column("quorum", Integer, nullable=False),
    Column("wishes", JSON, nullable=False),
    Column("rounds", JSON, nullable=False),
    Column("start", Instant, nullable=False),
    Column("was", Instant),
    Column("revision", Integer, nullable=False),
    info=ROWS_KEPT,
)

invitees = Table(
    "meeting_invitees",
    metadata,
    Column("meeting", Text, ForeignKey("meetings.id"), primary_key=True),
    Column("contact", Text, ForeignKey("contacts.id"), primary_key=True),
    Column("position", Integer, nullable=False),
    Column("required", Boolean, nullable=False),
    Column("votes", JSON, nullable=False),
    Column("declined", Boolean, nullable=False),
    Column("awkwardness", Float, nullable=False),
    Index("meeting_invitees_by_contact", "contact"),
    info=ROWS_ERASED,
)

preferences = Table(
    "preferences",
    metadata,
    Column("contact", Text, ForeignKey("contacts.id"), primary_key=True),
    Column("working_hours", JSON, nullable=False),
    Column("join_link", Text),
    Column("is_guest", Boolean, nullable=False),
    Column("feed", Text),
    Column("feed_fault", Text),
    Column("feed_tried", Instant),
    Column("busy", JSON, nullable=False),
    info=ROWS_ERASED,
)
