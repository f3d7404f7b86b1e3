"""Deposits, saved cards, passes and refunds: the actions that flows call."""
