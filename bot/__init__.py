"""Textdesk: a front desk that works by text."""
