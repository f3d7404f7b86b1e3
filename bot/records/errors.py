"""The refusal that commands and the console show as it is."""


class RecordsError(ValueError):
    """What was asked of the records cannot be done. The message says why, and the fix."""
