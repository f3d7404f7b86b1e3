"""How a team's meetings are arranged."""

from typing import Any

from flask import abort
from werkzeug import Response

from bot.refusal import Refusal
from bot.web.console.context import Console
from bot.web.console.routes import OWNER, form, page
from bot.web.console.settings import fields
from bot.web.console.settings.saving import Published, changing, save, shown
from bot.workspace.rewriting import Keys

_ON_ONE_LINE = ("length", "buffer", "notice", "nudge_after", "join_link")


def _shown(console: Console) -> Published:
    return shown(console) if console.has_team else abort(404, "This business arranges no meetings.")


@page("/settings/team", OWNER)
def team_settings(console: Console) -> str:
    base = _shown(console)
    team, written = base.business.team, base.at("team") or {}
    week = fields.week_fields(team.working_hours)
    return console.render("settings/team.html", base=base, team=team, written=written, week=week)


@form("/settings/team", OWNER, shown_on=team_settings)
def save_team(console: Console) -> Response:
    base = _shown(console)
    if not any(map(fields.line, fields.WEEKDAYS)):
        raise Refusal("give working hours for at least one day")
    typed: dict[Keys, Any] = {(name,): fields.line(name) for name in _ON_ONE_LINE}
    typed[("working_hours",)] = fields.week(base.business.team.working_hours, base.at("team", "working_hours"))
    return save(console, changing(console, base, ("team",), typed), "Changed the team's settings", "team_settings")
