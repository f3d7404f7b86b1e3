"""Every action, event and kind of ledger entry. Modules declare them as they load, so read them from here."""

from functools import cache
from importlib.metadata import entry_points

from bot.engine.actions import ACTIONS, EVENTS
from bot.messaging.ledger_events import LEDGER_EVENTS
from bot.packages import import_all

__all__ = ["ACTIONS", "EVENTS", "LEDGER_EVENTS", "every_ledger_event"]

for _package in ("bot.engine", "bot.booking", "bot.payments", "bot.team", "bot.field", "bot.connect"):
    import_all(_package)
for _plugin in entry_points(group="textdesk.actions"):
    _plugin.load()


@cache
def every_ledger_event() -> dict[str, str]:
    """With those that the layers above declare, which are slow to load and which most commands do without."""
    for package in ("bot.records", "bot.importing", "bot.office.staff", "bot.web.api"):
        import_all(package)
    return LEDGER_EVENTS
