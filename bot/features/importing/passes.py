"""Passes from another system. Importing a file again adds nothing, so an import that was cut short can be repeated."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from hashlib import blake2s

from bot.business.settings import Business
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.features.importing.cells import parse_day_and_time
from bot.features.importing.choices import DateOrder
from bot.features.importing.headings import Headings
from bot.features.importing.numbers import number_to_text
from bot.features.payments import wallet
from bot.messaging.transaction import ContactTransaction
from bot.refusal import Refusal
from bot.suggestions import did_you_mean
from bot.workspace.table import Row, Table
from nlu import fold
from storage import passes
from storage.database import Connection

COLUMNS = Headings(("phone", "pass"), ("phone label", "credits", "expires"))


@dataclass(frozen=True)
class Holding:
    address: str
    kind: str
    credits: int | None
    last_day: date | None


def read_holdings(table: Table, business: Business, order: DateOrder | None) -> list[tuple[Holding, int]]:
    """Gives each holding with how many rows above it are for the same client, kind and expiry."""
    names = {fold(name): id for id, kind in business.passes.items() for name in (*kind.name.texts.values(), id)}

    def parse_kind(text: str) -> str:
        if fold(text) not in names:
            fix = did_you_mean(text, business.passes, otherwise="Add it under 'passes:' in business.yaml")
            raise Refusal(f"there is no pass '{text}'. {fix}")
        return names[fold(text)]

    def read(row: Row) -> Holding:
        kind = row.read("pass", parse_kind)
        rules = business.passes[kind]
        # Left to the kind's defaults, a half-used pass would arrive as new.
        read_expiry = row.read if rules.lasts else row.read_if_any
        return Holding(
            address=number_to_text(row, business.country),
            kind=kind,
            credits=None if rules.credits is None else row.read("credits", _parse_credits),
            last_day=read_expiry("expires", lambda text: parse_day_and_time(text, business, order)[0]),
        )

    seen, numbered = Counter[object](), []
    for holding in table.each(read):
        alike = holding.address, holding.kind, holding.last_day
        numbered.append((holding, seen[alike]))
        seen[alike] += 1
    return numbered


def _parse_credits(text: str) -> int:
    whole, _, fraction = text.replace(",", ".").partition(".")
    if not (whole.isdecimal() and len(whole) <= 4 and fraction in ("", "0", "00")):
        raise Refusal(f"'{text}' is not a number of credits. Give those that are left, like 4")
    return int(whole)


def take_in(db: Connection, tenant: Tenant, holdings: Sequence[tuple[Holding, int]], now: datetime) -> Counter[str]:
    """Nobody is texted."""
    counts = Counter[str]()
    for holding, repeat in holdings:
        if holding.credits == 0 or (holding.last_day and wallet.end_of(tenant.business, holding.last_day) <= now):
            counts["Passes left out, because they are used up or have expired"] += 1
            continue
        transaction = ContactTransaction.at_address(db, tenant.business, holding.address, now)
        same = f"{transaction.contact.id} {holding.kind} {holding.last_day} {repeat}"
        id = blake2s(same.encode(), digest_size=8).hexdigest()
        if passes.get(db, id):
            counts["Passes already imported"] += 1
            continue
        turn = Turn(transaction, tenant)
        wallet.grant(turn, holding.kind, by="import", id=id, credits=holding.credits, last_day=holding.last_day)
        transaction.save()
        counts["Passes added"] += 1
    return counts
