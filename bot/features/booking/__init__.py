"""Schedules, holds, bookings and the waitlist: the actions that flows call."""
