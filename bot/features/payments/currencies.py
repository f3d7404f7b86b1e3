"""How Stripe counts each currency, and the least that it charges, as at https://docs.stripe.com/currencies."""

from decimal import Decimal
from functools import cache

from babel.numbers import get_currency_precision

from bot.business.phrase import Money

USUAL_LEAST = 50  # In Stripe's units.

# Stripe counts these in whole units, and the rest in hundredths, even those that have no coin so small.
_WHOLE_UNITS = "BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF"
_COUNTED_BOTH_WAYS = "UGX"  # Stripe's page gives both counts, and the wrong one would charge 100 times the price.
_LEAST = {
    "AED": 200,
    "CZK": 1500,
    "DKK": 250,
    "GBP": 30,
    "HKD": 400,
    "HUF": 17500,
    "MXN": 1000,
    "MYR": 200,
    "NOK": 300,
    "PLN": 200,
    "RON": 200,
    "SEK": 300,
    "THB": 1000,
}


def can_be_charged(currency: str) -> bool:
    return currency != _COUNTED_BOTH_WAYS and get_currency_precision(currency) <= _stripes_decimals(currency)


@cache
def least_charge(currency: str) -> Money:
    least = from_stripe(_LEAST.get(currency, USUAL_LEAST), currency)
    return least or Money(1, currency)


def for_stripe(money: Money) -> int:
    return int(money.amount.scaleb(_stripes_decimals(money.currency)))


def from_stripe(amount: int, currency: str) -> Money:
    currency = currency.upper()
    return Money.of(Decimal(amount).scaleb(-_stripes_decimals(currency)), currency)


def for_staff(money: Money) -> str:
    return f"{money.amount} {money.currency}"


def _stripes_decimals(currency: str) -> int:
    return 0 if currency in _WHOLE_UNITS else 2
