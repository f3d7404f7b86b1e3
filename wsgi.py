"""The web alone, for any WSGI server. It starts no threads, so `textdesk worker` must run beside it.

TEXTDESK_WORKSPACES lists the workspaces' folders, separated as in PATH.
"""

import os
from pathlib import Path

from bot.environment import Environment
from bot.jobs.opening import leave_jobs_to_workers, open_office, warn_of_missing_settings
from bot.logs import start_logging
from bot.web.app import create_app

start_logging()
environment = Environment()
folders = [Path(folder) for folder in (environment.get("TEXTDESK_WORKSPACES") or "").split(os.pathsep) if folder]
office = open_office(folders, environment)
leave_jobs_to_workers(office, environment)
warn_of_missing_settings(office, environment)
office.database.close()
app = application = create_app(office, environment)
