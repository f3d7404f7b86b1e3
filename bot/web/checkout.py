"""The checkout page, and Stripe's webhook."""

from flask import Blueprint

from bot.jobs.office import Office


def checkout_pages(office: Office) -> Blueprint:
    return Blueprint("checkout", __name__)
