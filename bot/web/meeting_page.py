"""A meeting's calendar file."""

from flask import Blueprint

from bot.jobs.office import Office


def meeting_pages(office: Office) -> Blueprint:
    return Blueprint("meeting", __name__)
