"""Log lines: plain on a terminal, JSON anywhere else. They hold no texts and no whole addresses."""

import json
import logging
import sys
import threading
import traceback
from datetime import UTC, datetime

from bot.environment import Environment


def _fields(record: logging.LogRecord) -> dict[str, str]:
    fields = {
        "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": record.getMessage(),
    }
    if business := getattr(record, "business", None):
        # Unless it states an id, a business is known by its phone.
        fields["business"] = f"...{business[-4:]}" if business.startswith("+") else business
    if contact := getattr(record, "contact", None):
        fields["contact"] = contact
    if record.exc_info and record.exc_info[0]:
        # An exception's own message may quote what a client typed, so only its type and place are given.
        fields["error"] = "".join(traceback.format_tb(record.exc_info[2])) + record.exc_info[0].__name__
    return fields


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_fields(record))


class _Plain(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _fields(record)
        return f"{self.formatTime(record)} {record.levelname} {fields['message']}\n{fields.get('error', '')}".rstrip()


def _log_a_dead_thread(death: threading.ExceptHookArgs) -> None:
    logging.getLogger(__name__).error("A thread has failed", exc_info=death.exc_value)


def start_logging() -> None:
    chosen = Environment().log_format or ("text" if sys.stderr.isatty() else "json")
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if chosen == "json" else _Plain())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.captureWarnings(True)
    threading.excepthook = _log_a_dead_thread
    logging.getLogger("bot").setLevel(logging.INFO)
