"""A pass names the payment that bought it, and a refund says why it was made and how a failed one was made good."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column("passes", sa.Column("payment", sa.Text))
    op.add_column("refunds", sa.Column("reason", sa.Text))
    _link_passes()
    _sort_replaced_refunds()


def _link_passes() -> None:
    op.execute(
        """UPDATE passes SET payment = (
            SELECT min(payments.id) FROM credits JOIN payments ON payments.reference = credits.reference
            WHERE credits.pass_id = passes.id AND payments.business = passes.business AND payments.state = 'paid'
                AND (credits.reason = 'gift' OR credits.reason = 'purchase' AND payments.contact = passes.contact)
        )"""
    )
    # A membership has no credits to go by, so each payment for one takes its holder's latest that is not yet taken.
    db = op.get_bind()
    paid = sa.text("SELECT id, contact, basket FROM payments WHERE state = 'paid' ORDER BY created DESC")
    link = sa.text(
        """UPDATE passes SET payment = :payment WHERE id = (
            SELECT id FROM passes WHERE contact = :holder AND kind = :kind AND balance IS NULL AND payment IS NULL
            ORDER BY expires DESC LIMIT 1
        )"""
    )
    for id, contact, basket in db.execute(paid.columns(basket=sa.JSON)).all():
        if kind := basket.get("pass_kind"):
            db.execute(link, {"payment": id, "holder": basket.get("gift_to") or contact, "kind": kind})


def _sort_replaced_refunds() -> None:
    """One that no other refund followed was given as credit, or else repaid by hand."""
    op.execute(
        """UPDATE refunds SET state = CASE WHEN EXISTS (
            SELECT 1 FROM credits WHERE credits.reason = 'refund failed' AND credits.contact = refunds.contact
                AND credits.reference = refunds.reference AND credits.change = refunds.amount
        ) THEN 'credited' ELSE 'repaid' END
        WHERE state = 'replaced' AND NOT EXISTS (
            SELECT 1 FROM refunds AS later WHERE later.payment = refunds.payment AND later.amount = refunds.amount
                AND later.id != refunds.id AND later.created >= refunds.created
        )"""
    )
