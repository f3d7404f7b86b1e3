"""Requests that wait for a decision. A request's row is locked to decide it, so only one answer counts."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection, select

from storage.tables.field_service import approvals

Status = Literal["open", "approved", "denied", "withdrawn"]


@dataclass
class ApprovalRow:
    id: str
    business: str
    contact: str  # Whose request it is.
    status: Status
    asked: list[str]  # The contacts who may decide it.
    decided_by: str | None = None
    reason: str | None = None


def add(db: Connection, row: ApprovalRow) -> None:
    db.execute(approvals.insert(), vars(row))


def lock(db: Connection, approval: str) -> ApprovalRow | None:
    row = db.execute(select(approvals).where(approvals.c.id == approval).with_for_update()).first()
    return ApprovalRow(*row) if row else None


def save(db: Connection, row: ApprovalRow) -> None:
    db.execute(approvals.update().where(approvals.c.id == row.id), vars(row))
