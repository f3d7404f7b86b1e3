"""The console's routes."""

from flask import Blueprint

from bot.jobs.office import Office


def console_pages(office: Office) -> Blueprint:
    return Blueprint("console", __name__)
