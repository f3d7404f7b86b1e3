"""Moving in from another system: schedules, contacts and bookings, from spreadsheets."""
