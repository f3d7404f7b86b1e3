"""The steps that are about money, and its rules, judged from the tables and from what Stripe really did."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select

from bot.features.booking import staff_bookings
from bot.features.payments import refunding, staff_payments, takings
from bot.refusal import Refusal
from bot.runtime.staff_turns import in_turn
from storage.tables.core import bookings, contacts
from storage.tables.payments import covers, credits, passes, payments, refunds
from tests.simulation.rules import Broken
from tests.simulation.steps import pick
from tests.simulation.studio import CLIENTS, PAID_AHEAD, PASS_PRICES
from tests.support.stripe import signed

SEAT_OR_MONEY = "a client is charged at most once, and has the seat or the money back"
NEVER_BELOW_ZERO = "credits never go below zero"
REFUNDED_ONCE = "no money is returned twice"
ADDS_UP = "Payments shows what Stripe took and returned"


@dataclass(frozen=True)
class OpensCheckout:
    """From the latest link that they were sent, however old."""

    client: str
    saves_card: bool

    def play(self, world):
        sent = [message.text for message in world.provider.accepted if message.to == CLIENTS[self.client]]
        links = [word for text in sent for word in text.split() if "/pay/" in word]

        def press():
            answer = world.web.post(links[-1], data={"save_card": "on"} if self.saves_card else {})
            assert answer.status_code in (303, 404, 503)
            if (answer.location or "").startswith(world.stripe.url):
                world.checkouts[self.client] = answer.location

        if links:
            world.survives(press)


@dataclass(frozen=True)
class Pays:
    client: str
    card: str

    def play(self, world):
        if self.client in world.checkouts:
            world.met["paid" if world.stripe.pay(world.checkouts[self.client], self.card) else "checkout closed"] += 1


@dataclass(frozen=True)
class StripePosts:
    """One of its latest events, whether or not it has been posted before. Those never picked are lost."""

    choice: int

    def play(self, world):
        if latest := world.stripe.events[::-1][:4]:
            body, headers = signed(pick(latest, self.choice))

            def post():
                assert world.web.post("/stripe/events", data=body, headers=headers).status_code == 200

            world.survives(post)


@dataclass(frozen=True)
class StripeFails:
    mishaps: tuple

    def play(self, world):
        world.stripe.mishaps += self.mishaps


@dataclass(frozen=True)
class StripeRecovers:
    def play(self, world):
        world.stripe.mishaps.clear()


@dataclass(frozen=True)
class StaffGrant:
    client: str
    kind: str

    def play(self, world):
        def grant(turn):
            staff_payments.grant_pass(turn, self.kind, by="staff")

        world.survives(staff_payments.at_address, world.runtime, world.tenant, CLIENTS[self.client], grant)


@dataclass(frozen=True)
class StaffMark:
    choice: int
    attended: bool

    def play(self, world):
        begun = (bookings.c.status == "confirmed") & (bookings.c.start <= world.now)
        if rows := world.query(select(bookings).where(begun).order_by(bookings.c.start.desc(), bookings.c.id)):
            row = pick(rows[:3], self.choice)
            mark = {"attended": self.attended, "by": "staff"}
            world.survives(lambda: staff_bookings.mark_attendance(world.runtime, world.tenant, row, **mark))


@dataclass(frozen=True)
class StaffWaive:
    choice: int

    def play(self, world):
        if kept := world.query(select(covers).where(covers.c.kept_for.is_not(None)).order_by(covers.c.id)):
            fee = pick(kept, self.choice)

            def waive(turn):
                staff_payments.waive_fee(turn, fee.booking, by="staff")

            world.survives(in_turn, world.runtime, world.tenant, fee.contact, waive)


@dataclass(frozen=True)
class StaffRefund:
    """A part of one of the client's latest payments, or with no `amount` all that is left. The form is sent twice."""

    client: str
    choice: int
    amount: int | None
    end_pass: bool

    def play(self, world):
        theirs = select(payments).join(contacts).where(contacts.c.address == CLIENTS[self.client])
        latest = theirs.where(payments.c.charge.is_not(None)).order_by(payments.c.created.desc(), payments.c.id)
        if not (paid := world.query(latest)):
            return
        payment = pick(paid[:2], self.choice)

        def its_refunds():
            return world.query(select(refunds).where(refunds.c.payment == payment.id))

        form = {"refunds_seen": len(its_refunds()), "end_pass": self.end_pass, "by": "staff"}

        def send():
            try:
                in_turn(
                    world.runtime,
                    world.tenant,
                    payment.contact,
                    lambda turn: refunding.refund(turn, payment.id, self.amount, **form),
                )
            except Refusal:
                world.met["staff refund refused"] += 1

        for _ in range(2):
            world.survives(send)
        if len(its_refunds()) > form["refunds_seen"] + 1:
            raise Broken(REFUNDED_ONCE, f"one form made two refunds of {payment.reference}")


def check_credits(world):
    balances = Counter()
    for row in world.query(select(credits).order_by(credits.c.id)):
        balances[row.pass_id] += row.change
        if balances[row.pass_id] < 0:
            raise Broken(NEVER_BELOW_ZERO, row)
    for row in world.query(select(passes)):
        if (row.balance or 0) != balances[row.id]:
            raise Broken(NEVER_BELOW_ZERO, f"the ledger adds up to {balances[row.id]} for {row}")
    # A seat that was had for credits which were never taken is a balance below zero in all but name.
    spent = Counter()
    for row in world.query(select(credits).where(credits.c.reason.not_in(["staff", "purchase", "expired"]))):
        spent[row.pass_id] -= row.change
    for row in world.query(select(covers).where(covers.c.pass_id.is_not(None), covers.c.credits > 0)):
        spent[row.pass_id] -= row.credits
    accounts = {row.id for row in world.query(select(passes).where(passes.c.currency.is_not(None)))}
    for row in world.query(select(passes).where(passes.c.payment.is_not(None))):
        if spent[row.id] > 0 and _still_at_stripe(world)[row.payment] == 0:
            del spent[row.id]  # Its credits went back as money.
    if astray := {id: count for id, count in spent.items() if count and id not in accounts}:
        raise Broken(NEVER_BELOW_ZERO, f"credits spent and seats covered differ by {astray}")


def _still_at_stripe(world):
    """By payment."""
    net = Counter()
    for intent in world.stripe.all("payment_intent", status="succeeded"):
        returned = sum(refund["amount"] for refund in world.stripe.all("refund", payment_intent=intent["id"]))
        net[intent["metadata"]["payment"]] += intent["amount"] - returned
    return net


def check_refunds(world):
    # Stripe refuses to return more than it took, so a second try at the same money would be left as a failure.
    if unsent := world.query(select(refunds).where(refunds.c.state != "sent")):
        raise Broken(REFUNDED_ONCE, unsent[0])
    with world.runtime.database.read() as db:
        found = takings.movements(db, world.tenant.business.id, world.now - timedelta(days=999), world.now)
    [total] = takings.totals(found, "USD")
    if (total.paid.minor, total.refunded.minor) != (sum(world.stripe.charges), sum(world.stripe.refunded)):
        raise Broken(ADDS_UP, total)


def _refunded_ahead(world):
    """By payment, what staff refunded of seats and passes that still stand. It cannot be more than those cost."""
    cost = Counter({row.payment: PASS_PRICES[row.kind] for row in world.query(select(passes)) if row.payment})
    for cover in world.query(select(covers).where(covers.c.kept_for.is_(None))):
        cost[cover.payment] += cover.amount
    ahead = Counter()
    for row in world.query(select(contacts)):
        ahead.update(row.tally.get("refunded_ahead", {}))
    if twice := ahead - cost:
        raise Broken(REFUNDED_ONCE, f"refunded, and then given back again: {twice}")
    return ahead


def check_money(world):
    """Once everything has settled, all that Stripe holds of a client's has bought something that they have."""
    payer = {row.id: row.contact for row in world.query(select(payments))}
    charges = Counter(each["metadata"]["payment"] for each in world.stripe.all("payment_intent", status="succeeded"))
    if twice := [payment for payment, count in charges.items() if count > 1]:
        raise Broken(SEAT_OR_MONEY, f"{twice} charged twice")
    held = Counter()
    for payment, amount in (*_still_at_stripe(world).items(), *_refunded_ahead(world).items()):
        held[payer[payment]] += amount

    for row in world.query(select(passes).where(passes.c.currency.is_not(None))):
        held[row.contact] -= row.balance
    for row in world.query(select(passes.c["contact", "kind"]).join(credits).where(credits.c.reason == "purchase")):
        held[row.contact] -= PASS_PRICES[row.kind]
    paid_for = {}
    for cover in world.query(select(covers)):
        held[cover.contact] -= cover.amount
        if not cover.kept_for or cover.kept_for == "no-show":
            paid_for.setdefault((cover.booking, cover.seat), []).append(cover)
    if astray := {contact: amount for contact, amount in held.items() if amount}:
        names = {row.id: row.address for row in world.query(select(contacts))}
        raise Broken(SEAT_OR_MONEY, {names[contact]: amount for contact, amount in astray.items()})

    for row in world.query(select(bookings).where(bookings.c.status == "confirmed")):
        for seat in range(row.seats):
            _check_seat(world, row, paid_for.pop((row.id, seat), []))
    if paid_for:
        raise Broken(SEAT_OR_MONEY, f"paid for, with no seat: {next(iter(paid_for.values()))}")


def _check_seat(world, row, paid):
    amount, by_pass = sum(cover.amount for cover in paid), sum(not cover.amount for cover in paid)
    if amount > row.price or by_pass > 1 or (amount and by_pass):
        raise Broken(SEAT_OR_MONEY, f"a seat of {row.reference} is paid for twice: {paid}")
    was_missed = row.notes.get("attended") is not None  # Its fee may have been waived.
    if not by_pass and amount < PAID_AHEAD[row.service] and not was_missed:
        raise Broken("no seat is had without its payment", row)
    world.met["seat paid for"] += bool(paid)
