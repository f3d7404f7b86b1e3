"""The settings of `business.yaml` that are about money."""

import re
from dataclasses import dataclass, field
from datetime import timedelta
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from bot.business.phrase import Money, WrittenPhrase
from bot.business.section import Length, Section
from bot.business.spelling import Duration, Price, Words, WrittenWeek, one_or_more, parse_price
from bot.refusal import Refusal

_PERCENT = re.compile(r"(\d{1,3}(?:[.,]\d+)?) ?(?:%|percent)")
_DEPOSIT = re.compile(r"(?i)(?:a )?deposit(?: of)? (.+)|(?:an? )?(.+) deposit")


@dataclass(frozen=True)
class Portion:
    """Some of one seat's price: a percentage, or a flat amount."""

    number: Decimal
    is_percent: bool
    written: str = field(default="", compare=False)

    def of(self, price: Money) -> int:
        """Gives minor units, rounded down, and never more than the price."""
        minor = price.minor * self.number / 100 if self.is_percent else Money.of(self.number, price.currency).minor
        return min(int(minor), price.minor)


ALL, NOTHING = Portion(Decimal(100), True), Portion(Decimal(0), True)


def parse_portion(written: Any) -> Portion:
    if percent := _PERCENT.fullmatch(str(written).strip()):
        if (number := Decimal(percent[1].replace(",", "."))) > 100:
            raise Refusal(f"'{written}' is more than the whole price. Give 100% or less")
        return Portion(number, True, written)
    try:
        return Portion(parse_price(written), False, written)
    except ValueError:
        raise Refusal(f"'{written}' is not an amount. Write it like 25% or 10") from None


def _parse_pay(written: Any) -> Portion:
    words = " ".join(str(written).split())
    if words.lower() in ("at the door", "in advance"):
        return ALL if words.lower() == "in advance" else NOTHING
    if deposit := _DEPOSIT.fullmatch(words):
        return parse_portion(deposit[1] or deposit[2])
    raise Refusal(f"'{written}' is not a way to pay. Write 'at the door', 'in advance', '25% deposit' or '10 deposit'")


WrittenPortion = Annotated[Portion, PlainValidator(parse_portion)]
Clients = Literal["all", "new", "returning", "past no-shows"]


class Rule(Section):
    """What is paid ahead, by those whom its conditions fit."""

    pay: Annotated[Portion, PlainValidator(_parse_pay)] | None = None
    deposit: WrittenPortion | None = None
    hold: Length | None = None

    clients: Clients = "all"
    starts_within: Length | None = None
    hours: WrittenWeek | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, written: Any) -> Any:
        if isinstance(written, str):
            _parse_pay(written)
            return {"pay": written}
        return written

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if self.pay and self.deposit:
            raise Refusal("this has both 'pay' and 'deposit'. Keep one")
        if not (self.pay or self.deposit or self.hold):
            raise Refusal("this rule asks for nothing. Add 'deposit: 25%', 'pay: in advance' or 'hold: 5 minutes'")
        return self

    @property
    def ahead(self) -> Portion | None:
        return self.deposit or self.pay

    @property
    def is_for_all(self) -> bool:
        return self.clients == "all" and not (self.starts_within or self.hours)


Rules = Annotated[tuple[Rule, ...], BeforeValidator(one_or_more)]


class Cancellation(Section):
    fees: dict[Length, WrittenPortion] = {}  # For less notice than each length.
    no_show: WrittenPortion = ALL
    grace: Duration = timedelta(minutes=15)
    give_back: Literal["refund", "credit"] = "refund"
    waive_if_refilled: bool = True


def _parse_credits(written: Any) -> int | None:
    if str(written).lower() == "unlimited":
        return None
    if not re.fullmatch(r"[1-9]\d{0,3}", str(written)):
        raise Refusal(f"'{written}' is not a number of credits. Write it like 10, or 'unlimited' for a membership")
    return int(written)


def _in_days(written: Any) -> Any:
    if re.search(r"(?i)month|year", str(written)):
        raise Refusal(f"'{written}' varies in length. Give it in days, like 30 days or 365 days")
    return written


class PassKind(Section):
    name: WrittenPhrase
    credits: Annotated[int | None, PlainValidator(_parse_credits)]  # None: a membership.
    lasts: Annotated[Length | None, BeforeValidator(_in_days)] = None
    price: Price | None = None  # With none, it is not sold by text.
    clients: Literal["all", "new"] = "all"
    services: Words = ()
    hours: WrittenWeek | None = None
    share_with: int = Field(0, ge=0)
    pause: Duration = timedelta()

    @model_validator(mode="after")
    def _ends_and_costs(self) -> Self:
        if self.credits is None and self.lasts is None:
            raise Refusal("a membership must end. Add 'lasts: 30 days'")
        if self.price == 0:
            raise Refusal("a free pass cannot be sold. Remove 'price', and staff can grant it")
        return self


class ServicePayment(Section):
    payment: Rules = ()
    credits: int = Field(1, ge=1)
    cancellation: Cancellation | None = None


class PaymentSettings(Section):
    payment: Rules = ()
    cancellation: Cancellation = Cancellation()
    passes: dict[str, PassKind] = {}
    low_balance: int = Field(1, ge=0)
    expiry_notice: Duration = timedelta(days=7)

    @cached_property
    def _rules(self) -> list[Rule]:
        services: dict[str, ServicePayment] = getattr(self, "services", {})
        return [*self.payment, *(rule for service in services.values() for rule in service.payment)]

    @cached_property
    def needs_stripe(self) -> bool:
        asks_ahead = any(rule.ahead and rule.ahead.number for rule in self._rules)
        return asks_ahead or any(kind.price for kind in self.passes.values())

    @cached_property
    def takes_money(self) -> bool:
        """It is False if the business is paid at the door and honours no passes, so its turns do no work for money."""
        return self.needs_stripe or bool(self.passes) or "payments" in getattr(self, "extras", ())

    @cached_property
    def varies_holds(self) -> bool:
        return any(rule.hold for rule in self._rules)
