"""The web alone, for any WSGI server. It starts no threads, so `textdesk worker` must run beside it.

TEXTDESK_WORKSPACES lists the workspaces' folders, separated as in PATH.
"""

import os
from pathlib import Path

from bot.environment import Environment
from bot.logs import start_logging
from bot.runtime.startup import open_runtime, warn_of_missing_settings, without_workers
from bot.web.app import create_app

start_logging()
environment = Environment()
folders = [Path(folder) for folder in (environment.get("TEXTDESK_WORKSPACES") or "").split(os.pathsep) if folder]
runtime = without_workers(open_runtime(folders, environment))
warn_of_missing_settings(runtime, environment)
runtime.database.close()
app = application = create_app(runtime, environment)
