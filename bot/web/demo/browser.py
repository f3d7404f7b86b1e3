"""Opening a page in the user's browser, if they have one with windows."""

import os
import sys
import threading
import webbrowser
from pathlib import Path

# These would take over the terminal.
_TEXT_MODE = {"www-browser", "links", "links2", "elinks", "lynx", "w3m"}


def open_in_browser(url: str) -> None:
    if not (sys.platform == "darwin" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return
    try:
        browser = webbrowser.get()
    except webbrowser.Error:
        return
    if Path(browser.name).name not in _TEXT_MODE:
        # Some browsers do not return until they are closed.
        threading.Thread(target=browser.open, args=[url], daemon=True).start()
