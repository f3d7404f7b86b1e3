import os
import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest


@pytest.fixture
def start_demo(tmp_path):
    """Starts a real `textdesk demo`, with its scratch files under `tmp_path / "scratch"`. Gives its process and URL."""
    (tmp_path / "scratch").mkdir()
    with ExitStack() as running:

        def start(*arguments, **environment):
            process = subprocess.Popen(
                [Path(sys.executable).with_name("textdesk"), "demo", *arguments],
                env=os.environ | {"TMPDIR": str(tmp_path / "scratch")} | environment,
                stdout=subprocess.PIPE,
                text=True,
            )
            running.enter_context(process)
            running.callback(process.terminate)
            url = re.search(r"http://\S+", process.stdout.readline())
            assert url, "the demo printed no URL"
            return process, url[0]

        yield start
