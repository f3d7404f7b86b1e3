"""Every shipped action and event. They are declared by importing their modules, so read them from here."""

from bot.booking import (
    changing,
    class_changes,
    enquiries,
    finding,
    holding,
    intake,
    picking,
    reminders,
    rescue,
    waiting,
)
from bot.engine import consent, repair
from bot.engine.actions import ACTIONS, EVENTS

__all__ = ["ACTIONS", "EVENTS", "MODULES"]

MODULES = (
    changing,
    class_changes,
    consent,
    enquiries,
    finding,
    holding,
    intake,
    picking,
    reminders,
    repair,
    rescue,
    waiting,
)
