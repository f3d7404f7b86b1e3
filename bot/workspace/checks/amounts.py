"""The checks on `business.yaml` that are about money and span more than one setting."""

from collections.abc import Iterator
from decimal import Decimal

from babel.numbers import get_currency_precision

from bot.business.payments import Cancellation, Portion, Rule
from bot.business.phrase import Money
from bot.business.settings import Business
from bot.business.spelling import could_be_in
from bot.features.payments.currencies import USUAL_LEAST, can_be_charged, least_charge
from bot.suggestions import did_you_mean
from bot.workspace.document import Document
from bot.workspace.faults import Fault, Problems, Where


def amount_warnings(document: Document, business: Business) -> Iterator[Fault]:
    """These amounts are no fault, because several seats together may come to enough."""
    least = least_charge(business.currency).amount
    rules: dict[Where, tuple[Rule, ...]] = {("payment",): business.payment} | {
        ("services", id, "payment"): service.payment for id, service in business.services.items()
    }
    too_little = f"a card cannot be charged less than {least} {business.currency}"
    for where, listed in rules.items():
        for index, rule in enumerate(listed):
            if rule.ahead and not rule.ahead.is_percent and 0 < rule.ahead.number < least:
                yield document.fault((*where, index), f"{too_little}, so a smaller total is left for the door")
    for id, kind in business.passes.items():
        if kind.price and kind.price < least:
            yield document.fault(("passes", id, "price"), f"{too_little}, so nobody can buy this by text")


def amount_faults(document: Document, business: Business) -> Problems:
    currency = business.currency
    if business.needs_stripe and not can_be_charged(currency):
        yield ("currency",), f"payments in {currency} cannot be taken by text. Write 'payment: at the door'"
    yield from _in_rules(("payment",), business.payment, currency)
    yield from _in_cancellation(("cancellation",), business.cancellation, business)
    for id, service in business.services.items():
        yield from _in_price(document, ("services", id, "price"), service.price, currency)
        for name, variant in service.variants.items():
            yield from _in_price(document, ("services", id, "variants", name, "price"), variant.price, currency)
        yield from _in_rules(("services", id, "payment"), service.payment, currency)
        if service.cancellation:
            yield from _in_cancellation(("services", id, "cancellation"), service.cancellation, business)
    for id, kind in business.passes.items():
        for name in (name for name in kind.services if name not in business.services):
            yield ("passes", id, "services"), f"there is no service '{name}'. {did_you_mean(name, business.services)}"
        yield from _in_price(document, ("passes", id, "price"), kind.price, currency, is_charged=True)
        if kind.pause and not kind.lasts:
            yield ("passes", id, "pause"), "a pass that never expires needs no pause. Add 'lasts:', or remove this"


def _in_price(
    document: Document, where: Where, price: Decimal | None, currency: str, *, is_charged: bool = False
) -> Problems:
    if price:
        yield from _in_amount(where, Portion(price, False, document.at(*where)), currency, is_charged=is_charged)


def _in_rules(where: Where, rules: tuple[Rule, ...], currency: str) -> Problems:
    for index, rule in enumerate(rules):
        if rule.ahead:
            yield from _in_amount((*where, index), rule.ahead, currency, is_charged=True)
            if any(earlier.ahead and earlier.is_for_all for earlier in rules[:index]):
                yield (*where, index), "this is never reached, because a rule above fits everyone. Put that one last"


def _in_cancellation(where: Where, rules: Cancellation, business: Business) -> Problems:
    if rules.fees and not business.takes_money:
        yield (*where, "fees"), "a fee is kept from what was paid ahead, and nothing is. Add 'payment: 50% deposit'"
    for fee in rules.fees.values():
        yield from _in_amount((*where, "fees"), fee, business.currency)
    yield from _in_amount((*where, "no_show"), rules.no_show, business.currency)


def _in_amount(where: Where, amount: Portion, currency: str, *, is_charged: bool = False) -> Problems:
    if amount.is_percent:
        return
    least = least_charge(currency)
    if not could_be_in(amount.written, currency):
        yield where, f"'{amount.written}' is not in {currency}. Give the amount in {currency}, or change 'currency:'"
    elif amount.number != round(amount.number, get_currency_precision(currency)):
        yield where, f"{currency} has no amount as small as that. Round it"
    elif is_charged and 0 < Money.of(amount.number, currency).minor < min(least.minor, USUAL_LEAST):
        yield (
            where,
            f"a card cannot be charged less than {least.amount} {currency}. For a percentage, write it like 25%",
        )
