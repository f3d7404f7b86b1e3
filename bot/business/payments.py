"""The settings of `business.yaml` that are about money."""

from typing import Literal

from bot.business.section import Section


class ServicePayment(Section):
    payment: Literal["at the door"] = "at the door"


class PaymentSettings(Section):
    payment: Literal["at the door"] = "at the door"
