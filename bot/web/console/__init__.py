"""The console, for owners, front-desk staff and compliance staff."""
