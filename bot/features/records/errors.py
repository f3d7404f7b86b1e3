"""The refusal that commands and the console show as it is."""

from bot.refusal import Refusal


class RecordsError(Refusal):
    """What was asked of the records cannot be done. The message says why, and the fix."""
