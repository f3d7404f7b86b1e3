"""What the process that `forking` forks from does first. Nothing else imports this."""

import gc
from importlib import import_module

from bot.workspace.workspace import Workspace
from tests.support.workspaces import BUSINESS, SCHEDULE

for _name in (
    *("bot.cli.app", "bot.runtime.startup", "bot.runtime.workers.rq_listeners", "bot.web.app", "bot.web.server"),
    *("gunicorn.app.wsgiapp", "gunicorn.workers.gthread", "psycopg", "sqlalchemy.dialects.sqlite"),
    *("pytest", "tests.support.forking"),  # Each process imports the program that ran the tests, and then its target.
):
    import_module(_name)
Workspace.from_own({"business.yaml": BUSINESS, "schedule.csv": SCHEDULE}).understander.warm_up()
gc.freeze()
