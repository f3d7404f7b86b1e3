"""The API's routes."""

from flask import Blueprint

from bot.jobs.office import Office


def api_routes(office: Office) -> Blueprint:
    return Blueprint("api", __name__)
