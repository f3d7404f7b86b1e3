"""Every action, event and kind of ledger entry. Modules declare them as they load, so read them from here."""

from importlib.metadata import entry_points

from bot.engine.actions import ACTIONS, EVENTS
from bot.messaging.ledger_events import LEDGER_EVENTS
from bot.packages import import_all

__all__ = ["ACTIONS", "EVENTS", "LEDGER_EVENTS"]

for _package in ("bot.engine", "bot.booking", "bot.payments", "bot.team", "bot.field", "bot.connect"):
    import_all(_package)
for _plugin in entry_points(group="textdesk.actions"):
    _plugin.load()
