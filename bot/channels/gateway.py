"""What is asked of whoever takes payments, and the practice one that takes none."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, Protocol

from bot.business.phrase import Money

Request = Mapping[str, Any]  # As stored with the payment. The same request always makes the same call.
RefundState = Literal["pending", "sent", "failed"]

DECLINING_CARD = "0002"
PRACTICE_CARD = "4242"


class Unanswered(Exception):
    """The call may or may not have been carried out."""


class Refusal(Unanswered):
    """The call was not carried out, for a cause that the message gives in the provider's own words."""

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code


class Rejected(Refusal):
    """It would be refused again if it were repeated."""


class Declined(Rejected):
    """The client's card is at fault, and the account is not."""


class Forbidden(Refusal):
    """The key is wrong or lacks a permission, so the call can be repeated once the key is mended."""


@dataclass(frozen=True)
class Attempt:
    """A checkout, or a charge to a saved card."""

    id: str
    state: Literal["waiting", "paid", "closed"]
    charge: str | None = None
    url: str | None = None


@dataclass(frozen=True)
class SavedCard:
    customer: str
    method: str
    ending: str


@dataclass(frozen=True)
class PaymentNews:
    """A checkout or a charge that is marked as Textdesk's."""

    payment: str
    business: str | None  # The first release did not mark it.
    attempt: Attempt
    amount: Money
    at: datetime


@dataclass(frozen=True)
class RefundNews:
    refund: str | None  # None: Textdesk did not ask for it.
    id: str  # The provider's.
    charge: str
    state: RefundState
    amount: Money
    at: datetime


@dataclass(frozen=True)
class DisputeNews:
    id: str  # The provider's.
    charge: str
    amount: Money


class Gateway(Protocol):
    name: str

    def open_checkout(self, request: Request) -> Attempt: ...

    def prepare_charge(self, request: Request) -> Attempt:
        """Takes no money, so that the attempt can be stored before any moves."""

    def charge(self, attempt: str) -> Attempt:
        """However often it is called, the card is charged once."""

    def look_up(self, attempt: str) -> Attempt: ...

    def close(self, attempt: str) -> Attempt:
        """Make sure that it takes no money from now on. It may turn out to be paid."""

    def refunds_of(self, charge: str) -> list[RefundNews]:
        """Gives the charge's refunds, whoever made them, with the earliest first."""

    def find_refund(self, id: str, charge: str) -> RefundState | None: ...

    def refund(self, id: str, charge: str, amount: Money, key: str) -> RefundState:
        """Calls with one key make one refund, for a day. A charge is never refunded by more than it took."""

    def card_behind(self, charge: str) -> SavedCard | None: ...

    def forget_card(self, card: str) -> None: ...


class PracticeGateway:
    """It keeps nothing: a card is known by its last digits, which its attempts and charges end in."""

    name = "practice"

    def open_checkout(self, request: Request) -> Attempt:
        return Attempt(request["key"], "waiting", url=f"{request['link']}/practice")

    def prepare_charge(self, request: Request) -> Attempt:
        return Attempt(f"{request['key']}-{request['ending']}", "waiting")

    def charge(self, attempt: str) -> Attempt:
        return Attempt(attempt, "closed") if attempt.endswith(DECLINING_CARD) else Attempt(attempt, "paid", attempt)

    def look_up(self, attempt: str) -> Attempt:
        return Attempt(attempt, "waiting")

    def close(self, attempt: str) -> Attempt:
        return Attempt(attempt, "closed")

    def refunds_of(self, charge: str) -> list[RefundNews]:
        return []

    def find_refund(self, id: str, charge: str) -> RefundState | None:
        return None

    def refund(self, id: str, charge: str, amount: Money, key: str) -> RefundState:
        return "sent"

    def card_behind(self, charge: str) -> SavedCard | None:
        return SavedCard("practice", charge, charge[-4:])

    def forget_card(self, card: str) -> None:
        pass
